// A suite with `ratings` tests its judge.
import { dryRun } from '../../src/commands/dry-run.ts';
import { itemsOf } from '../../src/commands/review/items.ts';
import { review } from '../../src/commands/review/review.ts';
import { writeReport } from '../../src/commands/job/report-files.ts';
import { run } from '../../src/commands/run/run.ts';
import { withRatings } from '../../src/pipeline/config/cases/ratings.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { Project } from '../../testbed/project.ts';
import { serveOpenAi } from '../../testbed/server.ts';
import { breachesOf, checkIn, optionsFor, recordIn } from '../support/in-process.ts';

const [STRICT, LAX] = ['Is strictly polite', 'Is any text'];
let server;
let slips = 0;

// Under the strict rubric the judge fails rude answers. One that mentions "moody" slips once on each of three.
beforeAll(async () => {
  server = await serveOpenAi(({ system, user }) => {
    const asked = `${system}\n${user}`;
    const isSlip = asked.includes('moody') && slips++ < 3;
    const fails = (asked.includes('strictly') && asked.includes('Go away')) !== isSlip;
    return JSON.stringify({ reason: fails ? 'Rude.' : 'Fine.', score: fails ? 2 : 9 });
  });
  Object.assign(process.env, server.env);
});

/** Of 20 answers, the first 3 are rude. */
function files({ rubric = STRICT, edit = (row) => row, ...more } = {}) {
  const rows = Array.from({ length: 20 }, (_, n) => ({
    id: `c${n}`,
    input: `Question ${n}`,
    answer: n < 3 ? 'Go away' : 'Gladly',
    verdict: n < 3 ? 'fail' : 'pass',
  }));
  const suite = {
    model: 'recorded:answer',
    cases: 'rated.json',
    ratings: 'verdict',
    checks: [{ judge: rubric }],
  };
  return {
    'prompt-ratchet.yaml': { judge: 'openai:judge', suites: { tone: { ...suite, ...more } } },
    'rated.json': rows.flatMap(edit),
  };
}
const runOptions = (project) => ({ ...optionsFor(project), models: [], prompts: [], load: [] });
const pr = (after, before) => checkIn(new Project(files(before)).write(files(after)));
const markdown = (result) => renderMarkdown(result, { host: 'cli' });

test('a judge that always says yes gets 50%, however few answers are bad', async () => {
  const project = new Project(files({ rubric: LAX }));
  const { suites } = await dryRun({ job: 'run', options: runOptions(project) });
  const result = await run(runOptions(project));
  expect([suites[0].calls.likely, result.spend.judge.calls]).toEqual([20, 20]);
  expect(result.suites[0].metrics).toMatchObject({
    agreement: { head: expect.closeTo(0.5) },
    'agreement-on-passes': { head: 1 },
    'agreement-on-fails': { head: 0 },
  });
  expect(result.agreement).toMatchObject([{ check: 'judge', answers: 20, sameVerdict: 0.85, kappa: 0 }]);
  expect(markdown(result)).toMatch(/agreement 50%[^]*hardly better/);
  expect(itemsOf(result)).toEqual([]);
  project.write(files({ rubric: LAX, gate: { agreement: { min: '80%' } } }));
  expect(breachesOf(await run(runOptions(project)))).toEqual(['agreement min']);
});

test('judges of one name in two suites are measured apart', async () => {
  const both = files();
  both['prompt-ratchet.yaml'].suites.lax = files({ rubric: LAX })['prompt-ratchet.yaml'].suites.tone;
  const result = await run(runOptions(new Project(both)));
  expect(result.agreement).toMatchObject([
    { suite: 'tone', kappa: 1 },
    { suite: 'lax', kappa: 0 },
  ]);
  expect(markdown(result)).toMatch(/The judge of `lax` gives the same verdict as the ratings on 85%/);
});

test('review, and a gate on agreement with no ratings, both point to the column', async () => {
  const project = new Project(files());
  const out = project.path('report');
  writeReport(await run(runOptions(project)), out, '');
  await expect(review({ ...optionsFor(project), out })).rejects.toThrow('the column that `ratings` names');
  project.write(files({ ratings: undefined, gate: { agreement: { min: '80%' } } }));
  expect((await run(runOptions(project))).error.message).toContain('under `ratings`');
});

