// The PR's loss on a suite. The suite is a fixed set, so only the answers' own noise makes the estimate uncertain.
import type { Reading } from '../core/metric.ts';
import { clamp, mean } from '../core/numbers.ts';
import type { CaseHistory } from './case-history.ts';
import type { SideName } from './contract.ts';
import { quantiles, readingsOf, sampleOf, type Sample } from './measure.ts';
import type { SuiteOutlook } from './outlook.ts';
import type { PairedMetric, SideValues } from './paired-metric.ts';
import type { Totals } from './weighted-rounds.ts';

export interface LossEstimate extends SideValues {
  /** The standard error of the difference. */
  error: number;
  /** What that error would be with one answer a side. */
  noise: number;
  /** How many answers the base had for a typical case before any draw. */
  stored: number;
  /** The share of the suite that one of the PR's answers stands for. */
  grain: number;
}

export function estimateOf(paired: PairedMetric, suite: SuiteOutlook, totals: Totals): LossEstimate {
  const cases = suite.cases.length;
  return {
    ...paired.valuesAt(totals),
    error: Math.sqrt(totals.variance) / paired.cases,
    noise: Math.sqrt(2 * cases * suite.noise) / paired.cases,
    stored: 1 / mean(suite.cases.map(({ history }) => 1 / history.first.base.count)),
    grain: totals.coarseness / cases / paired.cases,
  };
}

/** While no answer has varied, each case's newest answers are taken at their word. */
export function steadyTotals({ cases }: SuiteOutlook): Totals {
  const totals = { base: 0, head: 0, variance: 0, coarseness: 0 };
  for (const { history, baseNoise, headNoise } of cases) {
    const { fresh, stored, head } = history;
    totals.base += (fresh.count > 0 ? fresh : stored).mean;
    totals.head += head.mean;
    totals.variance += baseNoise / history.base.count + headNoise / head.count;
    totals.coarseness += 1 / head.count;
  }
  const histories = cases.map(({ history }) => history);
  return { ...totals, base: totals.base + unfoundedLoss(histories, 1) + unfoundedLoss(histories, -1) };
}

/**
 * In a large suite, only some of the cases that moved one way are asked again. The others' moves count as far as
 * those held up (a ratio estimator). This gives the part that does not count.
 */
function unfoundedLoss(histories: CaseHistory[], sign: number): number {
  let [unasked, before, after] = [0, 0, 0];
  for (const { firstLoss, fresh, head } of histories) {
    if (sign * firstLoss <= 0) continue;
    if (fresh.count === 0) unasked += firstLoss;
    else [before, after] = [before + firstLoss, after + head.mean - fresh.mean];
  }
  return before === 0 ? 0 : unasked * (1 - clamp(after / before, 0, 1));
}

/** A quantile is no total, so it comes straight from the readings, with every case weighing the same. */
export function quantileEstimate(paired: PairedMetric, quantile: number): LossEstimate {
  const { metric } = paired;
  const sideOf = (side: SideName) => {
    const own = paired.pairs.map((pair): Reading[] => {
      const whole = pair.sampled.fresh
        .filter(({ base, head }) => base?.[metric.name] !== undefined && head?.[metric.name] !== undefined)
        .map((draw) => draw[side] ?? {});
      return readingsOf(metric, [...new Set([...pair.sampled[side], ...whole])]);
    });
    return quantileOf([...own.map(sampleOf), ...paired.shared], quantile);
  };
  const [base, head] = [sideOf('base'), sideOf('head')];
  const error = Math.hypot(base.error, head.error);
  const noise = error * Math.sqrt(head.count / paired.cases);
  return { base: base.value, head: head.value, error, noise, stored: 1, grain: 1 / head.count };
}

/** The error is how far the quantile moves when the share below it is off by a standard error (Woodruff's). */
function quantileOf(samples: Sample[], quantile: number): { value: number; error: number; count: number } {
  const count = samples.length / mean(samples.map(({ readings }) => 1 / readings.length));
  const step = Math.sqrt((quantile * (1 - quantile)) / count);
  const at = quantiles(samples);
  const error = ((at(quantile + step) ?? 0) - (at(quantile - step) ?? 0)) / 2;
  return { value: at(quantile) ?? 0, error, count };
}
