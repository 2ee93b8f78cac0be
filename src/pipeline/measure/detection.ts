// What each `max-regression` would rule out and at what price, for --dry-run.
import { PASS_RATE, type Gate, type Readings } from '../../core/metric.ts';
import { forecastDetection, type DetectionCost } from '../../gate/forecast.ts';
import { inputOf, subjectOf, type Comparison, type PlannedCase } from '../plan/plan.ts';
import { askingFor, withoutCalls, type RunContext } from './context.ts';
import { readSteadiness } from './history/steadiness.ts';
import { score } from './score.ts';

export interface Detection {
  gate: Gate;
  /** For the gate's own `detect`, then for smaller ones. */
  options: DetectionCost[];
}

/** A check's gate follows the pass rate's, so it is left out unless it has a `detect` of its own. */
export async function detectionsOf(comparison: Comparison, context: RunContext): Promise<Detection[]> {
  const { base, head, criteria } = comparison;
  const differing = comparison.cases.filter((planned) => planned.base && !planned.isShared);
  if (!base || !head.subject.model || !criteria.confirm || differing.length === 0) return [];
  const gates = comparison.gates.filter(
    ({ rule, metric, detect }) =>
      rule === 'max-regression' && !metric.isPairwise && (metric.name === PASS_RATE || detect !== undefined),
  );
  const steadiness = context.fresh ? undefined : readSteadiness(base, context);
  const needsValues = gates.some(({ isRelative }) => isRelative);
  const cases: Parameters<typeof forecastDetection>[1] = [];
  for (const planned of differing) {
    const stored = needsValues ? await storedUsage(comparison, planned, context) : [];
    cases.push({ base: stored, steadiness: steadiness?.get(planned.source.id) });
  }
  return gates
    .map((gate) => ({ gate, options: forecastDetection(gate, cases) }))
    .filter(({ options }) => options.length > 0);
}

/** The tokens, cost and time of the base's stored answer. A dry run starts no check. */
async function storedUsage(
  comparison: Comparison,
  planned: PlannedCase,
  context: RunContext,
): Promise<Readings[]> {
  const ask = askingFor('0', context, withoutCalls(context));
  const { transcript } = await subjectOf(comparison, 'base').respond(inputOf(planned, 'base'), ask);
  if (!transcript) return [];
  const { readings } = await score(
    { comparison, planned, side: 'base' },
    [],
    { transcript, sample: '0' },
    context,
  );
  return [{ ...readings, [PASS_RATE]: undefined }];
}
