// One metric across the candidates: the best, and the gaps to it that are within noise.
import type { Metric, Readings } from '../../core/metric.ts';
import { exceeds, mean, sum, Z95 } from '../../core/numbers.ts';
import type { ScorecardColumn } from '../../core/result/scorecard.ts';
import { onCommonCases } from '../common-cases.ts';
import { estimate } from '../estimate.ts';
import { linearise, measure, readingsOf, sampleOf, type Sample } from '../measure.ts';

/** By candidate, case and repeat. Undefined for a candidate that could not be measured. */
export type Field = (Readings[][] | undefined)[];

export function columnOf(metric: Metric, field: Field): ScorecardColumn {
  if (!metric.isSparse) return compared(metric, field);
  const entered = field.filter((own) => own !== undefined);
  const { sides, cases } = onCommonCases(metric, entered);
  const common = field.map((own) => own && sides[entered.indexOf(own)]);
  return { ...compared(metric, common), cases };
}

function compared(metric: Metric, field: Field): ScorecardColumn {
  const estimates = field.map((cases) => estimate(metric, cases ?? []));
  const known = estimates.map(({ value }) => value).filter((value) => value !== null);
  const best = metric.better === 'higher' ? Math.max(...known) : Math.min(...known);
  const leader = field[estimates.findIndex(({ value }) => value === best)] ?? [];
  const cells = estimates.map(({ value, interval }, candidate) => {
    const isBest = value !== null && !exceeds(value, best) && !exceeds(best, value);
    const isTied = value !== null && !isBest && !differ(metric, leader, field[candidate] ?? []);
    // The first candidate ties with itself by definition.
    const isExact = metric.isPairwise && candidate === 0;
    return { value, ...(interval && !isExact && { interval }), isBest, isTied };
  });
  return { ...metric, cells };
}

/**
 * A paired test at 5%, two-sided. If two candidates are alike, each case's difference is as likely to have the other
 * sign. The smallest difference corrects for continuity, so that it takes six cases, as in the exact test.
 */
function differ(metric: Metric, one: Readings[][], other: Readings[][]): boolean {
  const pairs = one
    .map((repeats, index) => [repeats, other[index] ?? []].map((it) => sampleOf(readingsOf(metric, it))))
    .filter((pair) => pair.every(({ readings }) => readings.length > 0));
  const score = scorer(metric, pairs.flat());
  const differences = pairs.map(([a, b]) => (a && b ? score(a) - score(b) : 0)).filter((it) => it !== 0);
  const smallest = differences.reduce((least, it) => Math.min(least, Math.abs(it)), Infinity);
  return Math.abs(sum(differences)) - smallest > Z95 * Math.sqrt(sum(differences.map((it) => it ** 2)));
}

/** A case's part in the metric. For a quantile, that is whether it lies above the quantile of both together. */
function scorer(metric: Metric, samples: Sample[]): (sample: Sample) => number {
  if (metric.quantile === undefined) {
    const linear = linearise(samples);
    return ({ readings }) => mean(readings.map(linear));
  }
  const boundary = measure(metric, samples) ?? 0;
  return (sample) => Number((measure(metric, [sample]) ?? 0) > boundary);
}
