// What the base's own criteria would say, where the PR changed them.
import pMap from 'p-map';
import { isBound, missesBound, type Gate } from '../../core/metric.ts';
import type { SuiteGate } from '../../gate/contract.ts';
import { valueOf } from '../../gate/estimate.ts';
import { planAlone } from '../plan/alone.ts';
import { unlessInvalid } from '../plan/base-config.ts';
import { baseVersionOf } from '../plan/match-checks.ts';
import type { Plan } from '../plan/plan.ts';
import { CASES_AT_ONCE } from '../plan/requests.ts';
import type { RunContext } from './context.ts';
import { firstPass } from './first-pass.ts';
import { callFailure, sampleReadings, type MeasuredComparison } from './measured.ts';
import { score } from './score.ts';

/** How many of the PR's answers pass only because it edited what is expected. */
export async function countPassesFromEdits(
  { edited = [] }: Plan,
  { comparison, cases }: MeasuredComparison,
  context: RunContext,
): Promise<number> {
  const baseChecks = new Map(edited.map((each) => [each.id, each.baseChecks]));
  const flips = await pMap(
    cases.filter(({ planned, head }) => baseChecks.has(planned.source.id) && head[0]?.result.pass),
    async ({ planned, head: [first] }) => {
      const checks = baseChecks.get(planned.source.id);
      if (!first?.transcript || !checks) return false;
      const asked = { transcript: first.transcript, sample: '0' };
      return (
        (await score({ comparison, planned, side: 'head' }, checks, asked, context)).result.pass === false
      );
    },
    { concurrency: CASES_AT_ONCE },
  );
  return flips.filter(Boolean).length;
}

/** Finds out, for each bound that the PR breaks, whether the base breaks its own under its own config. */
export async function withInheritedBounds(
  { isScoringChanged, baseAsWritten }: Plan,
  measured: MeasuredComparison,
  context: RunContext,
): Promise<MeasuredComparison> {
  const { base, gates } = measured.comparison;
  const breached = gates.filter(
    (gate) => isBound(gate) && gate.baseLimit !== undefined && breaks(measured, gate, gate.limit),
  );
  if (measured.error !== undefined || !base || !isScoringChanged || breached.length === 0) return measured;
  const basePlan = await unlessInvalid(() => planAlone(baseAsWritten ?? base, context.signal));
  if (typeof basePlan === 'string') return measured;
  const onBase = await firstPass(basePlan.own, context);
  // The PR may have renamed the check.
  const baseBreaks = (gate: SuiteGate) =>
    breaks(
      onBase,
      baseVersionOf(gate, { base, head: measured.comparison.head }) ?? gate,
      gate.baseLimit ?? gate.limit,
    );
  return { ...measured, baseBreaks: new Map(breached.map((gate) => [gate, baseBreaks(gate)])) };
}

function breaks({ cases }: MeasuredComparison, { metric, rule }: Gate, limit: number): boolean {
  const value = valueOf(
    metric,
    cases.filter(({ head }) => !callFailure(head)).map(({ head }) => sampleReadings(head)),
  );
  return value !== null && missesBound({ rule, limit }, value);
}
