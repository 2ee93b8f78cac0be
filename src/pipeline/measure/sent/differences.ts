// How the model calls of one case differ between the sides.
import { groupBy } from '../../../core/group-by.ts';
import { asText, isObject, type Json } from '../../../core/json.ts';
import type { SentMessage, SentRequest } from '../../../core/reply.ts';

export interface SentDifference {
  /** Which of the PR's calls, from 1. */
  step: number;
  /** Such as `system message`, `tools` or `max_tokens`. */
  what: string;
  /** It is shown as a diff. */
  isText: boolean;
  base: string | null;
  head: string | null;
}

/** These hold nothing of an earlier step's answer, as a rule. */
const INSTRUCTIONS = /^(system|developer) message$|^(?!.* message$)/;

/** By step. After the first difference the conversations differ anyway, so there only the instructions are compared. */
export function differencesOf(base: readonly SentRequest[], head: readonly SentRequest[]): SentDifference[] {
  // Calls that are made side by side arrive in any order, so equal ones are paired first.
  const unpaired = [...base];
  const changed = head.flatMap((call, at) => {
    const same = unpaired.findIndex(({ digest }) => digest === call.digest);
    if (same >= 0) unpaired.splice(same, 1);
    return same >= 0 ? [] : { call, step: at + 1 };
  });
  const found = changed.flatMap(({ call, step }, at) => {
    const before = unpaired[at];
    if (!before) return [];
    const all = between(before, call).map((difference) => ({ ...difference, step }));
    if (at > 0) return all.filter(({ what }) => INSTRUCTIONS.test(what));
    const other = { step, what: 'other details, such as the key', isText: false };
    return all.length > 0 ? all : { ...other, base: 'as before', head: 'changed' };
  });
  if (base.length === head.length) return found;
  const step = changed[unpaired.length]?.step ?? head.length + 1;
  return [...found, { step, what: 'calls', isText: false, base: `${base.length}`, head: `${head.length}` }];
}

function between(base: SentRequest, head: SentRequest): Omit<SentDifference, 'step'>[] {
  const [before, after] = [partsOf(base), partsOf(head)];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((what) => {
    const [old, now] = [before.get(what), after.get(what)];
    if (old?.text === now?.text) return [];
    return {
      what,
      isText: Boolean(old?.isText) || Boolean(now?.isText),
      base: old?.text ?? null,
      head: now?.text ?? null,
    };
  });
}

function partsOf({ api, server, model, messages, tools, settings }: SentRequest) {
  const parts = new Map<string, { text: string; isText: boolean }>();
  for (const [role, own] of groupBy(messages, (message) => message.role))
    parts.set(`${role} message`, { text: own.map(messageLines).join('\n'), isText: true });
  const values: Record<string, Json | undefined> = { api, server, model, tools, ...settings };
  for (const [what, value] of Object.entries(values)) {
    const isText = what === 'tools' || (isObject(value) && Object.values(value).some(isObject));
    if (value !== undefined)
      parts.set(what, { text: isText ? JSON.stringify(value, null, 2) : asText(value), isText });
  }
  return parts;
}

function messageLines({ content, toolCalls = [] }: SentMessage): string {
  return [content, ...toolCalls.map((call) => `${call.name}(${asText(call.arguments)})`)].join('\n');
}

/** How many more times each word or sign stands in the second text. Those that stand as often are left out. */
export function wordBalance(before: string, after: string): Record<string, number> {
  const balance = new Map<string, number>();
  for (const [text, weight] of [
    [before, -1],
    [after, 1],
  ] as const)
    for (const word of text.match(/[\p{L}\p{N}]+|\S/gu) ?? [])
      balance.set(word, (balance.get(word) ?? 0) + weight);
  return Object.fromEntries([...balance].filter(([, times]) => times !== 0));
}
