import type { Allowance } from '../../core/model.ts';
import type { Usage } from '../../core/reply.ts';
import type { AttemptStart } from './attempt-start.ts';
import { RateEstimator } from './rate-estimator.ts';
import { RateLimitTracker } from './rate-limit-tracker.ts';
import { MAX_WAIT_MS } from './retry.ts';

/** Calls start up to this far apart even with no limit in sight, so that a refusal is heard before a flood. */
const STAGGER_MS = 10;
/** Keeps an even rate just under the limit, since calls do not arrive quite as they were sent. */
const MARGIN = 1.02;
/** How much of a timer's lateness is made up for: one gap, within these bounds. The margin covers it. */
const CATCH_UP_MS = { min: 4, max: 16 };
/** The pause after a refusal that names no wait, and after one that names too short a wait. Both double. */
const PAUSE_MS = { noRetryAfter: 250, min: 8, max: 16_000 };
const SLOWEST_REFUSAL_MS = 200;
/** Headers alone never hold a call back for longer: it goes, and the server has the last word. */
const MAX_HEADER_WAIT_MS = 65_000;

/** When the next call may start, as far as the endpoint's rate limit goes. */
export class RateLimiter {
  readonly #trackers = { requests: new RateLimitTracker(), tokens: new RateLimitTracker() };
  readonly #estimator = new RateEstimator();
  #last: AttemptStart = { number: 0, at: 0, load: 0 };
  #nextAt = 0;
  #latency: number | undefined;
  #tokensPerCall: number | undefined;
  /** The last attempt that had begun when the endpoint last paused, and how long that refusal took to hear. */
  #pause = { after: 0, repeats: -1, roundTripMs: 0 };
  #refusedSince: number | undefined;

  get readyAt(): number {
    const { number, at } = this.#last;
    const { requests, tokens } = this.#trackers;
    const announced = Math.max(requests.readyAt(number + 1), tokens.readyAt(number + 1));
    return Math.max(this.#nextAt, Math.min(announced, at + MAX_HEADER_WAIT_MS));
  }

  /** Refusals have gone on for too long, with no answer between them. */
  get hasTimedOut(): boolean {
    return this.#nextAt - (this.#refusedSince ?? Infinity) > MAX_WAIT_MS;
  }

  start(now: number, load: number, concurrency: number): AttemptStart {
    this.#last = { number: this.#last.number + 1, at: now, load };
    const gap = this.#gapMs(now, concurrency);
    const catchUp = Math.min(Math.max(gap, CATCH_UP_MS.min), CATCH_UP_MS.max);
    this.#nextAt = Math.max(this.#nextAt, now - catchUp) + gap;
    this.#estimator.started(now);
    return this.#last;
  }

  announced(start: AttemptStart, allowances: Allowance[]): void {
    for (const allowance of allowances) {
      const perCall = allowance.of === 'tokens' ? (this.#tokensPerCall ?? Infinity) : 1;
      this.#trackers[allowance.of].read(allowance, perCall, start);
    }
  }

  answered(start: AttemptStart, usage: Usage | undefined, now: number): void {
    this.#refusedSince = undefined;
    this.#latency = smoothed(this.#latency, now - start.at);
    if (usage?.input !== undefined)
      this.#tokensPerCall = smoothed(this.#tokensPerCall, usage.input + (usage.output ?? 0));
  }

  /** Pauses all calls. False for a call that was already on its way at the last pause: it teaches nothing. */
  refused(start: AttemptStart, retryAfterMs: number | undefined, now: number): boolean {
    this.#refusedSince ??= now;
    for (const tracker of Object.values(this.#trackers)) tracker.refused(start);
    const isAfterPause = start.number > this.#pause.after;
    if (isAfterPause) {
      // If the very first call after a pause is refused, the pause was too short.
      const repeats = start.number === this.#pause.after + 1 ? this.#pause.repeats + 1 : 0;
      const roundTripMs = Math.min(now - start.at, SLOWEST_REFUSAL_MS);
      this.#pause = { after: this.#last.number, repeats, roundTripMs };
      this.#estimator.refused(start.at, retryAfterMs ?? 0, now);
    }
    const first = retryAfterMs === undefined ? PAUSE_MS.noRetryAfter : PAUSE_MS.min;
    const backoff = Math.min(first * 2 ** this.#pause.repeats, PAUSE_MS.max);
    this.#nextAt = Math.max(this.#nextAt, now + Math.max(backoff, retryAfterMs ?? 0));
    return isAfterPause;
  }

  #gapMs(now: number, concurrency: number): number {
    const { requests, tokens } = this.#trackers;
    const even = Math.max(requests.gapMs, tokens.gapMs, this.#estimator.gapMs(now));
    const stagger = Math.min(STAGGER_MS, (this.#latency ?? 0) / concurrency / 2);
    // After a pause the first calls go one at a time, and then ever closer together.
    const slowStart = (4 * this.#pause.roundTripMs) / (1 + this.#last.number - this.#pause.after);
    return Math.max(even * MARGIN, stagger, slowStart);
  }
}

function smoothed(mean: number | undefined, value: number): number {
  return mean === undefined ? value : mean + (value - mean) / 8;
}
