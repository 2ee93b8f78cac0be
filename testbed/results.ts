// Made-up results, for tests of what is rendered from them.
import type { Unit } from '../src/core/metric.ts';
import type { CaseResult, SideResult } from '../src/core/result/case.ts';
import type { GateResult, GateStatus } from '../src/core/result/gate.ts';
import type { MetricResult, Result, SuiteResult, Verdict } from '../src/core/result/result.ts';

const mean = (values: number[]) =>
  values.length ? values.reduce((sum, value) => sum + value, 0) / values.length : null;

export function side(pass: boolean | null, more: Partial<SideResult> = {}): SideResult {
  return {
    output: pass ? 'billing' : 'shipping',
    pass,
    scores: { equals: pass === null ? null : Number(pass) },
    ...(pass === false && { reasons: { equals: 'The answer differs from the expected one.' } }),
    ...more,
  };
}

/** `base` is undefined for a case with no base. */
export function caseResult(
  id: string,
  base: boolean | null | undefined,
  head: boolean | null,
  more: Partial<CaseResult> = {},
): CaseResult {
  const isMoved = typeof base === 'boolean' && head !== null && base !== head;
  return {
    id,
    input: `I was charged twice for order ${id}`,
    expected: 'billing',
    ...(isMoved && { movement: head ? 'fixed' : 'broke' }),
    base: base === undefined ? null : side(base),
    head: side(head),
    ...more,
  };
}

export const many = <T>(amount: number, make: (index: number) => T): T[] =>
  Array.from({ length: amount }, (_, index) => make(index));

export const again = (base: number, head: number, asked = 4): CaseResult['again'] => ({
  base: { passed: base, asked },
  head: { passed: head, asked },
});

export const gate = (status: GateStatus, more: Partial<GateResult> = {}): GateResult => ({
  metric: 'pass-rate',
  rule: 'max-regression',
  limit: 0.02,
  status,
  ...more,
});

export const metric = (
  title: string,
  unit: Unit,
  base: number | null = null,
  head: number | null = null,
  more: Partial<MetricResult> = {},
): MetricResult => ({
  title,
  unit,
  better: unit === 'share' || unit === 'score' ? 'higher' : 'lower',
  base,
  head,
  ...more,
});

type SuiteDetails = Partial<Omit<SuiteResult, 'counts'>> & { counts?: Partial<SuiteResult['counts']> };

/** The pass rate and the verdict follow from the cases and the gates. */
export function suite(
  cases: CaseResult[],
  gates = [gate('pass')],
  { metrics, counts, ...more }: SuiteDetails = {},
): SuiteResult {
  const scored = cases.filter(({ base, head }) => head.pass !== null && base?.pass !== null);
  const rate = (name: 'base' | 'head') =>
    mean(scored.flatMap((it) => (it[name] ? Number(it[name].pass) : [])));
  return {
    name: 'triage',
    verdict: gates.some(({ status }) => status === 'fail') ? 'fail' : 'pass',
    enforced: true,
    metrics: {
      'pass-rate': metric('Pass rate', 'share', rate('base'), rate('head')),
      equals: metric('equals', 'share', rate('base'), rate('head')),
      ...metrics,
    },
    gates,
    cases,
    categories: [],
    counts: { errors: 0, unscored: 0, withoutBase: 0, truncated: 0, empty: 0, ...counts },
    warnings: [],
    ...more,
  };
}

export function result(suites: SuiteResult[], more: Partial<Result> = {}): Result {
  const has = (verdict: Verdict) => suites.some((it) => it.enforced && it.verdict === verdict);
  return {
    format: 1,
    job: 'check',
    verdict: has('error') ? 'error' : has('fail') ? 'fail' : 'pass',
    config: 'prompt-ratchet.yaml',
    at: '2026-03-04T12:00:00.000Z',
    commits: { base: 'a1b2c3d'.padEnd(40, '0'), head: 'e4f5a6b'.padEnd(40, '0') },
    isPrivate: false,
    suites,
    spend: { subject: { calls: 214, stored: 50, cost: 0.07 }, judge: { calls: 0, stored: 0, cost: 0 } },
    warnings: [],
    ...more,
  };
}

/** 50 cases: 92% pass on the base and 82% on the PR. */
export const worseCases = () => [
  ...many(5, (n) => caseResult(`broke-${n}`, true, false, { again: again(4, 0) })),
  caseResult('flaky', true, false, { movement: 'flaky', again: again(2, 2) }),
  caseResult('fixed', false, true, { again: again(0, 4) }),
  ...many(3, (n) => caseResult(`never-${n}`, false, false)),
  ...many(40, (n) => caseResult(`same-${n}`, true, true)),
];
