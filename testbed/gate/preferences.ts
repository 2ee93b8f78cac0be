// Simulated suites with a `prefer` check. An answer has a quality that only the judge sees.
import type { Readings } from '../../src/core/metric.ts';
import { inBothOrders, READING_OF, type Choice } from '../../src/core/preference.ts';
import { PREFER, regression, type Random, type SimulatedSuite } from './world.ts';

export interface Rewrite {
  cases?: number;
  /** Of the pairs in which one answer is better, the share in which it is the base's. */
  losing?: number;
  /** The share of the pairs in which neither is. */
  ties?: number;
  /** Each side gives a case the same answer every time, as at a temperature of 0. */
  isSteady?: boolean;
  /** `losing` against the base's stored answers, if they were lucky or the model has changed since. */
  losingToStored?: number;
  /** How often the judge chooses the first of two answers that are as likely to be the better one. */
  favoursFirst?: number;
}

/** Now and then it chooses the first answer unread. */
export function judgeOf(random: Random, favoursFirst = 0.5): NonNullable<SimulatedSuite['judge']> {
  function choose(first: Readings, second: Readings): Choice {
    if (random.chance(2 * favoursFirst - 1)) return 'first';
    const gap = Number(first.quality) - Number(second.quality);
    return gap > 0 ? 'first' : gap < 0 ? 'second' : 'tie';
  }
  return (base, head) => READING_OF[inBothOrders(choose(head, base), choose(base, head))];
}

/** The PR's answers have the quality 0, and the base's are drawn above, at or below it. */
export function rewritten(random: Random, rewrite: Rewrite = {}): SimulatedSuite {
  const { cases = 50, losing = 0.5, ties = 0.3, isSteady, losingToStored, favoursFirst } = rewrite;
  const answer = (share: number) => ({ quality: random.chance(ties) ? 0 : 2 * random.chance(share) - 1 });
  return {
    gates: [regression(PREFER, 0.02)],
    judge: judgeOf(random, favoursFirst),
    cases: Array.from({ length: cases }, () => {
      const steady = isSteady ? answer(losing) : undefined;
      const base = () => steady ?? answer(losing);
      return {
        base,
        head: () => ({ quality: 0 }),
        stored: losingToStored === undefined ? base : () => answer(losingToStored),
      };
    }),
  };
}
