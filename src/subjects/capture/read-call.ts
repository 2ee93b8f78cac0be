// Tells a model call from the app's other requests, and says what it holds.
import { unescape } from 'node:querystring';
import { digest, isObject, parseJson, type JsonObject } from '../../core/json.ts';
import type { SentRequest } from '../../core/reply.ts';
import type { Outgoing } from '../../platform/http/transport.ts';
import { textOr, type WireApi } from './apis/api.ts';
import { chat } from './apis/chat.ts';
import { gemini } from './apis/gemini.ts';
import { messages } from './apis/messages.ts';
import { ollama } from './apis/ollama.ts';
import { responses } from './apis/responses.ts';
import type { Route } from './routes.ts';
import { steeringOf, withoutCredentials } from './steering.ts';

const APIS = [chat, responses, messages, gemini, ollama];

export interface AppCall {
  api: WireApi;
  route: Route;
  outgoing: Outgoing;
  body: JsonObject;
  model: string;
}

export function readCall(route: Route, outgoing: Outgoing): AppCall | undefined {
  const { pathname } = outgoing.url;
  const api = outgoing.method === 'POST' && APIS.find(({ path }) => path.test(pathname));
  if (!api) return undefined;
  const body = parseJson(outgoing.body?.toString() ?? '');
  // A response that is made in the background is fetched by other requests.
  if (!isObject(body) || body.background) return undefined;
  const model = unescape(api.path.exec(pathname)?.[1] ?? '') || textOr(body.model);
  return { api, route, outgoing, body, model };
}

/** The same call to another model. */
export function withModel(call: AppCall, model: string): AppCall {
  const url = new URL(call.outgoing.url);
  url.pathname = url.pathname.replace(call.api.path, (path, named: unknown) =>
    typeof named === 'string' ? path.replace(`s/${named}`, () => `s/${encodeURIComponent(model)}`) : path,
  );
  const body = 'model' in call.body ? { ...call.body, model } : call.body;
  const bytes = Buffer.from(JSON.stringify(body));
  const headers = { ...call.outgoing.headers, 'content-length': String(bytes.length) };
  return { ...call, model, body, outgoing: { ...call.outgoing, url, headers, body: bytes } };
}

export function describeCall({ api, outgoing, body, model }: AppCall): SentRequest {
  const { url } = outgoing;
  const steering = steeringOf(outgoing);
  const { messages, tools, settings } = api.request(body);
  // Taken from the body itself, since its description leaves details out. The order of keys counts within a
  // field, as a model writes its answer in the order of a schema.
  const fields = Object.fromEntries(Object.entries(body).map(([key, value]) => [key, JSON.stringify(value)]));
  return {
    api: api.name,
    server: url.origin + url.pathname.replace(api.path, ''),
    model,
    messages,
    ...(tools?.length && { tools: withoutCredentials(tools) }),
    settings: { ...withoutCredentials(settings), ...steering.shown },
    digest: digest([url.origin + url.pathname, steering, fields]),
  };
}
