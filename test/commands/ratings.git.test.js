// What a rating is tied to, and which figures it enters.
import { itemsOf } from '../../src/commands/review/items.ts';
import { readOwnReport } from '../../src/commands/review/report.ts';
import { openSession } from '../../src/commands/review/session.ts';
import { run } from '../../src/commands/run/run.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { Project } from '../../testbed/project.ts';
import { serveOpenAi } from '../../testbed/server.ts';
import { checkIn, optionsFor } from '../support/in-process.ts';

const CONFIG = 'prompt-ratchet.yaml';
const FILE = 'prompt-ratchet.ratings.jsonl';
const CASES = ['a', 'b', 'c', 'd'].map((id) => ({ id, input: `Question ${id}`, context: 'Open 9 to 5' }));

const runIn = (project) => run({ ...optionsFor(project), models: [], prompts: [], load: [] });
const markdown = (result) => renderMarkdown(result, { host: 'cli' });
const suite = (more) => ({ model: 'openai:one', cases: CASES, checks: [{ contains: 'says' }], ...more });
const ratingIn = ({ suites: [{ metrics }] }) => metrics.rating;

beforeAll(async () => {
  const server = await serveOpenAi(({ model, user, system }) => {
    if (model === 'judge') return JSON.stringify({ reason: 'Fine.', score: 10 });
    return `${model} says ${system?.includes('Shout') && !user.endsWith('a') ? 'HI' : 'hi'}`;
  });
  Object.assign(process.env, server.env);
});

/** `choose` gives the rating for a case's id and an answer, or nothing. */
async function rate(project, result, choose) {
  const items = itemsOf(result);
  const session = openSession(items, project.path(FILE));
  for (const [index, { question, answers }] of items.entries()) {
    for (const [answer, { shown }] of answers.entries()) {
      const rating = choose(question.id, shown.output);
      if (rating) await session.rate({ index, answer, rating, was: null });
    }
  }
}

describe('candidates', () => {
  async function compared(choose, more) {
    const config = { compare: { models: ['openai:one', 'openai:two'] }, suites: { qa: suite() }, ...more };
    const project = new Project({ [CONFIG]: config });
    await rate(project, await runIn(project), (id, output) => choose(id, output.slice(0, 3)));
    const result = await runIn(project);
    const [{ columns, decision }] = result.scorecard.tables;
    return { column: columns.find(({ name }) => name === 'rating'), decision, text: markdown(result) };
  }
  const oneCase = (id, model) => (id === 'a' ? { one: 4, two: 5 }[model] : { two: 2 }[model]);

  test('are compared on the cases that are rated for all, with their number', async () => {
    const { column, text } = await compared(oneCase, { weights: { rating: 1 } });
    expect(column).toMatchObject({ cases: 1, cells: [{ value: 0.75 }, { value: 1 }] });
    expect(text).toContain('Rating (1 case)');
    expect(text).toMatch(/two.* wins the decision table, but only 1 of 4 cases is rated for all/);
  });

  test('are not ranked by default on a few ratings', async () => {
    expect((await compared(oneCase)).decision.weights).not.toHaveProperty('rating');
    expect((await compared(() => 3)).decision.weights).toHaveProperty('rating');
  });

  test('gain nothing by being the only one that is rated', async () => {
    const only = (id, model) => id === 'a' && model === 'one' && 5;
    const { decision, text } = await compared(only, { weights: { rating: 3, 'pass-rate': 1 } });
    expect(decision.rows.map(({ total }) => total)).toEqual([1, 1]);
    expect(text).toContain('No case has a figure for `rating` from every candidate');
  });
});

test('base and PR are compared on the cases that are rated for both', async () => {
  const project = new Project({ [CONFIG]: { suites: { qa: suite({ prompt: 'p.md' }) } }, 'p.md': 'Talk.' });
  project.write({ 'p.md': 'Shout.' });
  const result = await checkIn(project);
  await rate(project, result, (id, output) => id === 'b' && output.endsWith('HI') && 3);
  expect(ratingIn(await checkIn(project))).toMatchObject({ base: null, head: 0.5, cases: 1 });
  await rate(project, result, (id, output) => ({ a: 5, c: output.endsWith('hi') && 1 })[id]);
  const rated = await checkIn(project);
  expect(ratingIn(rated)).toMatchObject({ base: 1, head: 1, cases: 1 });
  expect(markdown(rated)).toContain('Rating (1 case)');
});

test.each([
  ['context', { context: 'Closed' }, undefined],
  ['earlier turns', { messages: [{ role: 'assistant', content: 'Hello' }] }, undefined],
  ['a field that the prompt reads', { tone: 'rude' }, undefined],
  ['a note', { note: 'From a ticket' }, 1],
  ['the expected answer', { expected: 'hi' }, 1],
])('the rating of an equal answer after a change to %s', async (_, change, rating) => {
  const config = (more) => ({
    suites: { qa: suite({ prompt: 'p.md', cases: [{ ...CASES[0], tone: 'kind', ...more }] }) },
  });
  const project = new Project({ [CONFIG]: config(), 'p.md': 'Be {{tone}}. {{input}}' });
  await rate(project, await runIn(project), () => 5);
  expect(ratingIn(await runIn(project.write({ [CONFIG]: config(change) })))?.head).toBe(rating);
});

test('agreement leaves out a check that only has the name of a judge', async () => {
  const judged = suite({ checks: [{ judge: 'Is kind', name: 'tone' }] });
  const suites = { judged, plain: suite({ checks: [{ contains: 'please', name: 'tone' }] }) };
  const project = new Project({ [CONFIG]: { judge: 'openai:judge', suites } });
  await rate(project, await runIn(project), () => 5);
  expect((await runIn(project)).agreement).toMatchObject([{ check: 'tone', answers: 4, sameVerdict: 1 }]);
});

test('review does not name the columns of recorded answers', async () => {
  const cases = [{ input: 'Hi', ours: 'A says', theirs: { text: 'B says' }, plan: 'premium' }];
  const compare = { models: ['recorded:ours', 'recorded:theirs.text'] };
  const project = new Project({ [CONFIG]: { compare, suites: { qa: suite({ cases }) } } });
  const [{ question, answers }] = itemsOf(await runIn(project));
  expect([question.fields, answers.length]).toEqual([{ plan: 'premium' }, 2]);
});

test("review refuses the report of another project's config of the same name", async () => {
  const own = { suites: { qa: suite() } };
  const project = new Project({ [CONFIG]: own, [`sub/${CONFIG}`]: own });
  project.write({ 'report.json': await runIn(project) });
  const read = (config) => readOwnReport(project.path('report.json'), config, new AbortController().signal);
  const elsewhere = (suites) => new Project({ [CONFIG]: { suites } }).path(CONFIG);
  await expect(read(project.path(CONFIG))).resolves.toMatchObject({ config: CONFIG });
  await expect(read(project.path(`sub/${CONFIG}`))).rejects.toThrow(`This report is of "${CONFIG}"`);
  await expect(read(elsewhere({ other: suite() }))).rejects.toThrow('has no suite "qa"');
  const cases = CASES.map(({ id }) => ({ id, input: 'Something else' }));
  await expect(read(elsewhere({ qa: suite({ cases }) }))).rejects.toThrow('other cases');
});
