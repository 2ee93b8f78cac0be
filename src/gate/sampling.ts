// How much the tests may ask, and how wide their intervals are.
import type { Gate, Interval, Metric } from '../core/metric.ts';
import { clamp } from '../core/numbers.ts';
import { rangeOf } from './measure.ts';

/** The draws that tell a steady move from a flaky one. */
export const CLOSE_DRAWS = 3;
/** A case that has not proved its move in this many pairs is not steady. */
export const MAX_FOLLOW_UPS = 12;
/** Cases in a round, at most: of each kind that stands out, and of the rest. */
export const MAX_CLOSE = 100;
export const MAX_OTHERS = 400;
/** A tiny suite gets several draws for each case, so that a round has at least this many. */
export const FEWEST_DRAWS = 6;

/** A change in how often a case passes that is too large to call flakiness. */
export const CLEAR_GAP = 0.75;

/** Standard errors on each side of a 95% interval: more than usual, as rounds end when they look decisive. */
export const REACH = 2.6;

/**
 * The calls that one gate may make before it gives up as unconfirmed: 50 a case, more in a small suite and 20,000
 * at most. Whoever sets `detect` has chosen to pay for it, so then it is 200 a case.
 */
export function allowedCalls(cases: number, { detect }: Pick<Gate, 'detect'>): number {
  const usual = clamp(50 * cases, Math.min(72 * (cases + 1), 1500), 20_000);
  return detect === undefined ? usual : Math.max(usual, 200 * cases);
}

/** Once a test has shown which way the change goes, the interval stops at 0. */
export function intervalOfChange(metric: Metric, change: number, error: number, isShown: boolean): Interval {
  const [, most] = rangeOf(metric);
  const lowest = isShown && change > 0 ? 0 : -most;
  const highest = isShown && change < 0 ? 0 : most;
  return [Math.max(lowest, change - REACH * error), Math.min(highest, change + REACH * error)];
}
