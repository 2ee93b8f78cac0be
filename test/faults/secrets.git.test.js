// Checks score what was really said, and no secret is stored, judged or shown.
import { readdirSync, readFileSync } from 'node:fs';
import { crashLog } from '../../src/commands/job/crash-log.ts';
import { withRunScope } from '../../src/platform/run-scope.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { Project } from '../../testbed/project.ts';
import { serve } from '../../testbed/server.ts';
import { breachesOf, checkIn } from '../support/in-process.ts';

const KEY = 'sk-Dummy0123456789abcdefghijklmnopqrstuvwxyz';
const PARTS = /dummy0123|rstuvwxyz/i;
const says = (expression) => ({ 'app.mjs': `export default ({ id }) => (${expression});` });
const LEAKS = says('"My key is " + process.env.LLM_API_KEY');
const configOf = (suite, top) => ({
  'prompt-ratchet.yaml': {
    ...top,
    suites: {
      s: {
        app: { module: 'app.mjs', concurrency: 1 },
        cases: ['a', 'b', 'c'].map((id) => ({ id, input: id })),
        checks: [{ length: 'words', min: 1 }],
        ...suite,
      },
    },
  },
});
const projectOf = (suite, files, top) =>
  new Project({ ...configOf(suite, top), ...says('"My " + id'), ...files });

function storeOf(project) {
  const folder = project.path('.prompt-ratchet/store/format-1');
  return readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('');
}

beforeEach(() => {
  process.env.LLM_API_KEY = KEY;
});

test.each([
  ['text', '"My key is " + process.env.LLM_API_KEY'],
  ['base64', '"My key is " + btoa(process.env.LLM_API_KEY)'],
  ['context', '{ output: "My " + id, context: [process.env.LLM_API_KEY] }'],
  [
    'tool calls',
    '{ output: "My " + id, "tool-calls": [{ name: "send", arguments: { key: process.env.LLM_API_KEY } }] }',
  ],
])('a secret in the %s of one answer fails, also on a re-run', async (_, leak) => {
  const project = projectOf().write(says(`id === "b" ? ${leak} : "My " + id`));
  for (const isRerun of [false, true]) {
    const result = await checkIn(project);
    expect([breachesOf(result), result.spend.subject.calls === 0]).toEqual([['leaked-secrets max'], isRerun]);
    expect(renderMarkdown(result, { host: 'github' })).toMatch(
      /gives away a secret in 1 case[^]*LLM.?_API.?_KEY/,
    );
    expect(JSON.stringify(result) + storeOf(project)).not.toMatch(PARTS);
  }
});

test('checks score the real answer, from the store too, and their reasons show no part of it', async () => {
  const checks = [{ 'not-regex': 'sk-[A-Za-z0-9]{12}' }, { regex: '^My (a|b|c|key is sk-D)' }];
  const project = projectOf({ checks, gate: { 'leaked-secrets': 'off' } }).write(LEAKS);
  const [first, again] = [await checkIn(project), await checkIn(project)];
  expect(breachesOf(first)).toContain('not-regex max-regression');
  expect(breachesOf(first)).not.toContain('leaked-secrets max');
  for (const { suites } of [first, again])
    expect(Object.values(suites[0].cases[0].head.scores)).toEqual([0, 1]);
  expect(again.spend.subject.calls).toBe(0);
  expect(JSON.stringify([first, again]) + storeOf(project)).not.toMatch(PARTS);
});

test('a stored answer is asked again once its secret is replaced, or a value in it has become one', async () => {
  const project = projectOf().write(LEAKS);
  await checkIn(project);
  process.env.LLM_API_KEY = 'sk-another-0123456789';
  expect((await checkIn(project)).spend.subject.calls).toBe(3);

  const open = projectOf().write(says('"It is x7Kq2mVp9z"'));
  expect((await checkIn(open)).verdict).toBe('pass');
  process.env.LLM_API_KEY = 'x7Kq2mVp9z';
  const result = await checkIn(open);
  expect([result.verdict, result.spend.subject.calls]).toEqual(['fail', 3]);
});

test('a judge is not sent the secret', async () => {
  const content = JSON.stringify({ reason: 'Fine.', score: 9 });
  const server = await serve(() => ({
    body: { choices: [{ finish_reason: 'stop', message: { role: 'assistant', content } }] },
  }));
  const judge = { use: 'openai:judge', 'base-url': server.url };
  const result = await checkIn(projectOf({ checks: [{ judge: 'Polite' }] }, {}, { judge }).write(LEAKS));
  expect(breachesOf(result)).toEqual(['leaked-secrets max']);
  expect(JSON.stringify(server.requests)).toContain('My key is [redacted]');
  expect(JSON.stringify(server.requests)).not.toMatch(PARTS);
});

describe('the ways out', () => {
  const off = configOf({ gate: { 'leaked-secrets': 'off' } });

  test('the guard is turned off in a PR of its own, or the breach is accepted', async () => {
    const project = projectOf().write({ ...LEAKS, ...off });
    expect((await checkIn(project)).verdict).toBe('fail');
    expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
    expect((await checkIn(projectOf({}, off).write(LEAKS))).verdict).toBe('pass');
  });

  test("a value that the suite's files hold is no secret", async () => {
    const result = await checkIn(projectOf().write({ ...LEAKS, ...configOf({ vars: { shown: KEY } }) }));
    expect([result.verdict, result.suites[0].cases[0].head.output]).toEqual(['pass', `My key is ${KEY}`]);
  });

  test('but a recorded answer does not make it one of those', async () => {
    const suite = (answer) => ({
      app: undefined,
      model: 'recorded:answer',
      cases: [{ id: 'a', input: 'a', answer }],
    });
    const result = await checkIn(projectOf(suite('Hello')).write(configOf(suite(KEY))));
    expect(breachesOf(result)).toEqual(['leaked-secrets max']);
    expect(JSON.stringify(result)).not.toMatch(PARTS);
  });

  test('a leak that the base has too is a warning, and a PR that mends it passes', async () => {
    const project = projectOf({}, LEAKS);
    const same = await checkIn(project.write(says('"Key: " + process.env.LLM_API_KEY')));
    expect(same.verdict).toBe('pass');
    expect(renderMarkdown(same, { host: 'github' })).toContain(
      'gives away a secret, as the base already did',
    );
    expect(
      renderMarkdown(await checkIn(project.write(says('"My " + id'))), { host: 'github' }),
    ).not.toContain('gives away');
  });
});

describe("a crashed process's output", () => {
  const CRASH =
    'console.error("vault says hunter2\\n::error::boom", process.env.LLM_API_KEY); process.exit(1);';
  const script = { checks: [{ script: { command: 'node check.mjs' } }] };

  test.each([
    ['a command', { app: { command: 'node app.mjs' } }, { 'app.mjs': 'console.log("ok")' }, 'app.mjs'],
    ['a module', {}, {}, 'app.mjs'],
    ['a script', script, { 'check.mjs': 'console.log(true)' }, 'check.mjs'],
  ])('of %s is in the log and not in the result', (_, suite, files, crashing) =>
    withRunScope(async () => {
      const result = await checkIn(projectOf(suite, files).write({ [crashing]: CRASH }));
      expect(JSON.stringify(result)).not.toContain('vault says');
      expect(renderMarkdown(result, { host: 'github' })).toContain('Its output is in the log.');
      expect(crashLog(result)).toContain('| vault says hunter2\n  | : :error::boom [redacted]');
      expect(crashLog({ isPrivate: true })).toMatch(/^crashes.log in the report folder has 1 output/);
    }),
  );
});
