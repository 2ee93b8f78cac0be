// What the answers so far show about one metric, where both sides can be asked again. The three rules read this.
import { sum } from '../core/numbers.ts';
import { CaseHistory } from './case-history.ts';
import { EProcess, type Expectation } from './e-process.ts';
import type { Drawn } from './hypothesis.ts';
import { estimateOf, quantileEstimate, steadyTotals, type LossEstimate } from './loss-estimate.ts';
import { outlookOf, type CaseOutlook, type SuiteOutlook } from './outlook.ts';
import type { PairedMetric, Scores } from './paired-metric.ts';
import type { RoundPlan } from './round-plan.ts';
import { CLEAR_GAP, CLOSE_DRAWS, MAX_CLOSE, MAX_FOLLOW_UPS } from './sampling.ts';
import { isVaried } from './series.ts';
import { WeightedRounds } from './weighted-rounds.ts';

export class Findings {
  readonly paired: PairedMetric;
  readonly histories: CaseHistory[];
  readonly rounds = new WeightedRounds();
  /** The first pairs of the cases that moved, until a round that samples the whole suite has counted them. */
  readonly uncounted = new Map<CaseHistory, Scores>();
  outlook: SuiteOutlook;
  /** By every answer that is trusted, stored ones too. */
  pooled: LossEstimate;
  /** By fresh pairs. Undefined until they stand for the whole suite. */
  fresh: LossEstimate | undefined;
  /** The answers taken after the first pass. */
  answers = 0;
  readonly #eProcess = new EProcess();
  /** The cases that moved on the first pass. Gains are only looked into where they could be hiding a loss. */
  readonly #movers: CaseHistory[];

  constructor(paired: PairedMetric) {
    this.paired = paired;
    this.histories = paired.pairs.map((pair) => new CaseHistory(paired, pair));
    const movers = (sign: number) =>
      this.histories.filter((one) => sign * one.latestLoss > 0 && one.hasMovedSteadily).slice(0, MAX_CLOSE);
    const worse = movers(1);
    this.#movers = worse.length > 0 ? worse.concat(movers(-1)) : [];
    this.outlook = outlookOf(this.histories);
    [this.pooled] = this.#estimates();
  }

  /** The evidence that the sides differ, with the PR's answers the worse ones. */
  get eValue(): number {
    return this.#eProcess.eValue;
  }

  /** The cases that moved and may yet prove to be flaky, broken or drifted. */
  get unsettled(): CaseHistory[] {
    const { isGuard = false } = this.paired.gate;
    return this.#movers.filter(
      (one) => (one.hasMovedSteadily && one.pairs < CLOSE_DRAWS) || (isGuard && mayBeBroken(one)),
    );
  }

  add({ requests, sample }: RoundPlan, drawn: Drawn): void {
    const alone = new Map(
      requests.map(({ sampled, count, sides }) => [sampled, sides.length > 1 ? 0 : count]),
    );
    const typical = this.#typicalCase();
    const isFirst = this.answers === 0;
    const scores = this.outlook.cases.map((outlook) => {
      const { history } = outlook;
      const earlier = this.uncounted.get(history);
      const found = history.read(drawn(history), alone.get(history.sampled) ?? 0);
      if (found.head.length === 0) return earlier;
      this.#eProcess.bet(expectationOf(outlook), typical, found.pairs);
      history.add(found);
      this.answers += found.base.length + found.head.length;
      if (isFirst && !sample) this.uncounted.set(history, found);
      return earlier ?? found;
    });
    if (sample) {
      this.rounds.add(this.outlook, sample, scores);
      this.uncounted.clear();
    }
    for (const sign of [1, -1]) this.#retireStale(sign);
    this.outlook = outlookOf(this.histories);
    [this.pooled, this.fresh] = this.#estimates();
  }

  /** A bet on a smaller loss than the noise allows would grow too slowly to matter. */
  #typicalCase(): Expectation {
    const { paired, pooled } = this;
    const loss = Math.max(paired.loss(pooled), 2 * pooled.error);
    return { base: 0, head: (loss * paired.cases) / this.histories.length, variance: this.outlook.noise };
  }

  /**
   * A stored answer that the base now steadily contradicts may just have been luck, and dropping only the base's
   * luck would bias the estimate. So such answers go only when together they are more than the suite's noise.
   */
  #retireStale(sign: number): void {
    const stale = this.#movers.filter(
      (one) => one.pairs >= CLOSE_DRAWS && one.hasMovedSteadily && sign * one.drift > 0,
    );
    if (sum(stale.map(({ drift }) => sign * drift)) > this.pooled.noise * this.paired.cases)
      for (const one of stale) one.retireStored();
  }

  #estimates(): [pooled: LossEstimate, fresh: LossEstimate | undefined] {
    const { paired, outlook } = this;
    const { quantile } = paired.metric;
    if (quantile !== undefined || outlook.isSteady) {
      const estimate =
        quantile === undefined
          ? estimateOf(paired, outlook, steadyTotals(outlook))
          : quantileEstimate(paired, quantile);
      return [estimate, estimate];
    }
    const fresh = this.rounds.fresh(outlook);
    return [
      estimateOf(paired, outlook, this.rounds.pooled(outlook)),
      fresh && estimateOf(paired, outlook, fresh),
    ];
  }
}

/** On a guard one case decides, so a rare slip of the base's must not end the look at one that the PR always fails. */
function mayBeBroken({ base, head, latestLoss, pairs }: CaseHistory): boolean {
  return !isVaried(head) && head.mean - base.mean >= 0.5 && latestLoss < CLEAR_GAP && pairs < MAX_FOLLOW_UPS;
}

function expectationOf({ history, baseNoise }: CaseOutlook): Expectation {
  const { head } = history;
  const loss = history.hasMovedSteadily ? history.latestLoss : head.mean - history.base.mean;
  return { base: head.mean - loss, head: head.mean, variance: baseNoise };
}
