// An app's answer rests on the answers to its own model calls, which are stored apart.
import type { Answer, CallSource, Reply } from '../core/reply.ts';

export const sourcesOf = ({ calls = [] }: Reply): CallSource[] => calls.flatMap(({ source }) => source ?? []);

/**
 * An answer that was made with stored ones is as old as the oldest of them, and its time means nothing. Its run names
 * all of theirs, so that it is not taken to have been asked beside an answer that is wholly old or wholly new.
 */
export function datedBySources(answer: Answer): Answer {
  if (!answer.calls?.some(({ isStored }) => isStored)) return answer;
  const sources = sourcesOf(answer);
  const runs = [...new Set(sources.map(({ run }) => run))].sort();
  const at = Math.min(...sources.map((source) => (source.run === answer.run ? answer.at : source.at)));
  return { ...answer, at, run: runs.join('+'), latency: undefined, load: undefined };
}
