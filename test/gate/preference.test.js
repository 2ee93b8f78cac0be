import { signFlipTest } from '../../src/gate/sign-flip.ts';
import { judgeOf, rewritten } from '../../testbed/gate/preferences.ts';
import { PASS_RATE, PREFER, regression, seeded, simulate } from '../../testbed/gate/world.ts';

/** Every time, the PR loses the first cases, wins the next and ties on the rest. */
function steady(losses, wins, cases = 50, more = {}) {
  const quality = (index) => (index < losses ? 1 : index < losses + wins ? -1 : 0);
  return {
    gates: [regression(PREFER, 0.02)],
    judge: judgeOf(seeded(1)),
    cases: Array.from({ length: cases }, (_, index) => ({
      base: () => ({ quality: quality(index) }),
      head: () => ({ quality: 0 }),
    })),
    ...more,
  };
}

const gateOf = async (...suites) => (await simulate(suites)).decisions[0].gates[0];

test('the sign-flip test agrees with trying every sign', () => {
  const values = [3, -1, 2, 2, 0, -2, 5, 1];
  const total = (signs) => values.reduce((sum, value, at) => sum + ((signs >> at) & 1 ? -value : value), 0);
  const asLarge = Array.from({ length: 256 }, (_, signs) => total(signs)).filter((sum) => sum >= total(0));
  expect(signFlipTest(values)).toBe(asLarge.length / 256);
  expect([[1, 1, 1], [], [-1, -1]].map(signFlipTest)).toEqual([1 / 8, 1, 1]);
});

test.each([
  [0, 0, 'pass'],
  [3, 0, 'pass'],
  [5, 0, 'unconfirmed'],
  [6, 0, 'fail'],
  [14, 9, 'pass'],
  [27, 9, 'fail'],
  [0, 30, 'pass'],
])('%i cases that are always lost and %i always won: %s', async (losses, wins, status) => {
  expect((await gateOf(steady(losses, wins))).status).toBe(status);
});

test('asking again never makes three lost cases more than 1 in 8', async () => {
  expect(await gateOf(steady(3, 0, 3))).toMatchObject({ status: 'unconfirmed', evidence: { p: 1 / 8 } });
});

test('a pass says what it ruled out, and a smaller detect asks more', async () => {
  const suite = () => rewritten(seeded(1));
  const usual = await simulate([suite()]);
  const strict = await simulate([{ ...suite(), gates: [{ ...regression(PREFER, 0.02), detect: 0.1 }] }]);
  expect(usual.decisions[0].gates[0]).toMatchObject({ status: 'pass', ruledOut: expect.closeTo(0.26, 1) });
  expect(strict.decisions[0].gates[0]).toMatchObject({ status: 'pass', ruledOut: 0.1 });
  expect(strict.calls).toBeGreaterThan(usual.calls);
});

test('a loss within max-regression does not fail', async () => {
  expect((await gateOf(steady(10, 0, 50, { gates: [regression(PREFER, 0.3)] }))).status).toBe('pass');
});

test('stored answers that beat every answer of the PR convict nobody', async () => {
  const suite = steady(0, 0);
  const cases = suite.cases.map((each) => ({ ...each, stored: () => ({ quality: 1 }) }));
  expect((await gateOf({ ...suite, cases })).status).toBe('pass');
});

test.each([
  ['all fresh pairs', () => true],
  ['the fresh pairs of the lost cases', (base) => base.quality > 0],
])('there is no verdict when the judge fails on %s', async (_, isMissing) => {
  const suite = steady(20, 0);
  let pairs = 0;
  const judge = (base, head) => (++pairs > 50 && isMissing(base) ? undefined : suite.judge(base, head));
  expect((await simulate([{ ...suite, judge }])).decisions[0].isCutShort).toBe(true);
});

test('recorded answers get the sign test, with no call', async () => {
  const canAskAgain = { base: false, head: false };
  const runs = await Promise.all([5, 6].map((lost) => simulate([steady(lost, 0, 50, { canAskAgain })])));
  expect(runs.map(({ statuses, calls }) => [...statuses, calls])).toEqual([
    ['unconfirmed', 0],
    ['fail', 0],
  ]);
});

test('it shares the 2% with the other gates of the run', async () => {
  const broken = Array.from({ length: 20 }, (_, index) => ({
    base: () => ({ [PASS_RATE.name]: 1 }),
    head: () => ({ [PASS_RATE.name]: Number(index > 5) }),
  }));
  const { decisions } = await simulate([
    steady(6, 0),
    { gates: [regression(PASS_RATE, 0.02)], cases: broken },
  ]);
  const [preference, passRate] = decisions.map(({ gates }) => gates[0]);
  expect([preference.status, passRate.status]).toEqual(['unconfirmed', 'fail']);
  expect(preference.evidence.level + passRate.evidence.level).toBeLessThanOrEqual(0.02);
});

test.each([
  ['a harmless PR before a judge that favours the first answer', { favoursFirst: 0.7 }, 0, 0.04],
  ['a PR that loses 3 to 1', { losing: 0.75 }, 0.9, 1],
])('simulated: %s', async (_, rewrite, least, most) => {
  const random = seeded(1);
  let blocked = 0;
  for (let trial = 0; trial < 50; trial++)
    blocked += (await simulate([rewritten(random, rewrite)])).isBlocked / 50;
  expect(blocked).toBeGreaterThanOrEqual(least);
  expect(blocked).toBeLessThanOrEqual(most + 1e-9);
});
