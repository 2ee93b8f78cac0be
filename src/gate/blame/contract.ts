// What the search for a break's cause is given and what it returns. It knows edits and cases only by number.
import type { Tally } from '../../core/result/case.ts';

/** One answer to a case from the PR's subject, with these of its edits taken back. */
export interface Probe {
  case: number;
  reverted: readonly number[];
  /** Counts the case's probes from 0. Absent for the answer that a check of that subject would take first. */
  number?: number;
}

/** Whether each answer passed. Undefined where there is none, as after a failed call. */
export type AskProbes = (probes: Probe[]) => Promise<(boolean | undefined)[]>;

export interface BlameCase {
  /** `doubtful`: it fails only on the PR, which the gate did not confirm. `kept`: any other that passes on the PR. */
  movement: 'broke' | 'fixed' | 'doubtful' | 'kept';
  /** The fresh answers that the gate took. */
  again?: { base: Tally; head: Tally };
  /** The calls that one answer takes. */
  calls: number;
}

export interface BlameInput {
  edits: number;
  cases: readonly BlameCase[];
  /** The most calls to make. */
  allowance: number;
  /** Whether taking these edits back could be offered as a patch. That is then tried on every case. */
  canPatch: (reverted: readonly number[]) => boolean;
}

/** One edit, or two. */
export interface EditSet {
  edits: readonly number[];
  /** They break a case only together, so to take one back is enough. Otherwise each breaks it alone. */
  isJoint: boolean;
}

export interface FoundCause extends EditSet {
  cases: number[];
}

/** The cases that were asked with the causes taken back, by what came of it. */
export interface RevertTrial {
  reverted: readonly number[];
  passed: number[];
  failed: number[];
  /** A flaky case that fails with and without the revert is in no list. */
  unasked: number[];
}

export interface Blame {
  /** Empty where the answers leave doubt. */
  causes: FoundCause[];
  trial?: RevertTrial;
}
