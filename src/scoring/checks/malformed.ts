// A malformed or unfinished answer fails every check, also one that an empty answer would pass.
import type { Reply } from '../../core/reply.ts';
import type { Check, Scorer, Scoring } from './check.ts';

export function malformedReason({ stop, cause = '' }: Reply): string {
  return stop === 'unfinished' ? cause : `The model's output is malformed. ${cause}`.trim();
}

export function scoreMalformed(
  scorer: Scorer,
  { passes, hasReadings }: Pick<Check, 'passes'> & { hasReadings: boolean },
  scoring: Scoring,
): ReturnType<Scorer> {
  const { answer } = scoring;
  const failed = { value: passes === 'above' ? 0 : 1, pass: false, reason: malformedReason(answer) };
  if (!hasReadings) return failed;
  // In the metrics beside the check's own, such as recall, it weighs as an empty answer.
  const empty = { ...answer, output: '', toolCalls: undefined };
  return Promise.resolve(scorer({ ...scoring, answer: empty })).then((found) => ({ ...found, ...failed }));
}
