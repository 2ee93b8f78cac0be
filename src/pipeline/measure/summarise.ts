// From one comparison's answers and the gate's decision to its figures and cases.
import { attachmentsOf } from '../../core/attachment.ts';
import { furtherFields, shownConversation, shownInput, shownTurnsExpected } from '../../core/case.ts';
import { groupBy } from '../../core/group-by.ts';
import { asText } from '../../core/json.ts';
import type { Interval, Metric, Readings } from '../../core/metric.ts';
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import type { RequestPart } from '../../core/result/request.ts';
import type { MetricResult, SuiteResult } from '../../core/result/result.ts';
import { oldestStep } from '../../core/transcript.ts';
import { onCommonCases } from '../../gate/common-cases.ts';
import type { Decision } from '../../gate/contract.ts';
import { estimate, valueOf } from '../../gate/estimate.ts';
import { PASS_RATE_METRIC } from '../../scoring/metrics/built-in.ts';
import { contextDigest } from '../../scoring/ratings/ratings.ts';
import { readingOfKind, ROBUSTNESS } from '../../scoring/robustness/robustness.ts';
import { inputOf, type Comparison } from '../plan/plan.ts';
import { figuresBehindGates } from './behind-gates.ts';
import { classificationOf } from './classification.ts';
import type { DecidedComparison } from './decided.ts';
import { untimed } from './draw.ts';
import { laterAnswers } from './later-answers.ts';
import { gatedCases, isFromOtherRun, sampleReadings, type MeasuredCase } from './measured.ts';
import type { RequestPacker } from './request-packer.ts';
import { requestParts } from './request-parts.ts';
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

function caseResult(
  measured: MeasuredCase,
  decision: Decision | undefined,
  packer: RequestPacker,
  { head: { subject } }: Comparison,
): CaseResult {
  const { planned, base, head } = measured;
  const { id, fields, category } = planned.source;
  const attachments = attachmentsOf(fields);
  const asked = { input: shownInput(fields), fields: furtherFields(fields) };
  return {
    id,
    input: asked.input,
    conversation: shownConversation(fields),
    attachments: attachments.length > 0 ? attachments : undefined,
    writtenInput: planned.source.writtenInput,
    contextDigest: contextDigest(fields, subject),
    rating: planned.source.rating,
    expected: fields.expected ?? shownTurnsExpected(fields),
    criterion: fields.criterion === undefined ? undefined : asText(fields.criterion),
    fields: asked.fields,
    request: packer.add(asked, { base: sentBy(measured, 'base'), head: sentBy(measured, 'head') }),
    category,
    critical: planned.source.critical || undefined,
    removed: planned.isRemoved,
    replaced: planned.isReplaced,
    ...(decision ? decision.movements.get(id) : unexamined(base, head)),
    base: base.length > 0 ? combined(base) : null,
    head: combined(head),
  };
}

function withEvidence(cases: CaseResult[], decided: DecidedComparison): CaseResult[] {
  const figures = figuresBehindGates(decided);
  const draws = groupBy(decided.draws, ({ planned }) => planned.source.id);
  return cases.map((each) => ({
    ...each,
    behind: figures.get(each.id),
    later: laterAnswers(each, draws.get(each.id) ?? []),
  }));
}

/** A call that failed has no transcript, and its request may show why. */
function sentBy(measured: MeasuredCase, side: 'base' | 'head'): RequestPart[] {
  if (measured[side].length === 0 || (side === 'base' && measured.planned.baseFailure)) return [];
  const { transcript, result } = tellingSample(measured[side]);
  return requestParts(transcript?.[0].request ?? inputOf(measured.planned, side).request, result.calls);
}

/** A suite with no verdict was never asked again, so nothing shows why its sides differ. */
function unexamined(
  base: readonly Measurement[],
  head: readonly Measurement[],
): Pick<CaseResult, 'movement'> {
  const [before, after] = [base, head].map((side) => (side.length > 0 ? combined(side).pass : null));
  return before === null || after === null || before === after ? {} : { movement: 'unconfirmed' };
}

/** One that shows the trouble, if any does. */
function tellingSample(samples: readonly Measurement[]): Measurement {
  return (samples.find(({ result }) => result.pass === null) ??
    samples.find(({ result }) => !result.pass) ??
    samples[0]) as Measurement;
}

/** Repeats as one side: mean scores, with the text of a telling sample. */
function combined(measured: readonly Measurement[]): SideResult {
  const samples = measured.map(({ result }) => result);
  const telling = tellingSample(measured).result;
  if (samples.length === 1) return telling;
  const mean = (check: string) => {
    const values = samples.flatMap(({ scores }) => scores[check] ?? []);
    return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
  };
  return {
    ...telling,
    scores: Object.fromEntries(Object.keys(telling.scores).map((check) => [check, mean(check)])),
    samples,
  };
}
