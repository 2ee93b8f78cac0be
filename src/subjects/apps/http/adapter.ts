// `adapter`: the user's module words the request and reads the response. Where each side is stays the config's to say.
import * as z from 'zod';
import { asText, type Json, type JsonObject } from '../../../core/json.ts';
import { exchange } from '../../../platform/http/transport.ts';
import { openModule } from '../../../platform/processes/module.ts';
import { once, withAdvice, type Checkout } from '../checkout.ts';
import { expecting, readReply } from '../reply.ts';
import type { HttpSpec } from '../spec.ts';
import type { Post } from './post.ts';
import { expandHeaders } from './variables.ts';

const requestSchema = z.strictObject({
  method: z.string().default('POST'),
  path: z.string().startsWith('/').optional(),
  query: z.record(z.string(), z.string()).default({}),
  headers: z.record(z.string(), z.string()).default({}),
  body: z.json().optional(),
});

export function adaptedPost(
  { adapter = '', headers: configured }: HttpSpec,
  checkoutOf: (signal: AbortSignal) => Promise<Checkout>,
  timeoutMs: number,
): Post {
  const ready = once(async (signal) => {
    const checkout = await checkoutOf(signal);
    const { call } = openModule(adapter, { ...checkout, timeoutMs });
    return (args: Json[], stop: AbortSignal) => withAdvice(checkout, call(args, stop));
  });
  return async (home, fields, attempt) => {
    const adapt = await ready(attempt.signal);
    const { method, path, query, headers, body } = expecting(
      'The adapter must return { method, path, query, headers, body }.',
      requestSchema,
      await adapt([fields], attempt.signal),
    );
    const url = new URL(home);
    if (path) ({ pathname: url.pathname, search: url.search } = new URL(`${home.origin}${path}`));
    for (const [name, value] of Object.entries(query)) url.searchParams.append(name, value);

    const start = performance.now();
    const response = await exchange(
      {
        url,
        method,
        headers: {
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...headers,
          ...expandHeaders(configured),
        },
        body: body === undefined ? undefined : asText(body),
      },
      attempt,
    );
    const latency = performance.now() - start;
    const { status } = response;
    const text = new TextDecoder().decode(response.body);
    const given = { status, headers: response.headers as JsonObject, text };
    return { ...readReply(await adapt([fields, given], attempt.signal)), latency };
  };
}
