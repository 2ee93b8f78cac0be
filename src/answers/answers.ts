import { randomUUID } from 'node:crypto';
import { messageOf } from '../core/errors.ts';
import { CallError } from '../core/failure.ts';
import { digest, type Json } from '../core/json.ts';
import type { Model, Outcome, Question, Relay } from '../core/model.ts';
import type { Answer, Reply } from '../core/reply.ts';
import type { Spend } from '../core/result/result.ts';
import { limitHeapGrowth } from '../platform/heap.ts';
import { redact, redactAll } from '../platform/secrets.ts';
import type { Budget } from './budget.ts';
import { datedBySources, sourcesOf } from './captured.ts';
import { fingerprint, modelFingerprint } from './fingerprint.ts';
import { Notes } from './notes.ts';
import { oncePerModel } from './once-per-model.ts';
import { Scheduler, type SchedulerOptions } from './scheduler/scheduler.ts';
import { isFairlyTimed } from './scheduler/timing.ts';
import { fromStored, toStored } from './secret-references.ts';
import { SpendTracker } from './spend-tracker.ts';
import { Store, type Found } from './store/store.ts';

/** How often a question is asked before its objection to the replies becomes a failure. */
const TRIES_FOR_A_USABLE_REPLY = 3;
const QUESTIONS_PER_HEAP_CHECK = 50;
/** Samples with this prefix are the reference that `watch` compares with. */
const REFERENCE_SAMPLE = 'reference';

const DISCARDED = 'discarded answers';

export interface AnswersOptions extends SchedulerOptions {
  /** The first is written to. */
  stores: readonly [string, ...string[]];
  /** Ignore the answers of earlier runs. */
  fresh: boolean;
  budget?: Budget;
}

/** Rejects with a UserError if a store has a newer format. */
export function openAnswers(options: AnswersOptions): Promise<Answers> {
  return Promise.resolve(options).then((given) => new Answers(given));
}

/** Questions in, answers out: each from the store if it is there, or else from one call. */
export class Answers {
  readonly run = randomUUID().slice(-12);
  /** Complete only after `close`. */
  readonly warnings: string[] = [];
  readonly notes: Notes;
  readonly #discarded: ReadonlySet<Json>;
  readonly #options: AnswersOptions;
  readonly #store: Store;
  readonly #spendTracker: SpendTracker;
  readonly #scheduler: Scheduler;
  readonly #modelFingerprint: (model: Model) => Promise<string>;
  /** This run's calls, in flight or answered. */
  readonly #calls = new Map<string, Promise<Answer> | Answer>();
  /** By key: how often an app has crashed on that question in this run. */
  readonly #crashes = new Map<string, number>();
  #asked = 0;

