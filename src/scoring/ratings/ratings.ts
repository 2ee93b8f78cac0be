import { ATTACHMENTS_FIELD } from '../../core/attachment.ts';
import { inputFields } from '../../core/case.ts';
import { digest, keysOf, type JsonObject } from '../../core/json.ts';
import { mean } from '../../core/numbers.ts';
import type { ToolCall } from '../../core/request.ts';
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import { SCRIPT_FIELD } from '../../core/script.ts';
import { redactAll } from '../../platform/secrets.ts';
import { keyOf, readRatings, withoutContext, type RatedAnswer } from './file.ts';

type RatedCase = Pick<CaseResult, 'id' | 'input' | 'writtenInput' | 'contextDigest'>;
type RatedReply = Pick<SideResult, 'output' | 'toolCalls' | 'context' | 'steps' | 'diff'>;

/** These bear on how good an answer is, whether or not the prompt names them. */
const CONTEXT_FIELDS = ['context', 'messages', ATTACHMENTS_FIELD, SCRIPT_FIELD];

export interface Ratings {
  /** How many answers are rated. */
  size: number;
  /** From 0 to 1; undefined unless this very answer to this very case was rated. */
  of: (suite: string, asked: RatedCase, reply: RatedReply) => number | undefined;
  /** From 1 to 5. Where a merge left several ratings of one answer, their mean. */
  stars: (target: RatedAnswer) => number | undefined;
}

/** A person passes an answer with 4 or 5 out of 5. */
export const isPassing = (rating: number): boolean => rating >= 0.75;

/** prompt-ratchet.yaml has its ratings in prompt-ratchet.ratings.jsonl. */
export function ratingsFile(configFile: string): string {
  return `${configFile.replace(/\.(ya?ml|json)$/i, '')}.ratings.jsonl`;
}

/**
 * Of the values of all the fields that bear on an answer, so that a note may change and a field be renamed. Code may
 * read any field, and has no `variables`. A recorded answer's `column` is the answer itself.
 */
export function contextDigest(
  fields: JsonObject,
  { variables, column }: { variables: string[] | undefined; column?: string },
): string {
  const read = variables?.filter((name) => name !== column).flatMap((name) => [name, keysOf(name)[0]]);
  const values = Object.entries(inputFields(fields))
    .filter(([name]) => !read || read.includes(name) || CONTEXT_FIELDS.includes(name))
    .filter(([name, value]) => name !== 'input' && name !== 'prompt' && value !== '' && value !== null);
  return digest(values.map(([, value]) => digest(value)).sort()).slice(0, 16);
}

/** What a rating is tied to. Committed files depend on this staying the same. */
export function targetOf(suite: string, asked: RatedCase, reply: RatedReply): RatedAnswer {
  const callsOf = (calls: ToolCall[] = []) => calls.map((call) => [call.name, call.arguments]);
  const steps = reply.steps?.map(({ user, output, toolCalls = [] }) => [
    user,
    output,
    toolCalls.map(({ result }) => result),
  ]);
  // `review` sees only the redacted report, and a run sees the answers before they are redacted.
  return redactAll({
    suite,
    case: asked.id,
    answer: digest(redactAll([asked.writtenInput ?? asked.input, reply.output, callsOf(reply.toolCalls)])),
    ...(asked.contextDigest && {
      context: digest(redactAll([asked.contextDigest, reply.context, steps, reply.diff])),
    }),
  });
}

export function loadRatings(file: string): Ratings {
  const given = new Map<string, Set<number>>();
  for (const each of readRatings(file)) {
    const key = keyOf(each);
    given.set(key, (given.get(key) ?? new Set<number>()).add(each.rating));
  }
  const stars: Ratings['stars'] = (target) => {
    const all = given.get(keyOf(target)) ?? given.get(keyOf(withoutContext(target)));
    return all && mean([...all]);
  };
  return {
    size: given.size,
    stars,
    of(...answer) {
      const rating = stars(targetOf(...answer));
      return rating === undefined ? undefined : (rating - 1) / 4;
    },
  };
}
