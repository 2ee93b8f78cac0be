import type { CallError } from '../../core/failure.ts';

/** With 30% of attempts failing at random, one call in 20 million is lost. */
const MAX_FAILURES = 14;
/** Attempts that fail slowly, as by a timeout, get fewer repeats: each may be billed. */
const SLOW = { ms: 30_000, maxFailures: 4 };
const BACKOFF_MS = { first: 100, max: 2500 };
/** Long enough for a limit by the minute to lift. A longer wait is a quota, which a run cannot sit out. */
export const MAX_WAIT_MS = 150_000;

/** The attempts that one call has had. */
export class RetryState {
  started = 0;
  failures = 0;
  #slowFailures = 0;

  failed(afterMs: number): void {
    this.failures++;
    if (afterMs >= SLOW.ms) this.#slowFailures++;
  }

  allowAnother(error: CallError): boolean {
    const { kind } = error;
    const mayPass = kind === 'transient' || kind === 'rate-limit' || kind === 'unreachable';
    const isSpent = this.failures >= MAX_FAILURES || this.#slowFailures >= SLOW.maxFailures;
    return mayPass && !isSpent && !asksTooLongAWait(error);
  }
}

export function asksTooLongAWait({ retryAfterMs = 0 }: CallError): boolean {
  return retryAfterMs > MAX_WAIT_MS;
}

/** What the server asked for, or else a wait that doubles, shortened at random so that retries spread out. */
export function backoffMs(error: CallError, failures: number): number {
  const backoff = Math.min(BACKOFF_MS.first * 2 ** (failures - 1), BACKOFF_MS.max);
  return error.retryAfterMs ?? backoff * (1 - Math.random() / 4);
}
