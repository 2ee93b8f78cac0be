// The rule for convicting: an anytime-valid test. The e-process must show that the sides differ, which alone keeps
// false alarms within the run's budget. Sides may differ and be equally good, so the net loss must show too.
import { exceeds, sum, Z95 } from '../core/numbers.ts';
import type { Findings } from './findings.ts';
import { CLEAR_GAP, CLOSE_DRAWS } from './sampling.ts';

/** Standard errors above zero for a net loss. It is looked at after every round, so 1.96 would be too few. */
const Z_REPEATED = 2.8;

/** `isLast`: no more calls are allowed, so the best estimate is held against the limit as it is. */
export function convicts(findings: Findings, threshold: number, isLast: boolean): boolean {
  return findings.eValue >= threshold && (showsNetLoss(findings, isLast) || breaksGuard(findings));
}

function showsNetLoss(findings: Findings, isLast: boolean): boolean {
  const { paired, fresh } = findings;
  if (!fresh) return false;
  // Answers that have not varied yet still may, so a loss must be about two answers' worth.
  const doubt = Math.max(Z_REPEATED * fresh.error, Z95 * fresh.grain * largestMove(findings));
  return exceeds(paired.loss(fresh), doubt) && paired.isBeyond(fresh, isLast ? 0 : fresh.error);
}

function largestMove({ paired, histories }: Findings): number {
  if (paired.metric.unit === 'share') return 1;
  return histories.reduce((most, { latestLoss }) => Math.max(most, Math.abs(latestLoss)), 0);
}

/** Other cases' noise must not hide one that breaks a guard every time. Only a clear gain makes up for it. */
export function breaksGuard({ paired, pooled, histories }: Findings): boolean {
  if (!paired.gate.isGuard || !exceeds(paired.loss(pooled) + Z95 * pooled.error, 0)) return false;
  const steady = histories.filter((one) => one.pairs >= CLOSE_DRAWS && Math.abs(one.latestLoss) >= CLEAR_GAP);
  return sum(steady.map(({ latestLoss }) => Math.sign(latestLoss))) > 0;
}
