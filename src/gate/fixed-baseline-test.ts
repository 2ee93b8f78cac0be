// The hypothesis that the PR loses more than the limit, where one side's answers are all that there will ever be.
// Asking more of the cases that moved would favour that side's lucky answers, so every case is asked alike.
import { clamp, exceeds, mean, varies } from '../core/numbers.ts';
import type { Evidence } from '../core/result/gate.ts';
import type { SideName } from './contract.ts';
import {
  isAnswered,
  type Clearance,
  type Drawn,
  type DrawRequest,
  type TestOutcome,
  type SequentialTest,
} from './hypothesis.ts';
import type { LossEstimate } from './loss-estimate.ts';
import { readingsOf, sampleOf } from './measure.ts';
import { clearanceOf } from './non-inferiority.ts';
import { gap, type PairedMetric, type PairedCase, type SideValues } from './paired-metric.ts';
import { permutationError, permutationTest } from './permutation.ts';
import { CLOSE_DRAWS, intervalOfChange, MAX_CLOSE, MAX_OTHERS } from './sampling.ts';

/** The last look brings a suite to about this many answers, within these numbers for each case. */
const LAST_LOOK = { answers: 400, fewest: 8, most: 60 };

/**
 * `watch` adds to a reference only after a pass, so a reference stops growing just when it is lucky. That about doubles
 * the false alarms, and a side with several answers to a case is tested at this share of the level to make up for it.
 */
const GROWN_SHARE = 0.5;

export class FixedBaselineTest implements SequentialTest {
  outcome: TestOutcome = 'open';
  evidence?: Evidence;
  readonly #paired: PairedMetric;
  readonly #side: SideName;
  readonly #pairs: PairedCase[];
  /** Each look's further draws for a case, and its part of the chance of a false alarm. */
  readonly #looks: { draws: number; part: number }[];
  #requests: DrawRequest[] = [];
  #values: SideValues;
  #answers = 0;
  #isMissing = false;

  constructor(paired: PairedMetric, initial: SideValues, side: SideName) {
    this.#paired = paired;
    this.#side = side;
    this.#values = initial;
    this.#pairs = paired.pairs.map((pair) => ({ ...pair }));
    const last = clamp(Math.round(LAST_LOOK.answers / this.#pairs.length), LAST_LOOK.fewest, LAST_LOOK.most);
    const isGrown = side === 'head' && this.#pairs.some(({ base, head }) => base.length > head.length);
    const share = isGrown ? GROWN_SHARE : 1;
    this.#looks = [
      { draws: 0, part: 0 },
      { draws: CLOSE_DRAWS, part: 0.1 * share },
      { draws: last - CLOSE_DRAWS, part: 0.9 * share },
    ];
    if (!this.#pairs.some((pair) => gap(paired.scores(pair)) > 0) && this.#hasRuledOut())
      this.outcome = 'cleared';
  }

  get clearance(): Clearance {
    const cases = this.#pairs.map((pair) => this.#paired.scores(pair));
    const error = permutationError(cases) / this.#paired.cases;
    const grain = mean(cases.map(({ head }) => 1 / head.length)) / this.#paired.cases;
    const estimate: LossEstimate = { ...this.#values, error, noise: error, stored: 1, grain };
    return clearanceOf(this.#paired, estimate, this.outcome === 'cleared');
  }

  /** More answers cannot make the fixed side better known, so only a `detect` that the user set is pursued. */
  #hasRuledOut(): boolean {
    const { detect } = this.#paired.gate;
    return detect === undefined || !exceeds(this.clearance.ruledOut ?? 0, detect);
  }

  /**
   * Equal for hypotheses that have seen the same, which are one test. Undefined where nothing has ever gone
   * wrong.
   */
  get series(): string | undefined {
    const { metric, score } = this.#paired;
    const scores = this.#pairs.map(
      ({ sampled, base, head }) => [sampled.index, [...base, ...head].map(score)] as const,
    );
    const best = Math.min(score(0), score(1));
    const isSpotless = metric.unit === 'share' && scores.every(([, own]) => own.every((one) => one === best));
    return isSpotless ? undefined : JSON.stringify(scores);
  }

  plan(): DrawRequest[] {
    const count = this.#looks[0]?.draws ?? 0;
    const sides = [this.#side];
    this.#requests =
      count === 0 ? [] : this.#pairs.slice(0, MAX_OTHERS).map(({ sampled }) => ({ sampled, count, sides }));
    if (count > 0 || this.#paired.metric.unit !== 'share') return this.#requests;
    // These only tell a broken case from a flaky one in the report. The test never sees them.
    const moved = this.#pairs.filter((pair) => gap(this.#paired.scores(pair)) !== 0);
    return moved.slice(0, MAX_CLOSE).map(({ sampled }) => ({ sampled, count: CLOSE_DRAWS, sides }));
  }

  absorb(drawn: Drawn): void {
    this.#isMissing = !isAnswered(this.#requests, drawn);
    for (const [index, request] of this.#requests.entries()) {
      const answers = drawn(request).map((draw) => draw[this.#side] ?? {});
      const readings = readingsOf(this.#paired.metric, answers);
      const pair = this.#pairs[index];
      if (pair) pair[this.#side] = [...pair[this.#side], ...readings];
      this.#answers += readings.length;
    }
    const samples = (side: SideName) =>
      this.#pairs.map((pair) => sampleOf(pair[side])).concat(this.#paired.shared);
    this.#values = this.#paired.values(samples('base'), samples('head')) ?? this.#values;
  }

  judge(threshold: number): void {
    const [paired, values] = [this.#paired, this.#values];
    const level = (this.#looks.shift()?.part ?? 0) / threshold;
    const cases = this.#pairs.map((pair) => paired.scores(pair));
    const error = permutationError(cases) / paired.cases;
    const isBeyond = paired.isBeyond(values);
    // The first look is at the first pass, and only decides whether to ask the whole suite.
    if (level === 0) {
      if (!paired.isBeyond(values, -error / 2) && this.#hasRuledOut()) this.outcome = 'cleared';
      return;
    }
    const p = isBeyond ? permutationTest(cases, level) : undefined;
    const isShown = p !== undefined && p <= level;
    const change = values.head - values.base;
    this.evidence = { ...values, answers: this.#answers, ...(p !== undefined && { p, level }) };
    if (paired.metric.quantile === undefined && cases.some(({ base, head }) => varies(base) || varies(head)))
      this.evidence.interval = intervalOfChange(paired.metric, change, error, isShown);

    const isPromising = isBeyond && paired.loss(values) > error;
    if (isShown) this.outcome = 'confirmed';
    else if (this.#isMissing && isBeyond) this.outcome = 'cut-short';
    else if (!isPromising && this.#hasRuledOut()) this.outcome = 'cleared';
    else if (this.#looks.length === 0) this.outcome = 'undecided';
  }
}
