// One group of tests as a comparison of its own, with the gates that fit it.
import { isBound, PASS_RATE, type Gate } from '../../../core/metric.ts';
import type { GroupName } from '../../../core/result/gate.ts';
import { PASS_RATE_METRIC } from '../../../scoring/metrics/built-in.ts';
import { ROBUSTNESS } from '../../../scoring/robustness/robustness.ts';
import type { Suite, SuitePair } from '../../config/suite.ts';
import type { Comparison, PlannedCase } from '../plan.ts';

/** `criteria` is the suite that the group's tests and gates come from. */
export function groupOf(
  group: GroupName,
  sides: SuitePair,
  criteria: Suite,
  cases: PlannedCase[],
  gates: Gate[],
): Comparison {
  const names = new Set(
    cases.flatMap(({ checks }) => checks.flatMap(({ check, isOwn }) => (isOwn ? [] : check.name))),
  );
  const absent = new Set(
    criteria.checks.filter(({ name }) => !names.has(name)).flatMap(({ metrics }) => metrics),
  );
  const pools = new Set(cases.flatMap(({ checks }) => checks.map(({ check }) => check.pool)));
  for (const { pool } of [criteria.checks, ...criteria.ownChecks.values()].flat()) {
    const metric = pools.has(pool) ? undefined : criteria.metrics.find(({ name }) => name === pool);
    if (metric) absent.add(metric);
  }
  if (cases.every(({ checks }) => checks.every(({ check }) => check.compare))) absent.add(PASS_RATE_METRIC);
  if (criteria.composite?.parts.some((part) => absent.has(part))) absent.add(criteria.composite.metric);
  if (!criteria.checks.every(({ name, isAccuracy }) => !isAccuracy || names.has(name)))
    absent.add(ROBUSTNESS);
  return {
    ...sides,
    group,
    criteria,
    cases,
    metrics: criteria.metrics.filter((metric) => !absent.has(metric)),
    gates: gates
      .filter(({ metric }) => !absent.has(metric))
      .map((gate) => (isBound(gate) ? { ...gate, baseLimit: gate.limit } : gate)),
  };
}

/** Whether it limits a loss in the pass rate or in what a check scores. */
export function isOnScores({ rule, metric }: Gate, { checks }: Suite): boolean {
  return (
    rule === 'max-regression' &&
    (metric.name === PASS_RATE || checks.some(({ metrics }) => metrics.includes(metric)))
  );
}

/** For tests that may not be worse on the PR. A graded score or a win rate keeps its allowance, since any rewording moves it. */
export function withoutAllowance(suite: Suite): Gate[] {
  return suite.gates
    .filter((gate) => isOnScores(gate, suite))
    .map((gate) => (gate.metric.unit === 'share' && !gate.metric.isPairwise ? { ...gate, limit: 0 } : gate));
}
