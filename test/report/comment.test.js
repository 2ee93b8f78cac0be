import { stripVTControlCharacters } from 'node:util';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { readMarkdown } from '../support/markdown.ts';
import {
  again,
  caseResult,
  gate,
  many,
  metric,
  result,
  side,
  suite,
  worseCases,
} from '../../testbed/results.ts';
import { everything } from './fixtures.js';

const read = (it, host = 'github') => readMarkdown(renderMarkdown(it, { host }));
const comment = (...args) => read(result([suite(...args)]));
const same = () => many(10, (n) => caseResult(`c${n}`, true, true));
const NO_CHANGES = {
  settings: [],
  addedCases: [],
  removedCases: [],
  edits: [],
  passesFromEdits: 0,
  held: [],
};

test('the first screen has the counts, the figures and what broke, and the p-value is folded away', () => {
  const evidence = { base: 0.91, head: 0.82, interval: [-0.13, -0.05], p: 0.0031, level: 0.02, answers: 160 };
  const page = comment(worseCases(), [gate('fail', { evidence }), gate('fail', { metric: 'equals' })]);
  expect(page.unfolded).toContain('5 cases broke, 1 was fixed, 1 is flaky, 43 stayed the same.');
  expect(page.unfolded).toContain(
    '"passes 0/4" means that the case was asked 4 more times, and 0 of those answers passed.',
  );
  expect(page.unfolded).toContain(
    '160 more answers put the change at −9 pt (95% interval on these cases: −13 pt to −5 pt)',
  );
  expect(page.rows.slice(1, 4)).toEqual([
    ['Pass rate', '92%', '82%', '−10 pt', '−2 pt', '❌'],
    ['Case', 'Input', 'Expected', 'Base', 'PR', 'Why'],
    [
      'broke-0',
      expect.stringContaining('charged twice'),
      'billing',
      'billing passes 4/4',
      'shipping passes 0/4',
      expect.stringContaining('equals: '),
    ],
  ]);
  expect(page.text).toContain('0.0031');
  expect(page.unfolded).not.toContain('0.0031');
});

test('where fresh answers overturn the first ones, the status stands beside the fresh figures', () => {
  const page = comment(worseCases(), [gate('pass', { evidence: { base: 0.88, head: 0.87, answers: 56 } })]);
  expect(page.rows.slice(1, 3)).toEqual([
    ['Pass rate', '92%', '82%', '−10 pt', '', ''],
    ['↳ asked again', '88%', '87%', '−1 pt', '−2 pt', '✅'],
  ]);
});

test('a case is called broken or fixed only on evidence', () => {
  const unconfirmed = (id, base) => caseResult(id, base, !base, { movement: 'unconfirmed' });
  const page = comment([unconfirmed('a', true), unconfirmed('b', false), unconfirmed('c', false), ...same()]);
  expect(page.texts('p')[0]).toBe(
    '1 case now fails (unconfirmed), 2 now pass (unconfirmed), 10 stayed the same.',
  );
  expect(page.text).not.toMatch(/broke|fixed|better/i);
});

test('a loss that is spread over flaky cases shows those that did worse', () => {
  const flaky = (id, ...passes) =>
    caseResult(id, true, false, { movement: 'flaky', again: again(...passes) });
  const { unfolded } = comment([flaky('lower', 3, 1), flaky('higher', 1, 3), ...same()], [gate('fail')]);
  expect(unfolded).toMatch(/What passes less often[^]*lower/);
  expect(unfolded).not.toContain('higher');
});

test('a pass says what it ruled out, and never rounds that down', () => {
  const tokens = gate('pass', { metric: 'tokens', limit: 0.1, isRelative: true, ruledOut: 0.2 });
  const metrics = { tokens: { ...metric('Tokens', 'tokens', 20, 20), better: 'lower' } };
  expect(comment(same(), [gate('pass', { ruledOut: 0.0591 }), tokens], { metrics }).unfolded).toContain(
    'This check would have caught a loss of 6 points or more, or a rise of 20% or more in tokens.',
  );
  expect(comment(same(), [gate('unconfirmed', { ruledOut: 0.12, detect: 0.05 })]).unfolded).toContain(
    'These answers rule out only a loss of 12 points or more. The goal was to rule out 5 points.',
  );
});

test('figures that say nothing are left out, but an unknown price is shown as that', () => {
  const metrics = {
    tokens: metric('Tokens', 'tokens', 20, 20),
    cost: metric('Cost', 'usd', null, null),
    latency: metric('Latency', 'ms', 0, 0),
    other: metric('Other', 'rate', null, null),
  };
  const { rows, text } = comment(same(), [], { metrics });
  expect(rows[3]).toEqual(['Cost per 1,000 cases', 'unknown', 'unknown', '']);
  expect(text).not.toMatch(/Latency|Other/);
});

test('a check with the figures of the pass rate is shown when it alone fails', () => {
  const page = comment(worseCases(), [gate('pass', { limit: 0.2 }), gate('fail', { metric: 'equals' })]);
  expect(page.rows[2]).toEqual(['equals', '92%', '82%', '−10 pt', '−2 pt', '❌']);
});

test('a critical case comes first, then the one that broke most reliably', () => {
  const broke = (id, more) => caseResult(id, true, false, more);
  const cases = [
    broke('often', { again: again(4, 1) }),
    broke('always', { again: again(4, 0) }),
    broke('vital', { critical: true }),
  ];
  const ids = comment(cases, [gate('fail')])
    .rows.slice(3, 6)
    .map(([id]) => id);
  expect(ids).toEqual(['vital critical', 'always', 'often']);
});

