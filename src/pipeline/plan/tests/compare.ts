// The plan for a suite with `tests`. A test cannot score a stored answer, as a check can: it has to run. So each
// version of the tests is one ordinary comparison of both sides' code, and this puts the two together.
import { posix } from 'node:path';
import type { Case } from '../../../core/case.ts';
import { changedKeys } from '../../../core/changed-keys.ts';
import type { Changes } from '../../../core/result/changes.ts';
import { count } from '../../../core/text.ts';
import {
  isTestsSubject,
  underTestsOf,
  withControl,
  type TestsSubject,
} from '../../../subjects/tests/subject.ts';
import type { TestsVersion } from '../../../subjects/tests/version.ts';
import type { Suite, SuitePair } from '../../config/suite.ts';
import type { RunContext } from '../../measure/context.ts';
import { planAlone } from '../alone.ts';
import { planComparison } from '../compare.ts';
import { groupOf } from '../groups/group.ts';
import { describeHeld } from '../held.ts';
import { noComparison, type Plan } from '../plan.ts';
import { findTests, withCases, withListedTests } from './cases.ts';

type TestsSuite = Suite & { subject: TestsSubject };
type TestsPair = Record<keyof SuitePair, TestsSuite>;

const isTestsSuite = (suite: Suite): suite is TestsSuite => isTestsSubject(suite.subject);

export const runsTests = ({ base, head }: SuitePair): boolean => isTestsSuite(base) || isTestsSuite(head);

/** `mustRun` has the tests run even if the PR changes nothing. */
export async function planTests(
  { base, head }: SuitePair,
  context: RunContext,
  mustRun: boolean,
): Promise<Plan> {
  if (isTestsSuite(base) && isTestsSuite(head)) return planVersions({ base, head }, context, mustRun);
  const detail = 'Only one side has valid "tests" in this suite, so the two have no case in common.';
  return {
    ...(await planAlone(await withListedTests(head, context), context.signal)),
    enforce: head.enforce || base.enforce,
    uncompared: [noComparison(detail)],
  };
}

async function planVersions(sides: TestsPair, context: RunContext, mustRun: boolean): Promise<Plan> {
  const { signal } = context;
  const [before, after] = [versionOf(sides.base), versionOf(sides.head)];
  const isSameVersion = before.digest === after.digest;
  const baseUnderNew = withControl(underTestsOf(sides.base.subject, sides.head.subject), sides.head.subject);
  const headUnderOld = underTestsOf(sides.head.subject, sides.base.subject);

  // With no cases yet, this compares all else, and starts no runner.
  const bare = await planComparison(
    { base: { ...sides.base, subject: baseUnderNew }, head: sides.head },
    signal,
  );
  if (bare.isUnchanged && isSameVersion && !mustRun) return bare;

  const head = await withListedTests(sides.head, context);
  const { skipped = [] } = (await findTests(sides.head.subject, context)) ?? {};
  const { base, fault } = await withBaseTests(sides.base, headUnderOld, skipped, context);
  const now = new Set(head.cases.map(({ id }) => id));
  const isEdited = editedTests(before, after, [...base.cases, ...head.cases]);
  // A test that the PR left alone is no new one, even if the base did not run it.
  const kept = { cases: head.cases.filter((each) => !isEdited(each)), ownChecks: head.ownChecks };
  const plan = await planComparison({ base: { ...base, ...kept, subject: baseUnderNew }, head }, signal);
  const unknown = (isSubjectChanged = false) =>
    fault !== undefined && isSubjectChanged
      ? noComparison(`The base's tests cannot all be found, so the PR may have broken one. ${fault}`)
      : [];
  if (isSameVersion && base.cases.every(({ id }) => now.has(id)))
    return { ...plan, uncompared: plan.uncompared.concat(unknown(plan.isSubjectChanged)) };

  const onOld = await planComparison(
    { base, head: { ...base, name: head.name, subject: headUnderOld } },
    signal,
  );
  // Under either version, so that a PR cannot take a file out of the subject by calling it a test.
  const isSubjectChanged = plan.isSubjectChanged === true || onOld.isSubjectChanged === true;
  const cases = onOld.own.cases.map((each) =>
    now.has(each.source.id) ? each : { ...each, isRemoved: true },
  );
  const baseTests = groupOf('base-tests', { base, head: onOld.own.head }, base, cases, base.gates);
  const groups = isSubjectChanged
    ? [baseTests, ...plan.groups.filter(({ group }) => group === 'added')].filter((it) => it.cases.length > 0)
    : [];
  const then = new Set(base.cases.map(({ id }) => id));
  const testFiles = changedFiles(before, after);
  const changes = plan.changes && {
    ...plan.changes,
    settings: [...plan.changes.settings, ...versionChanges(before, after)],
    testFiles: testFiles.length > 0 ? testFiles : undefined,
    addedCases: [...now].filter((id) => !then.has(id)),
    removedCases: [...then].filter((id) => !now.has(id)),
    held: [
      ...describeHeld({ base, head }, groups),
      ...(isSubjectChanged ? heldVersion(base, now, isEdited) : []),
    ],
  };
  return {
    ...plan,
    groups,
    changes,
    baseAsWritten: base,
    enforce: head.enforce || (base.enforce && isSubjectChanged),
    // A helper that the PR moves into `test-files` is still in the subject under the base's version.
    uncompared: (plan.uncompared.length > 0 ? plan : onOld).uncompared.concat(unknown(isSubjectChanged)),
    isSubjectChanged,
    isScoringChanged: true,
    isUnchanged: false,
  };
}

