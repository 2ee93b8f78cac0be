// The hypothesis that one side breaks a `min` or `max`, tried on fresh answers of that side.
import type { Gate, Reading } from '../core/metric.ts';
import { clamp, exceeds, mean, sum, varies, Z95 } from '../core/numbers.ts';
import type { Evidence } from '../core/result/gate.ts';
import {
  closeGroup,
  errorOfTotal,
  MAX_ROUNDS,
  otherGroup,
  type Batch,
  type Group,
  type CaseValues,
} from './bound-sampling.ts';
import type { SideName } from './contract.ts';
import { fromLog } from './e-process.ts';
import { FreshSide } from './fresh-side.ts';
import {
  isAnswered,
  type Drawn,
  type DrawRequest,
  type TestOutcome,
  type SampledCase,
  type SequentialTest,
} from './hypothesis.ts';
import {
  linearise,
  measure,
  numerator,
  rangeOf,
  readingsOf,
  sampleOf,
  samplesOf,
  type Sample,
} from './measure.ts';
import { REACH } from './sampling.ts';

export function breaks({ rule, limit }: Gate, value: number): boolean {
  return rule === 'max' ? exceeds(value, limit) : exceeds(limit, value);
}

/** Undefined where that side has no reading. */
export function breaksOnFirstPass(gate: Gate, cases: SampledCase[], side: SideName): boolean | undefined {
  const answers = cases.map((sampled) => sampled[side]);
  const value = measure(gate.metric, samplesOf(gate.metric, answers));
  return value === null ? undefined : breaks(gate, value);
}

export class BoundTest implements SequentialTest {
  outcome: TestOutcome = 'open';
  evidence?: Evidence;
  eValue = 1;
  readonly #gate: Gate;
  readonly #side: SideName;
  readonly #score: (reading: Reading) => number;
  /** Whether each score is a plain yes or no, with 1 for the answers that count against the bound. */
  readonly #isCount: boolean;
  readonly #histories: CaseValues[];
  readonly #fresh: FreshSide;
  readonly #batches: Batch[] = [];
  #groups: Group<CaseValues>[] = [];
  #rounds = 0;

