// A test is one check on one case. This sorts a case's tests by what the PR did to them.
import { isDeepStrictEqual } from 'node:util';
import { CRITERIA_FIELDS, type Case } from '../../../core/case.ts';
import { UserError } from '../../../core/errors.ts';
import { isObject, without } from '../../../core/json.ts';
import { TURN_EXPECTED_FIELD } from '../../../core/script.ts';
import { fieldsReadBy, openSuiteCheck, type SuiteCheck } from '../../config/checks.ts';
import type { Suite } from '../../config/suite.ts';
import { bindChecks } from '../alone.ts';
import { isSameCheck, isValueEdited, matchChecks } from '../match-checks.ts';
import type { BoundCheck, PlannedCase } from '../plan.ts';

export interface SortedTests {
  /** The base's tests, as the base wrote them. */
  kept: BoundCheck[];
  /** The base's tests whose right answer the PR edited: the PR's answer, judged as strictly as the base did. */
  corrected: BoundCheck[];
  /** The PR's tests that are neither. */
  added: BoundCheck[];
}

/** Fields that choose a case's checks, and that no check reads. */
const NOT_READ = ['id', 'category', 'critical', 'checks'];
const EXPECTED_FIELDS = ['expected', TURN_EXPECTED_FIELD];

export class TestSorter {
  readonly #base: Suite;
  readonly #head: Suite;
  readonly #reopened = new Map<SuiteCheck, Map<string, Promise<SuiteCheck>>>();

  constructor(base: Suite, head: Suite) {
    this.#base = base;
    this.#head = head;
  }

  /** `now` is the PR's version of the case, if it has one. */
  async sort(before: Case, now: PlannedCase | undefined): Promise<SortedTests> {
    const tests = bindChecks(this.#base, before);
    const versions = matchChecks(
      tests.map(({ check }) => check),
      now ? now.checks.map(({ check }) => check) : this.#head.checks,
    );
    const kept: BoundCheck[] = [];
    const corrected: BoundCheck[] = [];
    for (const test of tests) {
      const after = versions.get(test.check);
      const mayBeEasier =
        now !== undefined &&
        (hasFewerCriteria([test.check, before], [after, now.source]) ||
          isRuleEdited(test.check, before, now.source));
      const isHeld = !after || mayBeEasier || !isSameCheck(test.check, after);
      const correction = now && !mayBeEasier && (await this.#correction(test, after, before, now));
      if (correction) {
        corrected.push({ ...correction, isHeld: !after || !isSameCheck(correction.check, after) });
        continue;
      }
      const check = await this.#reopen(test.check, after, false);
      kept.push({ ...test, check, score: check.bind(before), isHeld });
    }
    const isKnown = ({ check }: BoundCheck) =>
      [...kept, ...corrected].some((old) => isSameCheck(old.check, check));
    return { kept, corrected, added: now?.checks.filter((test) => !isKnown(test)) ?? [] };
  }

  async #correction(
    test: BoundCheck,
    after: SuiteCheck | undefined,
    before: Case,
    { source, checks }: PlannedCase,
  ): Promise<BoundCheck | undefined> {
    // A question that compares two answers names no right one, so no edit corrects it.
    if (test.check.compare) return undefined;
    const isEdited = after !== undefined && isValueEdited(test.check, after);
    if (!isEdited && editedFields(test.check, before, source).length === 0) return undefined;
    try {
      const check = await this.#reopen(test.check, after, true);
      return { ...test, check, score: check.bind(withEveryTurnExpected(source, before)) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // The base's options do not fit the new answer, as when a label is missing from its list.
      return checks.find(({ check }) => check === after);
    }
  }

  /** Where the PR left a check as it was, it runs on the PR's files, and the base need not be checked out. */
  #reopen(before: SuiteCheck, after: SuiteCheck | undefined, isCorrected: boolean): Promise<SuiteCheck> {
    if (before.isImplied) return Promise.resolve(before);
    const known = this.#reopened.get(before) ?? new Map<string, Promise<SuiteCheck>>();
    const key = `${isCorrected} ${after?.digest ?? ''}`;
    const open = () => {
      const edited = isCorrected && after && isValueEdited(before, after) ? after : undefined;
      const context = {
        ...(after?.digest === before.digest ? after : before).context,
        cases: (isCorrected ? this.#head : this.#base).cases,
        ...(edited && { vars: edited.context.vars }),
      };
      const value = (edited ?? before).written[before.kind] ?? null;
      return openSuiteCheck({ ...before.written, [before.kind]: value, name: before.name }, context, []);
    };
    const check = known.get(key) ?? open();
    this.#reopened.set(before, known.set(key, check));
    return check;
  }
}

function hasFewerCriteria(
  [was, before]: [SuiteCheck, Case],
  [is, now]: [SuiteCheck | undefined, Case],
): boolean {
  return (is?.countCriteria?.(now) ?? Infinity) < (was.countCriteria?.(before) ?? 0);
}

/** A schema, a pattern or what a `not-` check forbids is no right answer, also where a field of the case holds it. */
function isRuleEdited(check: SuiteCheck, before: Case, after: Case): boolean {
  if (check.statesExpectation) return false;
  const named = fieldsReadBy([check.written[check.kind] ?? null]).filter(
    (name) => !CRITERIA_FIELDS.includes(name),
  );
  return named.length > 0 && editedFields(check, before, after).some((name) => named.includes(name));
}

/** A conversation can still be scored with one `expected` fewer. That corrects nothing, so the base's stands. */
export function withEveryTurnExpected(now: Case, before: Case): Case {
  const [was, is] = [before, now].map(({ fields }) => fields[TURN_EXPECTED_FIELD]);
  if (was === undefined && is === undefined) return now;
  const { expected } = before.fields;
  const byTurn = { ...(isObject(was) && was), ...(isObject(is) && is) };
  return {
    ...now,
    fields: { ...(expected !== undefined && { expected }), ...now.fields, [TURN_EXPECTED_FIELD]: byTurn },
  };
}

/** The fields that the check reads and the PR edited. A field that is renamed or only added is no edit. */
export function editedFields(check: SuiteCheck, before: Case, after: Case): string[] {
  const isEdited = (name: string) =>
    (CRITERIA_FIELDS.includes(name) || (name in before.fields && name in after.fields)) &&
    !isDeepStrictEqual(before.fields[name], after.fields[name]);
  const names = [...new Set([...Object.keys(before.fields), ...Object.keys(after.fields)])];
  return names.filter((name) => !NOT_READ.includes(name) && isEdited(name) && reads(check, before, name));
}

function reads(check: SuiteCheck, testCase: Case, field: string): boolean {
  // A check that reads the case's `expected` reads each turn's, and either can stand in for the other.
  const names = EXPECTED_FIELDS.includes(field) ? EXPECTED_FIELDS : [field];
  if (names.some((name) => check.readsField?.(name) || fieldsReadBy([check.written]).includes(name)))
    return true;
  try {
    check.bind({ ...testCase, fields: without(testCase.fields, names) });
    return false;
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}
