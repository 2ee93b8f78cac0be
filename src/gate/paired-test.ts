// The hypothesis that the PR loses more than the limit, where both sides can be asked again. After each round one
// rule may convict (conviction.ts), one may clear (non-inferiority.ts), or one picks more calls (allocation.ts).
import { exceeds, sum } from '../core/numbers.ts';
import type { Evidence } from '../core/result/gate.ts';
import { nextRound, type TestProgress } from './allocation.ts';
import { breaksGuard, convicts } from './conviction.ts';
import { Findings } from './findings.ts';
import {
  isAnswered,
  type Clearance,
  type Drawn,
  type DrawRequest,
  type SequentialTest,
  type TestOutcome,
} from './hypothesis.ts';
import type { LossEstimate } from './loss-estimate.ts';
import { clearanceOf, clearingEstimate, clears } from './non-inferiority.ts';
import type { PairedMetric } from './paired-metric.ts';
import type { RoundPlan } from './round-plan.ts';
import { allowedCalls, CLOSE_DRAWS, intervalOfChange } from './sampling.ts';

export class PairedTest implements SequentialTest {
  outcome: TestOutcome = 'open';
  evidence?: Evidence;
  clearance?: Clearance;
  readonly #findings: Findings;
  readonly #progress: TestProgress = { rounds: 0, calls: 0, threshold: Infinity };
  #plan: RoundPlan = { requests: [] };
  /** The draws of the rounds that have gone unanswered in a row. */
  #lostDraws = 0;

  constructor(paired: PairedMetric) {
    const findings = new Findings(paired);
    this.#findings = findings;
    // Only a `detect` that the user set is worth calls when no case got worse.
    const isNoWorse =
      paired.gate.detect === undefined && findings.histories.every((one) => one.latestLoss <= 0);
    if (isNoWorse || clearingEstimate(findings)) this.#conclude('cleared', findings.pooled);
  }

  get eValue(): number {
    return this.#findings.eValue;
  }

  plan(): DrawRequest[] {
    this.#progress.rounds++;
    this.#plan = nextRound(this.#findings, this.#progress);
    this.#progress.calls += sum(this.#plan.requests.map(({ count, sides }) => count * sides.length));
    return this.#plan.requests;
  }

  absorb(drawn: Drawn): void {
    const [findings, { requests }] = [this.#findings, this.#plan];
    if (isAnswered(requests, drawn, findings.paired.metric.name)) {
      this.#lostDraws = 0;
      findings.add(this.#plan, drawn);
      return;
    }
    // A round may be a single draw, and one failed call must not end the test.
    this.#lostDraws += sum(requests.map(({ count }) => count));
    if (this.#lostDraws >= CLOSE_DRAWS) this.#conclude(this.#outcomeWithoutAnswers(), findings.pooled);
  }

  judge(threshold: number): void {
    const findings = this.#findings;
    const { paired, pooled, fresh = pooled, histories } = findings;
    this.#progress.threshold = threshold;
    const isLast = this.#progress.calls >= allowedCalls(histories.length, paired.gate);
    const clearing = clearingEstimate(findings);
    if (convicts(findings, threshold, isLast)) this.#conclude('confirmed', fresh);
    else if (clearing) this.#conclude('cleared', clearing);
    else if (isLast) this.#conclude('undecided', pooled);
  }

  #outcomeWithoutAnswers(): TestOutcome {
    const { paired, pooled, histories, eValue } = this.#findings;
    const latestLoss = sum(histories.map((one) => one.latestLoss)) / paired.cases;
    if (paired.isBeyond(pooled) || exceeds(latestLoss, paired.limit(pooled)) || breaksGuard(this.#findings))
      return 'cut-short';
    return clears(paired, pooled, eValue) ? 'cleared' : 'undecided';
  }

  #conclude(outcome: TestOutcome, estimate: LossEstimate): void {
    const { paired, outlook, answers, eValue } = this.#findings;
    const { base, head, error } = estimate;
    const isShown = outcome === 'confirmed';
    this.outcome = outcome;
    if (!isShown) this.clearance = clearanceOf(paired, estimate, outcome === 'cleared');
    if (answers === 0) return;
    const interval = !outlook.isSteady && intervalOfChange(paired.metric, head - base, error, isShown);
    const [p, level] = [Math.min(1, 1 / eValue), 1 / this.#progress.threshold];
    this.evidence = { base, head, ...(interval && { interval }), p, level, answers };
  }
}
