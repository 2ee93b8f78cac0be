// What holds for a call to any provider's model.
import { digest, type JsonObject } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Model } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import { asCallError, oversized, StatusError } from '../../platform/http/failure.ts';
import { perRun } from '../../platform/run-scope.ts';
import { answerInError, requireAnswer } from './answer-or-fault.ts';

const ABOUT_THE_SCHEMA = /schema|(response|text).?format|output.?config|structured.output|json.mode/i;

/** The digests of the definitions of models that have refused a schema. */
const modelsWithoutSchemas = perRun(() => new Set<string>());

/** Gives an answer or throws a CallError, whatever form the provider gave either in. */
export function withSortedOutcome(call: Model['call']): Model['call'] {
  return async (request, options) => {
    const marks: Pick<Reply, 'isReplay'> = {};
    const onReplay = () => (marks.isReplay = true);
    const reply = await call(request, { ...options, onReplay }).catch((error: unknown) => {
      const reported = answerInError(error);
      if (reported) return reported;
      throw asCallError(error);
    });
    const answer = requireAnswer(reply);
    const calls = answer.toolCalls ? JSON.stringify(answer.toolCalls) : '';
    if (Buffer.byteLength(answer.output) + Buffer.byteLength(calls) > LIMITS.answerBytes) throw oversized();
    return Object.assign(answer, marks);
  };
}

/** Once a model has refused an optional schema, it is sent none for the rest of the run. */
export function withOptionalSchema(call: Model['call'], definition: JsonObject): Model['call'] {
  const model = digest(definition);
  return async (request, options) => {
    if (!request.schema || !options.isSchemaOptional) return call(request, options);
    const refusing = modelsWithoutSchemas();
    if (!refusing.has(model)) {
      try {
        return await call(request, options);
      } catch (error) {
        if (!refusesSchema(error)) throw error;
        refusing.add(model);
      }
    }
    return call({ ...request, schema: undefined }, options);
  };
}

function refusesSchema(error: unknown): boolean {
  return error instanceof StatusError && error.kind === 'rejected' && ABOUT_THE_SCHEMA.test(error.body);
}
