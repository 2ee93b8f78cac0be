// A comparison with nothing in it is no pass.
import { breachesOf, checkIn, recordIn } from '../support/in-process.ts';
import { messages, numberIn, shop } from '../support/shop.ts';

const healthy = ({ system, user }) => (system === 'Worse.' && numberIn(user) < 2 ? 'no' : 'billing');
const apology = () => 'Sorry, try again later.';
const errorOf = ({ verdict, suites }) => [verdict, suites[0].error];
const error = (pattern) => ['error', expect.stringMatching(pattern)];

test.each([
  ['a baseline', true, {}, /the base passes 0 of \d+ cases, where its baseline passed \d+/],
  ['a baseline that is too old to use', true, { 'baseline-max-age': '1ms' }, /Neither the base nor the PR/],
  ['no baseline', false, {}, /Neither the base nor the PR passes any case/],
])(
  'with %s, an outage is no verdict, and its answers decide no later run',
  async (_, isRecorded, top, seen) => {
    const { project, model } = await shop({ answer: healthy, top });
    if (isRecorded) await recordIn(project);
    model.answer = apology;
    expect(errorOf(await checkIn(project.write({ 'prompt.md': 'Worse.' })))).toEqual(error(seen));
    model.answer = healthy;
    const { verdict, suites } = await checkIn(project);
    expect([verdict, suites[0].metrics['pass-rate'].head]).toEqual(['fail', 0.8]);
  },
);

test.each([
  ['a baseline', {}, 30],
  ['a baseline that is too old to use', { 'baseline-max-age': '1ms' }, 30],
  ['a baseline of three cases', {}, 3],
])('a base that is broken alone does not excuse a small loss, with %s', async (_, top, size) => {
  const { project, model } = await shop({
    answer: healthy,
    top,
    files: { 'cases.json': messages(size, 'billing') },
  });
  await recordIn(project);
  model.answer = (request) => (request.system === 'Old.' ? apology() : healthy(request));
  expect(errorOf(await checkIn(project.write({ 'prompt.md': 'Worse.' })))).toEqual(
    error(/broken set-up[^]*record --fresh/),
  );
  expect((await checkIn(project.write({ 'prompt.md': 'Mended.' }))).verdict).toBe('pass');
});

test('a model that has really collapsed is accepted with record --fresh', async () => {
  const { project, model } = await shop({
    answer: healthy,
    files: { 'cases.json': messages(20, 'billing') },
  });
  await recordIn(project);
  model.answer = ({ user }) => (numberIn(user) < 4 ? 'billing' : 'no');
  expect((await checkIn(project.write({ 'prompt.md': 'Reworded.' }))).verdict).toBe('error');
  await recordIn(project, { fresh: true });
  expect((await checkIn(project)).verdict).toBe('pass');
});

test('drift on a minority of the cases is still drift', async () => {
  const { project, model } = await shop({
    answer: healthy,
    files: { 'cases.json': messages(20, 'billing') },
  });
  await recordIn(project);
  model.answer = ({ user }) => (numberIn(user) < 6 ? 'no' : 'billing');
  expect((await checkIn(project.write({ 'prompt.md': 'Reworded.' }))).verdict).toBe('pass');
});

test('a guard that an apology passes is no score', async () => {
  const { project } = await shop({
    answer: ({ user }) => `Sorry about ${user}`,
    suite: { checks: ['equals', { 'not-contains': 'secret' }] },
  });
  expect((await checkIn(project.write({ 'prompt.md': 'New.' }))).verdict).toBe('error');
});

test.each([
  ['', 'error'],
  ['Hello', 'pass'],
])('under guards alone, the answer %j on both sides is %s', async (said, verdict) => {
  const { project } = await shop({ answer: () => said, suite: { checks: [{ 'not-contains': 'secret' }] } });
  expect((await checkIn(project.write({ 'prompt.md': 'New.' }))).verdict).toBe(verdict);
});

test('a graded score below its threshold is one', async () => {
  const { project } = await shop({
    answer: ({ user }) => `billing is for ${user}, I think`,
    suite: { checks: [{ f1: null, threshold: 0.9 }] },
  });
  expect((await checkIn(project.write({ 'prompt.md': 'New.' }))).verdict).toBe('pass');
});

test('a suite that is meant to fail stops blocking once a PR of its own says so', async () => {
  const { project, config } = await shop({ answer: apology });
  expect((await checkIn(project.write(config({ enforce: false })))).verdict).toBe('pass');
  project.commit();
  expect((await checkIn(project.write({ 'prompt.md': 'New.' }))).verdict).toBe('pass');
});

