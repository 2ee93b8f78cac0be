// Real jobs on a mock model: whichever gate fails, the first cases that a reader meets are those behind it.
import { renderCase } from '../../src/report/case-text.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { headline } from '../../src/report/headline.ts';
import { run } from '../../src/commands/run/run.ts';
import { Project } from '../../testbed/project.ts';
import { caseResult, gate, many, result, suite } from '../../testbed/results.ts';
import { serveOpenAi } from '../../testbed/server.ts';
import { checkIn, optionsFor, recordIn } from '../support/in-process.ts';

const cases = many(8, (n) => ({ id: `t${n}`, input: `ticket ${n}`, expected: 'billing' }));
const onPr = (ticket, answer) => ({ when: { system: 'chatty', user: `ticket ${ticket}` }, answer });

function projectWith(settings, mock) {
  const own = { prompt: 'p.md', model: 'mock:m.yaml', cases, checks: ['equals'], ...settings };
  return new Project({ 'prompt-ratchet.yaml': { suites: { s: own } }, 'p.md': 'Be direct.', 'm.yaml': mock });
}
const checked = (settings, mock) => checkIn(projectWith(settings, mock).write({ 'p.md': 'Be chatty.' }));
const runIn = (project, models = []) => run({ ...optionsFor(project), models, prompts: [], load: [] });

function read(found) {
  const text = renderMarkdown(found, { host: 'cli' });
  return {
    text,
    title: /^#### (.*)$/m.exec(text)?.[1],
    first: /\b[tc]\d\b/.exec(text.split('####')[1])?.[0],
  };
}

const wordy = `billing ${'and more '.repeat(100)}`;

test.each([
  [
    'a check, on a case that another check fails anyway',
    { checks: [{ contains: 'team' }, 'equals'] },
    {
      rules: [onPr(5, 'hello'), { when: { user: 'ticket 0' }, answer: 'team returns' }],
      default: 'team shipping',
    },
    'What got worse on `contains`',
    '1 case got worse on `contains`, 7 stayed the same.',
  ],
  [
    'tokens, although another case broke',
    {
      checks: [{ contains: 'billing' }],
      gate: { 'pass-rate': 'off', contains: 'off', tokens: { 'max-regression': '20%' } },
    },
    { rules: [onPr(5, wordy), onPr(1, 'no')], default: 'billing' },
    'What got worse on tokens',
    '1 case broke, 1 got worse on tokens, 6 stayed the same.',
  ],
  [
    'a maximum',
    { checks: [{ contains: 'billing' }], gate: { tokens: { max: 20 } } },
    { rules: [onPr(5, wordy)], default: 'billing' },
    'What is beyond the limit on tokens',
    '8 cases stayed the same.',
  ],
  [
    'a metric that is no score of a check',
    { checks: [{ 'not-contains': 'sorry' }], gate: { empty: { 'max-regression': '2%' } } },
    { rules: [onPr(5, '')], default: 'billing' },
    'What got worse on empty',
    '1 case got worse on empty',
  ],
])('a failed gate on %s shows its cases first', async (_, settings, mock, title, summary) => {
  const found = await checked(settings, mock);
  expect(found.verdict).toBe('fail');
  const comment = read(found);
  expect(comment).toMatchObject({ title: expect.stringContaining(title), first: 't5' });
  expect(comment.text).toContain(summary);
});

test('a case that fails only when asked again is shown with an answer that failed', async () => {
  const seen = new Set();
  const server = await serveOpenAi(({ system, user }) => {
    const isFirst = seen.size < seen.add(system + user).size;
    // The first answers to this one are the wrong way round.
    const isFlipped = isFirst && user === 'ticket 5';
    return system.includes('chatty') === isFlipped ? 'billing' : 'hello';
  });
  const found = await checked({ model: { use: 'openai:m', 'base-url': `${server.url}/v1` } }, {});
  const [own] = found.suites;
  const asked = own.cases.find(({ id }) => id === 't5');
  expect(asked).toMatchObject({
    head: { pass: true },
    later: { base: { pass: true }, head: { pass: false } },
  });
  expect(own.cases.filter(({ later }) => later)).toEqual([asked]);
  expect(read(found).text).toMatch(/`t5`.*`billing`.*`billing`.*`hello`.*`equals`: /);
  expect(renderCase([{ suite: own, asked }], found, false)).toMatch(
    /Asked again · failed\s+Answer\s+│ hello/,
  );
});

test('with no verdict, a case that passed on the base is not "still failing", and the counts add up', () => {
  const all = [
    caseResult('c1', true, false, { movement: undefined }),
    caseResult('c2', false, false),
    caseResult('c3', true, null),
    caseResult('c4', undefined, false),
  ];
  const { text } = read(result([suite(all, [gate('pass')], { verdict: 'error', error: 'It stopped.' })]));
  expect(text).toContain(
    '1 case now fails (unconfirmed), 1 stayed the same, 1 could not be measured, 1 has no base.',
  );
  expect(text).toMatch(/What fails now[^]*c1[^]*Still failing \(1\)[^]*c2[^]*Failing \(1\)[^]*c4/);
});

test('a pass rate of 0% gets no green tick from any job, and still blocks nothing', async () => {
  const project = projectWith({}, { default: 'shipping' });
  const jobs = [
    await runIn(project),
    await recordIn(project),
    await runIn(project, ['mock:m.yaml', 'mock:./m.yaml']),
  ];
  expect(jobs.map(headline)).toEqual([
    '⚠️ s ran, but no case passes: pass rate 0%',
    '⚠️ s has a new baseline, but no case passes: pass rate 0%',
    '⚠️ No candidate passes any case',
  ]);
  expect(jobs.map(({ verdict }) => verdict)).toEqual(['pass', 'pass', 'pass']);
  expect(read(jobs[1]).title).toBe('What fails');
});
