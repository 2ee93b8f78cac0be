// A prompt that is a list of messages.
import * as z from 'zod';
import { ATTACHMENTS_FIELD, ownAttachments } from '../../../core/attachment.ts';
import { attachTo, messageText } from '../../../core/content.ts';
import { within, type DataFile } from '../../../core/data-file.ts';
import { isObject, without, type Json } from '../../../core/json.ts';
import type { Message } from '../../../core/request.ts';
import { validate } from '../../../core/validate.ts';
import { placedTemplate, type TextTemplate } from '../syntax/template.ts';
import type { PromptTemplate } from './format.ts';

const messagesSchema = z.array(
  z.strictObject({
    role: z.enum(['system', 'user', 'assistant', 'tool']),
    content: z.string().default(''),
    'tool-calls': z
      .array(z.strictObject({ id: z.string().optional(), name: z.string(), arguments: z.json().default({}) }))
      .optional(),
    'tool-call-id': z.string().optional(),
  }),
);

export function parseMessages(value: unknown): Message[] {
  const list = Array.isArray(value) ? (value as Json[]) : undefined;
  const texts = list?.map((item) => (isObject(item) ? without(item, [ATTACHMENTS_FIELD]) : item));
  const { messages } = validate(z.object({ messages: messagesSchema }), { messages: texts ?? value });
  return messages.map(({ role, content, 'tool-calls': toolCalls, 'tool-call-id': toolCallId }, index) =>
    attachTo(
      { role, content, ...(toolCalls && { toolCalls }), ...(toolCallId !== undefined && { toolCallId }) },
      ownAttachments(list?.[index]),
    ),
  );
}

/** The messages are parsed first and filled in after, so no value can add one. */
export function readChat(list: DataFile, open: (source: string) => TextTemplate): PromptTemplate {
  const below = { ...list, place: (at: readonly PropertyKey[]) => list.place(at.slice(1)) };
  const turns = within(below, [], () => parseMessages(list.value)).map((message, index) => ({
    message,
    template: placedTemplate(
      () => list.place([index, 'content']),
      () => open(messageText(message)),
    ),
  }));
  return {
    variables: [...new Set(turns.flatMap(({ template }) => template.variables))],
    fill: (values) => turns.map(({ message, template }) => ({ ...message, content: template.fill(values) })),
    place: list.place([turns.length - 1, 'content']),
  };
}
