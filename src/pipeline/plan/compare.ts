// The plan for a suite that has a base. docs/reference/comparison.md gives the rule.
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { digest } from '../../core/json.ts';
import { isBound } from '../../core/metric.ts';
import { count } from '../../core/text.ts';
import type { SuiteGate } from '../../gate/contract.ts';
import type { SuitePair } from '../config/suite.ts';
import { planAlone } from './alone.ts';
import { baseInput, isSharedInput } from './base-side.ts';
import { changedTests, editsOf } from './changed-tests.ts';
import { describeChanges, hasOtherSettings } from './changes.ts';
import { planGroups } from './groups/groups.ts';
import { planReworded } from './groups/reworded.ts';
import { withSharedScores } from './groups/shared-scores.ts';
import { describeHeld } from './held.ts';
import { matchCases, type CaseMatches } from './match-cases.ts';
import { baseVersionOf } from './match-checks.ts';
import { noComparison, type Comparison, type Plan, type PlannedCase } from './plan.ts';
import { CASES_AT_ONCE, mapCases, type Asking } from './requests.ts';
import { untestedChanges } from './untested.ts';

const OTHER_KIND =
  'Only one side has valid "ratings", so one tests the judge and the other tests the answers.';

export async function planComparison(sides: SuitePair, signal: AbortSignal): Promise<Plan> {
  const { base, head } = sides;
  const alone = await planAlone(head, signal);
  if (base.subject.isJudge !== head.subject.isJudge)
    return { ...alone, enforce: base.enforce || head.enforce, uncompared: [noComparison(OTHER_KIND)] };
  const asking = { robustness: head.spec.robustness, signal };
  const matches = await matchCases(base, head, alone.own.cases, asking);
  const own: Comparison = {
    ...alone.own,
    base,
    cases: await withBaseSide(alone.own.cases, sides, matches, asking),
    gates: withBaseLimits(sides),
  };
  const untested = untestedChanges(sides);
  const isSubjectChanged = untested.length > 0 || (await isOtherSubject(own, sides, matches, asking));
  const { isScoringChanged, isAnyChanged } = changedTests(own, base, matches);
  const { groups, unaskable } =
    isSubjectChanged && isAnyChanged
      ? await planGroups(own, base, matches, signal)
      : { groups: [], unaskable: [] };
  const reworded = await planReworded(own, base, matches, { groups, signal });
  const [first = own, ...others] = groups.length > 0 ? withSharedScores([own, ...groups]) : [own];

  const detail = `The PR removes ${count(unaskable.length, 'case')} that its own prompt or model cannot be asked.`;
  const { edits, edited } = editsOf(own, base, matches);
  const changes = { ...describeChanges(own, base, matches), edits, held: describeHeld(sides, groups) };
  return {
    ...alone,
    own: first,
    groups: [...others, ...reworded],
    enforce: head.enforce || (base.enforce && (isSubjectChanged || reworded.length > 0)),
    uncompared: untested.concat(unaskable.length > 0 ? noComparison(detail, unaskable) : []),
    changes,
    edited,
    isSubjectChanged: isSubjectChanged || reworded.length > 0,
    isScoringChanged,
    isUnchanged: !isSubjectChanged && !isAnyChanged && !hasOtherSettings(changes, sides),
  };
}

function withBaseSide(
  cases: readonly PlannedCase[],
  sides: SuitePair,
  { versions, lost }: CaseMatches,
  asking: Asking,
): Promise<PlannedCase[]> {
  const isSameKey = sides.base.subject.key === sides.head.subject.key;
  const replacements = new Set(lost.map(({ replacement }) => replacement));
  async function withBase(planned: PlannedCase): Promise<PlannedCase> {
    const { source } = planned;
    const before = versions.get(source);
    const isSameInput = isSameKey && isDeepStrictEqual(before?.fields, source.fields);
    const side = isSameInput ? { base: planned.head } : await baseInput(sides, source, before, asking);
    const isAdded = !before || replacements.has(source);
    return { ...planned, ...side, isShared: isSharedInput(sides, side.base, planned.head), isAdded };
  }
  return pMap(cases, withBase, { concurrency: CASES_AT_ONCE });
}

/** Decided from what each side would send, for the PR's cases and for those that it removed. */
async function isOtherSubject(
  own: Comparison,
  sides: SuitePair,
  { lost }: CaseMatches,
  asking: Asking,
): Promise<boolean> {
  const { base, head } = sides;
  if (digest(base.subject.definition) !== digest(head.subject.definition)) return true;
  const isOtherKey = base.subject.key !== head.subject.key;
  if (own.cases.some((each) => (each.base ? !each.isShared : isOtherKey))) return true;
  if (!isOtherKey) return false;
  const differs = await mapCases(lost, async ({ before, head: now }) => {
    return !now || !isSharedInput(sides, (await baseInput(sides, before, before, asking)).base, now);
  });
  return differs.includes(true);
}

/** Gives each of the PR's bounds the limit that the base's own config sets, so that an old breach can be told. */
function withBaseLimits(sides: SuitePair): SuiteGate[] {
  return sides.head.gates.map((gate) => {
    const before = isBound(gate) ? baseVersionOf(gate, sides) : undefined;
    return before ? { ...gate, baseLimit: before.limit } : gate;
  });
}
