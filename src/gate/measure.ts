// From readings to a metric's value.
import { runsToOne, type Interval, type Metric, type Reading, type Readings } from '../core/metric.ts';
import { exceeds, sum } from '../core/numbers.ts';

/** One case's readings, which together count for `weight` cases. */
export interface Sample {
  readings: readonly Reading[];
  weight: number;
}

const isPresent = (reading: Reading | undefined) => reading !== undefined;

export function readingsOf(metric: Metric, answers: readonly Readings[]): Reading[] {
  const readings = answers.map((answer) => answer[metric.name]);
  // There is a list for each case, metric and side, and one from `filter` is several times larger.
  return readings.every(isPresent) ? readings : readings.filter(isPresent);
}

export function sampleOf(readings: readonly Reading[]): Sample {
  return { readings, weight: 1 };
}

/** `cases` holds each case's repeats. Those with no reading are left out. */
export function samplesOf(metric: Metric, cases: readonly Readings[][]): Sample[] {
  return cases
    .map((repeats) => sampleOf(readingsOf(metric, repeats)))
    .filter(({ readings }) => readings.length > 0);
}

export function numerator(reading: Reading): number {
  return typeof reading === 'number' ? reading : reading[0];
}

export function denominator(reading: Reading): number {
  return typeof reading === 'number' ? 1 : reading[1];
}

/** The weighted sums of the cases' mean numerators and denominators, and of the weights. */
function totals(samples: readonly Sample[]): { part: number; whole: number; cases: number } {
  const all = { part: 0, whole: 0, cases: 0 };
  for (const { readings, weight } of samples) {
    if (readings.length === 0) continue;
    let part = 0;
    let whole = 0;
    for (const reading of readings) {
      part += numerator(reading);
      whole += denominator(reading);
    }
    all.part += (weight * part) / readings.length;
    all.whole += (weight * whole) / readings.length;
    all.cases += weight;
  }
  return all;
}

/** The metric's value, or null if there is nothing to take it from. */
export function measure(metric: Metric, samples: readonly Sample[]): number | null {
  if (metric.quantile !== undefined) return quantiles(samples)(metric.quantile);
  const { part, whole } = totals(samples);
  return whole === 0 ? null : part / whole;
}

/** Gives the reading below which a share of the weight lies; on a boundary, the middle between two. */
export function quantiles(samples: readonly Sample[]): (share: number) => number | null {
  const points: { value: number; weight: number }[] = [];
  for (const { readings, weight } of samples) {
    for (const reading of readings) {
      const value = numerator(reading) / denominator(reading);
      if (Number.isFinite(value)) points.push({ value, weight: weight / readings.length });
    }
  }
  points.sort((a, b) => a.value - b.value);
  const whole = sum(points.map(({ weight }) => weight));
  return (share) => {
    let below = 0;
    for (const [index, { value, weight }] of points.entries()) {
      below += weight;
      if (exceeds(below, share * whole)) return value;
      if (!exceeds(share * whole, below)) return (value + (points[index + 1]?.value ?? value)) / 2;
    }
    return points.at(-1)?.value ?? null;
  };
}

/**
 * Turns readings into plain numbers, so that a change in their mean is the change in the metric.
 * That is exact for a mean, and close for a ratio near its value in `samples`.
 */
export function linearise(samples: readonly Sample[]): (reading: Reading) => number {
  const { part, whole, cases } = totals(samples);
  if (whole === 0) return numerator;
  const ratio = part / whole;
  const typical = whole / cases;
  return (reading) =>
    typeof reading === 'number' ? reading : ratio + (reading[0] - ratio * reading[1]) / typical;
}

/** The values that the metric can take. */
export function rangeOf(metric: Metric): Interval {
  return [0, runsToOne(metric.unit) ? 1 : Infinity];
}