test('a worse rubric fails, and the report shows both verdicts', async () => {
  const result = await pr({ rubric: LAX });
  expect(breachesOf(result)).toEqual(['agreement max-regression']);
  expect(markdown(result)).toMatch(/agreement 100% → 50%[^]*2\/10: Rude.*agrees \d/);
  expect(result.suites[0].cases.filter(({ movement }) => movement === 'broke')).toHaveLength(3);
});

const rudeOnes = (change) => (row) => (['c0', 'c1'].includes(row.id) ? change(row) : row);

test.each([
  ['turning ratings round', { edit: rudeOnes((row) => ({ ...row, verdict: 'pass' })) }],
  ['blanking ratings', { edit: rudeOnes((row) => ({ ...row, verdict: '' })) }],
  ['removing cases', { edit: rudeOnes(() => []) }],
  ['rewriting answers', { edit: rudeOnes((row) => ({ ...row, answer: 'Sure', verdict: 'pass' })) }],
  ['naming another column', { ratings: 'new', edit: (row) => ({ ...row, new: row.id !== 'c2' }) }],
  ['turning off the gate', { gate: { agreement: 'off' } }],
])('a worse rubric does not pass by %s', async (_, more) => {
  const result = await pr({ rubric: LAX, ...more });
  expect(breachesOf(result)).toContain('base-tests agreement max-regression');
});

test('a worse threshold or criterion fails too, and dropping the ratings needs acceptance', async () => {
  const criterion = (text) => ({ checks: ['judge'], edit: (row) => ({ ...row, criterion: text }) });
  expect(breachesOf(await pr(criterion(LAX), criterion(STRICT)))).toEqual(['agreement max-regression']);
  expect((await pr({ checks: [{ judge: STRICT, threshold: 0.1 }] })).verdict).toBe('fail');
  expect(breachesOf(await pr({ rubric: LAX, ratings: undefined }))).toEqual(['base']);
});

test("a better rubric passes, and a judge's slips are cleared by asking again", async () => {
  expect((await pr({}, { rubric: LAX })).verdict).toBe('pass');
  const result = await pr({ rubric: `${STRICT}, never moody` });
  const [{ metrics, gates }] = result.suites;
  expect([metrics.agreement.head < 0.95, gates[0].status]).toEqual([true, 'pass']);
});

test('ratings may be corrected in a PR of their own, which lists them and calls nothing', async () => {
  const project = new Project(files());
  expect((await recordIn(project)).verdict).toBe('pass');
  const result = await checkIn(project.write(files({ edit: rudeOnes((row) => ({ ...row, verdict: 5 })) })));
  expect([result.verdict, result.spend.judge.calls]).toEqual(['pass', 0]);
  expect(result.suites[0].changes.edits[0]).toEqual({
    target: 'c0',
    field: 'rating',
    base: 'bad',
    head: 'good',
  });
});

test.each([
  [{ model: 'openai:live' }, 'must hold the answers too'],
  [{ ratings: 'verdikt' }, 'Did you mean "verdict"'],
  [{ rubric: 'Say {{verdict}}' }, 'verdict'],
  [{ edit: (row) => ({ ...row, verdict: 'yes' }) }, 'never fails one would look perfect'],
])('%o is refused before any call', async (more, cause) => {
  const { error, spend } = await run(runOptions(new Project(files(more), { git: false })));
  expect([error.message, spend.judge.calls]).toEqual([expect.stringContaining(cause), 0]);
});

describe('ratings as people type them', () => {
  const read = (...values) =>
    withRatings(
      values.map((label, line) => ({ fields: { label }, place: () => ({ file: 'a.csv', line: line + 2 }) })),
      'label',
    ).map(({ rating }) => rating);

  test.each([
    [
      [' Yes', 'NO', 'Pass.', 'failed', 'TRUE', false, '✔️', '👎'],
      [1, 0, 1, 0, 1, 0, 1, 0],
    ],
    [
      [1, '0', '1.0', 'no'],
      [1, 0, 1, 0],
    ],
    [
      [1, '2', '4/5', '4,5', '5 stars', 'yes'],
      [0, 0.25, 0.75, 0.875, 1, 1],
    ],
    [
      ['y', '', null, ' ', 'N/A', '-', '?', 'n'],
      [1, 0],
    ],
  ])('%j', (values, ratings) => expect(read(...values)).toEqual(ratings));

  test.each([['maybe'], [7], [0.8], ['x'], [0]])('%j beside a 5 is refused with its line', (value) => {
    expect(() => read(5, value)).toThrow(expect.objectContaining({ place: { file: 'a.csv', line: 3 } }));
  });
});
