// A conversation's earlier turns, as a prompt or an app is given them: in the case's `messages`.
import { ATTACHMENTS_FIELD } from '../../core/attachment.ts';
import { messageText } from '../../core/content.ts';
import { groupBy } from '../../core/group-by.ts';
import { digest, without, type Json, type JsonObject } from '../../core/json.ts';
import type { Message } from '../../core/request.ts';
import { finalReply, type Transcript } from '../../core/transcript.ts';
import { messagesOf } from '../tools/loop.ts';

const userMessage = ([{ user = '' }]: Transcript): Message => ({ role: 'user', content: user });

/** Every step, with its calls and their results. */
export function modelHistory(turns: readonly Transcript[]): Message[] {
  return turns.flatMap((turn) => [userMessage(turn), ...turn.flatMap(messagesOf)]);
}

/** What was said. An app's calls are its own affair. */
export function appHistory(turns: readonly Transcript[]): Message[] {
  return turns.flatMap((turn) => [
    userMessage(turn),
    { role: 'assistant', content: finalReply(turn).output },
  ]);
}

/** The case as it is asked in one turn. Its own `messages` go before the history, and its attachments stay with the first turn. */
export function turnFields(fields: JsonObject, input: Json, history: readonly Message[]): JsonObject {
  const [first, ...later] = history.map(asWritten);
  const own = [fields.messages ?? []].flat();
  if (!first) return { ...fields, input, messages: own };
  const attachments = fields[ATTACHMENTS_FIELD];
  const opening = { ...first, ...(attachments && { [ATTACHMENTS_FIELD]: attachments }) };
  return { ...without(fields, [ATTACHMENTS_FIELD]), input, messages: own.concat(opening, later) };
}

function asWritten(message: Message): JsonObject {
  const { role, toolCalls, toolCallId } = message;
  const calls = toolCalls?.map(({ id, name, arguments: given }) => ({
    ...(id !== undefined && { id }),
    name,
    arguments: given,
  }));
  return {
    role,
    content: messageText(message),
    ...(calls && { 'tool-calls': calls }),
    ...(toolCallId !== undefined && { 'tool-call-id': toolCallId }),
  };
}

/** A prompt is not shown a reply's reasoning state. Each message that it passed on unchanged gets that back. */
export function withStateRestored(sent: readonly Message[], history: readonly Message[]): Message[] {
  const originals = groupBy(history, (message) => digest(asWritten(message)));
  return sent.map((message) => {
    const original = message.role === 'user' ? undefined : originals.get(digest(asWritten(message)))?.shift();
    return original ?? message;
  });
}
