// One further answer to a case, as the gate asks for it.
import { requestIdentity } from '../../core/content.ts';
import { digest, type Json } from '../../core/json.ts';
import type { Readings } from '../../core/metric.ts';
import type { Draw, DrawnReadings, SideName } from '../../gate/contract.ts';
import { BOTH_SIDES } from '../../gate/hypothesis.ts';
import { ROBUSTNESS } from '../../scoring/robustness/robustness.ts';
import { subjectOf, type Comparison, type PlannedCase } from '../plan/plan.ts';
import type { RunContext } from './context.ts';
import { sideBySide } from './first-pass.ts';
import { measure } from './measurement.ts';
import { judgePair, pairwiseChecks } from './preferences.ts';
import { isOutage, type Measurement } from './score.ts';

export interface TakenDraw extends Partial<Record<SideName, Measurement>> {
  planned: PlannedCase;
  /** A cache in front of the model gave one of the sides an answer that it had given before. */
  isReplay?: boolean;
}

/** All that decides how one side answers a case. */
export function requestOf(comparison: Comparison, planned: PlannedCase, side: SideName): Json {
  const input = planned[side];
  return [subjectOf(comparison, side).definition, input ? (requestIdentity(input.request) as Json) : null];
}

/** Draws are stored under this: a re-run finds them, and another PR does not take them for fresh ones. */
export function pairOf(comparison: Comparison, planned: PlannedCase): string {
  const [base, head] = BOTH_SIDES.map((side) => requestOf(comparison, planned, side));
  return digest([base, head, planned.source.id]);
}

export async function takeDraw(
  comparison: Comparison,
  planned: PlannedCase,
  { sides, number, pairwise = [] }: Pick<Draw, 'sides' | 'number' | 'pairwise'>,
  context: RunContext,
): Promise<TakenDraw> {
  const pair = pairOf(comparison, planned);
  const taken = await sideBySide(pair.charCodeAt(0) + number, async (side) => {
    if (!sides.includes(side)) return undefined;
    const target = { comparison, planned, side: planned.isShared ? 'head' : side };
    return measure(target, `${pair}:${number}`, context, isRobustnessGated(comparison));
  });
  const { base, head } = taken;
  const checks = pairwiseChecks(planned).filter(({ check }) => pairwise.includes(check.name));
  return { planned, ...(base && head ? await judgePair(planned, checks, { base, head }, context) : taken) };
}

export function isRobustnessGated({ gates, criteria }: Comparison): boolean {
  return gates.some(
    ({ metric }) =>
      metric === ROBUSTNESS ||
      (metric.name === 'composite' && criteria.composite?.parts.includes(ROBUSTNESS)),
  );
}

/** Timings count only where both answers are of one run. A judge's outage is a missing answer, not a missing metric. */
export function drawReadings(comparison: Comparison, { base, head, isReplay }: TakenDraw): DrawnReadings {
  const isSideBySide = !base?.transcript || !head?.transcript || base.run === head.run;
  const usable = (taken: Measurement | undefined) => {
    if (!taken?.readings || isOutage(taken.failure)) return undefined;
    return isSideBySide ? taken.readings : untimed(comparison, taken.readings);
  };
  return { base: usable(base), head: usable(head), isReplay };
}

export function untimed({ metrics }: Comparison, readings: Readings): Readings {
  const timings = metrics.filter(({ isTiming }) => isTiming).map(({ name }) => [name, undefined] as const);
  return { ...readings, ...Object.fromEntries(timings) };
}
