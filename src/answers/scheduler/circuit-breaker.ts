import type { CallError } from '../../core/failure.ts';
import { asksTooLongAWait, backoffMs } from './retry.ts';

/** How many calls in a row must fail before the fault is put down to the model, and not to those requests. */
const FAILURES_TO_OPEN = { neverAnswered: 3, answered: 10 };
/** When an open circuit counts as an outage. An address where nothing ever listened gets fewer probes. */
const OUTAGE = { probes: 11, probesIfNeverReached: 6, ms: 20_000, minFailures: 4 };

/** Opens when many calls to a model fail in a row. Then single calls probe the model, until one is answered. */
export class CircuitBreaker {
  #hasAnswered = false;
  #failedInARow = 0;
  #open: { since: number; failures: number; probes: number; nextProbeAt: number } | undefined;

  /** Undefined while the circuit is closed. */
  get nextProbeAt(): number | undefined {
    return this.#open?.nextProbeAt;
  }

  /** The model gave a reply, or a refusal that shows it to be there. */
  answered(): void {
    this.#hasAnswered = true;
    this.#failedInARow = 0;
    this.#open = undefined;
  }

  /** Notes a fault that may pass. True if it now counts as an outage. */
  failed(error: CallError, state: { isFirstFailure: boolean; inFlight: number; now: number }): boolean {
    const { isFirstFailure, inFlight, now } = state;
    const isUnreachable = error.kind === 'unreachable';
    if (isFirstFailure) this.#failedInARow++;
    const enough = FAILURES_TO_OPEN[this.#hasAnswered ? 'answered' : 'neverAnswered'];
    if (!isUnreachable && this.#failedInARow < enough) return false;

    const open = (this.#open ??= { since: now, failures: 0, probes: 0, nextProbeAt: now });
    open.failures++;
    // A call that is still in flight may yet be answered.
    if (inFlight > 0) return false;
    open.nextProbeAt = now + backoffMs(error, ++open.probes);
    const maxProbes = isUnreachable && !this.#hasAnswered ? OUTAGE.probesIfNeverReached : OUTAGE.probes;
    const hasLasted = now - open.since > OUTAGE.ms && open.failures >= OUTAGE.minFailures;
    return hasLasted || open.probes > maxProbes || asksTooLongAWait(error);
  }
}