  constructor(gate: Gate, cases: SampledCase[], side: SideName) {
    this.#gate = gate;
    this.#side = side;
    const measured = cases
      .map((sampled) => ({ sampled, readings: readingsOf(gate.metric, sampled[side]) }))
      .filter(({ readings }) => readings.length > 0);
    this.#isCount = gate.metric.quantile !== undefined || gate.metric.unit === 'share';
    const firstPass = measured.map(({ readings }) => sampleOf(readings));
    this.#score = scoreFor(gate, firstPass);
    this.#fresh = new FreshSide(gate.metric, firstPass);
    this.#histories = measured.map(({ sampled, readings }) => ({
      sampled,
      values: readings.map(this.#score),
    }));
  }

  plan(): DrawRequest[] {
    const isSuspect = ({ values }: CaseValues) => this.#isCount && values.some((value) => value > 0);
    const suspects = this.#histories.filter(isSuspect);
    const others = this.#histories.filter((history) => !isSuspect(history));
    const cases = this.#histories.length;
    this.#groups = [closeGroup(suspects, this.#rounds, cases), otherGroup(others, this.#rounds, cases)];
    return this.#groups.flatMap((group) => this.#requestsOf(group));
  }

  /** A shared case has one request, which goes by the PR's name. */
  #request({ sampled }: CaseValues, count: number): DrawRequest {
    return { sampled, count, sides: [sampled.isShared ? 'head' : this.#side] };
  }

  #requestsOf({ asked, count }: Group<CaseValues>): DrawRequest[] {
    return asked.map((history) => this.#request(history, count));
  }

  absorb(drawn: Drawn): void {
    if (!this.#groups.every((group) => isAnswered(this.#requestsOf(group), drawn))) {
      this.outcome = 'cut-short';
      return;
    }
    this.#rounds++;
    for (const group of this.#groups) this.#absorbGroup(group, drawn);
  }

  #absorbGroup({ members, asked, count }: Group<CaseValues>, drawn: Drawn): void {
    const answered = asked.flatMap((history) => {
      const request = this.#request(history, count);
      const answers = drawn(request).flatMap((draw) => request.sides.map((side) => draw[side] ?? {}));
      const readings = readingsOf(this.#gate.metric, answers);
      return readings.length === 0 ? [] : [{ history, readings, draws: readings.length }];
    });
    for (const { history, readings } of answered) {
      history.values.push(...readings.map(this.#score));
      const initial = readingsOf(this.#gate.metric, history.sampled[this.#side]);
      this.#fresh.add(readings, initial, members.length / answered.length);
    }
    if (answered.length > 0) this.#batches.push({ size: members.length, answered });
  }

  judge(threshold: number): void {
    const value = this.#fresh.value;
    const isLast = this.#rounds >= MAX_ROUNDS;
    if (value !== null) this.#weigh(value, threshold, isLast);
    else if (isLast) this.outcome = 'undecided';
  }

  #weigh(value: number, threshold: number, isLast: boolean): void {
    const { metric } = this.#gate;
    const [cases, rounds] = [this.#histories.length, this.#rounds];
    const excess = this.#excess(value);
    const error = errorOfTotal(this.#batches, rounds) / cases;
    // Answers that have not varied yet still may: allow for one more flip, until the rounds are spent.
    const mayVary = this.#isCount && !(isLast && this.#histories.every(({ values }) => !varies(values)));
    const flip = mayVary ? 1 / (cases * rounds * (this.#groups[0]?.count ?? 1)) : 0;
    const doubt = Math.hypot(error, flip);
    const isBroken = breaks(this.#gate, value);
    this.eValue = isBroken && excess > 0 ? eValueOf(excess / doubt, rounds) : 0;

    const answers = sum(this.#fresh.samples.map(({ readings }) => readings.length));
    this.evidence = { head: value, p: Math.min(1, 1 / this.eValue), level: 1 / threshold, answers };
    if (metric.quantile === undefined && this.#histories.some(({ values }) => varies(values))) {
      const margin = REACH * error + (this.#isCount ? 1 / (cases * rounds) : 0);
      this.evidence.interval = [
        clamp(value - margin, ...rangeOf(metric)),
        clamp(value + margin, ...rangeOf(metric)),
      ];
    }

    // The base is cleared only beyond doubt, since that can lay the blame on the PR.
    const clearance = this.#side === 'base' ? Z95 * error : 0;
    if (this.eValue >= threshold) this.outcome = 'confirmed';
    else if (!isBroken && !exceeds(excess + clearance, 0)) this.outcome = 'cleared';
    else if (isLast) this.outcome = 'undecided';
  }

  /** How far beyond the bound the answers are, on the scale of the scores. */
  #excess(value: number): number {
    const { metric, rule, limit } = this.#gate;
    if (metric.quantile === undefined) return rule === 'max' ? value - limit : limit - value;
    const beyond = sum(
      this.#fresh.samples.map(({ readings, weight }) => weight * mean(readings.map(this.#score))),
    );
    const allowed = rule === 'max' ? 1 - metric.quantile : metric.quantile;
    return beyond / sum(this.#fresh.samples.map(({ weight }) => weight)) - allowed;
  }
}

/** A bound on a quantile is a bound on a count: "p95 at most 2 s" means "at most 5% take longer than 2 s". */
function scoreFor(gate: Gate, samples: Sample[]): (reading: Reading) => number {
  if (gate.metric.quantile !== undefined) return (reading) => Number(breaks(gate, numerator(reading)));
  const linear = linearise(samples);
  return gate.rule === 'max' ? linear : (reading) => 1 - linear(reading);
}

/**
 * The e-value of bets of all sizes against a normal curve, for an estimate `distance` standard errors beyond the
 * bound (Robbins' mixture). With one side there is nothing to permute, so this test is close and not exact.
 */
function eValueOf(distance: number, rounds: number): number {
  return fromLog((distance ** 2 * rounds) / (2 * (rounds + 1))) / Math.sqrt(rounds + 1);
}
