import { constants } from 'node:os';
import type { Result, Verdict } from '../../core/result/result.ts';

export const EXIT: Record<Verdict, number> = { pass: 0, partial: 0, fail: 1, error: 2 };

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type Signal = (typeof SIGNALS)[number];

const statusOf = (signal: Signal) => 128 + constants.signals[signal];

/** The first signal asks the job to stop and keep its answers. A second ends the process at once. */
export function watchSignals(): AbortSignal {
  const controller = new AbortController();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      if (controller.signal.aborted) process.exit(statusOf(signal));
      controller.abort(signal);
    });
  }
  return controller.signal;
}

export function exitStatus({ job, verdict, narrowed, suites }: Result, signal: AbortSignal): number {
  if (signal.aborted) return statusOf(signal.reason as Signal);
  if (verdict !== 'partial' || !narrowed) return EXIT[verdict];
  if (suites.some((suite) => suite.enforced && suite.verdict === 'fail')) return EXIT.fail;
  // No later check follows this one, as it does a shard, so CI must not take it for a pass.
  return job === 'check' ? EXIT.error : EXIT.pass;
}

export function wantsColor({ isTTY }: NodeJS.WriteStream): boolean {
  return isTTY && process.stdout.hasColors();
}
