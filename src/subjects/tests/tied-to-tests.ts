// One run of the tests, with each model call tied to the test that made it.
import type { CallOptions } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import type { Capture } from '../capture/capture.ts';

/** Where the calls of a runner come in that names no test. */
const WHOLE_RUN = 'main';
const BLANK: Reply = { output: '', stop: 'complete' };

export interface TiedRun<Report> {
  report: Report;
  /** The calls that the test at this address made, as a reply. Rejects if one failed. */
  callsOf: (address: string) => Promise<Reply>;
}

/**
 * `batch` owns the calls that name no test. `optionsOf` gives the options, and so the sample, of the test at an
 * address, or of the run as a whole.
 */
export async function tiedToTests<Report>(
  capture: Capture | undefined,
  batch: Request,
  optionsOf: (address?: string) => CallOptions,
  run: () => Promise<Report>,
): Promise<TiedRun<Report>> {
  if (!capture) return { report: await run(), callsOf: () => Promise.resolve(BLANK) };
  const running = run();
  const recordings = new Map<string, Promise<Reply>>();

  // A test's calls are stored under its address, so that they are found again whichever tests it runs with.
  const record = (name: string, options: CallOptions, owner: Request) => {
    const { relay } = options;
    const own: CallOptions = {
      ...options,
      relay: relay && ((model, request, repeat) => relay(model, request, repeat, owner)),
    };
    const recording = capture.during(name, own, () => running.then(() => BLANK));
    recording.catch(() => undefined);
    recordings.set(name, recording);
  };
  record(WHOLE_RUN, optionsOf(), batch);
  capture.onAssign = (address) => {
    if (address && !recordings.has(address))
      record(address, optionsOf(address), { messages: [], fields: { address } });
  };

  await Promise.allSettled([running]);
  capture.onAssign = undefined;
  await Promise.allSettled(recordings.values());
  await recordings.get(WHOLE_RUN);
  return { report: await running, callsOf: (address) => recordings.get(address) ?? Promise.resolve(BLANK) };
}
