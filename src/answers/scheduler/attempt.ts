import { messageOf } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import type { Allowance, Question } from '../../core/model.ts';
import { MAX_TIMER_MS } from '../../core/quantities.ts';
import type { Reply } from '../../core/reply.ts';

export class Timeout extends CallError {
  constructor(label: string, timeoutMs: number) {
    super(
      'transient',
      `${label} gave no answer within ${timeoutMs / 1000} s. If it needs longer, raise its "timeout".`,
    );
  }
}

export interface RunningAttempt {
  /** Never rejects. */
  outcome: Promise<Reply | CallError>;
  abort: (reason: CallError) => void;
}

/** One call to the model. It ends on a timeout or an abort even if the model ignores its signal. */
export function attempt(
  { model, request, sample, purpose, relay }: Question,
  onAllowance: (allowances: Allowance[]) => void,
): RunningAttempt {
  const controller = new AbortController();
  const { timeoutMs } = model;
  let timer: NodeJS.Timeout | undefined;
  let end: (outcome: Reply | CallError) => void;
  const outcome = new Promise<Reply | CallError>((resolve) => {
    end = (ending) => {
      clearTimeout(timer);
      resolve(ending);
    };
  });
  const abort = (reason: CallError) => {
    end(reason);
    controller.abort(reason);
  };
  const run = async () => {
    try {
      if (timeoutMs !== undefined)
        timer = setTimeout(
          () => {
            abort(new Timeout(model.label, timeoutMs));
          },
          Math.min(timeoutMs, MAX_TIMER_MS),
        );
      const isSchemaOptional = purpose === 'judge';
      const { signal } = controller;
      end(await model.call(request, { signal, sample, onAllowance, isSchemaOptional, relay }));
    } catch (error) {
      end(error instanceof CallError ? error : new CallError('crash', messageOf(error)));
    }
  };
  void run();
  return { outcome, abort };
}
