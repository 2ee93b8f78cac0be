// The rule for choosing the next calls: Neyman allocation. A case is asked at a rate in proportion to the standard
// deviation of its answers, which gives the estimate the least variance for the calls.
import { clamp, sum } from '../core/numbers.ts';
import type { CaseHistory } from './case-history.ts';
import { breaksGuard } from './conviction.ts';
import type { Findings } from './findings.ts';
import { BOTH_SIDES } from './hypothesis.ts';
import { clears, isSuspect } from './non-inferiority.ts';
import type { CaseOutlook } from './outlook.ts';
import type { Allotment, RoundPlan } from './round-plan.ts';
import { FEWEST_DRAWS, MAX_CLOSE } from './sampling.ts';

/** A round asks one case at most this often, as its answers may change what is best. */
const MAX_RATE = 6;
/** A round makes a draw for this share of the cases, or adds this share to the calls so far if that is more. */
const ROUND = { ofCases: 0.4, ofCalls: 0.25, mostCalls: 1200 };
/** A case that has always passed may be the one that broke, so each is allowed this much of the suite's noise. */
const LEAST_NOISE = 0.2;

export interface TestProgress {
  rounds: number;
  calls: number;
  /** The e-value that convicts. */
  threshold: number;
}

export function nextRound(findings: Findings, progress: TestProgress): RoundPlan {
  const { paired, outlook, pooled, uncounted, eValue } = findings;
  const isSuspected = isSuspect(paired, pooled);
  const lacksEvidence = (isSuspected || breaksGuard(findings)) && eValue < progress.threshold;
  const followed = new Set(findings.unsettled.concat(lacksEvidence ? clearlyWorse(findings) : []));
  // The other cases have nothing to add while no answer has varied, or once their noise is known well enough.
  if (followed.size > 0 && (outlook.isSteady || clears(paired, pooled, eValue)))
    return { requests: [...followed].map(({ sampled }) => ({ sampled, count: 1, sides: BOTH_SIDES })) };

  // Only pairs can convict. Until that is in sight, a well-known base need not be asked.
  const sides = !isSuspected && findings.rounds.favoursHead(outlook) ? (['head'] as const) : BOTH_SIDES;
  const cases = outlook.cases.length;
  const calls = Math.max(ROUND.ofCases * cases * sides.length, ROUND.ofCalls * progress.calls);
  const draws = clamp(calls, FEWEST_DRAWS, Math.max(ROUND.mostCalls, cases / 10)) / sides.length;
  const rateOf = neymanRates(findings, draws);
  const allotments = outlook.cases.map((one): Allotment => {
    const wanted = uncounted.has(one.history) ? 1 : Math.max(rateOf(one), Number(followed.has(one.history)));
    const rate = wanted < 1 ? wanted : Math.min(Math.round(wanted), MAX_RATE);
    return { outlook: one, rate, count: rate < 1 ? Number(lot(one.history, progress.rounds) < rate) : rate };
  });
  const requests = allotments
    .filter(
      ({ outlook: { history }, count }) => followed.has(history) || (count > 0 && !uncounted.has(history)),
    )
    .map(({ outlook: { history }, count }) => ({
      sampled: history.sampled,
      count,
      sides: followed.has(history) ? BOTH_SIDES : sides,
    }));
  return { requests, sample: { allotments, sides } };
}

function neymanRates({ outlook: { cases, noise } }: Findings, draws: number): (one: CaseOutlook) => number {
  const deviation = ({ baseNoise, headNoise, lossDoubt }: CaseOutlook) =>
    noise > 0 ? Math.sqrt(baseNoise + headNoise + lossDoubt + LEAST_NOISE * noise) : 1;
  const scale = draws / sum(cases.map(deviation));
  return (one) => scale * deviation(one);
}

/** A steady break adds little to the variance, and most to the e-value. */
function clearlyWorse({ outlook }: Findings): CaseHistory[] {
  return outlook.cases
    .filter(
      ({ history, base, head, baseNoise }) =>
        history.latestLoss > 0 && head - base > Math.sqrt(2 * baseNoise),
    )
    .slice(0, MAX_CLOSE)
    .map(({ history }) => history);
}

/** A number from 0 to 1 that is as good as random. All gates get the same, so they ask the same cases. */
function lot({ sampled }: CaseHistory, round: number): number {
  let state = sampled.key + Math.imul(round, 0x9e3779b9);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return ((state ^ (state >>> 16)) >>> 0) / 2 ** 32;
}
