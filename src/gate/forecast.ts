// What the gate is likely to ask, before any call.
import type { Gate, Metric } from '../core/metric.ts';
import { mean, sum } from '../core/numbers.ts';
import type { CaseReadings } from './contract.ts';
import { MAX_RECHECKS } from './first-pass.ts';
import { linearise, measure, readingsOf, sampleOf } from './measure.ts';
import { answersForUnseen, fittedDetect } from './non-inferiority.ts';
import { allowedRounds } from './preference-test.ts';
import { allowedCalls, MAX_CLOSE, MAX_FOLLOW_UPS } from './sampling.ts';
import { freedomOf, seriesOf } from './series.ts';

/** On a harmless PR with one stored answer a case, as `npm run bench:gate` measures it. Large suites need fewer. */
const LIKELY = { forEachCase: 2.5, most: 2400 };
/** A harmless PR is cleared, on average, when the standard error is `detect` over this. */
const ERRORS_IN_DETECT = 2.6;
/** The variance of one answer, where no case has two. For a share, it is that of 12% of answers flipping. */
const ASSUMED_VARIANCE: Partial<Record<Metric['unit'], number>> = { share: 0.06, score: 0.01 };

/**
 * The answers that confirming one metric takes beyond the first pass, both sides together. `likely` is for a
 * harmless PR and a fitted `detect`; `worst` is all that the most demanding of the gates is allowed.
 */
export function confirmationAnswers(cases: number, gates: Gate[] = []): { likely: number; worst: number } {
  if (cases === 0) return { likely: 0, worst: 0 };
  const likely = Math.min(Math.ceil(LIKELY.forEachCase * cases), LIKELY.most);
  if (gates.length > 0 && gates.every(({ metric }) => metric.isPairwise)) {
    const pairs = gates.map((gate) => allowedRounds(cases, gate)).map(({ asked, rounds }) => asked * rounds);
    // A harmless PR takes about half a round.
    return { likely: Math.min(cases, likely), worst: 2 * Math.max(...pairs) };
  }
  const allowed = Math.max(allowedCalls(cases, {}), ...gates.map((gate) => allowedCalls(cases, gate)));
  const followUps = 2 * MAX_FOLLOW_UPS * Math.min(cases, 2 * MAX_CLOSE);
  return {
    likely,
    // The last round may start just short of the allowance, and adds a quarter.
    worst: Math.min(cases, MAX_RECHECKS) + Math.ceil(1.25 * allowed) + followUps,
  };
}

export interface DetectionCost {
  /** In the terms of the gate's limit. */
  detect: number;
  /** Beyond the first pass, on a harmless PR. */
  answers: number;
  /** No stored answers show the suite's noise, so a usual one was taken. */
  isAssumed?: true;
}

type StoredCase = Pick<CaseReadings, 'base' | 'history' | 'steadiness'>;

/** What the gate's own `detect` costs, and then smaller ones. Empty where the noise cannot be told. */
export function forecastDetection(gate: Gate, cases: StoredCase[]): DetectionCost[] {
  const { metric } = gate;
  const samples = cases.map(({ base, history = [] }) => sampleOf(readingsOf(metric, base.concat(history))));
  const known = storedVariance(metric, cases);
  const variance = known ?? ASSUMED_VARIANCE[metric.unit];
  const scale = gate.isRelative ? Math.abs(measure(metric, samples) ?? 0) : 1;
  if (variance === undefined || scale === 0 || cases.length === 0 || metric.quantile !== undefined) return [];

  const stored = metric.isTiming ? 1 : Math.max(1, mean(samples.map(({ readings }) => readings.length)));
  const noise = Math.sqrt((2 * variance) / cases.length);
  function costOf(detect: number, isFitted: boolean): DetectionCost {
    const eachSide = ((ERRORS_IN_DETECT * noise) / (detect * scale)) ** 2;
    const forNoise = eachSide > stored ? eachSide : 1 / (2 / eachSide - 1 / stored);
    const head = Math.max(1, forNoise, isFitted ? 0 : answersForUnseen(gate, detect) / cases.length);
    const answers = Math.round(cases.length * (head - 1 + Math.max(0, head - stored)));
    return {
      detect,
      answers: Math.min(answers, allowedCalls(cases.length, { detect })),
      ...(known === undefined && { isAssumed: true }),
    };
  }
  const own = gate.detect ?? fittedDetect(gate, gate.limit * scale, { noise, stored }) / scale;
  const smaller = [0.75 * own, 0.5 * own].filter((detect) => detect > gate.limit);
  return [costOf(own, gate.detect === undefined), ...smaller.map((detect) => costOf(detect, false))];
}

/** The mean over the cases of which it is known. */
function storedVariance(metric: Metric, cases: StoredCase[]): number | undefined {
  const readings = cases.map(({ base, history = [] }) => readingsOf(metric, base.concat(history)));
  const score = linearise(readings.map(sampleOf));
  const variances = cases.flatMap(({ steadiness }, index) => {
    const series = seriesOf((readings[index] ?? []).map(score));
    return steadiness?.[metric.name]?.[0] ?? (series.count > 1 ? series.scatter / freedomOf(series) : []);
  });
  // A few cases with repeats are the ones that moved, and would overstate the noise.
  return variances.length * 2 >= cases.length && cases.length > 0
    ? sum(variances) / variances.length
    : undefined;
}
