// Calls that fail on the PR's side alone.
import pMap from 'p-map';
import type { Failure } from '../../core/failure.ts';
import type { GateResult } from '../../core/result/gate.ts';
import { subjectOf, type Comparison } from '../plan/plan.ts';
import { CASES_AT_ONCE } from '../plan/requests.ts';
import type { RunContext } from './context.ts';
import { measureRepeats } from './first-pass.ts';
import { callFailure, type MeasuredCase, type MeasuredComparison } from './measured.ts';
import { measure } from './measurement.ts';
import { withPreferences } from './preferences.ts';

/** Of cases that fail on the PR's side alone, this many are asked again. */
const MAX_RECHECKED = 10;
const RECHECKS = 2;

/** Adds a breach for the cases whose calls fail on the PR's side, and fail again, while the base's still work. */
export async function blameThePr(
  measured: MeasuredComparison,
  context: RunContext,
): Promise<MeasuredComparison> {
  const { comparison } = measured;
  const suspects = measured.cases.filter(({ planned, base, head }) => {
    const failure = callFailure(head);
    return (
      failure && planned.base && !planned.isShared && !callFailure(base) && couldBeThePrs(comparison, failure)
    );
  });
  if (!comparison.base || suspects.length === 0) return measured;

  const chosen = suspects
    .toSorted((a, b) => Number(b.planned.source.critical) - Number(a.planned.source.critical))
    .slice(0, MAX_RECHECKED);
  const rechecks = await pMap(chosen, (each) => recheck(comparison, each, context), {
    concurrency: CASES_AT_ONCE,
  });
  const latest = new Map(rechecks.map(({ again }) => [again.planned, again]));
  const cases = measured.cases.map((each) => latest.get(each.planned) ?? each);
  const confirmed = rechecks.filter(({ isThePrs }) => isThePrs).map(({ again }) => again);
  const failure = callFailure(confirmed[0]?.head ?? []);
  if (!failure) return { ...measured, cases };

  const blamed = confirmed.length === chosen.length ? suspects : confirmed;
  const breach: GateResult = {
    metric: 'errors',
    rule: 'errors',
    limit: 0,
    status: 'fail',
    cases: blamed.map(({ planned }) => planned.source.id),
    detail: failure.message,
  };
  return { ...measured, cases, breaches: [...measured.breaches, breach] };
}

/** A server's fault is the PR's doing only if the base gets answers from the same server. */
function couldBeThePrs(comparison: Comparison, { kind }: Failure): boolean {
  if (kind === 'transient')
    return subjectOf(comparison, 'base').model?.endpoint === subjectOf(comparison, 'head').model?.endpoint;
  return kind === 'rejected' || kind === 'model' || kind === 'crash';
}

async function recheck(
  comparison: Comparison,
  first: MeasuredCase,
  context: RunContext,
): Promise<{ again: MeasuredCase; isThePrs: boolean }> {
  const { planned, base } = first;
  let again = first;
  for (let tries = 0; tries < RECHECKS; tries++) {
    again = { ...first, head: await measureRepeats({ comparison, planned, side: 'head' }, context) };
    if (!callFailure(again.head)) return { again: await withPreferences(again, context), isThePrs: false };
  }
  // Only an answer of this very run shows that the base still works.
  const { run } = context.answers;
  if (base.every((each) => each.run === run)) return { again, isThePrs: true };
  const probe = await measure({ comparison, planned, side: 'base' }, `probe:${run}`, context, false);
  return { again, isThePrs: probe.transcript !== undefined };
}
