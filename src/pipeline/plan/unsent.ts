// A suite whose prompt never sends what the cases ask would be green about something else.
import { isDeepStrictEqual } from 'node:util';
import { attachmentsOf, replaceAttachments } from '../../core/attachment.ts';
import { identityOf } from '../../core/case.ts';
import { messageText } from '../../core/content.ts';
import { UserError } from '../../core/errors.ts';
import { isObject, type Json } from '../../core/json.ts';
import { isBlank } from '../../scoring/checks/target.ts';
import type { Suite } from '../config/suite.ts';
import type { PlannedCase } from './plan.ts';
import { tryInput } from './requests.ts';

const MARK = 'unsent-input-probe';

export async function refuseUnsentInput(
  suite: Suite,
  cases: readonly PlannedCase[],
  signal: AbortSignal,
): Promise<void> {
  const { name, place, subject } = suite;
  const refuse = (message: string) => new UserError(message, place);
  if (!subject.variables && (await dropsAttachments(suite, cases, signal))) {
    throw refuse(
      `The prompt's code of "${name}" makes no use of the cases' "attachments". Have it return them among a message's parts, as in content: [...attachments, { type: 'text', text }].`,
    );
  }
  if (isOneRequest(cases))
    throw refuse(
      `Every case of "${name}" gives the same request. Use the case's input in the prompt, as in {{input}}.`,
    );
  if (subject.prompt && (await dropsInput(suite, cases, signal))) {
    throw refuse(
      `The prompt of "${name}" never sends the cases' "input". Put {{input}} in it. If that field is only a note, rename it.`,
    );
  }
  if (!subject.variables && dropsConversation(cases)) {
    throw refuse(
      `The prompt's code of "${name}" leaves out the cases' earlier "messages". Have it return them too, or take them out of the cases.`,
    );
  }
}

function isOneRequest([first, ...others]: readonly PlannedCase[]): boolean {
  if (!first || !others.every(({ head }) => isDeepStrictEqual(head.request, first.head.request)))
    return false;
  return others.some(({ source }) => identityOf(source.fields) !== identityOf(first.source.fields));
}

/** Whether another input gives the same request, in every case that has one. */
async function dropsInput(
  { subject }: Suite,
  cases: readonly PlannedCase[],
  signal: AbortSignal,
): Promise<boolean> {
  const withInput = cases.filter(({ source }) => !isBlank(source.fields.input));
  for (const { source, head } of withInput) {
    // Under `columns` the input stands in two fields, and the prompt may read either.
    const isInput = (value: Json) => isDeepStrictEqual(value, source.fields.input);
    const fields = Object.fromEntries(
      Object.entries(source.fields).map(([name, value]) => [name, isInput(value) ? MARK : value]),
    );
    const other = await tryInput(subject, fields, { robustness: false, signal });
    if (!isDeepStrictEqual(other?.request, head.request)) return false;
  }
  return withInput.length > 0;
}

/** Code may send a file, or only the text that it finds in it. Either way the request changes without it. */
async function dropsAttachments(
  { subject }: Suite,
  cases: readonly PlannedCase[],
  signal: AbortSignal,
): Promise<boolean> {
  const withFiles = cases.filter(({ source }) => attachmentsOf(source.fields).length > 0);
  for (const { source, head } of withFiles) {
    const fields = replaceAttachments(source.fields, () => ({}));
    const other = await tryInput(subject, fields, { robustness: false, signal });
    if (!isDeepStrictEqual(other?.request, head.request)) return false;
  }
  return withFiles.length > 0;
}

/** Code may shorten or reformat a conversation, so any turn that is sent, in any case, will do. */
function dropsConversation(cases: readonly PlannedCase[]): boolean {
  const conversations = cases.flatMap(({ source: { fields }, head: { request } }) => {
    const turns = Array.isArray(fields.messages) ? fields.messages : [];
    const texts = turns.flatMap((turn) =>
      isObject(turn) && typeof turn.content === 'string' ? turn.content.trim() || [] : [],
    );
    return texts.length > 0 && request.messages.length > 0
      ? [{ texts, sent: request.messages.map(messageText).join('\n') }]
      : [];
  });
  const isSent = (text: string, sent: string) =>
    sent.includes(text) || sent.includes(JSON.stringify(text).slice(1, -1));
  return (
    conversations.length > 0 &&
    conversations.every(({ texts, sent }) => !texts.some((text) => isSent(text, sent)))
  );
}
