import type { Metric, Readings } from '../core/metric.ts';
import { readingsOf } from './measure.ts';

/** Each side's cases, with no readings for those in which any side lacks this metric, and how many that leaves. */
export function onCommonCases(
  metric: Metric,
  sides: Readings[][][],
): { sides: Readings[][][]; cases: number } {
  const isCommon = (sides[0] ?? []).map((_, index) =>
    sides.every((cases) => readingsOf(metric, cases[index] ?? []).length > 0),
  );
  return {
    sides: sides.map((cases) => cases.map((repeats, index) => (isCommon[index] ? repeats : []))),
    cases: isCommon.filter(Boolean).length,
  };
}
