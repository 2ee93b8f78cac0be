import { attachmentsOf, totalSize } from '../../core/attachment.ts';
import { mediaIn } from '../../core/content.ts';
import { CallError } from '../../core/failure.ts';
import { digest } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Model, Question } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { SpendTracker } from '../spend-tracker.ts';
import { AdaptiveConcurrency } from './adaptive-concurrency.ts';
import type { AttemptStart } from './attempt-start.ts';
import { attempt, Timeout, type RunningAttempt } from './attempt.ts';
import { ModelQueue, type PendingCall } from './model-queue.ts';
import { RateLimiter } from './rate-limiter.ts';
import { RelayQueue } from './relay-queue.ts';
import { asksTooLongAWait, RetryState, backoffMs } from './retry.ts';
import { maxLoadFor } from './timing.ts';

interface EndedAttempt {
  queue: ModelQueue;
  call: PendingCall;
  start: AttemptStart;
  /** The most calls that were in flight while it was. */
  peakLoad: number;
}

/** A model's attachments are in its messages, and an app's in its fields. */
const bytesAttachedTo = ({ request }: Question) =>
  totalSize(request.fields ? attachmentsOf(request.fields) : mediaIn(request));

/** Starts one endpoint's calls in the order in which they came, as its concurrency and rate limit allow. */
export class Endpoint {
  readonly relayed: RelayQueue;
  readonly #spendTracker: SpendTracker;
  readonly #fixedConcurrency: number | undefined;
  readonly #concurrency = new AdaptiveConcurrency();
  readonly #rateLimiter = new RateLimiter();
  /** Models with the same definition, such as both sides' copies of one, share a queue. */
  readonly #queues = new Map<string, ModelQueue>();
  readonly #queueByModel = new WeakMap<Model, ModelQueue>();
  readonly #attempts = new Map<RunningAttempt, { maxLoad: number; peakLoad: number }>();
  #attachedBytes = 0;
  /** Whether any attempt has ended in something other than a timeout. */
  #hasResponded = false;
  /** The longest timeout that has passed before that. */
  #silence: { ms: number; error: CallError } | undefined;
  #isDispatchDue = false;
  #fatalError: CallError | undefined;
  #wakeUp: { at: number; timer: NodeJS.Timeout } | undefined;