  constructor(options: AnswersOptions) {
    const warn = (warning: string) => {
      if (!this.warnings.includes(warning)) this.warnings.push(warning);
    };
    this.#options = options;
    this.#store = new Store(options.stores, warn);
    this.notes = new Notes(this.#store, this.run);
    this.#discarded = new Set(this.notes.all(DISCARDED).flat());
    this.#spendTracker = new SpendTracker(options.budget ?? {}, warn);
    this.#scheduler = new Scheduler(options, this.#spendTracker);
    this.#modelFingerprint = oncePerModel(modelFingerprint, options.signal);
  }

  /** Rejects only when the run is interrupted. */
  readonly ask = (question: Question): Promise<Outcome> => this.#ask(withoutSecretsForJudge(question));

  async #ask(question: Question, mustCall = false): Promise<Outcome> {
    const { signal } = this.#options;
    const order = this.#asked++;
    try {
      signal.throwIfAborted();
      const key = await this.#keyOf(question);
      const earlier = mustCall ? undefined : (this.#calls.get(key) ?? this.#find(key, question));
      const known = earlier ?? this.#call(key, question, order);
      // Awaiting a stored answer would put off the check below until every question in hand had read its own.
      let answer = known instanceof Promise ? await known : known;
      // Another suite, which is not gated on time, may have asked the same in this run.
      if (!isTimedWell(answer, question)) answer = await this.#callTimed(key, question, order);
      if (order % QUESTIONS_PER_HEAP_CHECK === 0) limitHeapGrowth();
      return { answer };
    } catch (error) {
      signal.throwIfAborted();
      const kind = error instanceof CallError ? error.kind : 'crash';
      return { failure: { kind, message: redact(messageOf(error)) } };
    }
  }

  /** Every stored answer, oldest first, whatever its age. None if the model's revision cannot be had. */
  readonly stored = async (question: Question): Promise<Answer[]> => {
    const key = await this.#storeKeyOf(question);
    const all = key === undefined ? [] : this.#findAll(key, question);
    for (const found of all) this.#use(found);
    return all.map(({ answer }) => answer);
  };

  /** Adds an answer to those of a question. To add the same one again changes nothing. */
  readonly keep = async (question: Question, answer: Answer): Promise<void> => {
    const key = await this.#storeKeyOf(question);
    if (key !== undefined)
      this.#store.add(key, toStored(answer), question.sample.startsWith(REFERENCE_SAMPLE));
  };

  /** Has later runs ask these questions again: the answer that this `run` got is no longer found, in any store. */
  async discard(answers: readonly { question: Question; run: string }[]): Promise<void> {
    const ids: string[] = [];
    for (const { question, run } of answers) {
      const key = (await this.#storeKeyOf(question)) ?? '';
      const own = this.#store.find(key).filter(({ answer }) => answer.run === run);
      const sources = own.flatMap(({ answer }) => sourcesOf(answer));
      ids.push(...[{ key, run }, ...sources].map((each) => `${each.key} ${each.run}`));
    }
    if (ids.length > 0) this.notes.add(DISCARDED, [...new Set(ids)]);
  }

  spend(): { subject: Spend; judge: Spend } {
    return structuredClone(this.#spendTracker.spend);
  }

  /** Writes a new store of only the answers that this run asked for, looked up or kept. */
  exportTo(folder: string): void {
    this.#store.exportTo(folder);
  }

  /** Ends any calls that are left, and prunes the store. */
  close(): void {
    this.#scheduler.stop();
    this.#store.close();
  }

  async #keyOf(question: Question): Promise<string> {
    return fingerprint(await this.#modelFingerprint(question.model), question);
  }

  async #storeKeyOf(question: Question): Promise<string | undefined> {
    return this.#keyOf(withoutSecretsForJudge(question)).catch(() => undefined);
  }

  #findAll(key: string, question: Question): Found[] {
    const { reread } = question.model;
    return this.#store.find(key).flatMap((found) => {
      const stored = this.#discarded.has(`${key} ${found.answer.run}`) ? undefined : fromStored(found.answer);
      const answer = stored && reread ? reread(stored) : stored;
      return answer && isTimedWell(answer, question) ? { ...found, answer } : [];
    });
  }

  #find(key: string, question: Question): Answer | undefined {
    const { maxAgeMs = Infinity, objection, purpose } = question;
    if (this.#options.fresh) return undefined;
    const found = this.#findAll(key, question).findLast(({ answer }) => objection?.(answer) === undefined);
    if (!found || Date.now() - found.answer.at > maxAgeMs) return undefined;
    this.#use(found);
    this.#spendTracker.reuse(purpose, key);
    return found.answer;
  }

  /** The answers to an app's calls are kept with its own, for the next change to its code. */
  #use(found: Found): void {
    this.#store.use(found);
    for (const { key, run } of sourcesOf(found.answer))
      for (const each of this.#store.find(key)) if (each.answer.run === run) this.#store.use(each);
  }

  #callTimed(key: string, question: Question, order: number): Promise<Answer> | Answer {
    const name = `${key} timed`;
    return this.#calls.get(name) ?? this.#find(key, question) ?? this.#call(key, question, order, name);
  }

  #call(key: string, question: Question, order: number, name = key): Promise<Answer> {
    const call = this.#callUntilUsable(key, question, order);
    this.#calls.set(name, call);
    call.then(
      (answer) => this.#calls.set(name, answer),
      () => this.#calls.delete(name),
    );
    return call;
  }

  async #callUntilUsable(key: string, question: Question, order: number): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      // A seeded model would give the same draw the same useless reply.
      const sample = tries === 1 ? question.sample : `${question.sample}/try ${tries}`;
      const said = await (question.model.isCapturing
        ? this.#callApp(key, question, order)
        : this.#scheduler.call({ ...question, sample }, order));
      // Checks score what the subject really said. A judge's words are only quoted.
      const reply = question.purpose === 'judge' ? redactAll(said) : said;
      const objection = question.objection?.(reply);
      if (objection === undefined) {
        const answer = datedBySources({ ...reply, at: Date.now(), run: this.run });
        this.#store.add(key, toStored(answer), question.sample.startsWith(REFERENCE_SAMPLE));
        return answer;
      }
      if (tries === TRIES_FOR_A_USABLE_REPLY) throw new CallError('rejected', objection);
    }
  }

  /** The app's model calls are questions too. They name no code, so another version of the app finds their answers. */
  async #callApp(key: string, question: Question, order: number): Promise<Reply> {
    const { purpose, maxAgeMs, isTimed } = question;
    const crashes = this.#crashes.get(key) ?? 0;
    const paidFor: string[] = [];
    let isCounted = true;
    const relay: Relay = async (model, request, name, owner = question.request) => {
      // The app's run counts as a call only until it turns out to make calls of its own.
      if (isCounted) this.#spendTracker.uncount(question);
      isCounted = false;
      const sample = `${question.sample}/${digest(owner)}/${crashes}/${name}`;
      const inner = { model, request, sample, purpose, maxAgeMs };
      const refusal = question.refuseRelay?.();
      const innerKey = await this.#keyOf(inner);
      if (refusal) return { failure: refusal, key: innerKey };
      // A stored answer takes no time, and would make the app look fast.
      const outcome = await this.#ask(inner, isTimed === true && maxAgeMs !== Infinity);
      if (outcome.answer?.run === this.run) paidFor.push(`${innerKey} ${this.run}`);
      return { ...outcome, key: innerKey };
    };
    try {
      return await this.#scheduler.call({ ...question, relay }, order);
    } catch (error) {
      if (!(error instanceof CallError) || error.kind !== 'crash') throw error;
      // An unlucky answer may be what the app crashed on, so the next try gets new ones.
      this.#crashes.set(key, crashes + 1);
      if (paidFor.length > 0) this.notes.add(DISCARDED, paidFor);
      throw error;
    }
  }
}

/** Done before the fingerprint is taken, so that no part of a stored verdict follows from a secret. */
function withoutSecretsForJudge(question: Question): Question {
  if (question.purpose !== 'judge') return question;
  return { ...question, request: { ...question.request, messages: redactAll(question.request.messages) } };
}

/** Where answers of any age will do, the model can no longer be asked, and there is no better one to be had. */
function isTimedWell(answer: Answer, question: Question): boolean {
  return question.maxAgeMs === Infinity || isFairlyTimed(answer, question);
}
