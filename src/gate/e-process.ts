// An e-process for "the sides behave alike", built as a betting game. It starts at an e-value of 1, and before
// each fresh pair of answers stakes some of it on the PR's being the worse one. If the sides behave alike, no bet
// gains on average. The chance of ever reaching 50 is then at most 1 in 50, however the stakes are chosen from
// earlier answers and whenever the game stops (Ville's inequality).
import { clamp, mean } from '../core/numbers.ts';

/** No bet risks more of the e-value than this, so one outlier cannot end the game. */
export const MAX_STAKE = 0.9;

/** One answer from each side. Higher is worse. */
export interface ScorePair {
  base: number;
  head: number;
}

/** What a bet on a pair multiplies the e-value by. */
export type Bet = (pair: ScorePair) => number;

/** Fair because the pair was as likely to fall the other way round. */
export function betOnDifference(stake: number): Bet {
  return ({ base, head }) => 1 + clamp(stake * (head - base), -MAX_STAKE, MAX_STAKE);
}

/**
 * Stakes on the PR's answer being above `middle` and on the base's being below it. For two answers from one
 * distribution, that pays (1 + x)(1 - x) on average, which is at most 1. A steady break wins twice as fast here.
 */
export function betOnSplit(stake: number, middle: number): Bet {
  const side = (score: number) => clamp(stake * (score - middle), -MAX_STAKE, MAX_STAKE);
  return ({ base, head }) => (1 + side(head)) * (1 - side(base));
}

/** What earlier answers suggest: a mean score for each side, and the variance of one answer. */
export interface Expectation extends ScorePair {
  variance: number;
}

/** The stake under which the e-value grows fastest if the expectation is right (Kelly's, to second order). */
function kelly(loss: number, variance: number): number {
  return loss > 0 ? loss / (2 * variance + loss ** 2 / 2) : 0;
}

/** A poor stake costs power, and can never raise the false alarms. */
const STRATEGIES: ((own: Expectation, suite: Expectation) => Bet)[] = [
  // Every case is a little worse.
  (_, suite) => betOnDifference(kelly(suite.head - suite.base, suite.variance)),
  // Cases differ, so each is expected to lose something between its own loss and the suite's.
  (own, suite) => {
    const loss = (own.head - own.base + suite.head - suite.base) / 2;
    return betOnDifference(kelly(loss, own.variance + suite.variance / 3));
  },
  // A few cases are much worse.
  ({ base, head, variance }) => {
    const standsOut = (head - base) ** 2 > 2 * variance;
    return betOnSplit(standsOut ? kelly(head - base, variance) : 0, (base + head) / 2);
  },
];

/** An e-value of 1, split evenly among the strategies. */
export class EProcess {
  readonly #games = STRATEGIES.map((strategy) => ({ strategy, log: 0 }));

  get eValue(): number {
    return mean(this.#games.map(({ log }) => fromLog(log)));
  }

  /** The expectations must have been formed before the pairs were seen. */
  bet(own: Expectation, suite: Expectation, pairs: ScorePair[]): void {
    for (const game of this.#games) {
      const bet = game.strategy(own, suite);
      for (const pair of pairs) game.log += Math.log(bet(pair));
    }
  }
}

/** Capped far above any threshold, so that it stays a finite number. */
export function fromLog(log: number): number {
  return Math.exp(Math.min(log, 40));
}

/**
 * The e-value that confirms a hypothesis, where all of these share one chance of a false alarm. Each must reach
 * 1 / `chance` and also make up for those that fall short, so gates that rise together cost each other nothing.
 */
export function sharedThreshold(eValues: number[], chance: number): (own: number) => number {
  const shortfall = (eValue: number) => Math.max(0, 1 / chance - eValue);
  const all = eValues.reduce((total, eValue) => total + shortfall(eValue), 0);
  return (own) => 1 / chance + Math.max(0, all - shortfall(own));
}
