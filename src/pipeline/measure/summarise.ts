// From one comparison's answers and the gate's decision to its figures and cases.
import { groupBy } from '../../core/group-by.ts';
import type { Interval, Metric, Readings } from '../../core/metric.ts';
import type { MetricResult, SuiteResult } from '../../core/result/result.ts';
import { oldestStep } from '../../core/transcript.ts';
import { onCommonCases } from '../../gate/common-cases.ts';
import { estimate, valueOf } from '../../gate/estimate.ts';
import { PASS_RATE_METRIC } from '../../scoring/metrics/built-in.ts';
import { readingOfKind, ROBUSTNESS } from '../../scoring/robustness/robustness.ts';
import type { Comparison } from '../plan/plan.ts';
import { caseResult, withEvidence } from './case-result.ts';
import { classificationOf } from './classification.ts';
import type { DecidedComparison } from './decided.ts';
import { untimed } from './draw.ts';
import { gatedCases, isFromOtherRun, sampleReadings, type MeasuredCase } from './measured.ts';
import type { RequestPacker } from './request-packer.ts';
import type { Measurement } from './score.ts';
import { hasStoredCalls } from './sent/replayed.ts';

type Sides = Record<'base' | 'head', Readings[][]>;

type Summary = Pick<
  SuiteResult,
  'baselineAt' | 'metrics' | 'cases' | 'categories' | 'counts' | 'classification' | 'perturbations'
>;

export function summarise(decided: DecidedComparison, packer: RequestPacker): Summary {
  const { comparison, decision, cases: all } = decided;
  const { criteria, base } = comparison;
  const answered = gatedCases(decided);
  const paired = answered.filter((each) => each.base.length > 0);
  // Both columns must cover the same cases, or a case with no base would look like a change.
  const compared = paired.length > 0 ? paired : answered;
  const sides = sidesOf(
    compared.map((each) => (hasStoredCalls(each) ? withoutTimes(comparison, each) : each)),
  );
  const having = (name: string) =>
    answered.filter((each) => each.head.some(({ readings }) => readings?.[name] === 1)).length;
  const classification = criteria.checks.flatMap(({ name }) => classificationOf(name, compared) ?? []);

  return {
    baselineAt: baselineTime(paired),
    metrics: metricsOf(comparison, sides),
    cases: withEvidence(
      all.map((each) => caseResult(each, decision, packer, comparison)),
      decided,
    ),
    categories: categoriesOf(compared.filter(({ head }) => !head[0]?.result.isUntested)),
    counts: {
      errors: all.length - answered.length,
      unscored: answered.filter((each) => [...each.base, ...each.head].some(({ unscored }) => unscored))
        .length,
      withoutBase: base ? answered.length - paired.length : 0,
      truncated: having('truncated'),
      empty: having('empty'),
    },
    classification: classification.length > 0 ? classification : undefined,
    perturbations: criteria.spec.robustness ? perturbationsOf(comparison, sides) : undefined,
  };
}

/** One side has no time, and the two columns must cover the same cases. */
function withoutTimes(comparison: Comparison, measured: MeasuredCase): MeasuredCase {
  const masked = (side: readonly Measurement[]) =>
    side.map((each) => ({ ...each, readings: each.readings && untimed(comparison, each.readings) }));
  return { ...measured, base: masked(measured.base), head: masked(measured.head) };
}

function sidesOf(cases: MeasuredCase[]): Sides {
  return {
    base: cases.filter(({ base }) => base.length > 0).map(({ base }) => sampleReadings(base)),
    head: cases.map(({ head }) => sampleReadings(head)),
  };
}

/** Less the model's own variation, robustness can come out below zero, which means none. */
const shown = (metric: Metric, value: number | null) =>
  metric.unit === 'percent' && value ? Math.max(0, value) : value;

const ABSENT_IF_UNKNOWN = ['rating', 'steps'];

function metricsOf({ metrics }: Comparison, sides: Sides): Record<string, MetricResult> {
  const results = metrics.map((metric): [string, MetricResult] => {
    const { name, ...description } = metric;
    const { cases, ...own } = metric.isSparse ? sparseSides(metric, sides) : { ...sides, cases: undefined };
    const [base, head] = [estimate(metric, own.base), estimate(metric, own.head)];
    const range = (interval?: Interval) => interval?.map((end) => shown(metric, end)) as Interval | undefined;
    return [
      name,
      {
        base: shown(metric, base.value),
        head: shown(metric, head.value),
        ...description,
        baseInterval: range(base.interval),
        headInterval: range(head.interval),
        baseSpread: range(base.spread),
        headSpread: range(head.spread),
        cases,
      },
    ];
  });
  return Object.fromEntries(
    results.filter(([name, { base, head }]) => !ABSENT_IF_UNKNOWN.includes(name) || (base ?? head) !== null),
  );
}

/** The cases with a reading on both sides. If there are none, the PR's figure stands alone. */
function sparseSides(metric: Metric, { base, head }: Sides): Sides & { cases: number } {
  const { sides, cases } = onCommonCases(metric, [base, head]);
  return cases > 0
    ? { base: sides[0] ?? [], head: sides[1] ?? [], cases }
    : { base: [], head, cases: onCommonCases(metric, [head]).cases };
}

function valuesOf(metric: Metric, { base, head }: Sides): { base: number | null; head: number | null } {
  return { base: shown(metric, valueOf(metric, base)), head: shown(metric, valueOf(metric, head)) };
}

function categoriesOf(cases: MeasuredCase[]): SuiteResult['categories'] {
  const groups = groupBy(cases, ({ planned }) => planned.source.category);
  return [...groups].map(([name, group]) => ({
    name,
    cases: group.length,
    ...valuesOf(PASS_RATE_METRIC, sidesOf(group)),
  }));
}

function perturbationsOf({ cases }: Comparison, sides: Sides): SuiteResult['perturbations'] {
  const kinds = new Set(cases.flatMap(({ head }) => head.perturbed?.map(({ kind }) => kind) ?? []));
  return [...kinds]
    .map((kind) => ({ kind, ...valuesOf({ ...ROBUSTNESS, name: readingOfKind(kind) }, sides) }))
    .sort((a, b) => (b.head ?? 0) - (a.head ?? 0));
}

function baselineTime(paired: MeasuredCase[]): string | undefined {
  const times = paired
    .filter(isFromOtherRun)
    .map(({ base: [first] }) => first?.transcript && oldestStep(first.transcript).reply.at);
  const oldest = times.reduce((least: number, at) => Math.min(least, at ?? least), Infinity);
  return Number.isFinite(oldest) ? new Date(oldest).toISOString() : undefined;
}
