// Two sides of one metric on the first pass: what every kind of comparison starts from.
import type { Metric, Reading } from '../core/metric.ts';
import { clamp, exceeds, mean } from '../core/numbers.ts';
import type { SuiteGate } from './contract.ts';
import type { SampledCase } from './hypothesis.ts';
import { linearise, measure, readingsOf, sampleOf, type Sample } from './measure.ts';

export interface SideValues {
  base: number;
  head: number;
}

/** One case's scores. Higher is worse. */
export interface Scores {
  base: number[];
  head: number[];
}

export interface ComparedGate extends SuiteGate {
  /** One case that breaks every time is a breach, whatever the noise in the others. */
  isGuard?: boolean;
  /** In place of `limit`: the limit in the metric's unit, given the base's value. */
  limitAt?: (base: number) => number;
}

export interface PairedCase {
  sampled: SampledCase;
  base: Reading[];
  head: Reading[];
}

/** For a `min-improvement` the hypothesis is a gain, so there "loss" and "worse" stand for their opposites. */
export class PairedMetric {
  readonly gate: ComparedGate;
  readonly metric: Metric;
  /** The cases with a reading on both sides that can differ. */
  readonly pairs: PairedCase[] = [];
  /** The cases that are the same on both sides by construction. */
  readonly shared: Sample[] = [];
  /** Undefined where no case has a reading on both sides. */
  readonly initial: SideValues | undefined;
  /** A reading as a number, higher for worse. */
  readonly score: (reading: Reading) => number;
  /** 1 where a higher reading is worse, and else -1. */
  readonly sign: number;
  /** Each side's sum over `pairs` of their mean scores on the first pass. */
  readonly #totals = { base: 0, head: 0 };

  constructor(gate: ComparedGate, cases: SampledCase[]) {
    this.gate = gate;
    this.metric = gate.metric;
    this.sign = (gate.metric.better === 'lower') === (gate.rule !== 'min-improvement') ? 1 : -1;
    for (const sampled of cases) {
      const [base, head] = [readingsOf(gate.metric, sampled.base), readingsOf(gate.metric, sampled.head)];
      if (base.length === 0 || head.length === 0) continue;
      if (sampled.isShared) this.shared.push(sampleOf(head));
      else this.pairs.push({ sampled, base, head });
    }
    const [base, head] = [
      this.pairs.map((pair) => sampleOf(pair.base)),
      this.pairs.map((pair) => sampleOf(pair.head)),
    ];
    this.initial = this.values([...base, ...this.shared], [...head, ...this.shared]);
    const linear = linearise([...base, ...head, ...this.shared]);
    this.score = (reading) => this.sign * linear(reading);
    for (const pair of this.pairs) {
      const scores = this.scores(pair);
      this.#totals.base += mean(scores.base);
      this.#totals.head += mean(scores.head);
    }
  }

  get cases(): number {
    return this.pairs.length + this.shared.length;
  }

  values(baseSamples: Sample[], headSamples: Sample[]): SideValues | undefined {
    const [base, head] = [measure(this.metric, baseSamples), measure(this.metric, headSamples)];
    return base === null || head === null ? undefined : { base, head };
  }

  /** The sides' values, once the sums over `pairs` of their mean scores have come to these. */
  valuesAt(totals: SideValues): SideValues {
    const at = (side: keyof SideValues) =>
      (this.initial?.[side] ?? 0) + (this.sign * (totals[side] - this.#totals[side])) / this.cases;
    return { base: at('base'), head: at('head') };
  }

  scores({ base, head }: { base: Reading[]; head: Reading[] }): Scores {
    return { base: base.map(this.score), head: head.map(this.score) };
  }

  loss({ base, head }: SideValues): number {
    return this.sign * (head - base);
  }

  /** An amount in the terms of the gate's limit, turned into the metric's unit. */
  inUnit(amount: number, { base }: SideValues): number {
    return this.gate.isRelative ? amount * Math.abs(base) : amount;
  }

  /** What the PR may lose, in the metric's unit. */
  limit(values: SideValues): number {
    const { limit, used = 0, limitAt } = this.gate;
    return limitAt?.(values.base) ?? this.inUnit(limit - clamp(used, 0, Math.max(0, limit)), values);
  }

  /** A change equal to the limit is on the PR's side: no breach, and enough of a gain. */
  isBeyond(values: SideValues, margin = 0): boolean {
    const [loss, limit] = [this.loss(values) - margin, this.limit(values)];
    return this.gate.rule === 'min-improvement' ? !exceeds(limit, loss) : exceeds(loss, limit);
  }
}

/** How much worse a case is on the PR, with rounding taken for no change. */
export function gap({ base, head }: Scores): number {
  const [before, after] = [mean(base), mean(head)];
  return exceeds(after, before) || exceeds(before, after) ? after - before : 0;
}
