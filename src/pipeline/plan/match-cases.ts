// Which of the PR's cases are the base's, and what each side is asked for them.
import pMap from 'p-map';
import { ATTACHMENTS_FIELD } from '../../core/attachment.ts';
import { identityOf, inputFields, type Case } from '../../core/case.ts';
import { requestIdentity } from '../../core/content.ts';
import { groupBy } from '../../core/group-by.ts';
import { digest, without, type JsonObject } from '../../core/json.ts';
import { SCRIPT_FIELD } from '../../core/script.ts';
import type { Subject } from '../../subjects/subject.ts';
import { fieldOf } from '../config/cases/field-names.ts';
import type { Suite } from '../config/suite.ts';
import type { PlannedCase, SideInput } from './plan.ts';
import { CASES_AT_ONCE, tryInput, type Asking } from './requests.ts';

/** Fields that shape what is asked, whether or not the prompt names them. */
const ALWAYS_READ = ['messages', SCRIPT_FIELD, ATTACHMENTS_FIELD];

/** One of the base's cases that the PR removed, or whose input it replaced. */
export interface LostCase {
  before: Case;
  /** The PR's case of the same id. */
  replacement: Case | undefined;
  /** Undefined where the PR's subject cannot be asked it. */
  head: SideInput | undefined;
}

export interface CaseMatches {
  /** The base's version of each of the PR's cases that has one. */
  versions: Map<Case, Case>;
  lost: LostCase[];
}

/** Cases match by id, by their inputs or, failing that, by giving the same request. */
export async function matchCases(
  base: Suite,
  head: Suite,
  planned: readonly PlannedCase[],
  asking: Asking,
): Promise<CaseMatches> {
  const versions = new Map<Case, Case>();
  const suspects: { before: Case; replacement: Case | undefined; fields: JsonObject }[] = [];
  const renames = findRenames(base, head);
  const successorOf = successors(base, head, renames);

  for (const before of base.cases) {
    const after = successorOf(before);
    const fields = renamed(before.fields, renames);
    if (after) versions.set(after, before);
    const restored = after ? withOldInputs(after.fields, fields, base) : fields;
    if (!after || identityOf(restored) !== identityOf(after.fields))
      suspects.push({ before, replacement: after, fields: restored });
  }
  if (suspects.length === 0) return { versions, lost: [] };

  // A recorded answer is no part of what was asked, and a case that is gone has none.
  const canAsk = head.subject.model !== undefined;
  const keyOf = ({ request }: SideInput) => digest(canAsk ? requestIdentity(request) : request.messages);
  const byRequest = new Map<string, Case[]>();
  for (const { source, head: requests } of planned) {
    const key = keyOf(requests);
    byRequest.set(key, [...(byRequest.get(key) ?? []).slice(-1), source]);
  }
  const asked = await pMap(suspects, ({ fields }) => tryInput(head.subject, fields, asking), {
    concurrency: CASES_AT_ONCE,
  });
  const lost = suspects.flatMap(({ before, replacement }, index) => {
    const twins = (asked[index] && byRequest.get(keyOf(asked[index]))) ?? [];
    const twin = twins.find((source) => source === replacement || !versions.has(source));
    if (twin) versions.set(twin, before);
    return twin ? [] : [{ before, replacement, head: canAsk ? asked[index] : undefined }];
  });
  return { versions, lost };
}

/** Finds the PR's case of the same id or, where the PR only added or only dropped columns, with the same inputs. */
function successors(
  base: Suite,
  head: Suite,
  renames: Map<string, string>,
): (before: Case) => Case | undefined {
  const byId = new Map(head.cases.map((each) => [each.id, each]));
  const sameId = ({ id }: Case) => byId.get(id);
  const baseIds = new Set(base.cases.map(({ id }) => id));
  const unclaimed = head.cases.filter(({ id }) => !baseIds.has(id));
  if (unclaimed.length === 0) return sameId;

  const inputs = ({ fields }: Case) =>
    without(inputFields(renamed(fields, renames)), ownFields(head.subject, fields));
  const [then, now] = [namesIn(base.cases.map(inputs)), namesIn(head.cases.map(inputs))];
  const dropped = then.filter((name) => !now.includes(name));
  const added = now.filter((name) => !then.includes(name));
  if (then.length === 0 || now.length === 0 || (dropped.length > 0 && added.length > 0)) return sameId;

  const unshared = [...dropped, ...added];
  const keyOf = (each: Case) => identityOf(without(inputs(each), unshared));
  const byInputs = groupBy(unclaimed, keyOf);
  return (before) => sameId(before) ?? byInputs.get(keyOf(before))?.shift();
}

function namesIn(rows: JsonObject[]): string[] {
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  return [...names];
}

/** The fields that belong to the subject: a case's own prompt, a recorded answer, and what instructs a judge. */
export function ownFields({ column, isJudge }: Subject, fields: JsonObject): string[] {
  if (isJudge) return ['criterion', 'expected', 'category'];
  return column === undefined ? ['prompt'] : ['prompt', fieldOf(fields, column)];
}

/** The PR's case, with the inputs as the base's version has them. */
function withOldInputs(now: JsonObject, then: JsonObject, { subject, vars }: Suite): JsonObject {
  // By merely being there or not, these change what the base asks.
  const optional = [...ALWAYS_READ, ...Object.keys(vars), ...(subject.variables ?? [])].filter(
    (name) => !Object.hasOwn(then, name),
  );
  const inputs = without(inputFields(then), ownFields(subject, now));
  const kept = Object.entries(inputs).filter(
    ([name]) => Object.hasOwn(now, name) || ALWAYS_READ.includes(name),
  );
  return { ...without(now, optional), ...Object.fromEntries(kept) };
}

/** A field that the PR's cases no longer have was renamed to the new field that holds the same values. */
function findRenames(base: Suite, head: Suite): Map<string, string> {
  const [before = [], after = []] = [base, head].map(({ cases }) =>
    namesIn(cases.map(({ fields }) => fields)),
  );
  const valuesOf = ({ cases }: Suite, name: string) =>
    cases.flatMap(({ fields }) => (fields[name] ? [digest(fields[name])] : []));
  const renames = new Map<string, string>();
  for (const name of before.filter((other) => !after.includes(other))) {
    const values = new Set(valuesOf(base, name));
    const [likeliest] = after
      .filter((other) => !before.includes(other))
      .map((other) => ({ other, shared: valuesOf(head, other).filter((value) => values.has(value)).length }))
      .sort((a, b) => b.shared - a.shared);
    if (likeliest?.shared) renames.set(name, likeliest.other);
  }
  return renames;
}

function renamed(fields: JsonObject, renames: Map<string, string>): JsonObject {
  if (renames.size === 0) return fields;
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [renames.get(name) ?? name, value]),
  );
}
