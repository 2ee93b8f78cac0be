// What a message holds: text, or a list of typed parts.
import type { Attachment } from './attachment.ts';
import type { ContentPart, MediaPart, Message, Request } from './request.ts';

/** The message's text, without its media. */
export function messageText({ content }: Pick<Message, 'content'>): string {
  if (typeof content === 'string') return content;
  return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
}

/** The message's parts, if text alone cannot stand for them. */
export function partsWithMedia({ content }: Pick<Message, 'content'>): ContentPart[] | undefined {
  return typeof content !== 'string' && content.some(({ type }) => type === 'media') ? content : undefined;
}

/** All the media that a request sends. */
export function mediaIn({ messages }: Pick<Request, 'messages'>): MediaPart[] {
  return messages.flatMap(
    (message) => partsWithMedia(message)?.filter((part) => part.type === 'media') ?? [],
  );
}

/** The attachments go before the text, where models make the best use of them. */
export function attachTo(message: Message, attachments: readonly Attachment[]): Message {
  if (attachments.length === 0) return message;
  const { content } = message;
  const media = attachments.map((attachment): ContentPart => ({ type: 'media', ...attachment }));
  // Some APIs refuse an empty text.
  const rest =
    typeof content !== 'string' ? content : content.trim() ? [{ type: 'text' as const, text: content }] : [];
  return { ...message, content: media.concat(rest) };
}

/** The attachments go with the last user message, or make one if there is none. */
export function withAttachments(messages: Message[], attachments: readonly Attachment[]): Message[] {
  if (attachments.length === 0) return messages;
  const last = messages.findLast(({ role }) => role === 'user');
  if (!last) return [...messages, attachTo({ role: 'user', content: '' }, attachments)];
  return messages.map((message) => (message === last ? attachTo(message, attachments) : message));
}

/** What identifies a request. Text parts alone count as their plain text, and media as its digest. */
export function requestIdentity(request: Request): object {
  const messages = request.messages.map((message) => ({
    ...message,
    content: partsWithMedia(message)?.map(partIdentity) ?? messageText(message),
  }));
  return { ...request, messages };
}

function partIdentity(part: ContentPart): object {
  if (part.type === 'text') return part;
  return { type: part.type, mediaType: part.mediaType, digest: part.digest };
}
