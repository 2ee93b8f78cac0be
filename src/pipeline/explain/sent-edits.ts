// The edits to a prompt that is built in code, or that an app sends. They are read from each case's two requests.
import { messageText } from '../../core/content.ts';
import { groupBy } from '../../core/group-by.ts';
import { asText, digest, objectOr, type Json, type JsonObject } from '../../core/json.ts';
import type { SentRequest } from '../../core/reply.ts';
import type { Request, Rewrite } from '../../core/request.ts';
import { sharedLength } from '../../core/text.ts';
import { finalReply } from '../../core/transcript.ts';
import { isQuotable, redact, REDACTED } from '../../platform/secrets.ts';
import type { SubjectParts } from '../../subjects/variation.ts';
import type { MeasuredCase } from '../measure/measured.ts';
import { wordBalance } from '../measure/sent/differences.ts';
import { toolEdit } from './config-edits.ts';
import { namedEdits, settingEdit, shownAs, type Edit, type PartEdits } from './edit.ts';
import { textEdits, wordsOf } from './text-edits.ts';

interface Sent {
  messages: { role: string; content: string }[];
  tools: JsonObject[];
  settings: JsonObject;
}

interface CaseEdits {
  edits: Edit[];
  rewrite: (isReverted: (edit: Edit) => boolean) => Rewrite;
}

/** The edits are those that the `broken` cases show. Any other case is rewritten where it shows the same. */
export function sentEdits(
  cases: ReadonlyMap<string, MeasuredCase>,
  broken: readonly string[],
  configured: readonly SubjectParts[],
): PartEdits {
  const byCase = new Map<string, CaseEdits | undefined>();
  function editsOf(id: string): CaseEdits | undefined {
    if (!byCase.has(id)) {
      const [base, head] = sentBy(cases.get(id) as MeasuredCase, configured);
      byCase.set(id, base && head && caseEdits(base, head));
    }
    return byCase.get(id);
  }
  const kinds = groupBy(
    broken.flatMap((id) => editsOf(id)?.edits ?? []),
    kindOf,
  );
  return {
    edits: [...kinds.values()].map(([first]) => first as Edit),
    revert(reverted, caseId) {
      const isReverted = (edit: Edit) => reverted.has(kinds.get(kindOf(edit))?.[0] as Edit);
      const own = editsOf(caseId);
      return own?.edits.some(isReverted) ? { rewrite: own.rewrite(isReverted) } : {};
    },
  };
}

/** Edits are one if they take away and add the same words, whatever text of the case stands between. */
function kindOf({ change, setting, text, was = '' }: Edit): string {
  return digest([change, setting, wordBalance(was, text)]);
}

function sentBy(measured: MeasuredCase, configured: readonly SubjectParts[]): (Sent | undefined)[] {
  const { base, head } = measured.planned;
  if (head.request.fields === undefined)
    return [base, head].map((side) => side && built(side.request, configured));
  const sides = [measured.base, measured.head].map(([first]) =>
    first?.transcript ? (finalReply(first.transcript).calls ?? []).filter(({ source }) => source) : [],
  );
  // A setting is rewritten in every call, so it can go back only where all calls share it.
  const isUniform = sides.every(
    (calls) =>
      new Set(calls.map(({ model, settings, tools }) => digest([model, settings, tools]))).size === 1,
  );
  return sides.map(
    ([call]) => call && (isUniform ? captured(call) : { ...captured(call), tools: [], settings: {} }),
  );
}

/** Without what the config gives, which has edits of its own. */
function built(
  { messages, tools = [], settings, schema }: Request,
  configured: readonly SubjectParts[],
): Sent {
  return {
    messages: messages.map((message) => ({ role: message.role, content: messageText(message) })),
    tools: configured.some(({ toolbox }) => toolbox?.tools) ? [] : tools.map((tool) => ({ ...tool })),
    settings: { ...settings, ...(schema && !configured.some((parts) => parts.schema) && { schema }) },
  };
}

