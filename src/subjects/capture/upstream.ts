// A provider's model as the app calls it. Each call goes through the store, the rate limit and the budget.
import type { ServerResponse } from 'node:http';
import { CallError, type Failure } from '../../core/failure.ts';
import type { CallOptions, Model, Relayed } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { allowancesIn } from '../../platform/http/allowance.ts';
import { isReplay } from '../../platform/http/replay.ts';
import { openPrice } from '../models/price.ts';
import type { Price } from '../models/spec.ts';
import { forward } from './forward.ts';
import type { AppCall } from './read-call.ts';
import { LEFT_EARLY, NEVER_ANSWERED, readResponse, Unread } from './read-response.ts';
import { Replayer } from './replay.ts';

/** One request of the app's, which waits for its response. */
interface Waiting {
  call: AppCall;
  response: ServerResponse;
  isForwarded?: true;
  isUnread?: true;
}

export type Served = Relayed & Pick<Waiting, 'isForwarded' | 'isUnread'> & { cost?: number };

/** The other side may have sent the same request. If its call fails, this one is made after all. */
const MAX_WAITS = 3;

const waiting = new WeakMap<Request, Waiting>();

export class Upstream {
  readonly #price: Price | undefined;
  readonly #models = new Map<string, Promise<Model>>();
  readonly #replayer = new Replayer();

  constructor(price: Price | undefined) {
    this.#price = price;
  }

  /** Gives the app its response: from the provider, from the store, or else a refusal. */
  async serve(
    call: AppCall,
    digest: string,
    response: ServerResponse,
    relay: (model: Model, request: Request) => Promise<Relayed>,
  ): Promise<Served> {
    const sentAt = performance.now();
    const model = await this.#modelOf(call);
    const request = { messages: [], fields: { digest } };
    const own: Waiting = { call, response };
    waiting.set(request, own);
    let outcome = await relay(model, request);
    for (let waits = 1; outcome.failure && !own.isForwarded && waits < MAX_WAITS; waits++)
      outcome = await relay(model, request);

    const { answer, failure } = outcome;
    if (!own.isForwarded && answer?.response) {
      const timing = { latency: answer.latency, sentAt };
      const delivery = await this.#replayer.replay(answer.response, timing, response);
      if (delivery !== 'whole') {
        const message = delivery === 'silent' ? NEVER_ANSWERED : LEFT_EARLY;
        return { key: outcome.key, failure: { kind: 'rejected', message }, isUnread: true };
      }
    }
    if (!own.isForwarded && failure) refuse(failure, response);
    const { isForwarded, isUnread } = own;
    return { ...outcome, isForwarded, isUnread, cost: answer?.usage && model.cost(answer.usage) };
  }

  #modelOf(call: AppCall): Promise<Model> {
    const name = `${call.route.variable} ${call.model}`;
    const model = this.#models.get(name) ?? openUpstream(call, this.#price);
    this.#models.set(name, model);
    return model;
  }
}

async function openUpstream({ route, model }: AppCall, price: Price | undefined): Promise<Model> {
  const { vendor } = route;
  const url = route.url.origin + route.url.pathname.replace(/\/+$/, '');
  return {
    label: `the app's model ${model}`,
    // The request's digest covers the server and the model.
    definition: { captured: true },
    endpoint: url,
    isRelayed: true,
    cost: await openPrice(model, price, vendor === 'ollama' ? undefined : { vendor, url }),
    call: (request, options) => callProvider(waiting.get(request) as Waiting, options),
    reread: (stored) => (stored.response ? stored : undefined),
  };
}

async function callProvider(own: Waiting, { onAllowance }: CallOptions): Promise<Reply> {
  const { call, response } = own;
  own.isForwarded = true;
  const start = performance.now();
  const headers = { ...call.outgoing.headers, 'accept-encoding': 'identity' };
  const forwarded = await forward({ ...call.outgoing, headers }, response, true).catch((error: unknown) => {
    response.destroy();
    throw error;
  });
  response.end();
  onAllowance(allowancesIn(forwarded.headers));
  try {
    const reply = readResponse(call.api, forwarded);
    return isReplay(forwarded.headers, performance.now() - start) ? { ...reply, isReplay: true } : reply;
  } catch (error) {
    if (error instanceof Unread || !(error instanceof CallError)) own.isUnread = true;
    throw error;
  }
}

/** In a form that the SDKs read, and do not retry. */
function refuse({ kind, message }: Failure, response: ServerResponse): void {
  const headers = { 'content-type': 'application/json', 'x-should-retry': 'false' };
  response.writeHead(kind === 'rate-limit' ? 429 : 402, headers);
  response.end(JSON.stringify({ error: { type: 'prompt_ratchet', message } }));
}
