// What the gateway needs to know of a provider's API.
import { asText, digest, isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { Reply, SentMessage, SentRequest } from '../../../core/reply.ts';
import type { ToolCall } from '../../../core/request.ts';

export interface WireApi {
  /** As reports name it. */
  name: string;
  /** The providers whose models `run --model` may put in place of the app's. */
  providers: string[];
  /** Matches the path of a call. Where the path names the model, the first group holds it. */
  path: RegExp;
  /** It only describes the call, so it never throws. The provider gets the app's own bytes. */
  request: (body: JsonObject) => Pick<SentRequest, 'messages' | 'tools' | 'settings'>;
  /** The response that a stream's events add up to. */
  assemble: (events: JsonObject[]) => Json;
  /** Matches a stream that has come to its end. */
  lastEvent: RegExp;
  /** Throws a CallError. */
  reply: (text: string) => Reply;
}

export const objectsIn = (value: Json | undefined): JsonObject[] => [value].flat().filter(isObject);
export const textOr = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

/** A message's content as text. An image, a file or the like is named by its type and a digest. */
export function contentText(content: Json | undefined): string {
  const parts = [content ?? []].flat().map((part) => {
    if (!isObject(part)) return asText(part);
    if (typeof part.text === 'string') return part.text;
    return `[${textOr(part.type) || Object.keys(part).join(' ')} ${digest(part).slice(0, 8)}]`;
  });
  return parts.join('\n');
}

export function systemMessages(content: Json | undefined): SentMessage[] {
  return content ? [{ role: 'system', content: contentText(content) }] : [];
}

/** For the APIs that put a tool's calls and results among a turn's parts. Each result becomes a message. */
export function turnMessages(
  role: string,
  parts: Json | undefined,
  read: (part: JsonObject) => { call?: ToolCall; result?: SentMessage } | undefined,
): SentMessage[] {
  const all = [parts ?? []].flat().map((part) => ({ part, found: isObject(part) ? read(part) : undefined }));
  const results = all.flatMap(({ found }) => found?.result ?? []);
  const toolCalls = all.flatMap(({ found }) => found?.call ?? []);
  const content = contentText(all.filter(({ found }) => !found).map(({ part }) => part));
  if (results.length === all.length && results.length > 0) return results;
  return [...results, { role, content, ...(toolCalls.length > 0 && { toolCalls }) }];
}
