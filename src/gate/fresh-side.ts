import type { Metric, Reading } from '../core/metric.ts';
import { measure, type Sample } from './measure.ts';

/** One side's fresh readings over some rounds, weighted so that each round stands for the whole suite. */
export class FreshSide {
  readonly samples: Sample[] = [];
  readonly #metric: Metric;
  readonly #firstPass: Sample[];
  /** The first pass's readings of the same cases, with the same weights. */
  readonly #onFirstPass: Sample[] = [];
  #isPartial = false;

  /** `firstPass` holds every case. */
  constructor(metric: Metric, firstPass: Sample[]) {
    this.#metric = metric;
    this.#firstPass = firstPass;
  }

  add(readings: readonly Reading[], initial: readonly Reading[], weight: number): void {
    this.samples.push({ readings, weight });
    this.#onFirstPass.push({ readings: initial, weight });
    if (weight !== 1) this.#isPartial = true;
  }

  /** Where only some cases were asked, the first pass tells how untypical they are, and that is taken off. */
  get value(): number | null {
    const value = measure(this.#metric, this.samples);
    if (value === null || !this.#isPartial) return value;
    const [whole, part] = [measure(this.#metric, this.#firstPass), measure(this.#metric, this.#onFirstPass)];
    return whole === null || part === null ? value : value + whole - part;
  }
}