const versionOf = ({ subject }: TestsSuite) => subject.tests.tests.version;

/** Where the base's code keeps some of its tests from loading, the PR may be the fix, and its code shows them. */
async function withBaseTests(
  base: TestsSuite,
  headUnderOld: TestsSubject,
  skippedToday: string[],
  context: RunContext,
): Promise<{ base: Suite; fault?: string }> {
  const own = await findTests(base.subject, context, skippedToday);
  const further = own?.fault === undefined ? undefined : await findTests(headUnderOld, context);
  const tests = new Map([own, further].flatMap((found) => found?.tests ?? []).map((test) => [test.id, test]));
  return { base: await withCases(base, base.subject, [...tests.values()]), fault: further?.fault };
}

function changedFiles(before: TestsVersion, after: TestsVersion): string[] {
  const differing = (key: 'files' | 'sharedParts') => changedKeys(before[key], after[key]);
  return [...new Set([...differing('files'), ...differing('sharedParts')])].sort();
}

/** An edit to a test's file is an edit to the test. An edit to a helper or to the command is one to every test. */
function editedTests(before: TestsVersion, after: TestsVersion, cases: Case[]): (test: Case) => boolean {
  const fileOf = ({ category = '' }: Case) => posix.join(after.tree.folder, category);
  const withTests = new Set(cases.map(fileOf));
  const changed = new Set(changedFiles(before, after));
  const isAllEdited =
    before.spec.command !== after.spec.command || [...changed].some((file) => !withTests.has(file));
  return (test) => isAllEdited || changed.has(fileOf(test));
}

function heldVersion(base: Suite, now: Set<string>, isEdited: (test: Case) => boolean): string[] {
  const edited = base.cases.filter((each) => now.has(each.id) && isEdited(each)).length;
  return edited > 0 ? [`${count(edited, 'test')} as the base wrote ${edited === 1 ? 'it' : 'them'}`] : [];
}

function versionChanges(before: TestsVersion, after: TestsVersion): Changes['settings'] {
  return (['runner', 'command', 'test-files'] as const)
    .map((what) => ({ what, base: String(before.spec[what]), head: String(after.spec[what]) }))
    .filter(({ base, head }) => base !== head);
}
