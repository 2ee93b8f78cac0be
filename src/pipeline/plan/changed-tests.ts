// Whether, and where, a PR changed a suite's tests.
import { isDeepStrictEqual } from 'node:util';
import { identityOf, type Case } from '../../core/case.ts';
import { asText, digest } from '../../core/json.ts';
import type { Changes } from '../../core/result/changes.ts';
import { isPassing } from '../../scoring/ratings/ratings.ts';
import type { SuiteCheck } from '../config/checks.ts';
import { checksFor, type Suite } from '../config/suite.ts';
import { bindChecks } from './alone.ts';
import { editedFields } from './groups/tests.ts';
import type { CaseMatches } from './match-cases.ts';
import { isValueEdited, matchChecks } from './match-checks.ts';
import type { Comparison, EditedCase, PlannedCase } from './plan.ts';

export interface ChangedTests {
  /** The base's own config would score the base differently, and not only by having fewer cases. */
  isScoringChanged: boolean;
  /** Also by added cases, by names, and by gates and the like. */
  isAnyChanged: boolean;
}

export function changedTests(
  { head, cases }: Comparison,
  base: Suite,
  { versions, lost }: CaseMatches,
): ChangedTests {
  const isRescored = ({ source }: PlannedCase) => {
    const before = versions.get(source);
    return before !== undefined && !isScoredAlike([base, before], [head, source]);
  };
  const isScoringChanged =
    lost.length > 0 || rulesOf(base.checks) !== rulesOf(head.checks) || cases.some(isRescored);
  const settingsOf = ({ gates, repeat, confirm, spec }: Suite) =>
    digest([
      gates.map((gate) => digest({ ...gate, metric: gate.metric.name })).sort(),
      repeat,
      confirm,
      spec.robustness,
      spec.composite,
    ]);
  const isAnyChanged =
    isScoringChanged || cases.some(({ isAdded }) => isAdded) || settingsOf(base) !== settingsOf(head);
  return { isScoringChanged, isAnyChanged };
}

function rulesOf(checks: readonly SuiteCheck[] = []): string {
  return checks
    .map((check) => JSON.stringify([check.digest, check.threshold, check.categories]))
    .sort()
    .join();
}

function isScoredAlike([base, before]: [Suite, Case], [head, after]: [Suite, Case]): boolean {
  const isSameFields =
    isDeepStrictEqual(before.fields, after.fields) ||
    (identityOf(before.fields) === identityOf(after.fields) && caseEdits(base, before, after).length === 0);
  return (
    isSameFields &&
    before.category === after.category &&
    before.critical === after.critical &&
    rulesOf(base.ownChecks.get(before.id)) === rulesOf(head.ownChecks.get(after.id))
  );
}

/** The fields of the case that the PR edited and one of the base's checks reads. */
function caseEdits(base: Suite, before: Case, after: Case): string[] {
  if (isDeepStrictEqual(before.fields, after.fields)) return [];
  return [...new Set(checksFor(base, before).flatMap((check) => editedFields(check, before, after)))];
}

/** The PR's edits to what is right: to checks' values, and to the fields that checks read. */
export function editsOf(
  { head, cases }: Comparison,
  base: Suite,
  { versions }: CaseMatches,
): { edits: Changes['edits']; edited: EditedCase[] } {
  const edits = checkEdits(base.checks, head.checks);
  const isCheckEdited = edits.length > 0;
  const edited: EditedCase[] = [];
  for (const { source, isAdded } of cases) {
    const before = versions.get(source);
    if (!before || isAdded) continue;
    const own = [
      ...caseEdits(base, before, source).map((field) => ({
        target: source.id,
        field,
        base: asText(before.fields[field] ?? ''),
        head: asText(source.fields[field] ?? ''),
      })),
      ...ratingEdits(before, source),
      ...checkEdits(base.ownChecks.get(before.id), head.ownChecks.get(source.id), source.id),
    ];
    edits.push(...own);
    if (isCheckEdited || own.length > 0) edited.push({ id: source.id, baseChecks: bindChecks(base, before) });
  }
  return { edits, edited };
}

function ratingEdits(before: Case, after: Case): Changes['edits'] {
  const [base = '', head = ''] = [before, after].map(({ rating = 0 }) =>
    isPassing(rating) ? 'good' : 'bad',
  );
  return base === head ? [] : [{ target: after.id, field: 'rating', base, head }];
}

/** `target` names the checks' case, if they are a case's own. */
function checkEdits(base: SuiteCheck[] = [], head: SuiteCheck[] = [], target?: string): Changes['edits'] {
  return [...matchChecks(base, head)]
    .filter(([before, after]) => isValueEdited(before, after))
    .map(([before, after]) => {
      const [was, is] = [asText(before.entry), asText(after.entry)];
      return {
        target: target ?? after.name,
        field: target ? `check ${after.name}` : 'check',
        base: was,
        head: was === is ? `${is}, with another value in "vars"` : is,
      };
    });
}
