// What two baselines in a row tell of a suite's noise, at no cost. Chance moves cases both ways alike, and a real
// change moves them mostly one way, so the lesser direction stands for chance.
import { sum } from '../core/numbers.ts';
import type { Steadiness } from './contract.ts';

/** Older baselines fade, since a case can become steady. */
const MAX_FREEDOM = 20;
/** Where the lesser direction has this share of all movement, all of it may well be chance. */
const EVEN_ENOUGH = 1 / 3;

/** How one metric differs between two baselines, by case. */
export type CaseChanges = ReadonlyMap<string, number>;

function movement(changes: CaseChanges): { lesser: number; all: number } {
  const squares = (sign: number) =>
    sum([...changes.values()].map((change) => Math.max(0, sign * change) ** 2));
  const [up, down] = [squares(1), squares(-1)];
  return { lesser: Math.min(up, down), all: up + down };
}

/** The variance of one baseline's mean over `cases` cases, of which `changes` may be a sample. */
export function baselineVariance(changes: CaseChanges, cases: number): number | undefined {
  return changes.size === 0 ? undefined : movement(changes).lesser / (changes.size * cases);
}

/** Adds one more pair of answers to what is known of each case. */
export function withChanges(
  known: ReadonlyMap<string, Steadiness>,
  metric: string,
  changes: CaseChanges,
): Map<string, Steadiness> {
  const { lesser, all } = movement(changes);
  const chance = all === 0 ? 0 : Math.min(1, lesser / all / EVEN_ENOUGH);
  const updated = new Map(known);
  for (const [id, change] of changes) {
    const [variance, before] = known.get(id)?.[metric] ?? [0, 0];
    const freedom = Math.min(MAX_FREEDOM, before + 1);
    const estimate = variance + ((chance * change ** 2) / 2 - variance) / freedom;
    updated.set(id, { ...known.get(id), [metric]: [estimate, freedom] });
  }
  return updated;
}
