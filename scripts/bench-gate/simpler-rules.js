// Three rules that other gates use, on the same simulated suites. Each says whether it blocks the PR.
import { exceeds, mean, variance } from '../../src/core/numbers.ts';

const REPEATS = 5;
/** Student's t, one-sided at 5%, by the number of cases. */
const T_BY_SIZE = { 20: 1.729, 50: 1.677, 200: 1.653 };

const lossesOf = (firstPass) =>
  firstPass.cases.map(({ base, head }) => base[0]['pass-rate'] - head[0]['pass-rate']);

function threshold(firstPass) {
  return exceeds(mean(lossesOf(firstPass)), 0.02);
}

/** Exact, one-sided at 5%. */
function mcNemar(firstPass) {
  const flips = lossesOf(firstPass).filter((loss) => loss !== 0);
  const fixed = flips.filter((loss) => loss < 0).length;
  let p = 0;
  for (let count = 0, ways = 1; count <= fixed; ways *= (flips.length - count) / ++count)
    p += ways / 2 ** flips.length;
  return p < 0.05 && threshold(firstPass);
}

function pairedT(_, suite) {
  const rate = (answer) => mean(Array.from({ length: REPEATS }, () => answer()['pass-rate']));
  const losses = suite.cases.map(({ base, head }) => rate(base) - rate(head));
  const error = Math.sqrt(variance(losses) / losses.length);
  return exceeds(mean(losses), 0.02) && mean(losses) > T_BY_SIZE[losses.length] * error;
}

export const SIMPLER_RULES = [
  { name: 'Drop over 2 points', blocks: threshold, calls: 1 },
  { name: 'McNemar, one sample', blocks: mcNemar, calls: 1 },
  { name: `Paired t, ${REPEATS} fresh repeats a side`, blocks: pairedT, calls: 2 * REPEATS },
];
