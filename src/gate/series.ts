import { exceeds } from '../core/numbers.ts';

/** A summary of one case's scores from one source. */
export interface Series {
  readonly count: number;
  readonly mean: number;
  /** The sum of the squared distances from the mean. */
  readonly scatter: number;
}

export const EMPTY: Series = { count: 0, mean: 0, scatter: 0 };

export function seriesOf(scores: readonly number[]): Series {
  return scores.reduce((series, mean) => joined(series, { count: 1, mean, scatter: 0 }), EMPTY);
}

export function joined(one: Series, other: Series): Series {
  if (one.count === 0 || other.count === 0) return one.count === 0 ? other : one;
  const [count, distance] = [one.count + other.count, other.mean - one.mean];
  return {
    count,
    mean: one.mean + (distance * other.count) / count,
    scatter: one.scatter + other.scatter + (distance ** 2 * one.count * other.count) / count,
  };
}

/** The degrees of freedom of its scatter. */
export function freedomOf({ count }: Series): number {
  return Math.max(0, count - 1);
}

export function isVaried({ scatter }: Series): boolean {
  return exceeds(scatter, 0);
}
