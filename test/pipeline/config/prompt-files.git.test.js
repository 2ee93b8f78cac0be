// The model, the settings and the tests that a prompt file holds, across a pull request.
import { readConfig } from '../../../src/pipeline/config/config.ts';
import { loadSuite } from '../../../src/pipeline/config/suite.ts';
import { WorkingTree } from '../../../src/platform/git/working-tree.ts';
import { Project } from '../../../testbed/project.ts';
import { serveOpenAi } from '../../../testbed/server.ts';
import { breachesOf, checkIn } from '../../support/in-process.ts';
import { load } from '../../support/load.ts';
import { refusal } from '../../support/prompts.ts';
import { tickets } from '../../support/triage.ts';

const FILE = 'sort.prompt.yml';
const prompt = (more = {}) => ({
  [FILE]: {
    model: 'openai/good',
    modelParameters: { temperature: 0 },
    messages: [
      { role: 'system', content: 'Sort. {% this is text %}' },
      { role: 'user', content: '{{input}}' },
    ],
    testData: tickets(),
    evaluators: [{ name: 'Right team', string: { contains: '{{expected}}' } }],
    ...more,
  },
});

async function setUp(use = 'openai:from-prompt', { files = prompt(), suite = {}, model = {} } = {}) {
  const server = await serveOpenAi(({ system }) => {
    const { model: name, temperature } = server.requests.at(-1).body;
    return name.includes('bad') || temperature > 1 || system.includes('chatty') ? 'Hello' : 'It is BILLING.';
  });
  const config = (more) => ({
    'prompt-ratchet.yaml': {
      suites: {
        sort: {
          prompt: FILE,
          model: { use, 'base-url': server.env.OPENAI_BASE_URL, ...model, ...more },
          ...suite,
        },
      },
    },
  });
  const project = new Project({ ...config(), ...files });
  return { project, server, config };
}

async function after(change, use, options) {
  const { project, server } = await setUp(use, options);
  project.write(change);
  const result = await checkIn(project);
  return { ...result, project, models: [...new Set(server.requests.map(({ body }) => body.model))].sort() };
}

test("a change of the file's model is tested", async () => {
  const { verdict, models } = await after(prompt({ model: 'openai/bad' }));
  expect([verdict, models]).toEqual(['fail', ['openai/bad', 'openai/good']]);
});

test("the file's settings win over the suite's, so a change to one is tested", async () => {
  const model = { temperature: 0, params: { temperature: 0 } };
  expect(
    (await after(prompt({ modelParameters: { temperature: 2 } }), 'openai:stand-in', { model })).verdict,
  ).toBe('fail');
});

test('a change of a model that the suite does not call needs acceptance', async () => {
  const result = await after(prompt({ model: 'openai/other' }), 'openai:stand-in');
  expect([result.verdict, result.models, breachesOf(result)]).toEqual(['fail', ['stand-in'], ['base']]);
  expect(JSON.stringify(result.suites[0].gates)).toContain(
    'from good to other, but the suite calls openai:stand-in',
  );
  expect((await checkIn(result.project, { accept: true })).verdict).toBe('pass');
});

test('another edit beside such a model needs none', async () => {
  expect((await after(prompt({ modelParameters: { temperature: 0.5 } }), 'openai:stand-in')).verdict).toBe(
    'pass',
  );
});

test("both sides of the file's model have the PR's price", async () => {
  const { project, config } = await setUp(undefined, { model: { price: { input: 1, output: 1 } } });
  project.write(config({ price: { input: 9, output: 9 } }));
  const { suites } = await checkIn(project);
  expect([suites[0].verdict, suites[0].changes?.settings ?? []]).toEqual(['unchanged', []]);
});

test('an edit to the tests alone is no change to the prompt', async () => {
  const { verdict, suites } = await after(prompt({ testData: tickets(5) }));
  expect([verdict, suites[0].changes.prompt]).toEqual(['pass', undefined]);
});

test("a PR that breaks the prompt cannot drop the file's evaluator", async () => {
  const messages = [{ role: 'system', content: 'Be chatty.' }];
  const result = await after(prompt({ messages, evaluators: [{ string: { endsWith: 'LO' } }] }));
  expect(breachesOf(result)).toContain('base-tests pass-rate max-regression');
});

test("an include comes from each side's own commit", async () => {
  const files = { 'p.j2': '{% include "rules.j2" %}', 'rules.j2': 'Sort.' };
  const suite = { prompt: 'p.j2', cases: tickets(), checks: ['contains'] };
  const { verdict, suites } = await after({ 'rules.j2': 'Be chatty.' }, 'openai:good', { files, suite });
  expect([verdict, suites[0].changes.prompt.head]).toEqual(['fail', expect.stringContaining('Be chatty.')]);
});

test('a PR that adds the `syntax` which the base lacks can pass', async () => {
  const suite = { prompt: 'p.txt', cases: tickets(), checks: ['contains'] };
  const { project, server } = await setUp('openai:good', { files: { 'p.txt': 'Sort {input}' }, suite });
  const model = { use: 'openai:good', 'base-url': server.env.OPENAI_BASE_URL };
  project.write({ 'prompt-ratchet.yaml': { suites: { sort: { ...suite, model, syntax: 'python' } } } });
  const result = await checkIn(project);
  expect([result.verdict, breachesOf(result)]).toEqual(['pass', []]);
});

test("a choice of the file's `llm` evaluator is what the judge is asked for", async () => {
  const choices = [
    { choice: 'yes', score: 1 },
    { choice: 'no', score: 0 },
  ];
  const llm = { modelId: 'openai/judge', prompt: 'Does {{completion}} answer {{input}}?', choices };
  const { head } = await load({
    ...prompt({ evaluators: [{ name: 'Helps', llm }] }),
    'prompt-ratchet.yaml': { suites: { sort: { prompt: FILE } } },
  });
  expect(head.checks.map(({ entry }) => entry)).toEqual([
    {
      name: 'helps',
      model: 'openai:judge',
      judge: expect.stringMatching(/answer {{input}}\?[^]*"yes" is 10, "no" is 1/),
    },
  ]);
});

test("a scorecard's candidate takes the file's settings, unless it has its own", async () => {
  const { project } = await setUp(undefined, {
    files: prompt({ modelParameters: { temperature: 0.5, maxTokens: 9 } }),
  });
  const head = new WorkingTree(project.path('prompt-ratchet.yaml'));
  const variant = { model: { use: 'openai:other', temperature: 1 } };
  const { subject } = await loadSuite(readConfig('prompt-ratchet.yaml', head), 'sort', { head, variant });
  expect(subject.definition).toMatchObject({ use: 'openai:other', temperature: 1, 'max-tokens': 9 });
});

test.each([
  [{ evaluators: [{ uses: 'acme/mine' }] }, /^sort\.prompt\.yml:\d+: Cannot run this evaluator/],
  [{ evaluators: [{ uses: 'github/fluency' }] }, /There is no judge/],
  [{ testData: [{ question: 'a', expected: 'b' }] }, /Unknown variable "input"/],
  [{ model: 'meta/llama' }, /PROVIDER:from-prompt/],
  [{ modelParamters: {} }, /Did you mean "modelParameters"/],
])('%j is refused', async (more, message) => {
  expect(await refusal(prompt(more), {}, { model: undefined, cases: undefined, checks: undefined })).toMatch(
    message,
  );
});
