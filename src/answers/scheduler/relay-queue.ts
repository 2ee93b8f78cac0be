import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { CallError } from '../../core/failure.ts';
import type { Question } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { SpendTracker } from '../spend-tracker.ts';
import { attempt } from './attempt.ts';
import type { RateLimiter } from './rate-limiter.ts';
import { MAX_WAIT_MS } from './retry.ts';

/**
 * The calls that an app makes to one endpoint. They obey its rate limit and the budget. How many are in flight, and
 * whether one is tried again, is for the app to decide.
 */
export class RelayQueue {
  readonly #rateLimiter: RateLimiter;
  readonly #spendTracker: SpendTracker;
  readonly #inTurn = pLimit(1);
  #inFlight = 0;

  constructor(rateLimiter: RateLimiter, spendTracker: SpendTracker) {
    this.#rateLimiter = rateLimiter;
    this.#spendTracker = spendTracker;
  }

  async call(question: Question, signal: AbortSignal): Promise<Reply> {
    const start = await this.#inTurn(async () => {
      await this.#room(signal);
      this.#spendTracker.admit(question, false);
      return this.#rateLimiter.start(performance.now(), ++this.#inFlight, Infinity);
    });
    const outcome = await attempt(question, (allowances) => {
      this.#rateLimiter.announced(start, allowances);
    }).outcome;
    this.#inFlight--;
    const now = performance.now();
    if (outcome instanceof CallError) {
      if (outcome.kind === 'rate-limit') this.#rateLimiter.refused(start, outcome.retryAfterMs, now);
      // It will be tried again, and a call counts once however often it is.
      if (outcome.kind === 'rate-limit' || outcome.kind === 'transient') this.#spendTracker.uncount(question);
      throw outcome;
    }
    this.#rateLimiter.answered(start, outcome.usage, now);
    this.#spendTracker.charge(question, outcome);
    return { ...outcome, latency: outcome.latency ?? Math.round((now - start.at) * 100) / 100 };
  }

  async #room(signal: AbortSignal): Promise<void> {
    for (let ms; (ms = this.#rateLimiter.readyAt - performance.now()) > 0;) {
      if (ms > MAX_WAIT_MS)
        throw new CallError('rate-limit', `The provider asks for a wait of ${Math.round(ms / 1000)} s.`);
      await sleep(Math.ceil(ms), undefined, { signal });
    }
  }
}
