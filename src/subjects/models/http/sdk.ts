// Runs the OpenAI and Anthropic SDKs on the transport, which judges every response in one way.
import type { CallError } from '../../../core/failure.ts';
import { MAX_TIMER_MS } from '../../../core/quantities.ts';
import { type Attempt, exchange } from '../../../platform/http/transport.ts';
import { keepSecret } from '../../../platform/secrets.ts';
import type { ModelServer } from './server.ts';

/** The SDKs hand this to `transportFetch` among the `fetchOptions`. */
interface SdkCall {
  attempt: Attempt;
  body: string;
  failure?: CallError;
}

/** The client options that both SDKs take. */
function sdkOptions({ url, query, headers, key }: ModelServer) {
  return {
    baseURL: url,
    // The SDKs insist on a key, and a null header keeps this one from being sent.
    apiKey: key ?? 'none',
    defaultHeaders: key ? headers : { authorization: null, ...headers },
    defaultQuery: query,
    maxRetries: 0,
    // The scheduler keeps the time.
    timeout: MAX_TIMER_MS,
    logLevel: 'off' as const,
    fetch: transportFetch,
  };
}

export type SdkOptions = ReturnType<typeof sdkOptions>;

/**
 * As it makes a client, each SDK reads more headers from a variable. They are meant for the vendor's server, and may
 * be secret. No option turns that off, so for another server the variable is hidden while `create` runs.
 */
export function sdkClient<Client>(
  server: ModelServer,
  headersVariable: string,
  create: (options: SdkOptions) => Client,
): Client {
  const lines = process.env[headersVariable];
  if (lines === undefined) return create(sdkOptions(server));
  if (server.isOwn) process.env[headersVariable] = '';
  else for (const line of lines.trim().split('\n')) keepSecret(line.replace(/^[^:]*: *(Bearer +)?/i, ''));
  try {
    return create(sdkOptions(server));
  } finally {
    process.env[headersVariable] = lines;
  }
}

/** The body of the response to the request that `send` has an SDK make. */
export async function sdkExchange(
  attempt: Attempt,
  send: (options: { fetchOptions: object }) => { asResponse: () => Promise<Response> },
): Promise<string> {
  const call: SdkCall = { attempt, body: '' };
  try {
    await send({ fetchOptions: { call } }).asResponse();
    return call.body;
  } catch (error) {
    // The SDKs put an error of their own in place of the transport's.
    throw call.failure ?? error;
  }
}

/** As much of fetch as the SDKs use when asked for the raw response. */
async function transportFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const { method, headers, body, call } = init as {
    method: string;
    headers: Headers;
    body: string;
    call: SdkCall;
  };
  try {
    const outgoing = {
      url: new URL(url instanceof Request ? url.url : url),
      method,
      headers: Object.fromEntries(headers),
      body,
    };
    call.body = (await exchange(outgoing, call.attempt)).body.toString();
    // The SDK is told only that all went well. A body's web stream adds about 12% to the CPU of 10,000 cases.
    return new Response();
  } catch (error) {
    call.failure = error as CallError;
    throw error;
  }
}
