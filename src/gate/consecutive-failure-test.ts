// The hypothesis that a guard or a critical case broke, where the base cannot be asked again. One stored pass
// could have been luck, so no test on the whole suite can show this. But a case that then fails every one of
// many times hardly ever passes: whatever its true rate, the chance of a pass and then this streak is under
// 0.7%.
import { varies } from '../core/numbers.ts';
import {
  isAnswered,
  type Drawn,
  type DrawRequest,
  type TestOutcome,
  type SequentialTest,
} from './hypothesis.ts';
import { readingsOf } from './measure.ts';
import { gap, type PairedMetric, type PairedCase } from './paired-metric.ts';
import { CLEAR_GAP, CLOSE_DRAWS, MAX_CLOSE } from './sampling.ts';

/** Most flaky cases drop out in the first step. A few of those left are enough to prove the hypothesis. */
const STEPS = [
  { count: CLOSE_DRAWS, cases: MAX_CLOSE },
  { count: 12, cases: 20 },
  { count: 45, cases: 5 },
];

export class ConsecutiveFailureTest implements SequentialTest {
  outcome: TestOutcome = 'open';
  readonly #paired: PairedMetric;
  readonly #allowed: number;
  readonly #steps = [...STEPS];
  #broken: PairedCase[];
  #fixed: PairedCase[];
  #requests: DrawRequest[] = [];

  /** It holds when the cases that broke outnumber those that were fixed by more than `allowed`. */
  constructor(paired: PairedMetric, allowed = 0) {
    this.#paired = paired;
    this.#allowed = allowed;
    const moved = (sign: number) =>
      paired.pairs.filter((pair) => sign * gap(paired.scores(pair)) >= CLEAR_GAP);
    [this.#broken, this.#fixed] = [moved(1), moved(-1)];
    if (this.#broken.length <= this.#allowed) this.outcome = 'cleared';
  }

  /** The cases that have failed every time so far. */
  get ids(): string[] {
    return this.#broken.map(({ sampled }) => sampled.id);
  }

  plan(): DrawRequest[] {
    const { count, cases } = this.#steps.shift() ?? { count: 0, cases: 0 };
    const asked = [...this.#broken.slice(0, cases), ...this.#fixed.slice(0, cases)];
    this.#requests = asked.map(({ sampled }) => ({ sampled, count, sides: ['head'] }));
    return this.#requests;
  }

  absorb(drawn: Drawn): void {
    if (!isAnswered(this.#requests, drawn)) this.outcome = 'cut-short';
    const { metric, score } = this.#paired;
    const fresh = new Map(
      this.#requests.map((request) => [request.sampled, drawn(request).map(({ head = {} }) => head)]),
    );
    const goesOn = ({ sampled, head }: PairedCase) =>
      !varies([...head, ...readingsOf(metric, fresh.get(sampled) ?? [])].map(score));
    this.#broken = this.#broken.filter(goesOn);
    this.#fixed = this.#fixed.filter(goesOn);
  }

  judge(): void {
    const asked = new Set(this.#requests.map(({ sampled }) => sampled));
    if (this.#broken.length <= this.#allowed) this.outcome = 'cleared';
    else if (this.#steps.length > 0) return;
    else if (this.#broken.length - this.#fixed.length <= this.#allowed) this.outcome = 'cleared';
    else this.outcome = this.#broken.some(({ sampled }) => asked.has(sampled)) ? 'confirmed' : 'undecided';
  }
}
