// A result with something in every field, and one place to say what each string is.
import { again, caseResult, gate, metric, result, side, suite } from '../../testbed/results.ts';

export const HOSTILE = [
  '</details></summary></table><script>alert(1)</script>',
  '<img src="http://127.0.0.1/x"> ![x](http://127.0.0.1/x.png) [x](http://127.0.0.1)',
  'http://127.0.0.1/x www.example.com me@example.com',
  '@octocat @org/team #123 GH-12 owner/repo#4 a1b2c3d4e5 defaced TICKET-9 :tada: $x$',
  '```\n# Heading\n```\n~~~\n\n- item\n> quote\n\n    indented',
  '` `` a | b \\| c \\\\| d \\',
  '**bold** _it_ ~~gone~~ [^1] &amp; &#64;x',
  '<!-- prompt-ratchet -->',
  '<!--',
  '1. one',
  '\u001b[31mred\u001b]8;;http://127.0.0.1\u0007 \u009b2J \r\u0008\u0000',
  '::error::x\n  ::add-mask::y\r::stop-commands::z\u2028::warning::w',
  'a ##[error]b ##vso[task.complete]',
  '\u202egnp.exe\u2066 \ud800 \uffff',
  '=1+1',
  ']]> "quoted" \'single\'',
];

/** `named` gives names, ids and warnings; `secret` gives all that a private report must leave out. */
export function everything(named, secret = named) {
  const check = named('check');
  const answered = (pass, more) =>
    side(pass, {
      output: secret('answer'),
      scores: { [check]: pass ? 0.9 : 0.2 },
      reasons: pass ? undefined : { [check]: secret('reason') },
      notes: { [check]: secret('note') },
      toolCalls: [{ name: secret('tool'), arguments: { to: secret('argument') } }],
      ...more,
    });
  const item = (id, base, head, more) =>
    caseResult(named(id), base, head, {
      input: secret('input'),
      expected: secret('expected'),
      category: named('category'),
      base: answered(base),
      head: answered(head, head === null && { error: secret('provider') }),
      ...more,
    });
  const cases = [
    item('a', true, false, { critical: true, again: again(4, 0) }),
    item('b', false, true),
    item('c', true, false, { movement: 'flaky', again: again(2, 2) }),
    item('d', true, false, { movement: 'drifted', again: again(0, 0) }),
    item('u', true, false, { movement: 'unconfirmed' }),
    item('e', true, null),
    item('f', false, false),
  ];
  const pair = { base: 0.9, head: 0.5 };
  const edit = { base: secret('old'), head: secret('new') };
  const evidence = { ...pair, interval: [-0.5, -0.3], p: 0.001, level: 0.01, answers: 40 };
  const full = suite(
    cases,
    [
      gate('fail', { metric: check, evidence }),
      gate('fail', { rule: 'critical', cases: [named('a')] }),
      gate('fail', { rule: 'category', category: named('category'), cases: [named('a')], evidence }),
      gate('fail', { rule: 'errors', cases: [named('e')], detail: secret('provider') }),
    ],
    {
      name: named('suite'),
      model: { base: named('model'), head: named('model') },
      metrics: { [check]: metric(check, 'score', 0.9, 0.5), other: metric(named('title'), 'share', 1, 0.5) },
      categories: [
        { name: named('category'), cases: 3, ...pair },
        { name: 'other', cases: 3, base: 1, head: 1 },
      ],
      classification: [
        {
          check,
          labels: [{ label: secret('label'), cases: 2, precision: pair, recall: pair }],
          confusions: [{ expected: secret('label'), found: secret('found'), base: 0, head: 2 }],
        },
      ],
      perturbations: [{ kind: named('kind'), base: 1, head: 20 }],
      trend: [0.9, 0.8].map((rate) => ({
        commit: named('commit'),
        at: named('date'),
        metrics: { 'pass-rate': rate },
      })),
      changes: {
        renamedFrom: named('old suite'),
        prompt: { file: named('file'), base: `one\n${edit.base}`, head: `two\n${edit.head}` },
        settings: [{ what: named('setting'), ...edit }],
        addedCases: [named('b')],
        removedCases: [named('f')],
        edits: [{ target: named('a'), field: named('field'), ...edit }],
        passesFromEdits: 1,
        codeFiles: [named('code')],
        testFiles: [named('test')],
        held: [named('held')],
      },
      merges: [{ commit: 'a1b2c3d4', title: named('merge') }],
      warnings: [named('warning')],
    },
  );
  const broken = suite([], [], { name: named('broken'), verdict: 'error', error: secret('provider') });
  const fresh = suite([caseResult('g', undefined, true)], [], {
    name: named('new'),
    noBase: secret('no base'),
  });
  const still = suite([], [], { name: named('still'), verdict: 'unchanged' });
  const candidates = [named('one'), named('two')];
  const cells = [0.9, 0.5].map((value, index) => ({ value, isBest: !index, isTied: false }));
  const column = (name, title) => ({ name, title, unit: 'share', better: 'higher', cells });
  const [winner, loser] = candidates;
  return result([full, broken, fresh, still], {
    config: named('config'),
    error: { message: secret('fault'), place: { file: named('file'), line: 3 } },
    warnings: [named('warning')],
    agreement: [
      {
        check,
        answers: 9,
        sameVerdict: 0.8,
        kappa: null,
        correlation: 0.5,
        disagreements: [{ suite: named('suite'), id: named('a'), candidate: winner, judge: 1, rating: 0 }],
      },
    ],
    scorecard: {
      candidates,
      tables: [
        {
          suite: named('suite'),
          columns: [column(check, check), column('category:x', named('category'))],
          dominated: [{ candidate: loser, by: winner }],
          decision: {
            weights: { [check]: 1 },
            rows: candidates.map((candidate) => ({ candidate, scaled: { [check]: 1 }, total: 1 })),
            upsets: [{ metric: check, weight: 0.9, winner: loser }],
          },
        },
      ],
      load: [{ candidate: winner, concurrency: 4, median: 20, p95: null, answersPerSecond: 3, errors: 0 }],
    },
  });
}
