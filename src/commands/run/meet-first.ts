// In a scorecard, the first candidate stands where the base does in a check.
import pMap from 'p-map';
import type { MeasuredSuite } from '../../pipeline/measure/assess.ts';
import type { RunContext } from '../../pipeline/measure/context.ts';
import { requireDiscerningJudges } from '../../pipeline/measure/judge-probe.ts';
import { withPreferences } from '../../pipeline/measure/preferences.ts';
import { CASES_AT_ONCE } from '../../pipeline/plan/requests.ts';

/** Has each pairwise check compare a candidate's answers with the first one's, which so ties with itself. */
export async function meetFirst(
  candidate: MeasuredSuite,
  first: MeasuredSuite | undefined,
  context: RunContext,
): Promise<MeasuredSuite> {
  const { own } = candidate;
  if (own.error !== undefined) return candidate;
  const rivals = new Map(first?.own.cases.map(({ planned, head }) => [planned.source.id, head]));
  const met = await pMap(
    own.cases,
    (each) => withPreferences({ ...each, base: rivals.get(each.planned.source.id) ?? [] }, context),
    { concurrency: CASES_AT_ONCE },
  );
  const { error } = await requireDiscerningJudges({ ...own, cases: met }, context);
  return { ...candidate, own: { ...own, error, cases: met.map((each) => ({ ...each, base: [] })) } };
}