test('when cost fails and no case flips, the cases that moved most are shown', () => {
  const cases = many(8, (n) =>
    caseResult(`c${n}`, true, true, {
      base: side(true, { cost: 0.001 }),
      head: side(true, { cost: 0.001 * n }),
      behind: n > 1 ? [{ metric: 'cost', rule: 'max-regression', base: 0.001, head: 0.001 * n }] : undefined,
    }),
  );
  const page = comment(cases, [gate('fail', { metric: 'cost', limit: 0.2, isRelative: true })], {
    metrics: { cost: metric('Cost', 'usd', 0.001, 0.0035) },
  });
  expect(page.texts('h4')).toEqual(['What got worse on cost per 1,000 cases']);
  expect(page.rows[4].slice(0, 2)).toEqual(['c7', '$1.00 → $7.00']);
});

test('long answers are shown from where they differ', () => {
  const answer = (end) =>
    `${'The same long opening. '.repeat(60)}So it is ${end}. ${'And the same close. '.repeat(60)}`;
  const item = caseResult('a', true, false, {
    base: side(true, { output: answer('Bern') }),
    head: side(false, { output: answer('Basel') }),
  });
  const { text } = comment([item], [gate('fail')]);
  expect(text).toContain('So it is Bern');
  expect(text).toContain('So it is Basel');
});

test('the diff shows a change at the end of a long paragraph', () => {
  const paragraph = 'Answer with care. '.repeat(200);
  const prompt = { base: `${paragraph}Be brief.`, head: `${paragraph}Be thorough.` };
  const [diff] = comment(same(), [], { changes: { ...NO_CHANGES, prompt } }).texts('pre');
  expect(diff).toMatch(/^-….*Be brief\.\n\+….*Be thorough\.$/m);
});

test('changed files are named in a sentence, and are no row of the settings', () => {
  const changes = { ...NO_CHANGES, codeFiles: ['bot.py', 'tools.py'], testFiles: ['test_bot.py'] };
  const text = renderMarkdown(result([suite(same(), [gate('pass')], { changes })]), { host: 'cli' });
  expect(text).toContain('What changed: the code, the tests');
  expect(text).toContain('Files changed: `bot.py` and `tools.py`.');
  expect(text).toContain('Tests changed: `test_bot.py`.');
  expect(text).not.toContain('(none)');
});

test('a pass that rests on edited expected answers says so in its first line', () => {
  const { unfolded } = comment(same(), [gate('pass')], { changes: { ...NO_CHANGES, passesFromEdits: 3 } });
  expect(unfolded).toMatch(/⚠️ .* passes, with edits to what is expected that turn 3 failures into passes/);
  expect(unfolded).not.toContain('No regression');
});

test('what weakens the figures is said on the first screen', () => {
  const { unfolded } = comment(same(), [gate('pass')], {
    counts: { errors: 1, unscored: 2, withoutBase: 3, truncated: 4, empty: 1 },
    changes: { ...NO_CHANGES, passesFromEdits: 2, held: ['check tone'] },
  });
  for (const fact of [
    'turned 2 failures into passes',
    '1 case whose call failed',
    'A check could not score 2 cases',
    '3 cases have no base',
    '4 answers were cut off at the token limit and 1 answer was empty',
    'still counts until it is merged: check tone',
  ]) {
    expect(unfolded).toContain(fact);
  }
});

test("the footer gives the baseline's age, the judge's cost apart, and what to do", () => {
  const spend = {
    subject: { calls: 214, stored: 50, cost: null },
    judge: { calls: 9, stored: 0, cost: 0.02 },
  };
  const failed = result([suite(worseCases(), [gate('fail')], { baselineAt: '2026-03-01T09:00:00Z' })], {
    spend,
    config: 'my app/evals.yaml',
  });
  expect(read(failed).texts('sub').at(-1).split(' · ')).toEqual([
    'a1b2c3d (stored baseline, 3 days old) → e4f5a6b',
    '214 calls, cost unknown, 50 stored answers',
    'judge: 9 calls, $0.02',
    "reproduce: prompt-ratchet check --base a1b2c3d --config 'my app/evals.yaml'",
    'to accept, add the label accept-regression',
  ]);
  expect(read(failed, 'cli').text).toContain('to accept, add --accept');
  expect(read({ ...failed, acceptance: 'outdated' }).unfolded).toContain('add it again');
  expect(read({ ...failed, job: 'watch' }).text).toContain('record --fresh');
  expect(read({ ...failed, job: 'watch' }).rows[0].slice(1, 3)).toEqual(['Reference', 'Now']);
});

describe('the terminal', () => {
  const full = everything((name) => name);
  const words = (text) => new Set(text.match(/[A-Za-z]{4,}|\d+%/g));

  test('has the facts that the comment shows unfolded, and the titles of its folds', () => {
    const shown = words(renderTerminal(full, { color: false, columns: 200 }));
    const page = read(full, 'cli');
    const facts = words([page.unfolded, ...page.texts('summary')].join(' '));
    expect([...facts].filter((word) => !shown.has(word))).toEqual(['Case']);
    expect(shown).not.toContain('Fresh');
  });

  test('keeps to its width, and colour adds nothing else', () => {
    const [colored, bare] = [true, false].map((color) => renderTerminal(full, { color, columns: 60 }));
    expect(colored).not.toBe(bare);
    expect(stripVTControlCharacters(colored).replace(/ +$/gm, '')).toBe(bare.replace(/ +$/gm, ''));
    expect(bare.split('\n').filter((line) => line.length > 60)).toEqual([]);
  });
});
