// Anthropic's SDK on the transport, which judges every provider's response in one way.
import { Anthropic, type ClientOptions } from '@anthropic-ai/sdk';
import type { MessageCreateParamsNonStreaming } from '@anthropic-ai/sdk/resources/messages';
import { MAX_TIMER_MS } from '../../../core/quantities.ts';
import { type Attempt, exchange } from '../../../platform/http/transport.ts';
import type { ModelServer } from '../http/server.ts';

export { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';

/** The SDK hands this to `transportFetch` among the `fetchOptions`. */
interface SdkCall {
  attempt: Attempt;
  failure?: unknown;
}

export class AnthropicClient extends Anthropic {
  declare private readonly _options: ClientOptions;

  constructor({ url, query, headers, key }: ModelServer) {
    const options: ClientOptions = {
      // The SDK adds /v1 itself.
      baseURL: url.replace(/\/v1$/, ''),
      // The SDK insists on a key, and a null header keeps this one from being sent.
      apiKey: key ?? 'none',
      defaultHeaders: key ? headers : { authorization: null, ...headers },
      defaultQuery: query,
      // The scheduler retries, and keeps the time.
      maxRetries: 0,
      timeout: MAX_TIMER_MS,
      logLevel: 'off',
      openTelemetry: false,
      fetch: transportFetch,
    };
    super(options);
    // The SDK has added those of ANTHROPIC_CUSTOM_HEADERS, whoever the server is, and no option turns that off.
    this._options.defaultHeaders = options.defaultHeaders;
  }

  /** The response's text. */
  async send(body: MessageCreateParamsNonStreaming, attempt: Attempt): Promise<string> {
    const call: SdkCall = { attempt };
    const fetchOptions: object = { call };
    try {
      return await (await this.messages.create(body, { fetchOptions }).asResponse()).text();
    } catch (error) {
      // The SDK puts an error of its own in place of the transport's.
      throw call.failure ?? error;
    }
  }
}

async function transportFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const { method, headers, body, call } = init as {
    method: string;
    headers: Headers;
    body: string;
    call: SdkCall;
  };
  const target = new URL(url instanceof Request ? url.url : url);
  try {
    const incoming = await exchange(
      { url: target, method, headers: Object.fromEntries(headers), body },
      call.attempt,
    );
    return new Response(incoming.body.toString());
  } catch (error) {
    call.failure = error;
    throw error;
  }
}
