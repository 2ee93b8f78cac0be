import { CallError } from '../core/failure.ts';
import type { Model, Question } from '../core/model.ts';
import type { Reply } from '../core/reply.ts';
import type { Spend } from '../core/result/result.ts';
import { count } from '../core/text.ts';
import type { Budget } from './budget.ts';

const GO_ON = 'Raise it, or run again: finished answers are stored.';

/** A run of the user's tests costs only what the calls cost that it is seen to make. */
const isFree = ({ isBatched, isCapturing }: Model) => isBatched === true && isCapturing === true;

/** Counts what a run spends, and holds it to its budget. */
export class SpendTracker {
  readonly spend: Record<Question['purpose'], Spend> = {
    subject: { calls: 0, stored: 0, cost: 0 },
    judge: { calls: 0, stored: 0, cost: 0 },
  };
  readonly #budget: Budget;
  readonly #warn: (warning: string) => void;
  /** Models whose answers came with no usage to price. */
  readonly #unpriced = new WeakSet<Model>();
  readonly #reused = new Set<string>();
  #usd = 0;

  constructor(budget: Budget, warn: (warning: string) => void) {
    this.#budget = budget;
    this.#warn = warn;
  }

  /** Called just before each attempt. Throws a CallError if the budget does not allow it. */
  admit({ model, purpose }: Question, isRetry: boolean): void {
    if (isFree(model)) return;
    const { calls, usd } = this.#budget;
    if (usd !== undefined) {
      if (this.#usd >= usd) throw new CallError('budget', `The budget of $${usd} is spent. ${GO_ON}`);
      this.#requirePrice(model);
    }
    if (isRetry) return;
    if (calls !== undefined && this.spend.subject.calls + this.spend.judge.calls >= calls)
      throw new CallError('budget', `The budget of ${count(calls, 'call')} is spent. ${GO_ON}`);
    this.spend[purpose].calls++;
  }

  /** Takes back a call that was admitted. */
  uncount({ model, purpose }: Question): void {
    if (!isFree(model)) this.spend[purpose].calls--;
  }

  charge({ model, purpose }: Question, { usage, cause, calls }: Reply): void {
    // An answer that came as an error has no token counts, which says nothing of the model's other answers.
    if (!usage && cause !== undefined) return;
    // Each of an app's own calls has been charged.
    if (calls?.length || isFree(model)) return;
    const spend = this.spend[purpose];
    const cost = model.cost(usage ?? {});
    if (cost === undefined) this.#unpriced.add(model);
    spend.cost = cost === undefined || spend.cost === null ? null : spend.cost + cost;
    this.#usd += cost ?? 0;
  }

  /** A stored answer counts once, however often it is asked for. */
  reuse(purpose: Question['purpose'], key: string): void {
    if (!this.#reused.has(key)) this.spend[purpose].stored++;
    this.#reused.add(key);
  }

  /** Dollars that cannot be counted cannot be capped, so such a model runs only under a cap on calls. */
  #requirePrice(model: Model): void {
    const hasPrice = model.cost({ input: 1, output: 1 }) !== undefined;
    if ((hasPrice || model.isCapturing) && !this.#unpriced.has(model)) return;
    const cause = `"budget.usd" cannot cover ${model.label}: ${hasPrice ? 'it reports no token counts' : 'its price is unknown'}.`;
    if (this.#budget.calls === undefined)
      throw new CallError('budget', `${cause} Set ${hasPrice ? '' : 'its "price", or '}"budget.calls".`);
    this.#warn(`${cause} Only "budget.calls" limits it.`);
  }
}
