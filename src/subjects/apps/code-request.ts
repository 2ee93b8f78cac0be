// What the code of a prompt returns: text, a list of messages, or a whole request as an SDK takes it.
import * as z from 'zod';
import { attachmentsOf, ownAttachments, type Attachment } from '../../core/attachment.ts';
import { withAttachments } from '../../core/content.ts';
import { UserError } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import { isObject, type Json, type JsonObject } from '../../core/json.ts';
import type { ContentPart, MediaPart, Message, Request } from '../../core/request.ts';
import { attachmentAt, isAttachmentUrl } from '../../platform/http/attachment-url.ts';
import { parametersOf } from '../prompts/formats/settings.ts';
import { mediaUrlOf } from '../prompts/media-parts.ts';
import { readTools } from '../prompts/tools.ts';
import { expecting, readToolCall, toolCallSchema } from './reply.ts';

const textSchema = z.union([
  z.string(),
  z.array(z.object({ text: z.string() })).transform((parts) => parts.map(({ text }) => text).join('\n')),
]);

const partSchema = z.union([
  z.object({ text: z.string() }),
  z
    .json()
    .transform((part) => ({ url: mediaUrlOf(part) ?? '' }))
    .refine(
      ({ url }) => isAttachmentUrl(url),
      'A part must hold text, or an image or a PDF as base64 or a URL.',
    ),
]);
type WrittenPart = z.output<typeof partSchema>;

const messageSchema = z.strictObject({
  role: z.enum(['system', 'user', 'assistant', 'tool']),
  content: z.union([textSchema, z.array(partSchema)]),
  'tool-calls': z.array(toolCallSchema).optional(),
  'tool-call-id': z.string().optional(),
});

const messagesSchema = z
  .array(messageSchema)
  .refine(
    (messages) => messages.some(({ content }) => typeof content !== 'string' || content.trim()),
    'There is nothing to send.',
  );

const requestSchema = z
  .object({
    model: z.string().min(1).optional(),
    system: textSchema.optional(),
    messages: z.array(z.json()).optional(),
    tools: z.json().optional(),
  })
  .catchall(z.json())
  .refine(({ system, messages }) => system ?? messages, 'Give "messages" or "system".');

/** Near misses count too, so that they end in an error and are not sent as text. */
export function holdsRequest(value: Json | undefined): boolean {
  if (Array.isArray(value))
    return value.length === 0 || value.some((item) => isObject(item) && 'role' in item);
  return isObject(value) && ('messages' in value || 'role' in value || 'system' in value);
}

/** Throws a CallError. */
export async function readRequest(value: Json, fields: JsonObject, signal: AbortSignal): Promise<Request> {
  const read = (list: Json) => readMessages(list, (url) => mediaPartAt(url, attachmentsOf(fields), signal));
  try {
    if (!isObject(value))
      return { messages: await read(typeof value === 'string' ? [{ role: 'user', content: value }] : value) };
    const { model, system, messages, tools, ...others } = expecting(RULE, requestSchema, value);
    const settings = { ...parametersOf(others), ...(model && { model }) };
    // With a system prompt alone, the case is the user's message.
    const own = messages ? [] : ownAttachments(fields);
    const ownTurn = { role: 'user', content: fields.input ?? (own.length > 0 ? '' : null) };
    const first = system ? [{ role: 'system', content: system }] : [];
    return {
      messages: withAttachments(await read([...first, ...(messages ?? [ownTurn])]), own),
      ...(tools && { tools: readTools(tools) }),
      ...(Object.keys(settings).length > 0 && { settings }),
    };
  } catch (error) {
    throw error instanceof UserError ? new CallError('crash', `${RULE} ${error.message}`) : error;
  }
}

const RULE =
  'A prompt must be text or a list of { role, content }, or a request with "messages" or "system".';

async function readMessages(list: Json, mediaAt: (url: string) => Promise<MediaPart>): Promise<Message[]> {
  const messages = expecting(RULE, messagesSchema, list);
  const partOf = async (part: WrittenPart): Promise<ContentPart> =>
    'url' in part ? mediaAt(part.url) : { type: 'text', text: part.text };
  return Promise.all(
    messages.map(async ({ role, content, 'tool-calls': calls, 'tool-call-id': toolCallId }) => ({
      role,
      content: typeof content === 'string' ? content : await Promise.all(content.map(partOf)),
      ...(calls && { toolCalls: calls.map(readToolCall) }),
      ...(toolCallId && { toolCallId }),
    })),
  );
}

/** A file that the code passes on unchanged keeps the name that the case gave it. */
async function mediaPartAt(
  url: string,
  given: readonly Attachment[],
  signal: AbortSignal,
): Promise<MediaPart> {
  const attachment = await attachmentAt(url, signal).catch((error: unknown) => {
    throw error instanceof UserError ? new CallError('crash', error.message) : error;
  });
  return { type: 'media', ...(given.find(({ digest }) => digest === attachment.digest) ?? attachment) };
}