function captured({ messages, tools = [], settings, model }: SentRequest): Sent {
  const inBody = Object.entries(settings).filter(([name]) => !/^(header|query) /.test(name));
  return { messages, tools, settings: { ...Object.fromEntries(inBody), model } };
}

function caseEdits(base: Sent, head: Sent): CaseEdits {
  const entries = ({ settings }: Sent) => new Map(Object.entries(settings));
  const settings = namedEdits(entries(base), entries(head), settingEdit);
  const defined = (tool?: JsonObject) => objectOr(tool?.function ?? tool);
  const byName = ({ tools }: Sent) =>
    new Map(tools.map((tool) => [asText(defined(tool).name ?? tool.type), tool]));
  const tools = namedEdits(byName(base), byName(head), (name, before, after) => {
    const edit = settingEdit(`tool ${name}`, before, after);
    return edit && toolEdit(edit, defined(before).description, defined(after).description);
  });
  const messages = pairedMessages(base, head).map(([old, text]) => ({
    text,
    ...shownAs(textEdits(old, text), (edit) => quotable(edit, `${old}\n${text}`)),
  }));
  return {
    edits: [...settings.edits, ...tools.edits, ...messages.flatMap(({ edits }) => edits)],
    rewrite(isReverted) {
      const reverted = new Set([...settings.edits, ...tools.edits].filter(isReverted));
      const mixed = settings.mix(reverted);
      const changed = [...reverted].filter((edit) => settings.edits.includes(edit));
      return {
        texts: messages.flatMap(({ text, revert }) => replacement(text, revert(isReverted), head)),
        settings: Object.fromEntries(
          changed.map(({ setting = '' }): [string, Json] => [setting, mixed.get(setting) ?? null]),
        ),
        ...(tools.edits.some(isReverted) && { tools: [...tools.mix(reverted).values()] }),
      };
    },
  };
}

function quotable({ change, text, was }: Edit, whole: string): Edit {
  const shown = (part: string) => (isQuotable(part, whole) ? redact(part) : REDACTED);
  return { change, text: shown(text), was: was && shown(was) };
}

/** In their order within each role. Where the sides have other numbers of them, only the last. */
function pairedMessages(base: Sent, head: Sent): [base: string, head: string][] {
  const before = groupBy(base.messages, ({ role }) => role);
  return [...groupBy(head.messages, ({ role }) => role)].flatMap(([role, own]) => {
    const old = before.get(role) ?? [];
    const paired = old.length === own.length ? own.length : Math.min(old.length, 1);
    return Array.from({ length: paired }, (_, at): [string, string] => [
      old.at(at - paired)?.content ?? '',
      own.at(at - paired)?.content ?? '',
    ]);
  });
}

/** The fewest whole lines that stand nowhere else, since a message may be sent in several parts. */
function replacement(text: string, wanted: string, { messages }: Sent): NonNullable<Rewrite['texts']> {
  if (text === wanted) return [];
  const lineStart = (at: number) => (at <= 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
  const lineEnd = (at: number) => (text.includes('\n', at) ? text.indexOf('\n', at) : text.length);
  const same = sharedLength(text, wanted);
  let tail = 0;
  while (tail < Math.min(text.length, wanted.length) - same && text.at(-1 - tail) === wanted.at(-1 - tail))
    tail++;
  let [start, end] = [lineStart(same), lineEnd(text.length - tail)];
  const isUnique = (part: string) =>
    wordsOf(part).length > 0 &&
    text.indexOf(part) === start &&
    messages.every(({ content }) => content === text || !content.includes(part));
  while (!isUnique(text.slice(start, end)) && end - start < text.length)
    [start, end] = start > 0 ? [lineStart(start - 1), end] : [start, lineEnd(end + 1)];
  return [{ from: text.slice(start, end), to: wanted.slice(start, wanted.length - (text.length - end)) }];
}
