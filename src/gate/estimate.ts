// One side's value of a metric, with a 95% interval in which the case is the unit.
import type { Interval, Metric, Readings } from '../core/metric.ts';
import { clamp, mean, scatter, sum, t95, variance, Z95 } from '../core/numbers.ts';
import { denominator, linearise, measure, quantiles, rangeOf, samplesOf, type Sample } from './measure.ts';

export interface Estimate {
  value: number | null;
  /** Absent where there are too few cases for one. */
  interval?: Interval;
  /** With repeats: the lowest and highest value among them. */
  spread?: Interval;
}

/** `cases` holds each case's repeats. */
export function valueOf(metric: Metric, cases: Readings[][]): number | null {
  return measure(metric, samplesOf(metric, cases));
}

export function estimate(metric: Metric, cases: Readings[][]): Estimate {
  const samples = samplesOf(metric, cases);
  const value = measure(metric, samples);
  if (value === null) return { value };
  const interval = intervalOf(metric, samples, value);
  const spread = spreadOf(metric, cases);
  return { value, ...(interval && { interval }), ...(spread && { spread }) };
}

function spreadOf(metric: Metric, cases: Readings[][]): Interval | undefined {
  const repeats = cases.reduce((most, { length }) => Math.max(most, length), 0);
  if (repeats < 2) return undefined;
  const values = Array.from({ length: repeats }, (_, repeat) =>
    valueOf(
      metric,
      cases.map((answers) => answers.slice(repeat, repeat + 1)),
    ),
  ).filter((value) => value !== null);
  return values.length < 2 ? undefined : [Math.min(...values), Math.max(...values)];
}

function intervalOf(metric: Metric, samples: Sample[], value: number): Interval | undefined {
  if (metric.quantile !== undefined) return betweenRanks(samples, metric.quantile);
  if (metric.unit === 'share' && value >= 0 && value <= 1) return wilson(value, effectiveCases(samples));
  const score = linearise(samples);
  const scores = samples.map(({ readings }) => mean(readings.map(score)));
  if (metric.unit === 'score' && value >= 0 && value <= 1) return padded(scores, value);
  if (scores.length < 2) return undefined;
  const margin = t95(scores.length - 1) * Math.sqrt(variance(scores) / scores.length);
  return [Math.max(value < 0 ? -Infinity : rangeOf(metric)[0], value - margin), value + margin];
}

/** Kish's sample size: cases of unequal weight tell as much as this many of equal weight. */
function effectiveCases(samples: Sample[]): number {
  const weights = samples.map(({ readings }) => mean(readings.map(denominator)));
  return sum(weights) ** 2 / sum(weights.map((weight) => weight ** 2));
}

/** Wilson's interval keeps its width at 0% and 100%, where the usual one shrinks to a point. */
function wilson(share: number, cases: number): Interval {
  const extra = Z95 ** 2 / cases;
  const centre = (share + extra / 2) / (1 + extra);
  const margin = (Z95 * Math.sqrt((share * (1 - share) + extra / 4) / cases)) / (1 + extra);
  return [clamp(centre - margin, 0, share), clamp(centre + margin, share, 1)];
}

/** A small suite may have missed the rare very good or very bad answer, so one of each is added. */
function padded(scores: number[], value: number): Interval {
  const all = [...scores, 0, 1];
  const margin = (t95(all.length - 1) * Math.sqrt(scatter(all))) / all.length;
  return [clamp(mean(all) - margin, 0, value), clamp(mean(all) + margin, value, 1)];
}

/** A quantile lies between two ranks, whatever the shape of the readings. */
function betweenRanks(samples: Sample[], quantile: number): Interval | undefined {
  const cases = samples.length;
  const couldLieOutside = Math.max(quantile, 1 - quantile) ** cases > 0.025;
  if (couldLieOutside) return undefined;
  const margin = Z95 * Math.sqrt((quantile * (1 - quantile)) / cases) + 0.5 / cases;
  const at = quantiles(samples);
  const [low, high] = [at(quantile - margin), at(quantile + margin)];
  return low === null || high === null ? undefined : [low, high];
}
