/** `share` and `score` run from 0 to 1. `percent` is a figure such as 12.5, `rate` any other ratio. */
export type Unit = 'share' | 'score' | 'percent' | 'tokens' | 'usd' | 'ms' | 'rate';

export const runsToOne = (unit: Unit): boolean => unit === 'share' || unit === 'score';

export interface Metric {
  /** As written under `gate:` and in report.json. */
  name: string;
  title: string;
  better: 'higher' | 'lower';
  unit: Unit;
  /** The metric is this quantile of its readings, such as 0.95. Otherwise it is their mean or ratio. */
  quantile?: number;
  /** Readings depend on the moment, so only those taken side by side can be compared. */
  isTiming?: boolean;
  /** A reading comes from comparing the two sides' answers: 1 for the better one, 0 for the other, and a half each for a tie. */
  isPairwise?: boolean;
  /** Only some answers have a reading, as with ratings, so sides are compared on the cases where all have one. */
  isSparse?: boolean;
  /** Shown only among the details, unless it is gated. */
  isDetail?: boolean;
}

/**
 * What one answer contributes to a metric. A metric is the sum of the numerators over the sum of the
 * denominators, with each case's repeats averaged first; a bare number has the denominator 1.
 */
export type Reading = number | readonly [numerator: number, denominator: number];

/** One answer's readings, by metric. A metric that does not apply to the case, or is unknown, is absent. */
export type Readings = Record<string, Reading | undefined>;

/** A check's graded score or, with `part`, one that it reports beside that. */
export function scoreMetric(check: string, part?: string): Metric {
  const [name, title] = part === undefined ? [check, check] : [`${check}-${part}`, `${check} ${part}`];
  return { name, title, better: 'higher', unit: 'score' };
}

export const PASS_RATE = 'pass-rate';
/** It takes the pass rate's place in a suite with `ratings`. */
export const AGREEMENT = 'agreement';

export type Rule = 'min' | 'max' | 'max-regression' | 'min-improvement';

export interface Gate {
  metric: Metric;
  rule: Rule;
  /** In the metric's unit (two points are 0.02) or, if relative, a fraction of the base's value. */
  limit: number;
  isRelative: boolean;
  /** On a `max-regression`: the loss to rule out before it passes, like `limit`. If absent, the gate fits one. */
  detect?: number;
}

/** A `min` or a `max`, which is about the PR's own value and needs no base. */
export const isBound = ({ rule }: { rule: string }): boolean => rule === 'min' || rule === 'max';

/** Whether the value is on the wrong side of a `min` or a `max`, by more than rounding. */
export function missesBound({ rule, limit }: { rule: string; limit: number }, value: number): boolean {
  return (rule === 'min' ? limit - value : value - limit) > 1e-9;
}

export type Interval = [low: number, high: number];
