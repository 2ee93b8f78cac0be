import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { get } from 'node:http';
import { itemsOf } from '../../src/commands/review/items.ts';
import { Project } from '../../testbed/project.ts';
import { startReview } from '../../testbed/review.ts';
import { serve, serveOpenAi } from '../../testbed/server.ts';

const FILE = 'prompt-ratchet.ratings.jsonl';
const REPORT = '.prompt-ratchet/report/report.json';
const CONFIG = {
  suites: {
    qa: {
      model: 'openai:any',
      cases: ['a', 'b'].map((id) => ({ input: `Question ${id}` })),
      checks: ['json'],
    },
  },
};

const side = (output, more) => ({ output, pass: true, scores: { tone: 1 }, latency: 120, ...more });
const asked = (id, head, base = null) => ({ id, input: `Question ${id}`, base, head });
const resultOf = (...suites) => ({
  format: 1,
  config: 'prompt-ratchet.yaml',
  suites: suites.map((cases, index) => ({ name: 'qa', candidate: `model-${index}`, cases })),
});
const outputs = (item) => item.answers.map(({ shown }) => shown.output);

function reviewed(files) {
  const cases = ['a', 'b'].map((id) => asked(id, side('New'), side('Old')));
  return new Project({ 'prompt-ratchet.yaml': CONFIG, [REPORT]: resultOf(cases), ...files }, { git: false });
}

const post = (url, route, body, headers) =>
  fetch(url + route, { method: 'POST', body: JSON.stringify(body), headers });
const call = async (...request) => (await post(...request)).json();

describe('what is shown', () => {
  test('the order of answers is mixed, and does not depend on who gave them', () => {
    const all = (output) => Array.from({ length: 200 }, (_, id) => asked(`${id}`, side(output)));
    const items = itemsOf(resultOf(all('One'), all('Two')));
    expect(itemsOf(resultOf(all('Two').reverse(), all('One')))).toEqual(items);
    const oneFirst = items.filter((item) => outputs(item)[0] === 'One').length;
    expect(oneFirst).toBeGreaterThan(70);
    expect(oneFirst).toBeLessThan(130);
  });

  test('equal answers are shown once and last, and failed calls not at all', () => {
    const failed = side('', { pass: null, error: 'model-0 timed out' });
    const cases = [
      asked('a', side('Same'), side('Same')),
      asked('b', side('New'), side('Old')),
      asked('c', failed),
    ];
    expect(itemsOf(resultOf(cases)).map((item) => outputs(item).sort())).toEqual([['New', 'Old'], ['Same']]);
  });

  test('of repeated answers the first is shown, not the one picked for the report', () => {
    const repeated = side('Worst', { samples: [side('First'), side('Worst')] });
    expect(itemsOf(resultOf([asked('a', repeated)])).map(outputs)).toEqual([['First']]);
  });
});

