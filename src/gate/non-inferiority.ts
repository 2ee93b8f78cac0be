// The rule for clearing: a sequential non-inferiority test. A gate passes once a loss of `detect` is ruled out,
// by a likelihood ratio against a harmless change, and the estimate does not look like a breach.
import { runsToOne, type Gate } from '../core/metric.ts';
import { clamp, exceeds, Z95 } from '../core/numbers.ts';
import { breaksGuard } from './conviction.ts';
import type { Findings } from './findings.ts';
import type { Clearance } from './hypothesis.ts';
import type { LossEstimate } from './loss-estimate.ts';
import type { PairedMetric } from './paired-metric.ts';

/** The chance that a loss of `detect` passes, over all rounds. */
const MISSES = 0.1;
/** Standard errors that rule a loss out. One look would need 1.28; this allows for a look after every round. */
const Z_CLEAR = 2.1;
/** Evidence that the sides differ makes a loss likelier, so the likelihood ratio must grow by as much, up to this. */
const MAX_SUSPICION = 50;
/** A fitted `detect` is this many times the limit, plus this many times the suite's noise. */
const FITTED = { limit: 2, noise: 0.78 };
/** On a share or score it starts from at least this limit, as chasing a finer one would cost many calls. */
const FINEST_LIMIT = 0.02;

/** The estimate by which the gate passes, if there is one. */
export function clearingEstimate(findings: Findings): LossEstimate | undefined {
  const { paired, pooled, fresh, eValue } = findings;
  if (breaksGuard(findings) || (paired.metric.unit === 'share' && findings.unsettled.length > 0))
    return undefined;
  if (clears(paired, pooled, eValue)) return pooled;
  if (!fresh) return undefined;
  // Stored answers that show far more of a loss than fresh ones do have drifted (Hausman's test).
  const chance = Math.sqrt(Math.max(0, fresh.error ** 2 - pooled.error ** 2));
  const hasDrifted = paired.loss(pooled) - paired.loss(fresh) > 3 * chance;
  return hasDrifted && clears(paired, fresh, eValue) ? fresh : undefined;
}

export function clears(paired: PairedMetric, estimate: LossEstimate, eValue: number): boolean {
  const z = Math.sqrt(Z_CLEAR ** 2 + 2 * Math.log(clamp(eValue, 1, MAX_SUSPICION)));
  // A fitted `detect` spends no calls on failures that no answer has hinted at. It grows to cover them.
  const unseen = paired.gate.detect === undefined ? 0 : unseenLoss(paired.gate, estimate);
  // Such failures would add variance of their own, which is allowed for as in Wilson's interval.
  const bound = upperBound(paired, estimate, unseen / 2 + Math.hypot(z * estimate.error, unseen / 2));
  return !exceeds(bound, detectOf(paired, estimate)) && !isSuspect(paired, estimate);
}

/** Whether the estimate is beyond the limit, and further above zero than noise easily explains. */
export function isSuspect(paired: PairedMetric, estimate: LossEstimate): boolean {
  return paired.isBeyond(estimate) && exceeds(paired.loss(estimate), Z95 * estimate.error);
}

/** What the answers rule out, in the terms of the gate's limit. */
export function clearanceOf(paired: PairedMetric, estimate: LossEstimate, isCleared: boolean): Clearance {
  const { gate } = paired;
  const margin = detectOf(paired, estimate);
  const doubt = Math.hypot(Z_CLEAR * estimate.error, unseenLoss(gate, estimate));
  // A gain may be luck, so it does not make the test look sharper than its noise allows.
  const sharpest = Math.min(
    gate.detect === undefined ? Infinity : margin,
    Math.max(paired.limit(estimate), doubt),
  );
  const ruledOut = Math.max(upperBound(paired, estimate, doubt), sharpest);
  const scale = paired.inUnit(1, estimate);
  if (scale === 0) return {};
  const inTerms = (amount: number) => Math.min(amount / scale, runsToOne(gate.metric.unit) ? 1 : Infinity);
  return {
    detect: gate.detect ?? inTerms(isCleared ? Math.max(margin, ruledOut) : margin),
    ruledOut: inTerms(ruledOut),
  };
}

/** The smallest loss that is less likely than the likeliest harmless one, by the ratio that `doubt` stands for. */
function upperBound(paired: PairedMetric, estimate: LossEstimate, doubt: number): number {
  const loss = paired.loss(estimate);
  const harmless = clamp(loss, 0, Math.max(0, paired.limit(estimate)));
  return loss + Math.hypot(loss - harmless, doubt);
}

/** Cases that have never failed still may, which no variance shows. More frequent failures would have been seen. */
function unseenLoss(gate: Gate, { grain }: LossEstimate): number {
  return runsToOne(gate.metric.unit) ? 1 - MISSES ** grain : 0;
}

/** The answers that rule out unseen failures as frequent as `detect`. */
export function answersForUnseen(gate: Gate, detect: number): number {
  return runsToOne(gate.metric.unit) && detect < 1 ? Math.log(MISSES) / Math.log(1 - detect) : 0;
}

function detectOf(paired: PairedMetric, estimate: LossEstimate): number {
  const { gate } = paired;
  if (gate.detect !== undefined) return paired.inUnit(gate.detect, estimate);
  return fittedDetect(gate, paired.inUnit(gate.limit, estimate), estimate);
}

/**
 * In the metric's unit. It keeps the calls for each case about level, whatever the suite's size and noise. Half of
 * what a stored history takes off the noise goes into a finer margin, and half into fewer calls.
 */
export function fittedDetect(
  gate: Gate,
  limit: number,
  { noise, stored }: Pick<LossEstimate, 'noise' | 'stored'>,
): number {
  const withHistory = noise * Math.sqrt((1 + 1 / stored) / 2);
  return (
    FITTED.limit * Math.max(limit, runsToOne(gate.metric.unit) ? FINEST_LIMIT : 0) +
    (FITTED.noise * (noise + withHistory)) / 2
  );
}
