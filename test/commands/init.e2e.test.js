import { readdirSync } from 'node:fs';
import { parse } from 'yaml';
import { STARTERS } from '../../src/commands/init/starter-names.ts';
import { Project } from '../../testbed/project.ts';
import { serveOpenAi } from '../../testbed/server.ts';

const WORKFLOW = '.github/workflows/prompt-ratchet.yml';
const CONFIG = 'prompt-ratchet.yaml';
const MARKED = expect.stringMatching(/^TODO\(prompt-ratchet\) /);
const SECRET = expect.stringMatching(/^\$\{\{ secrets\.\w+ \}\}$/);

test.each(STARTERS)(
  'the starter %s runs at once, and fails a prompt that has lost its instructions',
  async (starter) => {
    const project = new Project({});
    expect((await project.cli('init', '--starter', starter)).status).toBe(0);
    project.commit();
    const { status, report } = await project.write({ [`prompts/${starter}.md`]: 'Be helpful.' }).cli('check');
    expect(status).toBe(1);
    expect(report.suites[0].cases.length).toBeGreaterThanOrEqual(20);
    expect(report.suites[0].metrics['pass-rate'].base).toBeGreaterThan(0.9);
  },
);

const PROMPT = 'You are a clerk. Sort the message into billing or shipping.\n';
const GROUND_TRUTH = [
  { question: 'I was charged twice', ground_truth: 'billing' },
  { question: 'Why was I charged a fee?', ground_truth: 'billing' },
  { question: 'My parcel is late', ground_truth: 'shipping' },
]
  .map((row) => JSON.stringify(row))
  .join('\n');
const CASES =
  'input,expected\nI was charged twice,billing\nI was charged a fee,billing\nIt is late,shipping\n';
const caller = (client, model) =>
  `import openai\nclient = ${client}\nMODEL = "${model}"\nSYSTEM = open("prompts/triage.md").read()\n`;
const TRIAGE = { 'prompts/triage.md': PROMPT, 'app.py': caller('OpenAI()', 'gpt-4o-mini') };

const serveClerk = () =>
  serveOpenAi((body) => {
    const sent = JSON.stringify(body);
    if (!sent.includes('Sort the message')) return 'Hello.';
    return sent.includes('charged') ? 'billing' : 'shipping';
  });

async function initIn(files, { flags = [], env, config = CONFIG } = {}) {
  const project = new Project(files, { env });
  const { status, log } = await project.cli('init', ...flags);
  expect(status, log).toBe(0);
  const steps = parse(project.read(WORKFLOW)).jobs.evals.steps;
  const [suite] = Object.values(parse(project.read(config)).suites);
  return { project, log, suite, steps, env: steps.at(-1).env };
}

