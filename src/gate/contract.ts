// What the gate is given and what it returns. It does no I/O: it is handed a function that asks again.
import type { Gate, Readings } from '../core/metric.ts';
import type { Movement, Tally } from '../core/result/case.ts';
import type { GateResult } from '../core/result/gate.ts';

export type SideName = 'base' | 'head';

/** By metric: how much a case's answers to one request vary, and the degrees of freedom behind that. Plain JSON. */
export type Steadiness = Record<string, [variance: number, freedom: number] | undefined>;

/** One case's first pass. Cases with a failed call or an unscored answer are not here. */
export interface CaseReadings {
  id: string;
  critical: boolean;
  /** Where the pass rate has a `max-regression`, no category may lose half of its passing cases. */
  category?: string;
  /** One for each repeat. Empty where the case has no base. */
  base: Readings[];
  head: Readings[];
  /**
   * Further stored answers to the base's request. They steer the calls and may clear a PR, and never convict one.
   * A re-run must be handed the same ones, and none of its own draws, to make the same draws again.
   */
  history?: Readings[];
  /** What an earlier decision gave for this case, perhaps under another prompt. A re-run needs the same again. */
  steadiness?: Steadiness;
  /** The sides were answered in different runs, so the provider may have changed in between. */
  baseIsOld: boolean;
  /** Both sides send the same request to the same model, so they cannot differ. */
  isShared: boolean;
  /** The base's own config does not have this case. */
  isAdded: boolean;
}

export interface SuiteGate extends Gate {
  /** On a `max-regression`: the part of `limit` that earlier changes have already lost. */
  used?: number;
  /** The commit from which that is counted. */
  mark?: string;
  /** On a `min` or `max` that the base's own config has too: its limit there. */
  baseLimit?: number;
  /** Whether the base breaks that limit, where the PR's criteria differ so that `base` cannot tell. */
  baseBreaksIt?: boolean;
}

export interface SuiteReadings {
  /** Groups with one name get the same answers for the same case and draw, so their draws are numbered together. */
  name?: string;
  gates: SuiteGate[];
  cases: CaseReadings[];
  /** False gives plain thresholds on the first pass. */
  confirm: boolean;
  /** False for recorded answers and for a base that no longer runs: what the first pass has is all there is. */
  canAskAgain: Record<SideName, boolean>;
}

/** One more answer to a case from each of these sides, taken side by side. */
export interface Draw {
  suite: number;
  case: number;
  sides: readonly SideName[];
  /** The pairwise metrics that are wanted of it. Each takes a judge's calls, so the others are not read. */
  pairwise?: readonly string[];
  /**
   * Counts this case's draws from 0. The same number gives the same answers when a job is run again. Answers
   * that were taken for another pair of subjects must never be given: they were not taken beside this one.
   */
  number: number;
}

/** The readings of the sides that answered. A side is absent after a failure or a spent budget. */
export interface DrawnReadings extends Partial<Record<SideName, Readings>> {
  /** A cache in front of the model gave an earlier answer again, so the draw tells nothing new. */
  isReplay?: boolean;
}

export type AskAgain = (draws: Draw[]) => Promise<DrawnReadings[]>;

export interface Decision {
  /**
   * One for each gate, in order. Then one with the rule `critical` if the suite has such cases and a base, and one
   * with the rule `category` for each category that does not pass.
   */
  gates: GateResult[];
  /** By case id, for the cases that moved. A steady break is confirmed even where gains outweigh it. */
  movements: Map<string, { movement: Movement; again?: Record<SideName, Tally> }>;
  /** Missing answers stopped confirmation while a breach was still suspected: there is no verdict. */
  isCutShort: boolean;
  /** A cache's replays left a gate without the fresh answers that it needed. */
  isReplayed: boolean;
  /** By case id, for the cases of which it is known. */
  steadiness: Map<string, Steadiness>;
}
