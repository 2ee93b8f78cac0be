import { CallError } from '../../../core/failure.ts';
import { parseJson, valueAt, type Json, type JsonObject } from '../../../core/json.ts';
import { inMib, LIMITS } from '../../../core/limits.ts';
import type { Reply } from '../../../core/reply.ts';
import { quote } from '../../../core/text.ts';
import { exchange, type Attempt } from '../../../platform/http/transport.ts';
import { redact } from '../../../platform/secrets.ts';
import { readReply } from '../reply.ts';
import type { HttpSpec } from '../spec.ts';
import { openBody } from './body.ts';
import { expandHeaders } from './variables.ts';

export type Post = (url: URL, fields: JsonObject, attempt: Attempt) => Promise<Reply>;

export function openPost(http: HttpSpec): Post {
  const body = openBody(http.body);
  return async (url, fields, attempt) => {
    const headers = { 'content-type': 'application/json', ...expandHeaders(http.headers) };
    const response = await exchange(
      { url, method: 'POST', headers, body: JSON.stringify(body(fields)) },
      attempt,
    );
    const text = new TextDecoder().decode(response.body);
    const reply = readReply(replyIn(text, String(response.headers['content-type']), http));
    if (Buffer.byteLength(reply.output) <= LIMITS.answerBytes) return reply;
    throw new CallError('crash', `The app's answer is over the limit of ${inMib(LIMITS.answerBytes)}.`);
  };
}

function replyIn(text: string, type: string, http: HttpSpec): Json {
  const json = parseJson(text);
  const unusable = (cause: string) =>
    new CallError('crash', `The app's response ${cause}. It begins: ${quote(redact(text), 200)}`);
  if (http.output !== undefined) {
    if (json === undefined) throw unusable('is not JSON');
    const parts = (['output', 'context', 'tool-calls', 'usage'] as const).map(
      (key) => [key, http[key] === undefined ? null : (valueAt(json, http[key]) ?? null)] as const,
    );
    const reply = Object.fromEntries(parts);
    if ((reply.output ?? reply['tool-calls']) === null) throw unusable(`has nothing at "${http.output}"`);
    return reply;
  }
  if (typeof json === 'object' || type.includes('json')) {
    if (json === undefined) throw unusable('is not JSON');
    if (typeof json === 'string' || (valueAt(json, 'output') ?? valueAt(json, 'tool-calls')) !== undefined)
      return json;
    throw unusable('has no "output". Give the path to the answer as "output" under "http"');
  }
  // Flask and Express call any text HTML, so the label alone proves nothing.
  if (/^\s*<(!doctype|html)/i.test(text)) throw unusable('is a web page');
  if (type.includes('event-stream'))
    throw unusable('is a stream of events. Have it send the whole answer at once');
  if (text === '') throw unusable('is empty');
  return text;
}