describe('evidence', () => {
  test('a prompt, its model and its data set make a gate with no edit', async () => {
    const server = await serveClerk();
    const { project, log } = await initIn(
      { ...TRIAGE, 'data/ground_truth.jsonl': GROUND_TRUTH, '.env': 'OPENAI_API_KEY=from-the-file-1' },
      { env: { OPENAI_BASE_URL: server.env.OPENAI_BASE_URL } },
    );
    expect(log).toContain(
      'prompts/triage.md: app.py names it and calls a model, and data/ground_truth.jsonl',
    );
    expect(log + project.read(CONFIG) + project.read(WORKFLOW)).not.toContain('from-the-file');
    project.commit();
    const verdictOf = async (text) =>
      (await project.write({ 'prompts/triage.md': text }).cli('check')).report.verdict;
    expect([await verdictOf('Be kind.'), await verdictOf(`${PROMPT}Thanks.`)]).toEqual(['fail', 'pass']);
  });

  test('evals come before calls, calls before names, and examples after what ships', async () => {
    const { log, suite } = await initIn({
      ...TRIAGE,
      'prompts/unused.md': 'Be kind.',
      'examples/promptfooconfig.yaml': 'providers: [echo]',
      'app.py': `${TRIAGE['app.py']}def sort(a, b): ...\n`,
      'evals/test_triage.py': 'import app\nassert app.sort(1, 2)\n',
      'tests/test_unit.py': 'from unittest import mock\nimport app\n',
      'docs/prompts/how-to-write.md': PROMPT,
      'AGENTS.md': PROMPT,
      'auth.py': 'def authorize(request):\n    return request\n',
    });
    expect([...log.matchAll(/^ +\d\. (.*?): /gm)].map(([, title]) => title)).toEqual([
      'The pytest tests in evals',
      'The prompt prompts/triage.md',
      'The promptfoo config examples/promptfooconfig.yaml',
      'The prompt prompts/unused.md',
    ]);
    expect(suite.tests).toMatchObject({ runner: 'pytest', command: 'pytest evals', 'test-files': ['evals'] });
  });

  test('--choose takes another finding, and refuses a number that is not listed', async () => {
    const files = { ...TRIAGE, 'prompts/unused.md': 'Be kind.' };
    const { suite, log } = await initIn(files, { flags: ['--choose', '2'] });
    expect([suite.prompt, log]).toEqual([
      expect.stringMatching(/^TODO.* prompts.unused.md$/),
      expect.stringContaining('Not sure that'),
    ]);
    const project = new Project(files);
    expect((await project.cli('init', '--choose', '3')).status).toBe(2);
    expect(project.git('status', '--porcelain')).toBe('');
  });

  test('a prompt in code is imported, not copied', async () => {
    const server = await serveClerk();
    const { project } = await initIn(
      {
        'src/text.ts': `export const ROLE: string = ${JSON.stringify(PROMPT)};\n`,
        'src/bot.ts':
          "import OpenAI from 'openai';\nimport { ROLE } from './text';\nconst model = 'gpt-4o';\n",
      },
      { env: server.env },
    );
    project.commit({ 'evals/role.cases.csv': CASES });
    const { report } = await project.write({ 'src/text.ts': "export const ROLE = 'Be kind.';" }).cli('check');
    expect(report.verdict).toBe('fail');
  });

  test("a change to an app's function is checked", async () => {
    const bot = (body) => ({
      'src/bot.mjs': `export function answerQuestion(text) {\n  return ${body};\n}\n`,
    });
    const { project } = await initIn(bot("text.includes('charged') ? 'billing' : 'shipping'"), {
      flags: ['--app', 'src/bot.mjs:answerQuestion'],
    });
    project.commit({ 'evals/app.cases.csv': CASES });
    expect((await project.write(bot("'shipping'")).cli('check')).report.verdict).toBe('fail');
  });

  test("a change to another package that a monorepo's app imports is checked", async () => {
    const sorter = (body) => ({ 'lib/sort.mjs': `export const sort = (text) => ${body};\n` });
    const project = new Project({
      'bot/bot.mjs': "export { sort as answer } from '../lib/sort.mjs';\n",
      ...sorter("text.includes('charged') ? 'billing' : 'shipping'"),
    });
    const bot = new Project(undefined, { dir: project.path('bot') });
    await bot.cli('init', '--app', 'bot.mjs:answer');
    project.commit({ 'bot/evals/app.cases.csv': CASES });
    project.write({ 'README.md': 'Hello.' }).git('add', '.');
    expect((await bot.cli('check')).log).toContain('unchanged');
    project.write(sorter("'shipping'"));
    expect((await bot.cli('check')).status).toBe(1);
  });

  test("messages that lack the user's turn get the case's input", async () => {
    const server = await serveClerk();
    const { project } = await initIn(
      {
        'text.mjs': `export const buildPrompt = () => [{ role: 'system', content: ${JSON.stringify(PROMPT)} }];\n`,
        'bot.mjs':
          "import OpenAI from 'openai';\nimport { buildPrompt } from './text.mjs';\nconst model = 'gpt-4o';\n",
      },
      { env: server.env },
    );
    const { report } = await project.write({ 'evals/build-prompt.cases.csv': CASES }).cli('run');
    expect(report.suites[0].metrics['pass-rate'].head).toBe(1);
  });

  test('a promptfoo config is imported, once', async () => {
    const config = {
      prompts: ['Sort the message: {{text}}'],
      providers: ['anthropic:messages:claude-haiku-5-5'],
      tests: [{ vars: { text: 'Late' }, assert: [{ type: 'contains', value: 'shipping' }] }],
    };
    const { project, steps } = await initIn(
      { 'a/promptfooconfig.yaml': config, 'b/promptfooconfig.yaml': config },
      { config: `a/${CONFIG}` },
    );
    expect(steps.at(-1)).toMatchObject({
      with: { config: `a/${CONFIG}` },
      env: { ANTHROPIC_API_KEY: SECRET },
    });
    project.commit();
    await project.cli('init');
    expect(project.git('status', '--porcelain')).toBe('');
  });

  test("skills' evals and a .prompt.yml's own tests need no cases", async () => {
    const skill = await initIn({
      'skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies.\n---\nTidy up.',
      'skills/tidy/evals/evals.json': { evals: [{ id: 1, prompt: 'Tidy', expectations: ['It tidies.'] }] },
    });
    expect(skill.suite).toEqual({ skills: ['skills'], model: MARKED });
    expect(Object.keys(skill.env)).toEqual(['OPENAI_API_KEY', 'ANTHROPIC_API_KEY']);
    const { suite } = await initIn({
      'sort.prompt.yml': {
        model: 'openai/gpt-4o',
        messages: [{ role: 'user', content: '{{input}}' }],
        testData: [{ input: 'Late' }],
        evaluators: [{ name: 'queue', string: { contains: 'shipping' } }],
      },
    });
    expect(suite).toEqual({ prompt: 'sort.prompt.yml', model: 'openai:from-prompt' });
  });
});

