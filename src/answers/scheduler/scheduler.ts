import { CallError } from '../../core/failure.ts';
import type { Model, Question } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import { oncePerModel } from '../once-per-model.ts';
import type { SpendTracker } from '../spend-tracker.ts';
import { Endpoint } from './endpoint.ts';

export interface SchedulerOptions {
  /** A ceiling on calls in flight at each endpoint. */
  concurrency?: number;
  /** Holds exactly this many calls in flight at each endpoint, to measure latency under load. */
  fixedConcurrency?: number;
  signal: AbortSignal;
}

/** Gets each question its reply, through the one queue of its endpoint. */
export class Scheduler {
  readonly #options: SchedulerOptions;
  readonly #spendTracker: SpendTracker;
  readonly #endpoints = new Map<string, Endpoint>();
  readonly #closed = new AbortController();
  readonly #stopped: AbortSignal;
  readonly #prepare: (model: Model) => Promise<void>;

  constructor(options: SchedulerOptions, spendTracker: SpendTracker) {
    this.#options = options;
    this.#spendTracker = spendTracker;
    this.#stopped = AbortSignal.any([options.signal, this.#closed.signal]);
    this.#prepare = oncePerModel(async (model) => model.prepare?.(this.#stopped), this.#stopped);
    this.#stopped.addEventListener('abort', () => {
      for (const endpoint of this.#endpoints.values()) endpoint.stop();
    });
  }

  /** A lower `order` goes first. Rejects with a CallError once no further attempt is worth making. */
  async call(question: Question, order: number): Promise<Reply> {
    const { model } = question;
    if (model.unavailableReason !== undefined) throw new CallError('access', model.unavailableReason);
    await this.#prepare(model);
    this.#stopped.throwIfAborted();
    const endpoint = this.#endpointOf(model);
    return model.isRelayed ? endpoint.relayed.call(question, this.#stopped) : endpoint.call(question, order);
  }

  stop(): void {
    this.#closed.abort();
  }

  #endpointOf(model: Model): Endpoint {
    const options = model.isBatched ? { fixedConcurrency: Infinity } : this.#options;
    const endpoint = this.#endpoints.get(model.endpoint) ?? new Endpoint(options, this.#spendTracker);
    this.#endpoints.set(model.endpoint, endpoint);
    return endpoint;
  }
}
