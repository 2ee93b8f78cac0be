// `metric`: checks that name the same one count toward it together, whether they are the suite's or a case's own.
import { scoreMetric, type Metric, type Readings } from '../../core/metric.ts';
import { mean } from '../../core/numbers.ts';
import { InvalidValue } from '../../core/validate.ts';
import type { Check } from '../checks/check.ts';
import { RESERVED_NAMES } from './built-in.ts';

/** `others` are the metrics of the suite's checks. */
export function pooledMetrics(checks: readonly Check[], others: readonly Metric[]): Metric[] {
  const taken = new Set([...RESERVED_NAMES, ...others.map(({ name }) => name)]);
  return [...new Set(checks.flatMap(({ pool }) => pool ?? []))].map((name) => {
    if (taken.has(name))
      throw new InvalidValue(`There is already a metric "${name}". Give the check another "metric".`);
    return scoreMetric(name);
  });
}

/** For each such metric, the mean of one answer's scores. There is none if one of them is missing. */
export function pooledReadings(
  scores: readonly { check: Check; found: { value: number | null } }[],
): Readings {
  const readings: Readings = {};
  for (const pool of new Set(scores.flatMap(({ check }) => check.pool ?? []))) {
    const values = scores
      .filter(({ check }) => check.pool === pool)
      .map(({ check, found: { value } }) => (check.passes === 'below' ? 1 - (value ?? NaN) : (value ?? NaN)));
    if (!values.some(Number.isNaN)) readings[pool] = mean(values);
  }
  return readings;
}