describe('what init cannot know', () => {
  test('placeholder cases never pass, even when nothing changed, and the PR that fills them in does', async () => {
    const server = await serveClerk();
    const { project } = await initIn(TRIAGE, { env: server.env });
    project.commit();
    const placeholder = project.read('evals/triage.cases.csv').split('\n')[1].replace('first-case,', '');
    for (const text of [undefined, `${CASES}${placeholder}\n`]) {
      if (text) project.write({ 'evals/triage.cases.csv': text });
      for (const job of ['run', 'check', 'record'])
        expect(await project.cli(job)).toMatchObject({
          status: 2,
          log: expect.stringMatching(/triage\.cases\.csv:\d.*still a placeholder/),
        });
    }
    expect(server.requests).toEqual([]);
    const { status, log } = await project.write({ 'evals/triage.cases.csv': CASES }).cli('check');
    expect(status, log).toBe(0);
  });

  test.each([
    ['the prompt, in an empty repository', {}, 'prompt'],
    ['a prompt that no code names', { 'prompts/a.md': PROMPT, 'evals/golden.jsonl': GROUND_TRUTH }, 'prompt'],
    ['the same, with no cases', { 'prompts/a.md': PROMPT }, 'prompt'],
    [
      'a data set with nothing to tie it',
      { ...TRIAGE, 'data/tweets.csv': 'text,label\na,b\nc,d\n' },
      'cases',
    ],
    ['one of two models', { ...TRIAGE, 'app.py': `${TRIAGE['app.py']}BIG = "gpt-4.1"\n` }, 'model'],
    [
      'a model that only other code names',
      { ...TRIAGE, 'app.py': caller('OpenAI()', ''), 'a.py': 'DEFAULT = "gpt-4o"', 'b.py': 'M = "gpt-4.1"' },
      'model',
    ],
  ])('%s is marked, and holds the run back', async (_, files, key) => {
    const { project, suite } = await initIn(files);
    expect(suite[key]).toEqual(MARKED);
    expect(await project.cli('run')).toMatchObject({
      status: 2,
      log: expect.stringContaining('placeholder'),
    });
  });

  test('the model that init offers for a key is a guess', async () => {
    const { suite } = await initIn({ 'prompts/a.md': PROMPT }, { env: { OPENAI_API_KEY: 'dummy-key' } });
    expect(suite.model).toEqual(MARKED);
  });

  test('a long text is no prompt for one line that reads like an instruction', async () => {
    const { log } = await initIn({
      'book.txt': `${'It was a dark night.\n'.repeat(200)}You are late, she said.\n`,
      'app.py': 'import openai\nopen("book.txt")\n',
    });
    expect(log).not.toContain('book.txt');
  });

  test('evals that only look at a prompt are not taken for evals of a model', async () => {
    const files = { ...TRIAGE, 'evals/test_text.py': 'from app import SYSTEM\nassert len(SYSTEM)\n' };
    expect((await initIn(files)).suite.prompt).toBe('prompts/triage.md');
    expect((await initIn(files, { flags: ['--choose', '2'] })).suite.tests.command).toEqual(MARKED);
  });

  test('a line of a Python text is not taken for a definition', async () => {
    const { log } = await initIn({
      'help.py': `import openai\nHELP = '''\nprompt = "${PROMPT.trim()}"\n'''\n`,
    });
    expect(log).not.toContain('The prompt prompt');
  });

  test('a variable that could switch the prompt off gets no value', async () => {
    const { project, suite } = await initIn({
      'prompts/a.j2':
        '{% if override %}{{ override }}{% else %}Answer in {{ language }}.{% endif %} {{ question }}',
    });
    expect(suite.vars).toBeUndefined();
    expect(project.read('evals/a.cases.csv')).toMatch(/^id,language,question,expected\n/);
  });
});

