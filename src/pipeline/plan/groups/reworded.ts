// Some edits to a cases file change what ships, not what is tested: an instruction that the cases carry, or the name
// of a label. There each side answers its own wording, and the pass rate may not fall.
import { isDeepStrictEqual } from 'node:util';
import { identityOf, inputFields, type Case } from '../../../core/case.ts';
import { groupBy } from '../../../core/group-by.ts';
import { asText, digest, without, type Json } from '../../../core/json.ts';
import { PASS_RATE } from '../../../core/metric.ts';
import { SCRIPT_FIELD } from '../../../core/script.ts';
import type { Suite, SuitePair } from '../../config/suite.ts';
import { bindChecks } from '../alone.ts';
import { baseInput } from '../base-side.ts';
import type { CaseMatches } from '../match-cases.ts';
import type { BoundCheck, Comparison, PlannedCase } from '../plan.ts';
import { mapCases, tryInput, type Asking } from '../requests.ts';
import { groupOf, withoutAllowance } from './group.ts';
import { orAsBefore, renamedAnswers } from './renamed.ts';
import { TestSorter } from './tests.ts';

type Rewording = [before: Case, now: PlannedCase];

const INSTRUCTION_FIELD = /prompt|instruction|system/i;

/** `groups` are the PR's other groups of tests. */
export async function planReworded(
  own: Comparison,
  base: Suite,
  matches: CaseMatches,
  { groups, signal }: { groups: readonly Comparison[]; signal: AbortSignal },
): Promise<Comparison[]> {
  const sides = { base, head: own.head };
  const asking = { robustness: false, signal };
  const sorter = new TestSorter(base, own.head);
  const pairs = rewordedInstructions(own, base, matches);
  const rewordings = [...pairs, ...(await removedInNewWords(sides, matches, pairs, asking))];
  const reworded = await mapCases(rewordings, async ([before, now]): Promise<PlannedCase[]> => {
    const side = await baseInput(sides, before, before, asking);
    if (!side.base) return [];
    const baseChecks = bindChecks(base, before);
    const { kept, corrected } = await sorter.sort(before, now);
    // The suite's checks are as strict as the base made them. A case's own belong to its wording.
    const ownChecks = now.checks.filter(({ isOwn }) => isOwn);
    const isInForce = ({ isOwn }: BoundCheck) => !isOwn || ownChecks.length === 0;
    const checks = [
      ...kept.filter(isInForce),
      ...orAsBefore([...corrected.filter(isInForce), ...ownChecks], baseChecks),
    ];
    const { source, isRemoved } = now;
    return [{ ...side, source, isRemoved, head: { ...now.head, perturbed: undefined }, checks, baseChecks }];
  });
  const corrected = groups.find(({ group }) => group === 'corrected')?.cases ?? [];
  const cases = [...reworded.flat(), ...renamedAnswers(own, base, matches, corrected)];
  const gates = withoutAllowance(base).filter(({ metric }) => metric.name === PASS_RATE || metric.isPairwise);
  const group = groupOf('reworded', sides, base, cases, gates);
  const metrics = group.gates.map(({ metric }) => metric);
  return group.cases.length > 0 && metrics.length > 0 ? [{ ...group, metrics }] : [];
}

/** The base's cases that the PR asks in other words, each with the PR's case that took its place. */
function rewordedInstructions({ cases, head }: Comparison, base: Suite, { lost }: CaseMatches): Rewording[] {
  if (lost.length === 0 || !head.subject.model) return [];
  const added = cases.filter(({ isAdded }) => isAdded);
  const edited = repeatedEdits(
    lost.map(({ before }) => before),
    added.map(({ source }) => source),
  );
  // The first key that two cases share pairs them. What a key leaves out is what may have been reworded.
  const keys: ((testCase: Case) => string | undefined)[] = [
    (testCase) =>
      edited.size > 0 ? digest([...wordsOf(testCase)].filter((word) => !edited.has(word)).sort()) : undefined,
    ({ fields }) => {
      const instructions = Object.keys(inputFields(fields)).filter((name) => INSTRUCTION_FIELD.test(name));
      const others = without(inputFields(fields), instructions);
      return instructions.length > 0 && Object.keys(others).length > 0 ? identityOf(others) : undefined;
    },
    ...(base.subject.isCasePrompt
      ? [({ id }: Case) => id, ({ fields }: Case) => digest(fields.expected ?? null), () => '']
      : []),
  ];
  const pairs = new Map<Case, PlannedCase>();
  for (const keyOf of keys) {
    const taken = new Set(pairs.values());
    const free = groupBy(
      added.filter((now) => !taken.has(now)),
      ({ source }) => keyOf(source),
    );
    for (const { before } of lost) {
      const key = pairs.has(before) ? undefined : keyOf(before);
      const now = key === undefined ? undefined : free.get(key)?.shift();
      if (now) pairs.set(before, now);
    }
  }
  return [...pairs];
}

/** Removed cases that held an instruction which the PR rewords in others, as they would read now. */
async function removedInNewWords(
  { base, head }: SuitePair,
  { lost }: CaseMatches,
  pairs: readonly Rewording[],
  asking: Asking,
): Promise<Rewording[]> {
  const wordings = new Map<string, Json>();
  for (const [before, { source }] of pairs) {
    for (const [name, was] of Object.entries(inputFields(before.fields))) {
      const is = source.fields[name];
      if (is !== undefined && !isDeepStrictEqual(was, is)) wordings.set(digest([name, was]), is);
    }
  }
  if (wordings.size === 0) return [];
  const paired = new Set(pairs.map(([before]) => before));
  const removed = lost.filter(({ before, replacement }) => !replacement && !paired.has(before));
  const asked = await mapCases(removed, async ({ before }): Promise<Rewording[]> => {
    const fields = Object.fromEntries(
      Object.entries(before.fields).map(([name, was]) => [name, wordings.get(digest([name, was])) ?? was]),
    );
    const input = !isDeepStrictEqual(fields, before.fields) && (await tryInput(head.subject, fields, asking));
    const source = { ...before, fields };
    return input
      ? [[before, { source, head: input, checks: bindChecks(base, before), isRemoved: true }]]
      : [];
  });
  return asked.flat();
}

function wordsOf({ fields }: Case): Set<string> {
  return new Set(
    Object.values(without(inputFields(fields), [SCRIPT_FIELD])).flatMap(
      (value) => asText(value).match(/[\p{L}\p{N}]+|\S/gu) ?? [],
    ),
  );
}

/** The words that the PR took out of several cases, or put into several. One edit made many times is an instruction's. */
function repeatedEdits(before: Case[], after: Case[]): Set<string> {
  const gains = new Map<string, number>();
  const tally = (cases: Case[], step: number) => {
    for (const word of cases.flatMap((each) => [...wordsOf(each)]))
      gains.set(word, (gains.get(word) ?? 0) + step);
  };
  tally(before, -1);
  tally(after, 1);
  return new Set([...gains].filter(([, gain]) => Math.abs(gain) > 1).map(([word]) => word));
}
