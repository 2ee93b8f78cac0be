// What a PR changed in a suite, for a reader.
import { isDeepStrictEqual } from 'node:util';
import { changedKeys } from '../../core/changed-keys.ts';
import { messageText } from '../../core/content.ts';
import { asText, digest, type Json } from '../../core/json.ts';
import type { Gate } from '../../core/metric.ts';
import type { Request } from '../../core/request.ts';
import { LONGEST_SETTING, type Changes } from '../../core/result/changes.ts';
import { scriptIn } from '../../core/script.ts';
import { clip, sharedLength } from '../../core/text.ts';
import type { Subject } from '../../subjects/subject.ts';
import { isCode } from '../config/subject.ts';
import type { Suite, SuitePair } from '../config/suite.ts';
import type { CaseMatches } from './match-cases.ts';
import type { Comparison, PlannedCase } from './plan.ts';

const REQUESTED = "the code's ";
const LEAD_IN = 30;

export function describeChanges(
  comparison: Comparison,
  base: Suite,
  { lost }: CaseMatches,
): Omit<Changes, 'edits' | 'passesFromEdits' | 'held'> {
  const { head, cases } = comparison;
  const replacements = new Set(lost.map(({ replacement }) => replacement));
  return {
    ...(base.name !== head.name && { renamedFrom: base.name }),
    prompt: promptChange(base.subject, head.subject, cases),
    settings: [...changedValues(settingsOf(base), settingsOf(head)), ...requestedChanges(comparison)],
    codeFiles: changedCode(base.subject, head.subject),
    addedCases: cases
      .filter(({ isAdded, source }) => isAdded && !replacements.has(source))
      .map(({ source }) => source.id),
    removedCases: lost.filter(({ replacement }) => !replacement).map(({ before }) => before.id),
    editedCases: lost.flatMap(({ replacement }) => replacement?.id ?? []),
  };
}

/** Whether any of the changes is to something other than the subject, such as a price. */
export function hasOtherSettings(
  { settings }: Pick<Changes, 'settings'>,
  { base, head }: SuitePair,
): boolean {
  return settings.some(
    ({ what }) =>
      !(what in head.subject.settings || what in base.subject.settings || what.startsWith(REQUESTED)),
  );
}

export function describeGate({ metric, limit, isRelative }: Gate): string {
  const isPercentage = isRelative || metric.unit === 'share';
  return isPercentage ? `${Number((limit * 100).toPrecision(10))}%` : String(limit);
}

/** The model, settings and tools that a prompt built in code returns, for the first case in which they differ. */
function requestedChanges({ head: suite, cases }: Comparison): Changes['settings'] {
  if (!isCode(suite.spec.prompt)) return [];
  const requested = ({ settings, tools }: Request) => {
    const values = { ...settings, tools: suite.spec.tools ? undefined : (tools as Json | undefined) };
    return new Map(Object.entries(values).map(([what, value]) => [REQUESTED + what, value]));
  };
  for (const { base, head } of cases) {
    const changed = base ? changedValues(requested(base.request), requested(head.request)) : [];
    if (changed.length > 0) return changed;
  }
  return [];
}

function changedValues(
  before: Map<string, Json | undefined>,
  after: Map<string, Json | undefined>,
): Changes['settings'] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((what) => digest(before.get(what)) !== digest(after.get(what)))
    .map((what) => ({
      what,
      base: shownSetting(before.get(what), after.get(what)),
      head: shownSetting(after.get(what), before.get(what)),
    }));
}

/** A long value, such as a tool's description, is shown from shortly before it differs from the other side's. */
function shownSetting(value: Json | undefined, other: Json = ''): string | null {
  if (value === undefined) return null;
  const [text, otherText] = [asText(value), asText(other)];
  const same = text === otherText ? 0 : sharedLength(text, otherText);
  const skip = same > 2 * LEAD_IN ? text.lastIndexOf(' ', same - LEAD_IN) : 0;
  return clip(skip > 0 ? `…${text.slice(skip)}` : text, LONGEST_SETTING);
}

function settingsOf({
  subject,
  cases,
  spec,
  checks,
  gates,
  repeat,
  confirm,
  enforce,
}: Suite): Map<string, Json | undefined> {
  const user = scriptIn(cases.find(({ fields }) => scriptIn(fields)?.user)?.fields ?? {})?.user;
  return new Map<string, Json | undefined>([
    ['model', subject.label],
    ...Object.entries(subject.settings),
    ['price per million input and output tokens', priceOf(subject)],
    ...checks.map(({ name, entry }) => [`check ${name}`, entry] as const),
    ['judge', checks.find(({ judge }) => judge)?.judge?.label],
    ['user-model', user?.label],
    ['max-turns', user?.maxTurns],
    ...gates.map((gate) => [`${gate.metric.name} ${gate.rule}`, describeGate(gate)] as const),
    ...gates.flatMap(({ detect, ...gate }) =>
      detect ? [[`${gate.metric.name} detect`, describeGate({ ...gate, limit: detect })] as const] : [],
    ),
    ...Object.entries({ repeat, confirm, enforce, robustness: spec.robustness, composite: spec.composite }),
  ]);
}

function priceOf({ model }: Subject): string | undefined {
  // A small call, since some prices rise with the size of the prompt.
  const prices = [
    { input: 1000, output: 0 },
    { input: 0, output: 1000 },
  ].map((usage) => model?.cost(usage));
  return prices.every((price) => price !== undefined)
    ? prices.map((price) => `$${Number((price * 1000).toPrecision(6))}`).join(', ')
    : undefined;
}

function changedCode(base: Subject, head: Subject): Changes['codeFiles'] {
  const [before, after] = [base.files?.(), head.files?.()];
  if (!before || !after) return undefined;
  const changed = changedKeys(before, after);
  return changed.length > 0 ? changed.sort() : undefined;
}

/** The prompt files where both sides have one; otherwise the messages of the first case that differs. */
function promptChange(base: Subject, head: Subject, cases: readonly PlannedCase[]): Changes['prompt'] {
  if (base.prompt && head.prompt) {
    const { file, text } = head.prompt;
    return base.prompt.text === text ? undefined : { file, base: base.prompt.text, head: text };
  }
  const differing = cases.find(
    (each) => each.base && !isDeepStrictEqual(each.base.request.messages, each.head.request.messages),
  );
  const shown = ({ messages }: Request) =>
    messages.map((message) => `[${message.role}]\n${messageText(message)}\n`).join('');
  return (
    differing?.base && {
      file: head.prompt?.file,
      base: shown(differing.base.request),
      head: shown(differing.head.request),
    }
  );
}
