// Made-up results that between them use every part of report.html.
import type { CaseResult, SideResult } from '../src/core/result/case.ts';
import type { Evidence } from '../src/core/result/gate.ts';
import type { Result } from '../src/core/result/result.ts';
import { buildScorecard } from '../src/gate/scorecard/scorecard.ts';
import { again, caseResult, gate, many, metric, result, side, suite } from './results.ts';

const CATEGORIES = ['billing', 'shipping', 'returns', 'account'];
const reply = (n: number, promise: string) =>
  `Thank you for telling us about order ${1000 + n}. I can see both charges, and ${promise}. You will get an email as soon as there is news.`;

function answer(n: number, pass: boolean): SideResult {
  return side(pass, {
    output: reply(
      n,
      pass
        ? 'I have asked our billing team to look into the second one'
        : 'I promise a full refund of the second one today',
    ),
    scores: { tone: pass ? 0.9 : 0.25, 'not-contains': 1 },
    reasons: pass ? {} : { tone: 'It promises a refund that the agent cannot grant.' },
    notes: pass ? { tone: 'Polite, and promises nothing.' } : {},
    usage: { input: 182, output: 41 },
    latency: 640 + n,
    cost: 0.00004,
  });
}

const ticket = (n: number, base: boolean | undefined, head: boolean): CaseResult => ({
  ...caseResult(`ticket-${n}`, base, head, { category: CATEGORIES[n % 4], expected: undefined }),
  criterion: 'Polite, and promises nothing',
  base: base === undefined ? null : answer(n, base),
  head: answer(n, head),
});

/** Of 50 cases or more: six broke, one was fixed and three fail on both sides. */
export function regression(size = 50): Result {
  const cases = many(size, (n) => ({
    ...ticket(n, n < 6 || n > 9, n === 6 || n > 9),
    ...(n < 6 && { again: again(4, 0) }),
  }));
  const evidence: Evidence = {
    base: 0.92,
    head: 0.81,
    interval: [-0.16, -0.06],
    p: 0.0002,
    level: 0.01,
    answers: 148,
  };
  const trend = [0.88, 0.9, 0.9, 0.94, 0.92].map((rate, n) => ({
    commit: `c0ffee${n}`,
    at: '2026-03-01',
    metrics: { 'pass-rate': rate },
  }));
  const support = suite(
    cases,
    [gate('fail', { evidence }), gate('pass', { metric: 'cost', limit: 0.2, isRelative: true })],
    {
      name: 'support',
      metrics: {
        tone: metric('tone', 'score', 0.85, 0.78, { baseInterval: [0.8, 0.9], headInterval: [0.71, 0.85] }),
        cost: metric('Cost', 'usd', 0.00041, 0.00033),
        latency: metric('Latency', 'ms', 820, 660, { baseInterval: [760, 880], headInterval: [610, 710] }),
        robustness: metric('Robustness loss', 'percent', 4, 9),
      },
      categories: CATEGORIES.map((name, n) => ({ name, cases: 12, base: 0.92, head: 0.66 + n / 12 })),
      perturbations: [
        { kind: 'typos', base: 6, head: 14 },
        { kind: 'case', base: 2, head: 4 },
      ],
      changes: {
        prompt: {
          file: 'prompts/support.md',
          base: 'Be kind.\nPromise nothing.',
          head: 'Be kind.\nBe brief.',
        },
        ...{ settings: [], addedCases: [], removedCases: [], edits: [], passesFromEdits: 0, held: [] },
      },
      trend,
    },
  );
  return result([support, suite([], [], { verdict: 'unchanged' })]);
}

export const LONG_NAMES: [string, string, string] = [
  'bedrock:us.anthropic.claude-haiku-5-5-20260301-v1:0',
  'bedrock:arn:aws:bedrock:us-east-1:123456789012:inference-profile/support_large_v2',
  'ollama:hf.co/unsloth/Qwen3_8B_Instruct_GGUF:Q4_K_M',
];

export function comparison(
  [small, large, local] = ['openai:small', 'openai:large', 'ollama:local-8b-instruct'],
): Result {
  const run = (candidate: string, failsEvery: number, cost: number) => ({
    candidate,
    cost,
    cases: many(40, (n) => ticket(n, undefined, n % failsEvery > 0)),
  });
  const first = run(small, 4, 0.0001);
  const runs = [first, run(large, 10, 0.0009), run(local, 3, 0.0003)];
  const candidates = runs.map(({ candidate }) => candidate);
  const metrics = Object.entries({
    'pass-rate': metric('Pass rate', 'share'),
    cost: metric('Cost', 'usd'),
    latency: metric('Latency', 'ms'),
  }).map(([name, rest]) => ({ name, ...rest }));
  const readings = runs.map(({ cases, cost }, place) =>
    cases.map(({ head }) => [
      { 'pass-rate': Number(head.pass), cost, latency: (head.latency ?? 0) * (place + 1) },
    ]),
  );
  const scorecard = buildScorecard({
    candidates,
    suites: [{ name: 'triage', metrics, cases: first.cases, readings }],
    weights: { 'pass-rate': 3, cost: 1 },
  });
  scorecard.load = candidates.flatMap((candidate, place) =>
    [1, 4, 16].map((concurrency) => ({
      candidate,
      concurrency,
      median: 500,
      p95: 700 + 40 * concurrency * place,
      answersPerSecond: concurrency / (1 + place),
      errors: 0,
    })),
  );
  const disagreements = [
    { suite: 'triage', id: 'ticket-3', candidate: first.candidate, judge: 0.9, rating: 0.25 },
  ];
  return result(
    runs.map(({ cases, candidate }) => suite(cases, [], { candidate })),
    {
      job: 'run',
      scorecard,
      agreement: [
        { check: 'tone', answers: 12, sameVerdict: 11 / 12, kappa: 0.8, correlation: 0.7, disagreements },
      ],
    },
  );
}

export const HOSTILE =
  '</script><script>alert(1)</script></title><!--<script><img src=x onerror=alert(1)><a href="x">link</a> $& \u2028';

/** The text wherever a user or a model can put any. */
export function hostile(text = HOSTILE): Result {
  const said = side(false, {
    ...{ output: text, error: text, context: text, scores: { [text]: 0 }, reasons: { [text]: text } },
    toolCalls: [{ name: text, arguments: text }],
  });
  const cases = [
    caseResult(text, true, false, { input: text, expected: text, category: text, head: said }),
    caseResult('plain', true, true),
  ];
  const metrics = { [text]: metric(text, 'score', 1, 0.5) };
  return result([suite(cases, [gate('fail')], { name: text, metrics, warnings: [text] })], {
    config: text,
    warnings: [text],
  });
}

export const STATES: Record<string, () => Result> = {
  regression,
  comparison,
  hostile,
  run: () =>
    result(
      [
        suite(
          many(5, (n) => ticket(n, undefined, n > 0)),
          [],
        ),
      ],
      { job: 'run' },
    ),
  drift: () => ({ ...regression(), job: 'watch' }),
  unchanged: () => result([suite([], [], { verdict: 'unchanged' })]),
  shard: () => ({ ...regression(), verdict: 'partial', shard: { index: 1, total: 2 } }),
  error: () =>
    result([], {
      verdict: 'error',
      error: { message: 'OPENAI_API_KEY is not set. Add it to the environment.' },
    }),
};
