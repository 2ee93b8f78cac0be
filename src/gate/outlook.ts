// What the answers so far suggest of each case. A few answers say little, so each case's variance and loss are
// drawn toward the suite's (empirical Bayes). An outlook steers calls and stakes, and gives standard errors.
import { mean, sum } from '../core/numbers.ts';
import type { CaseHistory } from './case-history.ts';
import { freedomOf } from './series.ts';

/** The suite's variance counts as this many degrees of freedom. For yes/no answers that is the beta-binomial. */
const PRIOR_FREEDOM = 2;
/** The chance that a PR unsettles a case, however long the base's record on it is. */
const UNSETTLED = 0.3;

export interface CaseOutlook {
  history: CaseHistory;
  /** The mean score to expect of each side. */
  base: number;
  head: number;
  /** The variance of one answer from each side. */
  baseNoise: number;
  headNoise: number;
  /** The variance of the error that `base` and `head` share, and that of the error in their difference. */
  levelDoubt: number;
  lossDoubt: number;
}

export interface SuiteOutlook {
  cases: CaseOutlook[];
  /** The variance of one answer to a typical case. */
  noise: number;
  /** No side has contradicted itself on any case. */
  isSteady: boolean;
}

function moderated(typical: number, scatter: number, freedom: number): number {
  return (PRIOR_FREEDOM * typical + scatter) / (PRIOR_FREEDOM + freedom);
}

/** The variance that chance alone gives a case's loss. */
function chanceOf({ base, head }: CaseHistory, variance: number): number {
  return variance * (1 / base.count + 1 / head.count);
}

const lossOf = ({ base, head }: CaseHistory): number => head.mean - base.mean;

export function outlookOf(histories: CaseHistory[]): SuiteOutlook {
  // The one variance that is also the mean of the moderated variances it leads to.
  const noise =
    sum(histories.map(({ spread }) => moderated(0, spread.scatter, spread.freedom))) /
    sum(histories.map(({ spread: { freedom } }) => freedom / (PRIOR_FREEDOM + freedom)));
  const varianceOf = ({ spread }: CaseHistory) => moderated(noise, spread.scatter, spread.freedom);
  const typicalLoss = mean(histories.map(lossOf));
  // How much the cases' true losses differ: what chance leaves unexplained.
  const unexplained = (one: CaseHistory) => (lossOf(one) - typicalLoss) ** 2 - chanceOf(one, varianceOf(one));
  const between = Math.max(0, mean(histories.map(unexplained)));
  const isSteady = !histories.some(({ hasVaried }) => hasVaried);

  const cases = histories.map((history): CaseOutlook => {
    const { base, head } = history;
    const [variance, loss] = [varianceOf(history), lossOf(history)];
    const chance = chanceOf(history, variance);
    const trust = chance === 0 ? 1 : between / (between + chance);
    const expected = typicalLoss + trust * (loss - typicalLoss);
    const level = base.mean + ((loss - expected) * head.count) / (base.count + head.count);
    const alone = moderated(noise, head.scatter, freedomOf(head));
    return {
      history,
      base: level,
      head: level + expected,
      baseNoise: variance,
      headNoise: variance + UNSETTLED * Math.max(0, alone - variance),
      levelDoubt: variance / (base.count + head.count),
      lossDoubt: trust * chance,
    };
  });
  return { cases, noise, isSteady };
}