describe('a base that scores nothing and has no baseline', () => {
  const mixed = [...messages(14, 'billing'), ...messages(6, 'other', 14)];
  const right = ({ user }) => (numberIn(user) < 14 ? 'billing' : 'other');
  const flawed = (request) => (numberIn(request.user) < 3 ? 'no' : right(request));
  const BASES = {
    'apologises for every case': apology,
    'puts a new id in each apology': ({ user }) => `Error ${numberIn(user)}`,
    'falls back on a label that is sometimes right': () => 'other',
  };
  const shopWith = (base, options = {}) =>
    shop({
      answer: (request) => ({ 'Old.': base, 'Mended.': right, 'Flawed.': flawed })[request.system](request),
      ...options,
      suite: { explain: false, ...options.suite },
      files: { 'cases.json': mixed, ...options.files },
    });
  const unmet = ({ suites }) => suites[0].gates.find(({ rule }) => rule === 'base');

  test.each(Object.keys(BASES))('and %s holds the PR to every case, or to an acceptance', async (name) => {
    const { project } = await shopWith(BASES[name]);
    const result = await checkIn(project.write({ 'prompt.md': 'Flawed.' }));
    expect([breachesOf(result), unmet(result).cases]).toEqual([['base'], ['m0', 'm1', 'm2']]);
    expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
    const { verdict, suites } = await checkIn(project.write({ 'prompt.md': 'Mended.' }));
    expect([verdict, suites[0].warnings]).toEqual(['pass', [expect.stringContaining('base scores nothing')]]);
  });

  test('is asked again by the next run', async () => {
    const { project, model } = await shopWith(apology);
    expect((await checkIn(project.write({ 'prompt.md': 'Flawed.' }))).verdict).toBe('fail');
    model.answer = flawed;
    const { verdict, suites } = await checkIn(project);
    expect([verdict, suites[0].metrics['pass-rate'].base]).toEqual(['pass', 0.85]);
  });

  test('is not excused by cases that the PR adds, or that have only a guard', async () => {
    const guarded = { id: 'guarded', input: 'message 99', category: 'open' };
    const cases = [...mixed.map((each) => ({ ...each, category: 'sorted' })), guarded];
    const { project } = await shopWith(BASES['puts a new id in each apology'], {
      suite: { checks: [{ equals: null, categories: ['sorted'] }, { 'not-contains': 'secret' }] },
      files: { 'cases.json': cases },
    });
    const added = { id: 'added', input: 'message 50', expected: 'Error 50', category: 'sorted' };
    const result = await checkIn(project.write({ 'prompt.md': 'Flawed.', 'cases.json': [...cases, added] }));
    expect(unmet(result).cases).toEqual(['m0', 'm1', 'm2']);
  });

  test("is not excused by a judge's lowest rating", async () => {
    const rules = [
      { when: { user: { any: ['Error', 'message 0'] } }, answer: { reason: 'Poor.', score: 1 } },
    ];
    const { project } = await shopWith(BASES['puts a new id in each apology'], {
      top: { judge: 'mock:judge.yaml' },
      suite: { checks: [{ judge: 'It helps.' }] },
      files: { 'judge.yaml': { rules, default: { reason: 'Good.', score: 10 } } },
    });
    expect(unmet(await checkIn(project.write({ 'prompt.md': 'Flawed.' }))).cases).toEqual(['m0']);
  });

  test.each([
    ['apologises', apology],
    ['is refused', () => ({ status: 400, body: { error: { message: 'The prompt is too long.' } } })],
  ])('and %s leaves prefer nothing to compare with', async (_, base) => {
    const better = (loser, winner) => ({
      when: { user: `later. </${loser}-answer` },
      answer: { reason: 'It helps.', better: winner },
    });
    const { project } = await shopWith(base, {
      top: { judge: 'mock:judge.yaml' },
      suite: { checks: ['prefer', { 'not-contains': 'secret' }] },
      files: { 'judge.yaml': { rules: [better('first', 'second'), better('second', 'first')] } },
    });
    const result = await checkIn(project.write({ 'prompt.md': 'Flawed.' }));
    expect([result.verdict, unmet(result).detail]).toEqual(['fail', expect.stringContaining('"prefer"')]);
    expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
  });

  test('leaves no verdict if the PR has the same fallback, though it is sometimes right', async () => {
    const { project } = await shop({ answer: () => 'other', files: { 'cases.json': mixed } });
    expect((await checkIn(project.write({ 'prompt.md': 'New.' }))).verdict).toBe('error');
  });
});

test('one answer to a few cases may be chance', async () => {
  const { project } = await shop({
    answer: () => 'billing',
    files: { 'cases.json': [...messages(2, 'billing'), ...messages(3, 'other', 2)] },
  });
  expect((await checkIn(project.write({ 'prompt.md': 'New.' }))).verdict).toBe('pass');
});

test.each([
  ['only retrieves', ['retrieved'], 'pass'],
  ['should also cite', ['retrieved', { citations: null, categories: ['cited'] }], 'error'],
])('one text beside varying documents, from an app that %s', async (_, checks, verdict) => {
  const app = (note) =>
    `export default ({ input }) => ({ output: 'Done.', context: [input + '.md'] }); // ${note}`;
  const cases = Array.from({ length: 10 }, (__, index) => ({
    input: `doc${index}`,
    ...(index < 3
      ? { sources: `doc${index}.md`, category: 'found' }
      : { sources: 'lost.md', category: 'cited' }),
  }));
  const { project } = await shop({
    answer: apology,
    suite: { prompt: undefined, model: undefined, app: { module: 'app.mjs', capture: false }, checks },
    files: { 'app.mjs': app('old'), 'cases.json': cases },
  });
  expect((await checkIn(project.write({ 'app.mjs': app('new') }))).verdict).toBe(verdict);
});
