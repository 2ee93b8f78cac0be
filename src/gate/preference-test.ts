// The test of a `prefer` check. A judge's verdict is one reading of a pair, and any rewording wins some cases and loses
// others for good, so the case is the unit: a sign-flip test on each case's losses less its wins.
// docs/internals/preference.md has the proof.
import type { Gate, Metric, Readings } from '../core/metric.ts';
import { exceeds, mean, scatter, sum, varies, Z95 } from '../core/numbers.ts';
import type { Evidence } from '../core/result/gate.ts';
import type { FirstPass } from './first-pass.ts';
import {
  BOTH_SIDES,
  type Clearance,
  type Drawn,
  type DrawRequest,
  type SampledCase,
  type SequentialTest,
  type TestOutcome,
} from './hypothesis.ts';
import { numerator, readingsOf } from './measure.ts';
import { allowedCalls, intervalOfChange } from './sampling.ts';
import { signFlipTest } from './sign-flip.ts';

/** Two answers, and a verdict on them in each order. */
const CALLS_FOR_A_PAIR = 4;
const USUAL_ROUNDS = 8;
/** The part of the test's chance of a false alarm that all looks before the last may spend. */
const EARLY_SHARE = 0.2;
/** When so many repeats have all come out as before, more will tell nothing new. */
const STEADY_REPEATS = 30;
/** At this p-value the answers look like a breach, and are not cleared. */
const SUSPICIOUS = 0.05;
/** The share of the verdicts that may be missing from a test that ends undecided. */
const TOLERATED_MISSING = 0.02;
/** The loss of a PR that loses 3 to 1 with no ties. No fitted `detect` is larger. */
const MAX_DETECT = 0.5;
/** In standard errors: the fitted `detect`, and how far below it the estimate must lie. */
const ERRORS = { inRounds: { detect: 2, margin: 2 }, atOnce: { detect: 3, margin: 1.3 } };

/** Each of these answers of the PR's as 1 for a loss, 0 for a tie or -1 for a win. */
export function lossesIn(metric: Metric, head: readonly Readings[]): number[] {
  return readingsOf(metric, head).map((reading) => 1 - 2 * numerator(reading));
}

/** How many of these cases each round asks again, and the most rounds. It is all, unless one round would cost too much. */
export function allowedRounds(cases: number, gate: Gate): { asked: number; rounds: number } {
  const pairs = Math.floor(allowedCalls(cases, gate) / CALLS_FOR_A_PAIR);
  const asked = Math.min(cases, pairs);
  const affordable = asked === 0 ? 0 : Math.floor(pairs / asked);
  return { asked, rounds: gate.detect === undefined ? Math.min(USUAL_ROUNDS, affordable) : affordable };
}

interface JudgedCase {
  sampled: SampledCase;
  first: number[];
  fresh: number[];
  /** Fresh pairs that got no verdict. */
  missing: number;
}

export class PreferenceTest implements SequentialTest {
  outcome: TestOutcome = 'open';
  evidence?: Evidence;
  clearance?: Clearance;
  readonly #gate: Gate;
  readonly #cases: JudgedCase[];
  /** The cases whose sides can differ. */
  readonly #differing: JudgedCase[];
  /** Those of them that each round asks again. */
  readonly #asked: JudgedCase[];
  /** 0 where the first pass is all there is. */
  readonly #rounds: number;
  readonly #detect: number;
  #round = 0;

