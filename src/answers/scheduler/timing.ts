// A server that is sent more calls than it works on at once queues the rest, and that wait is not the subject's.
import type { Question } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';

/** The most calls that may be in flight at the endpoint while this one is. */
export function maxLoadFor({ isTimed, model }: Question): number {
  return isTimed ? (model.slots ?? 1) : Infinity;
}

/** An answer that does not say its load may have been timed under any. */
export function isFairlyTimed({ load = Infinity }: Reply, question: Question): boolean {
  return load <= maxLoadFor(question);
}
