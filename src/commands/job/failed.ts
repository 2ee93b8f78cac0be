import { messageOf, UserError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { MissingKey } from '../../pipeline/measure/preflight.ts';
import { redactAll } from '../../platform/secrets.ts';

/** A job's result before it has found anything. */
export function blankResult(job: Result['job'], config: string): Result {
  const none = () => ({ calls: 0, stored: 0, cost: 0 });
  return {
    format: 1,
    job,
    verdict: 'error',
    config,
    at: new Date().toISOString(),
    commits: { base: null, head: null },
    isPrivate: false,
    suites: [],
    spend: { subject: none(), judge: none() },
    warnings: [],
  };
}

export function errorOf(error: unknown): NonNullable<Result['error']> {
  if (error instanceof UserError) {
    return {
      message: error.message,
      place: error.place,
      ...(error instanceof MissingKey && { isMissingKey: true }),
    };
  }
  const detail = error instanceof Error ? (error.stack ?? error.message) : messageOf(error);
  return { message: `Prompt Ratchet met a fault that it did not expect. Please report it.\n${detail}` };
}

/** For a fault outside any job, such as a base that cannot be fetched. */
export function failedResult(job: Result['job'], config: string, error: unknown): Result {
  return redactAll({ ...blankResult(job, config), error: errorOf(error) });
}
