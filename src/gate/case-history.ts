// All that is known about one case on one metric. Scores are higher for worse.
import type { Readings } from '../core/metric.ts';
import { exceeds } from '../core/numbers.ts';
import type { DrawnReadings } from './contract.ts';
import type { ScorePair } from './e-process.ts';
import type { SampledCase } from './hypothesis.ts';
import { readingsOf } from './measure.ts';
import type { PairedCase, PairedMetric, Scores } from './paired-metric.ts';
import { CLEAR_GAP } from './sampling.ts';
import { EMPTY, freedomOf, isVaried, joined, seriesOf, type Series } from './series.ts';

/** What earlier prompts say of a case's noise counts for at most this many answers, as prompts differ. */
const MAX_EARLIER_FREEDOM = 4;

export class CaseHistory {
  readonly sampled: SampledCase;
  /** What each side had before any draw. The base's includes its stored history. */
  readonly first: { base: Series; head: Series };
  /** The loss by those. */
  readonly firstLoss: number;
  /** The base's answers from earlier runs, until they prove stale. */
  stored: Series;
  /** The base's answers from this run. */
  fresh: Series;
  head: Series;
  /** How many pairs were drawn after the first pass. */
  pairs = 0;
  /** Asked only because the stored answer failed. In an estimate it would flatter the base, so it only steers. */
  readonly #recheck: Series;
  readonly #paired: PairedMetric;
  readonly #earlier: Series = EMPTY;

  constructor(paired: PairedMetric, { sampled, base, head }: PairedCase) {
    const { metric, score } = paired;
    this.#paired = paired;
    const read = (answers?: Readings[]) =>
      answers ? seriesOf(readingsOf(metric, answers).map(score)) : EMPTY;
    const [own, history] = [seriesOf(base.map(score)), metric.isTiming ? EMPTY : read(sampled.history)];
    this.sampled = sampled;
    this.stored = sampled.baseIsOld ? joined(own, history) : history;
    this.fresh = sampled.baseIsOld ? EMPTY : own;
    this.head = seriesOf(head.map(score));
    this.first = { base: this.base, head: this.head };
    this.firstLoss = this.head.mean - this.base.mean;
    this.#recheck = read(sampled.recheck && [sampled.recheck]);

    const [variance, known] = sampled.steadiness?.[metric.name] ?? [0, 0];
    // The stored answers are among those that the steadiness came from.
    const freedom = Math.min(MAX_EARLIER_FREEDOM, known - freedomOf(this.stored));
    if (freedom > 0) this.#earlier = { count: freedom + 1, mean: 0, scatter: variance * freedom };
  }

  /** Takes the whole pairs, and the PR's answers in the first `alone` draws, which asked for no more. */
  read(draws: DrawnReadings[], alone: number): Scores & { pairs: ScorePair[] } {
    const { metric, score } = this.#paired;
    const found: ReturnType<CaseHistory['read']> = { base: [], head: [], pairs: [] };
    for (const [turn, draw] of draws.entries()) {
      const [base, head] = [draw.base?.[metric.name], draw.head?.[metric.name]];
      if (head === undefined || (base === undefined && turn >= alone)) continue;
      found.head.push(score(head));
      if (base === undefined) continue;
      found.base.push(score(base));
      found.pairs.push({ base: score(base), head: score(head) });
    }
    return found;
  }

  add({ base, head }: Scores): void {
    this.fresh = joined(this.fresh, seriesOf(base));
    this.head = joined(this.head, seriesOf(head));
    this.pairs += base.length;
  }

  /** How much worse the base scores in this run than it did before. */
  get drift(): number {
    return this.stored.count === 0 || this.fresh.count === 0 ? 0 : this.fresh.mean - this.stored.mean;
  }

  /** This run's answers take the place of the stored ones. */
  retireStored(): void {
    this.stored = EMPTY;
    this.first.base = { ...this.first.base, mean: this.fresh.mean };
  }

  /** Every answer of the base that is still trusted. */
  get base(): Series {
    return joined(this.stored, this.fresh);
  }

  /** The loss by the base's newest answers, a recheck among them. */
  get latestLoss(): number {
    const today = joined(this.fresh, this.#recheck);
    const loss = this.head.mean - (today.count > 0 ? today : this.stored).mean;
    return exceeds(Math.abs(loss), 0) ? loss : 0;
  }

  /** Whether the sides' answers have differed, while neither side has contradicted itself in this run. */
  get hasMovedSteadily(): boolean {
    if (isVaried(this.head) || isVaried(joined(this.fresh, this.#recheck))) return false;
    const move = Math.max(Math.abs(this.firstLoss), Math.abs(this.latestLoss));
    return this.#paired.metric.unit === 'share' ? move >= CLEAR_GAP : exceeds(move, 0);
  }

  get hasVaried(): boolean {
    const today = joined(this.fresh, this.#recheck);
    return isVaried(this.stored) || isVaried(today) || isVaried(this.head) || isVaried(this.#earlier);
  }

  /** The evidence on its noise. Until both sides have two answers, the gap between them may be noise too. */
  get spread(): { scatter: number; freedom: number } {
    const [base, head] = [joined(this.base, this.#recheck), this.head];
    const parts = Math.min(base.count, head.count) < 2 ? [joined(base, head)] : [base, head];
    let [scatter, freedom] = [this.#earlier.scatter, freedomOf(this.#earlier)];
    for (const part of parts) [scatter, freedom] = [scatter + part.scatter, freedom + freedomOf(part)];
    return { scatter, freedom };
  }
}
