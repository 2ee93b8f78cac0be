// Each side's total score over a suite, from rounds that ask some cases more than others.
//
// Plain means would hide a loss: cases that look bad are asked again and drift back to their true level, and
// those that look fine by luck are left alone. So each round gives an estimate of its own: the expected scores,
// plus each surprise divided by the chance that its case was asked (augmented inverse probability weighting).
// That is unbiased whatever was expected. Rounds are averaged by their precision, as planned before they were asked.
import { mean, sum } from '../core/numbers.ts';
import type { SideName } from './contract.ts';
import type { SuiteOutlook } from './outlook.ts';
import type { Scores } from './paired-metric.ts';
import type { RoundSample } from './round-plan.ts';

export interface Totals extends Record<SideName, number> {
  /** The variance of their difference. */
  variance: number;
  /** The variance of the PR's total if every answer's were 1. */
  coarseness: number;
}

interface SideRound {
  total: number;
  weight: number;
  /** For each case, the answers that the total rests on or, if fewer than 1, the chance of one. */
  rates: number[];
}

interface WeightedRound extends Partial<Record<SideName, SideRound>> {
  /** The variance that comes of not asking every case: in what the sides share, and in their difference. */
  levelDoubt: number;
  lossDoubt: number;
}

export class WeightedRounds {
  readonly #rounds: WeightedRound[] = [];

  /** A round's `scores` are in the order of its allotments, and those in the order of the outlook's cases. */
  add(suite: SuiteOutlook, { allotments, sides }: RoundSample, scores: (Scores | undefined)[]): void {
    const rates = allotments.map(({ rate }) => rate);
    const doubt = (kind: 'levelDoubt' | 'lossDoubt') =>
      sum(allotments.map(({ outlook, rate }) => outlook[kind] * Math.max(0, 1 / rate - 1)));
    const round: WeightedRound = { levelDoubt: doubt('levelDoubt'), lossDoubt: doubt('lossDoubt') };
    // In a pair, what the sides share cancels.
    const weight = weightOf(
      suite,
      rates,
      round.lossDoubt / sides.length + (sides.length > 1 ? 0 : round.levelDoubt),
    );
    for (const side of sides) {
      const parts = allotments.map(({ outlook, rate, count }, index) => {
        const seen = count > 0 ? (scores[index]?.[side] ?? []) : [];
        return outlook[side] + (seen.length > 0 ? (mean(seen) - outlook[side]) / Math.min(1, rate) : 0);
      });
      round[side] = { total: sum(parts), weight, rates };
    }
    this.#rounds.push(round);
  }

  /** By the first pass, the stored history and every round. */
  pooled(suite: SuiteOutlook): Totals {
    return totalsOf(suite, [firstRound(suite), ...this.#rounds]);
  }

  /** By the rounds of fresh pairs alone. Undefined before the first. */
  fresh(suite: SuiteOutlook): Totals | undefined {
    const rounds = this.#rounds.filter(({ base }) => base);
    return rounds.length === 0 ? undefined : totalsOf(suite, rounds);
  }

  /** Whether the base is better known than the PR, so that asking the PR alone tells more than a pair does. */
  favoursHead(suite: SuiteOutlook): boolean {
    const rounds = [firstRound(suite), ...this.#rounds];
    return totalWeight(rounds, 'base') > 1.5 * totalWeight(rounds, 'head');
  }
}

function firstRound(suite: SuiteOutlook): WeightedRound {
  const sideOf = (side: SideName): SideRound => {
    const rates = suite.cases.map(({ history }) => history.first[side].count);
    const total = sum(suite.cases.map(({ history }) => history.first[side].mean));
    return { total, weight: weightOf(suite, rates, 0), rates };
  };
  return { base: sideOf('base'), head: sideOf('head'), levelDoubt: 0, lossDoubt: 0 };
}

/** 1 for a round that asks every case once. */
function weightOf({ cases }: SuiteOutlook, rates: number[], doubt: number): number {
  const noises = cases.map(({ baseNoise, headNoise }) => (baseNoise + headNoise) / 2 + 1e-12);
  return sum(noises) / (doubt + sum(noises.map((noise, index) => noise / (rates[index] ?? 1))));
}

function totalWeight(rounds: WeightedRound[], side: SideName): number {
  return sum(rounds.map((round) => round[side]?.weight ?? 0));
}

function totalsOf({ cases }: SuiteOutlook, rounds: WeightedRound[]): Totals {
  const totals = { base: 0, head: 0, variance: 0, coarseness: 0 };
  const whole = { base: totalWeight(rounds, 'base'), head: totalWeight(rounds, 'head') };
  for (const { base, head, levelDoubt, lossDoubt } of rounds) {
    const [ofBase, ofHead] = [(base?.weight ?? 0) / whole.base, (head?.weight ?? 0) / whole.head];
    totals.base += ofBase * (base?.total ?? 0);
    totals.head += ofHead * (head?.total ?? 0);
    totals.variance += (ofHead - ofBase) ** 2 * levelDoubt + ofHead ** 2 * lossDoubt;
    cases.forEach(({ baseNoise, headNoise }, index) => {
      const coarseness = ofHead ** 2 / (head?.rates[index] ?? 1);
      totals.variance += (ofBase ** 2 * baseNoise) / (base?.rates[index] ?? 1) + coarseness * headNoise;
      totals.coarseness += coarseness;
    });
  }
  return totals;
}
