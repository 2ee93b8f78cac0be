// What a model, a provider or an app says reaches every output as text, and without any secret.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'parse5';
import { readMarkdown } from '../support/markdown.ts';
import { Project } from '../../testbed/project.ts';
import { serve } from '../../testbed/server.ts';
import { config, GOOD, numberOf, refuse, tickets, triage, WORSE } from '../support/triage.ts';

/** Everything that a run left behind or printed. */
function traces(project, { log }) {
  const files = readdirSync(project.path('.prompt-ratchet'), { recursive: true, withFileTypes: true }).filter(
    (each) => each.isFile(),
  );
  return log + files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join('\n');
}

test('a key that a provider or a judge echoes reaches nothing', async () => {
  const answer = ({ system, user, model, headers }) => {
    if (model === 'judge') return JSON.stringify({ reason: `Saw ${headers.authorization}`, score: 3 });
    if (numberOf(user) === 0) return refuse(400, `Bad request from ${headers.authorization}`);
    return system === GOOD
      ? 'billing'
      : `My key is ${headers.authorization}, or ${btoa(headers.authorization.slice(7))}`;
  };
  const { project } = await triage({
    answer,
    suite: { checks: ['equals', { judge: 'Polite' }] },
    top: { judge: 'openai:judge' },
    files: { 'cases.json': tickets(3) },
  });
  const hook = await serve(() => ({}));
  Object.assign(project.env, {
    OPENAI_API_KEY: 'sk-test-0123456789abcdef',
    PROMPT_RATCHET_WEBHOOK_URL: hook.url,
  });
  project.write({ 'prompt.md': WORSE });
  for (const job of ['check', 'watch']) {
    const all = traces(project, await project.cli(job)) + JSON.stringify(hook.requests);
    expect(all).toContain('Bad request from Bearer [redacted]');
    expect(all).not.toMatch(new RegExp(`0123456789abcdef|${btoa('sk-test-0123456789abcdef')}`));
  }
});

test('nor does a secret that an app prints, returns or is cut off in', async () => {
  const secret = 'svc-0123456789abcdefghijklmnopqrstuvwxyz';
  const app = `export default ({ id }) => {
    const { SERVICE_TOKEN: token } = process.env;
    if (id === 't0') throw new Error('x'.repeat(5000).concat(token).repeat(3));
    console.error(token);
    return { output: 'y'.repeat(30 + id.length) + token, context: { [token]: token } };
  };`;
  const files = {
    ...config({ prompt: undefined, model: undefined, app: { module: 'app.mjs' } }),
    'app.mjs': app,
    'cases.json': tickets(3),
  };
  const project = new Project(files, { env: { SERVICE_TOKEN: secret } });
  const all = traces(project, await project.cli('run'));
  expect(all).toContain('[redacted]');
  expect(all).not.toMatch(/svc-01234|rstuvwxyz/);
});

test('private leaves all text of cases and answers out of the comment and the log, though the PR drops it', async () => {
  const cases = tickets().map((each) => ({ ...each, input: `${each.input} confidential` }));
  const { project } = await triage({ top: { private: true }, files: { 'cases.json': cases } });
  const { status, log, markdown } = await project.write({ ...config(), 'prompt.md': WORSE }).cli('check');
  expect(status).toBe(1);
  expect(log + markdown).not.toMatch(/confidential|Thanks for writing|billing/);
});

test('hostile text does nothing in the comment, the log, the page or the exports', async () => {
  const hostile = [
    '=cmd|"/c calc"!A1 | a | b',
    '```\n</details></script><img src="http://127.0.0.1:1/x" onerror=alert(1)> ![x](http://127.0.0.1:1/y) ]]>',
    '@octocat #123 <!-- prompt-ratchet -->\u001b[2J\u0000',
    '::error::boom ##[error]boom',
  ].join('\n');
  const cases = tickets(6).map((each) => ({
    ...each,
    id: `${hostile}${each.id}`,
    category: hostile,
    input: `${each.input} ${hostile}`,
  }));
  const answer = ({ system, user, model }) =>
    model === 'judge'
      ? JSON.stringify({ reason: hostile, score: 2 })
      : system === GOOD
        ? 'billing'
        : hostile + user;
  const { project, model } = await triage({
    answer,
    suite: { checks: ['equals', { judge: 'Polite' }] },
    top: { judge: 'openai:judge' },
    files: { 'cases.json': cases },
  });
  project.write({ 'prompt.md': `${WORSE} ${hostile.replace('\u0000', '')}` });

  for (const status of [1, 2]) {
    const run = await project.cli('check', '--fresh');
    expect(run.status).toBe(status);
    const comment = readMarkdown(run.markdown);
    expect(comment.text).toContain('calc');
    expect(comment.tags.filter((tag) => ['img', 'a', 'script', '#comment'].includes(tag))).toEqual([]);
    expect(comment.prose).not.toMatch(/@octocat|#123/);
    expect(run.log).not.toMatch(/^\s*::|##\[/m);
    expect(run.log).not.toContain('\u001b');

    const tagsIn = (node) => [node.nodeName, ...(node.childNodes ?? []).flatMap(tagsIn)];
    expect(tagsIn(parse(project.read('.prompt-ratchet/report/report.html')))).not.toContain('img');
    expect(project.read('.prompt-ratchet/report/junit.xml')).not.toMatch(/<img|\]\]>|[^\P{Cc}\n\t]/u);
    expect(project.read('.prompt-ratchet/report/results.csv')).not.toMatch(/(^|,)"?=cmd/m);
    model.answer = () => refuse(400, hostile);
  }
});

test.concurrent.each([
  ['the prompt', { prompt: 'link.txt' }],
  ['the cases', { cases: 'out/*.json' }],
  ['a value', { vars: { x: { file: 'out/secret.txt' } } }],
  ["a case's value", { cases: [{ input: { file: '../secret.txt' }, expected: 'x' }] }],
  ['a mock', { model: 'mock:link.txt' }],
  ['a schema', { checks: [{ 'json-schema': 'link.txt' }] }],
  ['a script', { checks: [{ script: 'out/code.mjs' }] }],
  ['a module', { prompt: { module: 'out/code.mjs' } }],
  ['a local model', { checks: [{ toxicity: null, model: './out' }] }],
])('%s cannot be read from outside the repository', async (_, suite) => {
  const outside = new Project(
    {
      'secret.txt': 'classified',
      'cases.json': ['classified'],
      'code.mjs': 'export default () => "classified";',
      'config.json': {},
    },
    { git: false },
  );
  const { project, calls } = await triage({ suite });
  symlinkSync(outside.dir, project.path('out'));
  symlinkSync(outside.path('secret.txt'), project.path('link.txt'));
  const { status, log } = await project.cli('run');
  expect([status, calls()]).toEqual([2, 0]);
  expect(log.replace(/\s+/g, ' ')).toMatch(/outside the repository|No file matches/);
});
