import type { Answers } from '../../answers/answers.ts';
import type { Ask, AskModel, Outcome, Question } from '../../core/model.ts';
import type { Answer } from '../../core/reply.ts';
import type { Ratings } from '../../scoring/ratings/ratings.ts';

/** What every measurement of a run shares. */
export interface RunContext {
  answers: Answers;
  /** Every question goes through this, so that a context can be made that never calls. */
  ask: Ask;
  ratings: Ratings;
  signal: AbortSignal;
  /** Stored answers are ignored. */
  fresh: boolean;
  maxAgeMs: number;
  /** Goes before every sample's name. One that no other run uses gives fresh answers. */
  samplePrefix: string;
  /** Announces a step of this many cases. The function returned counts one as done. */
  progress: (step: string, cases: number) => () => void;
}

/** What a subject is handed for one sample. */
export function askingFor(sample: string, context: RunContext, ask: Ask = context.ask): AskModel {
  const { maxAgeMs, samplePrefix } = context;
  return (model, request, role) =>
    ask({ model, request, sample: samplePrefix + sample, purpose: 'subject', maxAgeMs, ...role });
}

/** The newest stored answer that a run would use. */
async function storedAnswer(question: Question, { answers, fresh }: RunContext): Promise<Answer | undefined> {
  const newest = fresh ? undefined : (await answers.stored(question)).at(-1);
  return newest && Date.now() - newest.at <= (question.maxAgeMs ?? Infinity) ? newest : undefined;
}

export const NOT_STORED: Outcome = { failure: { kind: 'budget', message: 'The answer is not stored.' } };

/** Answers from the store, and fails where a run would make a call. */
export function withoutCalls(context: RunContext): Ask {
  return async (question) => {
    const answer = await storedAnswer(question, context);
    return answer ? { answer } : NOT_STORED;
  };
}
