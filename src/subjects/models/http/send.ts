import { stringify } from 'node:querystring';
import { type Attempt, exchange } from '../../../platform/http/transport.ts';
import type { ModelServer } from './server.ts';

/** Posts the body as JSON to a path below the server's URL, or with no body gets that path. Returns the response's text. */
export async function sendJson(
  server: ModelServer,
  path: string,
  body: object | undefined,
  attempt: Attempt,
): Promise<string> {
  const url = new URL(server.url + path);
  url.search = stringify(server.query);
  const headers = {
    accept: 'application/json',
    // Some firewalls refuse a request that has none.
    'user-agent': 'prompt-ratchet',
    ...(server.key && { authorization: `Bearer ${server.key}` }),
    ...server.headers,
    'content-type': 'application/json',
  };
  const outgoing = { url, headers, method: body ? 'POST' : 'GET', body: body && JSON.stringify(body) };
  return (await exchange(outgoing, attempt)).body.toString();
}
