// A gate rests on hypotheses, such as "the PR loses more than the limit", which fresh answers confirm or clear.
import type { Gate, Readings } from '../core/metric.ts';
import type { Evidence, GateResult, GateStatus } from '../core/result/gate.ts';
import type { CaseReadings, DrawnReadings, SideName } from './contract.ts';

export const BOTH_SIDES: readonly SideName[] = ['base', 'head'];

export interface SampledCase extends CaseReadings {
  suite: number;
  /** Its place in the suite as given. */
  index: number;
  /** A hash of its id. */
  key: number;
  /** Every draw so far, in order. */
  fresh: DrawnReadings[];
  /** The number of its next draw. Groups of one suite that hold the same case share this. */
  counter: { next: number };
  /** The base's answer today, where an old failure was checked. */
  recheck?: Readings;
}

export interface DrawRequest {
  sampled: SampledCase;
  count: number;
  sides: readonly SideName[];
  /** The pairwise metric for which a judge is to compare the two answers. */
  pairwise?: string;
}

/** `undecided`: it still looks true, but the answers did not prove it. `cut-short`: they did not come. */
export type TestOutcome = 'open' | 'confirmed' | 'cleared' | 'undecided' | 'cut-short';

export type Clearance = Pick<GateResult, 'detect' | 'ruledOut'>;

export interface Hypothesis {
  outcome: TestOutcome;
  evidence?: Evidence;
  /** On a change that was tested and not confirmed: what it set out to exclude, and what it did. */
  clearance?: Clearance;
}

/** A hypothesis that fresh answers can still change. Each round calls the three methods in turn. */
export interface SequentialTest extends Hypothesis {
  /** Where it bets: how strongly the answers speak for it, starting from 1. See e-process.ts. */
  readonly eValue?: number;
  plan(): DrawRequest[];
  absorb(drawn: Drawn): void;
  /** `threshold` is the e-value that confirms it, or 1 over the p-value that does. */
  judge(threshold: number): void;
}

/** The answers that this round brought for a request or, with no `count`, all that it brought for a case. */
export type Drawn = (request: { sampled: SampledCase; count?: number }) => DrawnReadings[];

/** How one gate gets its status. */
export interface Ruling {
  hypotheses: Hypothesis[];
  /** True once its open hypotheses can no longer change the status. */
  isSettled?: () => boolean;
  result: () => GateResult;
}

export function isSequentialTest(hypothesis: Hypothesis): hypothesis is SequentialTest {
  return 'plan' in hypothesis;
}

export function plainly(isTrue: boolean): Hypothesis {
  return { outcome: isTrue ? 'confirmed' : 'cleared' };
}

/** The status of a gate that any of these hypotheses would breach. */
export function statusOf(hypotheses: Hypothesis[]): GateStatus {
  if (hypotheses.some(({ outcome }) => outcome === 'confirmed')) return 'fail';
  return hypotheses.every(({ outcome }) => outcome === 'cleared') ? 'pass' : 'unconfirmed';
}

export function resultOf(
  { metric, rule, limit, isRelative }: Gate,
  status: GateStatus,
  evidence?: Evidence,
): GateResult {
  return { metric: metric.name, rule, limit, isRelative, status, ...(evidence && { evidence }) };
}

/**
 * Whether at least half of the answers came, with a reading of `metric` if one is named. A few lost ones do no
 * harm; more leave the round useless.
 */
export function isAnswered(requests: DrawRequest[], drawn: Drawn, metric?: string): boolean {
  const isUseful = (answer?: Readings) => (metric === undefined ? answer : answer?.[metric]) !== undefined;
  const wanted = requests.flatMap((request) =>
    drawn(request).map((answers) => request.sides.every((side) => isUseful(answers[side]))),
  );
  return wanted.filter(Boolean).length * 2 >= wanted.length;
}
