// A PR that renames what is right, such as a label or a key, leaves the base failing every corrected test. "Not worse
// than the base" then says nothing, so those tests are also compared with either version counting as right.
import { isDeepStrictEqual } from 'node:util';
import type { Case } from '../../../core/case.ts';
import { UserError } from '../../../core/errors.ts';
import { groupBy } from '../../../core/group-by.ts';
import { asText, digest } from '../../../core/json.ts';
import type { SuiteCheck } from '../../config/checks.ts';
import { SOURCE_CHECKS } from '../../config/retrieval-fields.ts';
import { checksFor, type Suite } from '../../config/suite.ts';
import { bindChecks } from '../alone.ts';
import type { CaseMatches } from '../match-cases.ts';
import { rightAnswerOf } from '../match-checks.ts';
import type { BoundCheck, Comparison, PlannedCase } from '../plan.ts';
import { editedFields } from './tests.ts';

/**
 * The corrected cases whose right answer gains or loses a word that several cases have on one side, and none on the other.
 * Also any whose sources were edited: a document's name comes from the subject, and may be in one case only.
 */
export function renamedAnswers(
  { head }: Comparison,
  base: Suite,
  { versions }: CaseMatches,
  corrected: readonly PlannedCase[],
): PlannedCase[] {
  const byId = new Map([...versions].map(([now, before]) => [now.id, { now, before }]));
  const edits = corrected.flatMap((planned) => {
    const both = byId.get(planned.source.id);
    return both ? { planned, ...both } : [];
  });
  const hasOtherSources = ({ checks }: PlannedCase) =>
    checks.some(({ check }) => SOURCE_CHECKS.includes(check.kind));
  if (edits.length < 2 && !corrected.some(hasOtherSources)) return [];
  const fields = new Set(
    edits.flatMap(({ before, now }) =>
      checksFor(base, before).flatMap((check) => editedFields(check, before, now)),
    ),
  );
  const valueOf = (check: SuiteCheck) => (check.statesExpectation ? rightAnswerOf(check) : []);
  const answerWords = (suite: Suite, testCase: Case) =>
    wordsIn([
      ...[...fields].map((name) => testCase.fields[name]),
      ...checksFor(suite, testCase).flatMap(valueOf),
    ]);
  const countWords = (suite: Suite) => {
    const counts = new Map<string, number>();
    for (const testCase of suite.cases)
      for (const word of answerWords(suite, testCase)) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  };
  const [was, is] = [countWords(base), countWords(head)];
  const isRenamed = (word: string) =>
    was.has(word) !== is.has(word) && (was.get(word) ?? is.get(word) ?? 0) > 1;

  const answerOf = (testCase: Case) =>
    Object.fromEntries(Object.entries(testCase.fields).filter(([name]) => fields.has(name)));
  // A case that was mislabelled too is no gain: the base is right if it uses the old name for the new answer.
  const usualBefore = new Map(
    [...groupBy(edits, ({ now }) => digest(answerOf(now)))].map(([key, alike]) => {
      const byOldAnswer = groupBy(alike, ({ before }) => digest(answerOf(before)));
      const [commonest] = [...byOldAnswer.values()].sort((a, b) => b.length - a.length);
      return [key, commonest?.[0] && answerOf(commonest[0].before)];
    }),
  );

  return edits
    .filter(
      ({ planned, before, now }) =>
        hasOtherSources(planned) || [...answerWords(base, before), ...answerWords(head, now)].some(isRenamed),
    )
    .map(({ planned, before, now }) => {
      const checks = orAsBefore(planned.checks, bindChecks(base, before));
      const usual = { ...before.fields, ...usualBefore.get(digest(answerOf(now))) };
      const usualChecks = isDeepStrictEqual(usual, before.fields)
        ? undefined
        : boundOrNone(base, { ...before, fields: usual });
      return {
        ...planned,
        base: planned.base && { ...planned.base, perturbed: undefined },
        head: { ...planned.head, perturbed: undefined },
        checks,
        baseChecks: usualChecks && orAsBefore(checks, usualChecks),
      };
    });
}

/** Gives the tests of a case that the PR removed the new name of its label, if the PR's other cases agree on one. */
export function labelRenamer(
  base: Suite,
  { versions }: CaseMatches,
): (before: Case, tests: BoundCheck[]) => BoundCheck[] {
  const labelOf = ({ fields }: Case) => digest(fields.expected ?? null);
  const byOldLabel = groupBy(versions, ([, before]) => labelOf(before));
  return (before, tests) => {
    const successors = (byOldLabel.get(labelOf(before)) ?? []).map(([now]) => now);
    const [first, second] = successors;
    const expected = first?.fields.expected;
    if (!first || !second || expected === undefined || labelOf(first) === labelOf(before)) return tests;
    if (successors.some((now) => labelOf(now) !== labelOf(first))) return tests;
    const renamed = boundOrNone(base, { ...before, fields: { ...before.fields, expected } });
    return renamed ? orAsBefore(tests, renamed) : tests;
  };
}

/** Another case's right answer may not fit this one's checks. */
function boundOrNone(suite: Suite, testCase: Case): BoundCheck[] | undefined {
  try {
    return bindChecks(suite, testCase);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** A label such as `card_lost` is one word. */
function wordsIn(values: unknown[]): Set<string> {
  return new Set(values.flatMap((value) => asText(value ?? '').match(/[\p{L}\p{N}_-]+/gu) ?? []));
}

/** An answer that the base's version of a test takes has not got worse, whatever the PR's version says. */
export function orAsBefore(tests: readonly BoundCheck[], baseTests: readonly BoundCheck[]): BoundCheck[] {
  return tests.map((test) => {
    const own = baseTests.find(({ check }) => check.name === test.check.name);
    return {
      ...test,
      async score(scoring) {
        const found = await test.score(scoring);
        if (found.value === null || found.pass) return found;
        const before = await Promise.all((own ? [own] : baseTests).map(async ({ score }) => score(scoring)));
        if (!before.every((each) => each.value !== null && each.pass)) return found;
        return own && before[0] ? before[0] : { ...found, pass: true, reason: undefined };
      },
    };
  });
}