describe('the workflow', () => {
  test.each([
    ['Anthropic()', 'claude-haiku-5-5', 'anthropic', { ANTHROPIC_API_KEY: SECRET }],
    ['AzureOpenAI()', 'gpt-4o', 'azure', { AZURE_OPENAI_API_KEY: SECRET, AZURE_OPENAI_ENDPOINT: SECRET }],
    [
      'boto3.client("bedrock-runtime", region_name="eu-west-3")',
      'eu.amazon.nova-lite-v1:0',
      'bedrock',
      { AWS_BEARER_TOKEN_BEDROCK: SECRET, AWS_REGION: 'eu-west-3' },
    ],
  ])('follows %s, whatever key is set', async (client, model, provider, variables) => {
    const { suite, env } = await initIn(
      { ...TRIAGE, 'app.py': caller(client, model) },
      { env: { OPENAI_API_KEY: 'dummy-key' } },
    );
    expect([suite.model, env]).toEqual([`${provider}:${model}`, variables]);
  });

  test.each([
    ['package-lock.json', 'npm ci'],
    ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
    ['yarn.lock', 'yarn install --frozen-lockfile'],
    ['bun.lock', 'bun install --frozen-lockfile'],
    ['uv.lock', 'uv sync --frozen'],
    ['poetry.lock', 'poetry install'],
    ['requirements.txt', 'pip install -r requirements.txt'],
  ])('with %s, it runs %s', async (lock, install) => {
    const app = /^(uv|poetry|pip)/.test(install)
      ? { 'pyproject.toml': '', 'bot.py': 'def answer(text):\n    return text\n' }
      : { 'package.json': {}, 'bot.js': 'export function answer(text) {}\n' };
    const { steps, suite } = await initIn({ ...app, [lock]: '' });
    expect([steps.at(-2).run, suite.app.setup]).toEqual([install, install]);
  });

  test("a monorepo's first workflow has the usual name, and the next its folder's", async () => {
    const project = new Project({ 'apps/bot/prompt.md': PROMPT, 'apps/mail/prompt.md': PROMPT });
    for (const folder of ['apps/bot', 'apps/mail', 'apps/bot'])
      await new Project(undefined, { dir: project.path(folder) }).cli('init');
    const files = readdirSync(project.path('.github/workflows')).sort();
    expect(files).toEqual(['prompt-ratchet-apps-mail.yml', 'prompt-ratchet.yml']);
    expect(project.read(WORKFLOW)).toContain(`config: apps/bot/${CONFIG}`);
  });
});

test('it overwrites nothing', async () => {
  const project = new Project({ ...TRIAGE, 'evals/triage.cases.csv': 'mine', [WORKFLOW]: 'mine' });
  expect(await project.cli('init')).toMatchObject({
    status: 2,
    log: expect.stringContaining('Nothing was written'),
  });
  expect(project.git('status', '--porcelain')).toBe('');
  project.commit({ [CONFIG]: 'mine' });
  expect((await project.cli('init')).status).toBe(0);
  expect((await project.cli('init', '--starter', 'triage')).log).toContain('So --starter was not used.');
  expect(project.git('status', '--porcelain')).toBe('?? evals/prompt-ratchet.schema.json');
});
