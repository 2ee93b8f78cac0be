import { planCheck } from '../../src/commands/check/plan.ts';
import { blankResult } from '../../src/commands/job/failed.ts';
import { withSession } from '../../src/commands/job/session.ts';
import { firstPasses } from '../../src/pipeline/measure/assess.ts';
import { recall } from '../../src/pipeline/measure/history/history.ts';
import { seeded } from '../../testbed/gate/world.ts';
import { checkIn, optionsFor, recordIn } from '../support/in-process.ts';
import { messages, numberIn, shop } from '../support/shop.ts';

/** Every third case passes half of the time, whatever the prompt. */
function flakyShop() {
  const random = seeded(7);
  const answer = ({ user }) => (numberIn(user) % 3 === 0 && random.chance(0.5) ? 'other' : 'billing');
  return shop({ answer, files: { 'cases.json': messages(30, 'billing') } });
}

/** What the gate would be told of earlier runs, for each case of a PR with this prompt. */
function recalled(project, prompt, fresh = false) {
  project.write({ 'prompt.md': prompt });
  const options = { ...optionsFor(project), fresh, base: 'HEAD', requireImprovement: false };
  return withSession(blankResult('check', options.config), options, async (session) => {
    const [{ own }] = await firstPasses((await planCheck(session, options)).plans, session);
    const [{ cases }] = await recall([own], session, { isDryRun: true });
    return cases.map((each) => each.recalled);
  });
}

const pastAnswers = async (...args) => (await recalled(...args)).flatMap(({ history }) => history).length;

describe('what a check leaves for later ones', () => {
  async function checked() {
    const opened = await flakyShop();
    await recordIn(opened.project);
    const result = await checkIn(opened.project.write({ 'prompt.md': 'First.' }));
    expect(opened.calls()).toBeGreaterThan(60);
    return { ...opened, result };
  }

  test("another PR on the same base gets the base's further answers, with no call for them", async () => {
    const { project, calls } = await checked();
    expect(await pastAnswers(project, 'Second.')).toBeGreaterThan(5);
    expect(calls()).toBe(30);
  });

  test("a merged PR's answers are the history of the next base", async () => {
    const { project } = await checked();
    project.commit();
    expect(await pastAnswers(project, 'Second.')).toBeGreaterThan(5);
  });

  test('a re-run makes no call and decides alike, though other PRs have added to the history', async () => {
    const { project, calls } = await checked();
    const outcome = ({ suites: [{ gates, cases }] }) => [gates, cases.map(({ movement }) => movement)];
    const second = await checkIn(project.write({ 'prompt.md': 'Second.' }));
    await checkIn(project.write({ 'prompt.md': 'Third.' }));
    calls();
    expect(outcome(await checkIn(project.write({ 'prompt.md': 'Second.' })))).toEqual(outcome(second));
    expect(calls()).toBe(0);
  });

  test("a PR's own draws are no history to it, also after it adds a case", async () => {
    const { project } = await checked();
    project.write({ 'cases.json': messages(31, 'billing') });
    expect(await pastAnswers(project, 'First.')).toBe(0);
  });

  test('--fresh ignores it, and a baseline that is recorded afresh ends it', async () => {
    const { project } = await checked();
    expect(await pastAnswers(project, 'Second.', true)).toBe(0);
    await recordIn(project.write({ 'prompt.md': 'Old.' }), { fresh: true });
    expect(await pastAnswers(project, 'Third.')).toBe(0);
  });

  test('a broken set-up leaves nothing', async () => {
    const { project, model } = await flakyShop();
    await recordIn(project);
    const working = model.answer;
    model.answer = () => 'I cannot help.';
    expect((await checkIn(project.write({ 'prompt.md': 'First.' }))).verdict).toBe('error');
    model.answer = working;
    expect(await pastAnswers(project, 'Second.')).toBe(0);
  });
});

test('record learns which cases vary, and that outlives the edits to the prompt', async () => {
  const { project } = await flakyShop();
  for (const edit of [1, 2, 3, 4]) {
    project.commit({ 'prompt.md': `Edit ${edit}.` });
    await recordIn(project);
  }
  const varies = (await recalled(project, 'Next.')).map(({ steadiness }) => steadiness['pass-rate'][0] > 0);
  expect(varies.filter((_, index) => index % 3 !== 0)).not.toContain(true);
  expect(varies.filter(Boolean).length).toBeGreaterThan(5);
});
