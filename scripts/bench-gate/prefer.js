// The tables of docs/internals/preference.md.
import { rewritten } from '../../testbed/gate/preferences.ts';
import { PASS_RATE, regression } from '../../testbed/gate/world.ts';
import { hold, measure, percent, print } from './targets.js';

const SIZES = [20, 50, 200];
/** The constants of the test were chosen with other seeds. */
const SEED = Number(process.env.SEED ?? 1);

const alone = (rewrite) => (random, cases) => [rewritten(random, { ...rewrite, cases })];
const times = (count, rewrite) => (random, cases) =>
  Array.from({ length: count }, () => rewritten(random, { ...rewrite, cases }));

/** The suite also gates a pass rate that the PR leaves as it was, with every case flaky. */
const withPassRate = (rewrite) => (random, cases) => {
  const suite = rewritten(random, { ...rewrite, cases });
  const checked = suite.cases.map((answerers) => {
    const chance = random.uniform(0.5, 0.95);
    const scored = (answer) => () => ({ ...answer(), [PASS_RATE.name]: random.chance(chance) });
    return Object.fromEntries(Object.entries(answerers).map(([side, answer]) => [side, scored(answer)]));
  });
  return [{ ...suite, cases: checked, gates: [...suite.gates, regression(PASS_RATE, 0.02)] }];
};

/** New answers change the cases' file, so the base's tests are gated beside the PR's, and each has half of the 2%. */
const recorded = (rewrite) => (random, cases) => {
  const suite = rewritten(random, { ...rewrite, cases, isSteady: true });
  return Array(2).fill({ ...suite, canAskAgain: { base: false, head: false } });
};

/** A fifth of the cases are always lost, and the others are level. */
function partlyRuined(random, cases) {
  const suite = rewritten(random, { cases });
  const ruined = { base: () => ({ quality: 1 }), head: () => ({ quality: 0 }) };
  return [{ ...suite, cases: suite.cases.map((each, index) => (index % 5 === 0 ? ruined : each)) }];
}

const HARMLESS = {
  'The same behaviour': alone({}),
  '… the judge favours the first answer 70%': alone({ favoursFirst: 0.7 }),
  '… the stored base answers win 9 to 1': alone({ losingToStored: 0.9 }),
  '… beside a gate on a noisy pass rate': withPassRate({}),
  '… in five suites': times(5, {}),
  'As good, and answers never vary': alone({ isSteady: true }),
  '… the judge favours the first answer 70%, too': alone({ isSteady: true, favoursFirst: 0.7 }),
  'As good, recorded answers': recorded({}),
};

const LOSING = { losing: 0.75 };
/** With whether the target holds at 50 cases. The other rows show the test's limits. */
const WORSE = {
  'Loses 3 to 1': [alone(LOSING), true],
  '… with no ties': [alone({ ...LOSING, ties: 0 }), true],
  '… the judge favours the first answer 70%': [alone({ ...LOSING, favoursFirst: 0.7 }), true],
  '… beside a gate on a noisy pass rate': [withPassRate(LOSING), true],
  '… answers never vary, no ties': [alone({ ...LOSING, isSteady: true, ties: 0 }), true],
  '… answers never vary': [alone({ ...LOSING, isSteady: true }), false],
  '… recorded answers': [recorded(LOSING), false],
  'Loses 3 to 2': [alone({ losing: 0.6 }), false],
  'A fifth of the cases are always lost': [partlyRuined, false],
};

async function cells(suitesOf, trials, check) {
  const row = [];
  for (const size of SIZES) {
    const runs = size > 50 ? Math.ceil(trials / 4) : trials;
    const found = await measure((random) => suitesOf(random, size), runs, { seed: SEED });
    check(size, found, runs);
    // The first pass has two verdicts beside the PR's answer.
    row.push(`${percent(found.blocked)} / ${percent(found.unconfirmed)} (${(found.calls + 2).toFixed(1)})`);
    if (size === 50) row.push(Number.isNaN(found.ruledOut) ? '' : (100 * found.ruledOut).toFixed(0));
  }
  return row;
}

export async function preferTables(trials) {
  const header = (title) => [title, '20 cases', '50 cases', 'ruled out', '200 cases'];
  const harmless = [header('Harmless: blocked / unconfirmed (calls)')];
  for (const [name, suitesOf] of Object.entries(HARMLESS)) {
    // An exact test may use all of its 2%, so a count may lie above that by chance.
    const check = (size, { blocked }, runs) =>
      hold(`prefer, ${name}, ${size} cases`, blocked, [0, 0.02 + 2 * Math.sqrt((0.02 * 0.98) / runs)]);
    harmless.push([name, ...(await cells(suitesOf, trials, check))]);
  }
  print(harmless);

  const worse = [header('Worse: blocked / unconfirmed (calls)')];
  for (const [name, [suitesOf, hasTarget]] of Object.entries(WORSE)) {
    const check = (size, { blocked }) => {
      if (hasTarget && size === 50) hold(`prefer, ${name}`, blocked, [0.9, 1]);
    };
    worse.push([name, ...(await cells(suitesOf, trials, check))]);
  }
  print(worse.map((row) => row.toSpliced(3, 1)));
}
