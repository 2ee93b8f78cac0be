// In a scorecard, the first candidate stands where the base does in a check.
import pMap from 'p-map';
import type { MeasuredSuite } from '../../pipeline/measure/assess.ts';
import type { RunContext } from '../../pipeline/measure/context.ts';
import { requireDiscerningJudges, withPreferences } from '../../pipeline/measure/preferences.ts';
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
  const cases = await pMap(
    own.cases,
    async (each) => {
      const { head } = await withPreferences(
        { ...each, base: rivals.get(each.planned.source.id) ?? [] },
        context,
      );
      return { ...each, head };
    },
    { concurrency: CASES_AT_ONCE },
  );
  return { ...candidate, own: await requireDiscerningJudges({ ...own, cases }, context) };
}
