// Which cases a round of a bound test asks, and how far the estimate from such rounds can be trusted.
import { mean, sum, t95, variance, Z95 } from '../core/numbers.ts';
import type { SampledCase } from './hypothesis.ts';
import { CLOSE_DRAWS, FEWEST_DRAWS, MAX_CLOSE, MAX_OTHERS } from './sampling.ts';

export const MAX_ROUNDS = 12;

/** Its multiples fall more evenly between whole numbers than any other's. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface CaseValues {
  sampled: SampledCase;
  /** The quantity under test, as the first pass and then each draw gave it. */
  values: number[];
}

/** Like cases, of which some are asked and stand for all. */
export interface Group<T> {
  members: T[];
  asked: T[];
  count: number;
}

export function closeGroup<T>(members: T[], round: number, cases: number): Group<T> {
  return {
    members,
    asked: spaced(members, MAX_CLOSE, round),
    count: Math.max(CLOSE_DRAWS, drawsEach(cases)),
  };
}

export function otherGroup<T>(members: T[], round: number, cases: number): Group<T> {
  return { members, asked: spaced(members, MAX_OTHERS, round), count: drawsEach(cases) };
}

function drawsEach(cases: number): number {
  return Math.ceil(FEWEST_DRAWS / cases);
}

/**
 * Takes evenly spaced cases from a group that is too large to ask whole, starting elsewhere each round.
 * Neighbours would not do: cases change groups once they are asked, so those would gather in one stretch and
 * skew the next.
 */
function spaced<T>(members: T[], most: number, round: number): T[] {
  if (members.length <= most) return members;
  const start = (round * GOLDEN_RATIO) % 1;
  const places = new Set(
    Array.from({ length: most }, (_, step) => Math.floor(((start + step) * members.length) / most)),
  );
  return members.filter((_, place) => places.has(place));
}

/** The cases of a group that answered in one round, each with its number of draws. */
export interface Batch<T extends CaseValues = CaseValues> {
  size: number;
  answered: { history: T; draws: number }[];
}

/**
 * The standard error of the sum of `values` over all cases, averaged over the rounds that gave these batches.
 * The suite is a fixed set, so only the answers' own noise counts, and what unasked cases might have shown.
 */
export function errorOfTotal(batches: readonly Batch[], rounds: number): number {
  const variances = batches.map(({ size, answered }) => {
    const weight = size / answered.length;
    const noise = sum(answered.map(({ history, draws }) => variance(history.values) / draws));
    const surprises = answered.map(({ history: { values } }) => mean(values.slice(1)) - (values[0] ?? 0));
    const unasked = size * (weight - 1) * variance(surprises);
    return weight * noise + unasked;
  });
  const draws = sum(batches.map(({ answered }) => sum(answered.map(({ draws }) => draws))));
  return ((t95(draws) / Z95) * Math.sqrt(sum(variances))) / rounds;
}