  constructor({ cases, confirm, canAskAgain }: FirstPass, gate: Gate) {
    this.#gate = gate;
    this.#cases = cases
      .map((sampled) => ({ sampled, first: lossesIn(gate.metric, sampled.head), fresh: [], missing: 0 }))
      .filter(({ first }) => first.length > 0);
    this.#differing = this.#cases.filter(({ sampled }) => !sampled.isShared);
    const { asked, rounds } = allowedRounds(this.#differing.length, gate);
    const canAsk = confirm && canAskAgain.base && canAskAgain.head;
    this.#asked = canAsk ? this.#differing.slice(0, asked) : this.#differing;
    this.#rounds = canAsk ? rounds : 0;
    this.#detect = gate.detect ?? this.#fittedDetect();

    if (this.#cases.length === 0) this.outcome = 'undecided';
    else if (this.#differing.length === 0) this.outcome = 'cleared';
    else if (canAsk && this.#clears()) this.outcome = 'cleared';
  }

  get canConvict(): boolean {
    return this.#differing.length > 0;
  }

  plan(): DrawRequest[] {
    if (this.#rounds === 0) return [];
    const pairwise = this.#gate.metric.name;
    return this.#asked.map(({ sampled }) => ({ sampled, count: 1, sides: BOTH_SIDES, pairwise }));
  }

  absorb(drawn: Drawn): void {
    if (this.#rounds === 0) return;
    this.#round++;
    for (const one of this.#asked) {
      const [loss] = lossesIn(this.#gate.metric, [drawn({ sampled: one.sampled, count: 1 })[0]?.head ?? {}]);
      if (loss === undefined) one.missing++;
      else one.fresh.push(loss);
    }
  }

  judge(threshold: number): void {
    const isLast = this.#round >= this.#rounds || this.#isSteady();
    const early = this.#rounds > 1 ? EARLY_SHARE / (this.#rounds - 1) : 0;
    const level = (isLast ? 1 - early * (this.#round - 1) : early) / threshold;
    // A stored answer may have been lucky, and every PR meets the same one. So where there are fresh pairs, only they convict.
    const trusted = this.#asked.map(({ first, fresh }) => (this.#rounds === 0 ? first : fresh));
    const p = signFlipTest(trusted.map(sum));
    const { loss, error } = this.#estimate(trusted);
    const missing =
      sum(this.#asked.map((one) => one.missing)) / Math.max(1, this.#round * this.#asked.length);

    if (p <= level && exceeds(loss, this.#gate.limit)) this.outcome = 'confirmed';
    else if (this.#clears()) this.outcome = 'cleared';
    else if (missing > (isLast ? TOLERATED_MISSING : 0.5)) this.outcome = 'cut-short';
    else if (isLast) this.outcome = 'undecided';
    const isConfirmed = this.outcome === 'confirmed';
    this.evidence = {
      base: (1 + loss) / 2,
      head: (1 - loss) / 2,
      ...(this.#asked.some(({ fresh }) => varies(fresh)) && {
        interval: intervalOfChange(this.#gate.metric, -loss, error, isConfirmed),
      }),
      p,
      level,
      answers: 2 * sum(this.#asked.map(({ fresh }) => fresh.length)),
    };
  }

  get #errors() {
    return this.#rounds === 0 ? ERRORS.atOnce : ERRORS.inRounds;
  }

  /** One more decided pair is allowed for, since ties so far do not show that there are only ties. */
  #fittedDetect(): number {
    const decided = sum(this.#differing.map(({ first }) => mean(first.map(Math.abs))));
    const error = Math.sqrt(decided + 1) / this.#cases.length;
    const { limit } = this.#gate;
    return limit + Math.min(Math.max(MAX_DETECT - limit, limit), this.#errors.detect * error);
  }

  /** The proof needs this to give the same answer when any case's wins and losses are swapped. */
  #isSteady(): boolean {
    const repeats = sum(this.#asked.map(({ fresh }) => Math.max(0, fresh.length - 1)));
    return repeats >= STEADY_REPEATS && !this.#asked.some(({ fresh }) => varies(fresh));
  }

  /** Whether the first pass differs from the fresh pairs by more than chance, as it does when the model has changed. */
  #isStale(): boolean {
    const first = this.#estimate(this.#asked.map((one) => one.first));
    const fresh = this.#estimate(this.#asked.map((one) => one.fresh));
    return Math.abs(first.loss - fresh.loss) > Z95 * Math.hypot(first.error, fresh.error);
  }

  /** Whether a loss of `detect` is ruled out, by every pair that can be trusted. One that got no verdict counts as lost. */
  #clears(): boolean {
    const isStale = this.#isStale();
    const pairs = this.#differing.map(({ first, fresh, missing }) =>
      (isStale ? [] : first).concat(fresh, Array<number>(missing).fill(1)),
    );
    const { loss, error } = this.#estimate(pairs);
    const most = loss + this.#errors.margin * error;
    const isRuledOut = !exceeds(most, this.#detect);
    this.clearance = { detect: this.#detect, ...(most < 1 && { ruledOut: Math.max(most, this.#detect) }) };
    return isRuledOut && !(exceeds(loss, this.#gate.limit) && signFlipTest(pairs.map(sum)) <= SUSPICIOUS);
  }

  /**
   * The net loss on the whole suite, from these cases that differ, with its standard error on these very cases.
   * Until most have been asked twice, all that they differ by is taken for noise.
   */
  #estimate(byCase: number[][]): { loss: number; error: number } {
    const cases = byCase.filter(({ length }) => length > 0);
    if (cases.length === 0) return { loss: 0, error: Infinity };
    const all = cases.flat();
    const repeats = all.length - cases.length;
    const variance =
      2 * repeats >= cases.length
        ? (sum(cases.map(scatter)) + 1) / repeats
        : (sum(all.map(Math.abs)) + 1) / all.length;
    const scale = this.#differing.length / this.#cases.length / cases.length;
    return {
      loss: scale * sum(cases.map(mean)),
      error: scale * Math.sqrt(Math.min(1, variance) * sum(cases.map(({ length }) => 1 / length))),
    };
  }
}