describe('the server', () => {
  test('tells the page nothing about who answered, or how well', async () => {
    const toolCalls = [{ id: 'toolu_1', name: 'track', arguments: { order: 7 } }];
    const { url } = await startReview(
      reviewed({ [REPORT]: resultOf([asked('a', side('Hi', { toolCalls }))]) }),
    );
    expect(await call(url, 'view', {})).toEqual({
      ...{ index: 0, cases: 1, done: 0, next: 0, file: FILE },
      question: { suite: 'qa', id: 'a', input: 'Question a' },
      answers: [{ output: 'Hi', toolCalls: [{ name: 'track', arguments: { order: 7 } }], rating: null }],
    });
    expect(await (await fetch(url)).text()).not.toContain('model-0');
  });

  test('loses no rating to a kill, and resumes at the first open case', async () => {
    const project = reviewed();
    const first = await startReview(project);
    await Promise.all(
      [0, 1].map((answer) => call(first.url, 'rate', { index: 0, answer, rating: 2 + answer })),
    );
    await first.stop('SIGKILL');
    const { url, stop } = await startReview(project);
    expect(await call(url, 'view', {})).toMatchObject({ index: 1, done: 1 });
    expect((await call(url, 'view', { index: 0 })).answers).toMatchObject([{ rating: 2 }, { rating: 3 }]);
    expect(await stop()).toMatchObject({ status: 0, stdout: expect.stringContaining('1 of 2 cases rated') });
  });

  test('two at once lose none of their ratings', async () => {
    const cases = Array.from({ length: 40 }, (_, id) => asked(`${id}`, side('New'), side('Old')));
    const suites = { qa: { ...CONFIG.suites.qa, cases: cases.map(({ input }) => ({ input })) } };
    const project = reviewed({ 'prompt-ratchet.yaml': { suites }, [REPORT]: resultOf(cases) });
    const both = await Promise.all([startReview(project), startReview(project)]);
    const rateAll = async ({ url }, answer) => {
      for (const index of cases.keys()) await call(url, 'rate', { index, answer, rating: 3 });
    };
    await Promise.all(both.map(rateAll));
    expect(await call(both[0].url, 'view', {})).toMatchObject({ done: 40 });
  });

  test('refuses other sites, other host names, other paths and bad ratings', async () => {
    const project = reviewed();
    const { url } = await startReview(project);
    const rating = { index: 0, answer: 0, rating: 5 };
    const [rebound] = await once(get(url, { headers: { host: 'localhost.example.invalid' } }), 'response');
    expect(rebound.resume().statusCode).toBe(403);
    expect((await post(url, 'rate', rating, { origin: 'http://example.invalid' })).status).toBe(403);
    expect((await post(new URL('/', url).href, 'rate', rating)).status).toBe(403);
    for (const bad of [{ rating: 6 }, { index: 9 }, { answer: -1 }, { rating: 'x'.repeat(5000) }])
      expect((await post(url, 'rate', { ...rating, ...bad })).status).toBe(400);
    expect(existsSync(project.path(FILE))).toBe(false);
  });

  test('leaves alone a file that is damaged while it runs', async () => {
    const project = reviewed();
    const { url, stop } = await startReview(project);
    project.write({ [FILE]: '<<<<<<< HEAD\n' });
    const response = await post(url, 'rate', { index: 0, answer: 0, rating: 5 });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(`${FILE}:1`)]);
    await stop();
    expect(project.read(FILE)).toBe('<<<<<<< HEAD\n');
  });
});

describe('the command', () => {
  test.each([
    [{ [REPORT]: resultOf([]) }, [], 'no answers to rate'],
    [{ [REPORT]: { format: 2, suites: [] } }, [], 'not a report that this version can read'],
    [{ [FILE]: '\n{"format":3}\n' }, [], `${FILE}:2: This rating has format 3`],
    [{ 'other.yaml': CONFIG }, ['--config', 'other.yaml'], 'This report is of "prompt-ratchet.yaml"'],
    [{}, ['--out', 'elsewhere'], 'There is no report.'],
  ])('refusal %#', async (files, args, cause) => {
    const { status, log } = await reviewed(files).cli('review', ...args);
    expect([status, log]).toEqual([2, expect.stringContaining(cause)]);
  });

  test('says so when the port is taken', async () => {
    const taken = new URL((await serve(() => ({}))).url).port;
    const { status, log } = await reviewed().cli('review', '--port', taken);
    expect([status, log]).toEqual([2, expect.stringContaining(`Cannot listen on port ${taken}`)]);
  });

  test('ratings become a metric of the next run, which asks nothing again', async () => {
    const server = await serveOpenAi(({ model, user }) => `${model === 'terse' ? 'No' : 'Gladly'}: ${user}`);
    const cases = ['One', 'Two'].map((input) => ({ input }));
    const config = {
      compare: { models: ['openai:terse', 'openai:kind'] },
      suites: { qa: { model: 'openai:kind', cases, checks: [{ contains: ':' }] } },
    };
    const project = new Project({ 'prompt-ratchet.yaml': config }, { env: server.env });
    await project.cli('run');
    const { url, stop } = await startReview(project);
    for (const index of [0, 1]) {
      for (const [answer, { output }] of (await call(url, 'view', { index })).answers.entries())
        await call(url, 'rate', { index, answer, rating: output.startsWith('No') ? 2 : 5 });
    }
    await stop();
    const { report } = await project.cli('run');
    expect(report.suites.map(({ metrics }) => metrics.rating.head)).toEqual([0.25, 1]);
    expect(report.scorecard.tables[0].columns.map(({ name }) => name)).toContain('rating');
    expect(server.requests).toHaveLength(4);
  });
});
