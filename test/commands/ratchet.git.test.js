import { cpSync } from 'node:fs';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { Project, scratch } from '../../testbed/project.ts';
import { completion, serve } from '../../testbed/server.ts';
import { checkIn, recordIn } from '../support/in-process.ts';
import { messages, numberIn, shop } from '../support/shop.ts';

/** Fifty cases, so the allowance is one. The prompt lists the cases that fail, and so does `drifted`. */
async function recorded(failing = [], suite = {}) {
  const drifted = new Set();
  const fails = (system, number) => system.split(/\D+/).includes(String(number)) || drifted.has(number);
  const opened = await shop({
    answer: ({ system, user }) => (fails(system, numberIn(user)) ? 'other' : 'billing'),
    files: { 'cases.json': messages(50, 'billing'), ...prompt(failing) },
    suite,
  });
  const { project } = opened;
  const mark = project.git('rev-parse', 'HEAD');
  await recordIn(project);
  const merge = (files) => (project.commit(files), recordIn(project));
  return { ...opened, drifted, mark, merge };
}

const prompt = (failing, more = '') => ({ 'prompt.md': `Fail ${failing.join(' ')}. ${more}` });
const passRateGate = ({ suites }) => suites[0].gates.find(({ metric }) => metric === 'pass-rate');
const comment = (result) => renderMarkdown(result, { host: 'cli' });

describe('a PR', () => {
  test('fails if it adds a loss to an allowance that is used, and passes if it adds none', async () => {
    const { project, merge, mark } = await recorded();
    expect((await checkIn(project.write(prompt([1])))).verdict).toBe('pass');
    expect((await merge()).verdict).toBe('pass');

    const second = await checkIn(project.write(prompt([1, 2])));
    expect(passRateGate(second)).toMatchObject({ status: 'fail', used: 0.02, mark });
    expect(comment(second)).toContain('Earlier merges have used all of the 2 points');
    expect((await checkIn(project.write(prompt([1], 'Be kind.')))).verdict).toBe('pass');
  });

  test('is held to a gain that was merged before it', async () => {
    const { project, merge } = await recorded([1, 2, 3]);
    await merge(prompt([]));
    await merge(prompt([4]));
    expect((await checkIn(project.write(prompt([4, 5])))).verdict).toBe('fail');
  });

  test('that is accepted moves the mark, so the next has its allowance again', async () => {
    const { project, merge } = await recorded();
    await checkIn(project.write(prompt([1, 2, 3])), { accept: true });
    expect((await merge()).verdict).toBe('pass');
    expect((await checkIn(project.write(prompt([1, 2, 3, 4])))).verdict).toBe('pass');
  });

  test('is held to the mark after cases and a check are added, on the cases in common', async () => {
    const { project, merge, config } = await recorded();
    await merge(prompt([1]));
    const harder = [...messages(50, 'billing'), ...messages(10, 'refund', 50)];
    const result = await merge({
      ...config({ checks: ['equals', { 'not-contains': 'sorry' }] }),
      'cases.json': harder,
    });
    expect([result.verdict, result.suites[0].warnings]).toEqual(['pass', []]);
    expect((await checkIn(project.write(prompt([1, 2])))).verdict).toBe('fail');
  });

  test('is held to the mark after its suite is renamed', async () => {
    const { project, merge, config } = await recorded();
    await merge(prompt([1]));
    const { suites, ...rest } = config()['prompt-ratchet.yaml'];
    await merge({ 'prompt-ratchet.yaml': { ...rest, suites: { store: suites.shop } } });
    expect((await checkIn(project.write(prompt([1, 2])))).verdict).toBe('fail');
    expect((await merge()).verdict).toBe('fail');
  });

  test('has its allowance again once the case that used it is removed', async () => {
    const { project, merge } = await recorded();
    await merge(prompt([0]));
    await merge({ 'cases.json': messages(50, 'billing', 1) });
    expect((await checkIn(project.write(prompt([0, 2])))).verdict).toBe('pass');
  });
});

