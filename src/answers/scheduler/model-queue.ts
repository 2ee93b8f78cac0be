import type { CallError } from '../../core/failure.ts';
import type { Question } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import { CircuitBreaker } from './circuit-breaker.ts';
import type { RetryState } from './retry.ts';

export interface PendingCall {
  question: Question;
  /** Its place among the run's questions. */
  order: number;
  retries: RetryState;
  resolve: (reply: Reply) => void;
  reject: (error: unknown) => void;
}

/** The calls that wait for one model. While its circuit is open, they go one at a time, as probes. */
export class ModelQueue {
  inFlight = 0;
  readonly breaker = new CircuitBreaker();
  readonly #waiting: PendingCall[] = [];
  readonly #backingOff = new Map<PendingCall, NodeJS.Timeout>();
  #fatalError: CallError | undefined;

  /** Infinity if no call can go until another one ends. */
  get readyAt(): number {
    if (this.#waiting.length === 0) return Infinity;
    const { nextProbeAt } = this.breaker;
    if (nextProbeAt === undefined) return 0;
    return this.inFlight > 0 ? Infinity : nextProbeAt;
  }

  get first(): PendingCall | undefined {
    return this.#waiting[0];
  }

  get firstOrder(): number {
    return this.#waiting[0]?.order ?? Infinity;
  }

  add(call: PendingCall): void {
    if (this.#fatalError) call.reject(this.#fatalError);
    else this.#waiting.splice(this.#waiting.findLastIndex(({ order }) => order < call.order) + 1, 0, call);
  }

  /** Gives the call its old place back after a backoff, in which it holds up no other. */
  retryAfter(call: PendingCall, ms: number, onRequeued: () => void): void {
    const requeue = () => {
      this.#backingOff.delete(call);
      this.add(call);
      onRequeued();
    };
    if (this.#fatalError || ms <= 0) this.add(call);
    else this.#backingOff.set(call, setTimeout(requeue, ms));
  }

  take(): PendingCall {
    // A probe is picked at random: a row of requests that always fail must not pass for an outage.
    const index =
      this.breaker.nextProbeAt === undefined ? 0 : Math.floor(Math.random() * this.#waiting.length);
    return (index === 0 ? this.#waiting.shift() : this.#waiting.splice(index, 1)[0]) as PendingCall;
  }

  /** Fails every waiting and later call. */
  failAll(cause: CallError): void {
    this.#fatalError ??= cause;
    for (const timer of this.#backingOff.values()) clearTimeout(timer);
    for (const call of [...this.#backingOff.keys(), ...this.#waiting.splice(0)])
      call.reject(this.#fatalError);
    this.#backingOff.clear();
  }
}
