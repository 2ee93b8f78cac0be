// The model calls of one case and sample.
import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '../../core/failure.ts';
import { digest } from '../../core/json.ts';
import type { Relay } from '../../core/model.ts';
import type { CapturedCall } from '../../core/reply.ts';
import { asCallError, statusFailure } from '../../platform/http/failure.ts';
import type { Outgoing } from '../../platform/http/transport.ts';
import { forward } from './forward.ts';
import { describeCall, type AppCall } from './read-call.ts';
import type { Upstream } from './upstream.ts';

/** How long a call may trail the app's answer. */
const DRAIN_MS = 1000;

export interface RecordedCall {
  call: CapturedCall;
  /** The provider's, or the budget's. */
  failure?: Failure;
  isReplay?: true;
  responseId?: string;
  /** The earlier calls whose answer the app had not had when it sent this one. */
  beside: number[];
}

export class Recording {
  readonly #upstream: Upstream;
  readonly #relay: Relay;
  readonly #calls: RecordedCall[] = [];
  readonly #responses: ServerResponse[] = [];
  /** By request, until the app sends it again and gets an answer. */
  readonly #failedEmbeddings = new Map<string, Failure>();
  readonly #inFlight = new Set<Promise<void>>();
  /** Each digest with the number of its repeat: the app gets a new answer each time it sends a request again. */
  readonly #taken = new Set<string>();

  constructor(upstream: Upstream, relay: Relay) {
    this.#upstream = upstream;
    this.#relay = relay;
  }

  serve(call: AppCall, response: ServerResponse): Promise<void> {
    const served = this.#serve(call, response).finally(() => this.#inFlight.delete(served));
    this.#inFlight.add(served);
    return served;
  }

  /** Embeddings are not shown or stored, but an app that goes on without one is no longer the app. */
  async embed(outgoing: Outgoing, response: ServerResponse): Promise<void> {
    const request = digest([outgoing.url.href, String(outgoing.body)]);
    const { status } = await forward(outgoing, response, false).catch((error: unknown) => {
      this.#failedEmbeddings.set(request, asCallError(error));
      throw error;
    });
    // A 400 is about the text, which the app may well shorten or leave out.
    if (status > 400 && status !== 413) this.#failedEmbeddings.set(request, statusFailure(status, ''));
    else this.#failedEmbeddings.delete(request);
    response.end();
  }

  get failedEmbedding(): Failure | undefined {
    return [...this.#failedEmbeddings.values()][0];
  }

  /** In the order in which they were sent. */
  async end(): Promise<RecordedCall[]> {
    if (this.#inFlight.size > 0) {
      const drained = new AbortController();
      await Promise.race([Promise.allSettled(this.#inFlight), sleep(DRAIN_MS, null, drained)]);
      drained.abort();
    }
    return [...this.#calls];
  }

  async #serve(call: AppCall, response: ServerResponse): Promise<void> {
    const sent = describeCall(call);
    const beside = this.#responses.flatMap((each, index) =>
      each.headersSent || each.destroyed ? [] : index,
    );
    const at = this.#responses.push(response) - 1;
    this.#calls[at] = { call: { ...sent, error: 'The app answered before this call ended.' }, beside };
    let repeat = 0;
    while (this.#taken.has(`${sent.digest} ${repeat}`)) repeat++;
    this.#taken.add(`${sent.digest} ${repeat}`);
    // What a call does to a conversation that the provider keeps cannot be replayed.
    const name = call.body.conversation ? randomUUID() : String(repeat);

    const served = await this.#upstream.serve(call, sent.digest, response, (model, request) =>
      this.#relay(model, request, name),
    );
    const { answer, failure, key, cost } = served;
    if (!answer) {
      this.#taken.delete(`${sent.digest} ${repeat}`);
      this.#calls[at] = {
        call: { ...sent, error: failure.message },
        beside,
        ...(!served.isUnread && { failure }),
      };
      return;
    }
    const { output, stop, toolCalls, usage, latency, isReplay, responseId } = answer;
    const source = { key, run: answer.run, at: answer.at };
    const timing = served.isForwarded ? { latency } : { isStored: true as const };
    this.#calls[at] = {
      call: { ...sent, output, stop, toolCalls, usage, cost, ...timing, source },
      isReplay,
      responseId,
      beside,
    };
  }
}