describe('record', () => {
  test('fails once merges have lost too much, lists them, notifies once, and passes when that is mended', async () => {
    const { project, merge, calls, mark } = await recorded();
    const hook = await serve(() => ({}));
    vi.stubEnv('PROMPT_RATCHET_WEBHOOK_URL', hook.url);
    onTestFinished(() => vi.unstubAllEnvs());
    await merge(prompt([1]));
    const first = project.git('rev-parse', 'HEAD');
    await merge({ 'README.md': 'Unrelated.' });
    const result = await merge(prompt([1, 2]));
    const second = project.git('rev-parse', 'HEAD');

    expect([result.verdict, passRateGate(result).mark]).toEqual(['fail', mark]);
    expect(result.suites[0].merges.map(({ commit }) => commit)).toEqual([first, second]);
    expect(comment(result)).toContain('record --accept');
    expect(hook.requests[0].body.text).toContain(first.slice(0, 7));

    calls();
    expect([(await recordIn(project)).verdict, calls(), hook.requests.length]).toEqual(['fail', 0, 1]);
    expect((await merge(prompt([2]))).verdict).toBe('pass');
  });

  test.each([
    ['--accept', { resetsMarks: true }],
    ["the merged PR's label", { isAccepted: async () => true }],
  ])('stays green after %s', async (_, wayOut) => {
    const { project, merge } = await recorded();
    expect((await merge(prompt([1, 2]))).verdict).toBe('fail');
    expect((await recordIn(project, wayOut)).verdict).toBe('pass');
    expect((await merge(prompt([1, 2], 'Be kind.'))).verdict).toBe('pass');
  });

  test.each([
    ['with a merge', (project) => (project.commit(prompt([], 'Be kind.')), recordIn(project))],
    ['with none', (project) => recordIn(project, { fresh: true })],
  ])('blames no merge when the model drifts %s', async (_, recordAgain) => {
    const { project, drifted } = await recorded();
    for (const number of [10, 11, 12, 13]) drifted.add(number);
    expect((await recordAgain(project)).verdict).toBe('pass');
    expect(passRateGate(await checkIn(project.write(prompt([1]))))).toEqual(
      expect.not.objectContaining({ used: expect.anything() }),
    );
  });

  test('does not take a drift for noise, so later PRs are as cheap as before', async () => {
    const { project, merge, drifted, calls } = await recorded();
    drifted.add(9);
    await merge(prompt([], 'Be kind.'));
    calls();
    expect((await checkIn(project.write(prompt([1])))).verdict).toBe('pass');
    expect(calls()).toBeLessThan(60);
  });

  test('confirms a loss since the mark though the suite has confirm off', async () => {
    const { merge, drifted } = await recorded([], { confirm: false });
    for (const number of [10, 11, 12, 13]) drifted.add(number);
    expect((await merge(prompt([], 'Be kind.'))).verdict).toBe('pass');
  });

  test('asks each case once and no more while merges change nothing', async () => {
    const { merge, calls } = await recorded([3]);
    calls();
    await merge(prompt([3], 'Be kind.'));
    await merge({ 'README.md': 'Unrelated.' });
    expect(calls()).toBe(50);
  });

  test("fetches the mark's commit into a shallow clone, and finds the mark in an exported store", async () => {
    const { project } = await recorded();
    const exportTo = scratch();
    await recordIn(project, { exportTo });
    project.commit(prompt([1, 2]));
    const clone = new Project(undefined, { git: false });
    clone.git('clone', '--quiet', '--depth=1', `file://${project.dir}`, '.');
    cpSync(exportTo, clone.path('.prompt-ratchet/store'), { recursive: true });
    expect((await recordIn(clone)).verdict).toBe('fail');
  });

  test("keeps a branch's baselines out of the default branch's ratchet", async () => {
    const { project, merge } = await recorded();
    project.git('checkout', '--quiet', '-b', 'trial');
    await merge(prompt([1]));
    project.git('checkout', '--quiet', '-');
    expect((await checkIn(project.write(prompt([2])))).verdict).toBe('pass');
  });

  test('ratchets a relative limit on tokens', async () => {
    const { merge, model } = await recorded([], { gate: { tokens: { 'max-regression': '10%' } } });
    model.answer = ({ system }) => completion('billing', { input: 20 + (numberIn(system) || 0) });
    expect((await merge({ 'prompt.md': 'Longer by 2.' })).verdict).toBe('pass');
    const { suites } = await merge({ 'prompt.md': 'Longer by 4.' });
    expect(suites[0].gates[0]).toMatchObject({ metric: 'tokens', status: 'fail' });
  });
});

describe('a mark that cannot be compared with', () => {
  /** A shallow clone that cannot fetch the mark's commit, and has these files committed. */
  async function withoutOrigin(files, failing = []) {
    const { project, mark } = await recorded(failing);
    project.commit({ 'README.md': 'Unrelated.' });
    const clone = new Project(undefined, { git: false });
    clone.git('clone', '--quiet', '--depth=1', `file://${project.dir}`, '.');
    clone.git('remote', 'remove', 'origin');
    cpSync(project.path('.prompt-ratchet/store'), clone.path('.prompt-ratchet/store'), { recursive: true });
    clone.commit(files);
    return { clone, mark, restore: () => clone.git('remote', 'add', 'origin', `file://${project.dir}`) };
  }
  const withNewCase = { ...prompt([1, 2]), 'cases.json': messages(51, 'billing') };

  test.each([
    ['a loss', prompt([1, 2])],
    ['a loss that came with a new case', withNewCase],
  ])('gives no verdict on %s, which is found once that is mended', async (_, files) => {
    const { clone, mark, restore } = await withoutOrigin(files);
    const { verdict, suites } = await recordIn(clone);
    expect([verdict, suites[0].error]).toEqual(['error', expect.stringContaining(mark.slice(0, 7))]);
    restore();
    expect((await recordIn(clone)).verdict).toBe('fail');
  });

  test.each([
    ['--accept', { resetsMarks: true }],
    ["the merged PR's label", { isAccepted: async () => true }],
  ])('is left behind with %s', async (_, wayOut) => {
    const { clone } = await withoutOrigin(withNewCase);
    expect((await recordIn(clone, wayOut)).verdict).toBe('pass');
    expect((await recordIn(clone)).verdict).toBe('pass');
  });

  test('does not fail a gain', async () => {
    const { clone } = await withoutOrigin(prompt([]), [1, 2, 3]);
    const { verdict, suites } = await recordIn(clone);
    expect([verdict, suites[0].warnings]).toEqual(['pass', [expect.stringContaining('a possible gain')]]);
  });
});

test('a loss that a cache left unconfirmed is found once the cache is off', async () => {
  const { project, merge, model } = await recorded();
  const uncached = model.answer;
  model.answer = (request) => ({ ...completion(uncached(request)), headers: { 'x-cache': 'HIT' } });
  const cached = await merge(prompt([1, 2, 3]));
  expect(passRateGate(cached).status).toBe('unconfirmed');
  expect(comment(cached)).not.toContain('More cases');
  model.answer = uncached;
  expect((await recordIn(project, { fresh: true })).verdict).toBe('fail');
});
