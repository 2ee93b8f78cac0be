// A PR that changes a suite's subject and its tests is compared on each group of tests apart, so that gains in one
// cannot pay for breaks in another.
import { isDeepStrictEqual } from 'node:util';
import type { Case } from '../../../core/case.ts';
import type { Gate } from '../../../core/metric.ts';
import type { Suite } from '../../config/suite.ts';
import { baseInput, isSharedInput } from '../base-side.ts';
import type { CaseMatches } from '../match-cases.ts';
import type { Comparison, PlannedCase } from '../plan.ts';
import { mapCases, tryInput } from '../requests.ts';
import { groupOf, isOnScores, withoutAllowance } from './group.ts';
import { labelRenamer } from './renamed.ts';
import { TestSorter, withEveryTurnExpected } from './tests.ts';

export interface Groups {
  groups: Comparison[];
  /** The ids of the base's cases that the PR's subject cannot be asked. */
  unaskable: string[];
}

/** `own` is the PR's suite on both subjects. */
export async function planGroups(
  own: Comparison,
  base: Suite,
  matches: CaseMatches,
  signal: AbortSignal,
): Promise<Groups> {
  const { head } = own;
  const sorter = new TestSorter(base, head);
  const successors = new Map(
    own.cases.filter(({ isAdded }) => !isAdded).map((now) => [matches.versions.get(now.source), now]),
  );
  const lost = new Map(matches.lost.map((each) => [each.before, each]));

  /** The base's case as each subject is asked it, with the perturbations that the base asks for. */
  async function asked(
    before: Case,
    now: PlannedCase | undefined,
  ): Promise<Omit<PlannedCase, 'checks'> | undefined> {
    const asking = { robustness: base.spec.robustness, signal };
    const known = now?.head ?? lost.get(before)?.head;
    const isAsGood = isDeepStrictEqual(base.spec.robustness, head.spec.robustness);
    const input =
      known && (isAsGood ? known : ((await tryInput(head.subject, known.fields, asking)) ?? known));
    if (!input) return undefined;
    const isOwnInput = isAsGood && now?.base && isDeepStrictEqual(now.base.fields, before.fields);
    const side = isOwnInput ? { base: now.base } : await baseInput({ base, head }, before, before, asking);
    const isReplaced = lost.get(before)?.replacement && true;
    const id = now?.source.id ?? (isReplaced ? `${before.id} (before)` : before.id);
    return {
      ...side,
      source: { ...before, id },
      head: input,
      isShared: isSharedInput({ base, head }, side.base, input),
      isRemoved: now ? undefined : true,
      isReplaced,
    };
  }

  const sorted = await mapCases(base.cases, async (before) => {
    const now = successors.get(before);
    return { before, now, planned: await asked(before, now), tests: await sorter.sort(before, now) };
  });
  const withNewLabel = labelRenamer(base, matches);
  const kept = sorted.flatMap(({ before, now, planned, tests }) =>
    planned ? [{ ...planned, checks: now ? tests.kept : withNewLabel(before, tests.kept) }] : [],
  );
  const corrected = sorted.flatMap(({ before, now, planned, tests }) => {
    if (!planned || !now) return [];
    return {
      ...planned,
      source: {
        ...withEveryTurnExpected(now.source, before),
        critical: before.critical,
        category: before.category,
      },
      checks: tests.corrected,
    };
  });
  const added = [
    ...sorted.flatMap(({ now, tests }) => (now ? [{ ...now, checks: tests.added }] : [])),
    ...own.cases.filter(({ isAdded }) => isAdded),
  ].filter((planned) => planned.base);

  const tested = (cases: PlannedCase[]) => cases.filter(({ checks }) => checks.length > 0);
  // A corrected rubric can leave the base no test of its own, and its bounds and its limits on cost still hold.
  const isMostCorrected = tested(corrected).length > tested(kept).length;
  const others = (isHere: boolean): Gate[] =>
    isHere ? base.gates.filter((gate) => !isOnScores(gate, base)) : [];
  const groups = [
    groupOf('base-tests', { head, base }, base, tested(kept), [
      ...base.gates.filter((gate) => isOnScores(gate, base)),
      ...others(!isMostCorrected),
    ]),
    groupOf('corrected', { head, base }, base, tested(corrected), [
      ...withoutAllowance(base),
      ...others(isMostCorrected),
    ]),
    groupOf('added', { head, base }, head, tested(added), withoutAllowance(head)),
  ];
  return {
    groups: groups.filter(({ cases }) => cases.length > 0),
    unaskable: sorted.filter(({ planned }) => !planned).map(({ before }) => before.id),
  };
}
