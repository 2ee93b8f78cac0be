// An image or a PDF that goes with a message. It stands for the file's bytes, which are read only to be sent.
import { isObject, without, type Json, type JsonObject } from './json.ts';
import type { MediaType } from './media-types.ts';
import { sum } from './numbers.ts';

export type Attachment = {
  /** For a reader: its path as the case has it, or the end of its URL. No model is told it. */
  name: string;
  /** From the content, never from the name. */
  mediaType: MediaType;
  /** Of the bytes. */
  digest: string;
  /** In bytes. */
  size: number;
};

/** Where a case, or one of its earlier messages, holds its attachments once they are read. No column has this name. */
export const ATTACHMENTS_FIELD = '(attachments)';

const NONE: readonly Attachment[] = [];

/** Those of a case's own message, or of one of its earlier messages. */
export function ownAttachments(holder: Json | undefined): readonly Attachment[] {
  return (isObject(holder) && (holder[ATTACHMENTS_FIELD] as Attachment[] | undefined)) || NONE;
}

/** All of a case's, in the order of its messages. */
export function attachmentsOf(fields: JsonObject): readonly Attachment[] {
  const { messages } = fields;
  const own = ownAttachments(fields);
  return Array.isArray(messages) ? messages.flatMap(ownAttachments).concat(own) : own;
}

export function totalSize(attachments: readonly Attachment[]): number {
  return sum(attachments.map(({ size }) => size));
}

/** The case, with `change(attachments)` laid over it and over each of its messages in place of their attachments. */
export function replaceAttachments(
  fields: JsonObject,
  change: (attachments: readonly Attachment[]) => JsonObject,
): JsonObject {
  if (attachmentsOf(fields).length === 0) return fields;
  const replace = <T extends Json>(holder: T) =>
    isObject(holder) && ownAttachments(holder).length > 0
      ? { ...without(holder, [ATTACHMENTS_FIELD]), ...change(ownAttachments(holder)) }
      : holder;
  const { messages } = fields;
  return { ...replace(fields), ...(Array.isArray(messages) && { messages: messages.map(replace) }) };
}
