// A permutation test: if the sides behave alike, permuting each case's answers between them changes nothing.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { clamp, exceeds, sum, variance, varies } from '../core/numbers.ts';
import { gap, type Scores } from './paired-metric.ts';

/** Enough permutations that about this many match the real loss when the p-value is just at the level. */
const MATCHES = 20;
const MAX_PERMUTATIONS = 200_000;

/** The standard deviation of the cases' total loss over all permutations. */
export function permutationError(cases: Scores[]): number {
  return Math.sqrt(
    sum(cases.map(({ base, head }) => variance([...base, ...head]) * (1 / base.length + 1 / head.length))),
  );
}

/**
 * The share of permutations with a total loss as large as the real one. The seed is fixed, so the result is
 * too.
 */
export function permutationTest(cases: Scores[], level: number): number {
  const mixed = cases.filter(({ base, head }) => varies([...base, ...head]));
  const actual = sum(mixed.map(gap));
  const ceiling = Math.exp((-2 * Math.max(0, actual) ** 2) / sum(mixed.map(squaredReach)));
  if (ceiling <= level) return ceiling;

  const random = xoroshiro128plus(1);
  random.jump();
  const permuters = mixed.map((scores) => permuter(scores, (choices) => (random.next() >>> 0) % choices));
  const permutations = clamp(Math.ceil(MATCHES / level), 1, MAX_PERMUTATIONS);
  let matches = 0;
  for (let taken = 1; taken <= permutations; taken++) {
    if (!exceeds(actual, sum(permuters.map((next) => next())))) matches++;
    if (matches > MATCHES) return matches / taken;
  }
  return (matches + 1) / (permutations + 1);
}

/**
 * How far a permutation can move a case's loss, squared. Hoeffding's bound on these spares a clear loss the
 * sampling.
 */
function squaredReach({ base, head }: Scores): number {
  const range = Math.max(...base, ...head) - Math.min(...base, ...head);
  return Math.min(base.length, head.length) * (range * (1 / base.length + 1 / head.length)) ** 2;
}

/** Gives the case's loss under a new permutation, by picking the answers of the side that has fewer. */
function permuter({ base, head }: Scores, pick: (choices: number) => number): () => number {
  const all = [...base, ...head];
  const whole = sum(all);
  const fewer = Math.min(base.length, head.length);
  const sign = fewer === head.length ? 1 : -1;
  return () => {
    let picked = 0;
    for (let place = 0; place < fewer; place++) {
      const from = place + pick(all.length - place);
      const score = all[from] ?? 0;
      all[from] = all[place] ?? 0;
      all[place] = score;
      picked += score;
    }
    return sign * (picked / fewer - (whole - picked) / (all.length - fewer));
  };
}