  constructor(options: { concurrency?: number; fixedConcurrency?: number }, spendTracker: SpendTracker) {
    this.#spendTracker = spendTracker;
    this.relayed = new RelayQueue(this.#rateLimiter, spendTracker);
    this.#fixedConcurrency = options.fixedConcurrency;
    this.#concurrency.limitTo(options.concurrency);
  }

  call(question: Question, order: number): Promise<Reply> {
    if (this.#fatalError) return Promise.reject(this.#fatalError);
    return new Promise((resolve, reject) => {
      const call = { question, order, retries: new RetryState(), resolve, reject };
      this.#queueOf(question.model).add(call);
      this.#dispatchSoon();
    });
  }

  stop(): void {
    const cause = new CallError('rejected', 'The run ended before this call did.');
    this.#failAll(cause);
    for (const running of this.#attempts.keys()) running.abort(cause);
  }

  #queueOf(model: Model): ModelQueue {
    const known = this.#queueByModel.get(model);
    if (known) return known;
    const name = digest(model.definition);
    const queue = this.#queues.get(name) ?? new ModelQueue();
    this.#queues.set(name, queue);
    this.#queueByModel.set(model, queue);
    this.#concurrency.limitTo(model.concurrency);
    return queue;
  }

  /** By then the questions that were asked together are all in the queue, and the last answer is on disk. */
  #dispatchSoon(): void {
    if (this.#isDispatchDue) return;
    this.#isDispatchDue = true;
    setImmediate(() => {
      this.#isDispatchDue = false;
      this.#dispatch();
    });
  }

  readonly #dispatch = (): void => {
    while (this.#attempts.size < (this.#fixedConcurrency ?? this.#concurrency.size)) {
      const now = performance.now();
      const queue = this.#nextQueue(now);
      const readyAt = Math.max(queue?.readyAt ?? Infinity, this.#rateLimiter.readyAt);
      if (!queue || readyAt > now) {
        this.#setWakeUp(readyAt, now);
        return;
      }
      if (queue.first && !this.#hasRoomFor(queue.first.question)) return;
      this.#start(queue, queue.take(), now);
    }
  };

  /** A timed call waits for room, and keeps other calls from crowding it. */
  #hasRoomFor(question: Question): boolean {
    const load = this.#attempts.size + 1;
    if (load > 1 && !this.#hasMemoryFor(question)) return false;
    for (const { maxLoad } of this.#attempts.values()) if (load > maxLoad) return false;
    return load <= maxLoadFor(question);
  }

  /** A call holds several copies of its attachments until it ends. A load that is being measured is not lowered. */
  #hasMemoryFor(question: Question): boolean {
    if (this.#fixedConcurrency !== undefined) return true;
    return this.#attachedBytes + bytesAttachedTo(question) <= LIMITS.attachedBytes;
  }

  /** The queue that is ready soonest; of those that are ready now, the one with the oldest call. */
  #nextQueue(now: number): ModelQueue | undefined {
    let next: ModelQueue | undefined;
    for (const queue of this.#queues.values()) {
      if (queue.readyAt === Infinity) continue;
      const lead = next ? Math.max(next.readyAt, now) - Math.max(queue.readyAt, now) : Infinity;
      if (lead > 0 || (lead === 0 && next && queue.firstOrder < next.firstOrder)) next = queue;
    }
    return next;
  }

  #setWakeUp(at: number, now: number): void {
    if (this.#wakeUp?.at === at) return;
    clearTimeout(this.#wakeUp?.timer);
    const wake = () => {
      this.#wakeUp = undefined;
      this.#dispatch();
    };
    this.#wakeUp = at === Infinity ? undefined : { at, timer: setTimeout(wake, Math.ceil(at - now)) };
  }

  #start(queue: ModelQueue, call: PendingCall, now: number): void {
    try {
      this.#refuseIfSilent(call.question.model);
      this.#spendTracker.admit(call.question, call.retries.started++ > 0);
    } catch (error) {
      call.reject(error);
      return;
    }
    const start = this.#rateLimiter.start(
      now,
      this.#attempts.size + 1,
      this.#fixedConcurrency ? Infinity : this.#concurrency.size,
    );
    const running = attempt(call.question, (allowances) => {
      this.#rateLimiter.announced(start, allowances);
    });
    this.#concurrency.started(start);
    const load = { maxLoad: maxLoadFor(call.question), peakLoad: 0 };
    this.#attempts.set(running, load);
    for (const each of this.#attempts.values()) each.peakLoad = Math.max(each.peakLoad, start.load);
    const bytes = bytesAttachedTo(call.question);
    this.#attachedBytes += bytes;
    queue.inFlight++;
    void running.outcome.then((outcome) => {
      this.#attempts.delete(running);
      this.#attachedBytes -= bytes;
      queue.inFlight--;
      this.#noteResponse(outcome, call.question.model);
      const ended = { queue, call, start, peakLoad: load.peakLoad };
      if (outcome instanceof CallError) this.#failed(ended, outcome, performance.now());
      else this.#answered(ended, outcome, performance.now());
      this.#dispatchSoon();
    });
  }

  #noteResponse(outcome: Reply | CallError, { timeoutMs = 0 }: Model): void {
    if (!(outcome instanceof Timeout)) this.#hasResponded = true;
    else if (timeoutMs > (this.#silence?.ms ?? 0)) {
      const advice =
        'The server has not answered once, so it is given up. Check its address, or lower "concurrency".';
      this.#silence = { ms: timeoutMs, error: new CallError('transient', `${outcome.message} ${advice}`) };
    }
  }

  /** A server that has never answered gets one timeout. A model with a longer timeout still gets its own. */
  #refuseIfSilent({ timeoutMs = Infinity }: Model): void {
    if (!this.#hasResponded && this.#silence && timeoutMs <= this.#silence.ms) throw this.#silence.error;
  }

  #answered({ queue, call, start, peakLoad }: EndedAttempt, reply: Reply, now: number): void {
    const latency = now - start.at;
    queue.breaker.answered();
    this.#concurrency.answered(start, latency, call.question.model.timeoutMs);
    this.#rateLimiter.answered(start, reply.usage, now);
    this.#spendTracker.charge(call.question, reply);
    call.resolve({ ...reply, latency: reply.latency ?? Math.round(latency * 100) / 100, load: peakLoad });
  }

  #failed(ended: EndedAttempt, error: CallError, now: number): void {
    const { queue, call } = ended;
    const { kind } = error;
    if (kind === 'rate-limit') this.#rateLimited(ended, error, now);
    else if (kind === 'transient' || kind === 'unreachable') this.#failedTransiently(ended, error, now);
    else if (kind === 'access') this.#failAll(error);
    else if (kind === 'model') queue.failAll(error);
    else queue.breaker.answered();

    // After a refusal the whole endpoint waits, so the call needs no wait of its own.
    const waitMs = kind === 'rate-limit' ? 0 : backoffMs(error, call.retries.failures);
    if (call.retries.allowAnother(error)) queue.retryAfter(call, waitMs, this.#dispatch);
    else call.reject(error);
  }

  #rateLimited({ call, start }: EndedAttempt, error: CallError, now: number): void {
    if (this.#rateLimiter.refused(start, error.retryAfterMs, now)) {
      call.retries.failed(now - start.at);
      this.#concurrency.overloaded(start);
    }
    // A slow call that is still in flight may yet show that the endpoint works.
    if (asksTooLongAWait(error) || (this.#rateLimiter.hasTimedOut && this.#attempts.size === 0))
      this.#failAll(error);
  }

  #failedTransiently({ queue, call, start }: EndedAttempt, error: CallError, now: number): void {
    call.retries.failed(now - start.at);
    const isFirstFailure = call.retries.failures === 1;
    if (error instanceof Timeout) this.#concurrency.timedOut(start);
    // A request that keeps failing says more about itself than about the load, unless no other call is waiting.
    else if (isFirstFailure || queue.readyAt === Infinity) this.#concurrency.overloaded(start);
    if (!queue.breaker.failed(error, { isFirstFailure, inFlight: queue.inFlight, now })) return;
    if (error.kind === 'unreachable') this.#failAll(error);
    else queue.failAll(error);
  }

  #failAll(cause: CallError): void {
    this.#fatalError ??= cause;
    this.#setWakeUp(Infinity, 0);
    for (const queue of this.#queues.values()) queue.failAll(this.#fatalError);
  }
}
