// What a failing process printed can hold any secret, and GitHub masks none in a comment. So it is kept apart from
// the error, whose text every report quotes, and only the host prints it.
import { CallError } from '../../core/failure.ts';
import { perRun } from '../run-scope.ts';
import { redact } from '../secrets.ts';

const SHOWN_CHARACTERS = 2000;
const MAX_OUTPUTS = 1000;

export interface CrashOutput {
  cause: string;
  /** The folder that the process ran in, which tells the sides apart. */
  cwd: string;
  /** The end of what it printed, redacted. */
  output: string;
}

/** This scope's outputs, then those of each scope around it. */
const currentOutputs = perRun<Map<string, CrashOutput>[]>((outer = []) => [
  new Map<string, CrashOutput>(),
  ...outer,
]);

export class Crash extends CallError {
  readonly output: string;

  constructor(cause: string, output: string) {
    super('crash', output ? `${cause} Its output is in the log.` : cause);
    this.output = output;
  }
}

/** The error for a crash. The output is kept for the log. */
export function recordCrash(crash: CrashOutput): Crash {
  const [cause, printed] = [redact(crash.cause), redact(crash.output).trim()];
  const output = printed.length > SHOWN_CHARACTERS ? `…${printed.slice(-SHOWN_CHARACTERS)}` : printed;
  const kept = { cause, cwd: crash.cwd, output };
  for (const outputs of output ? currentOutputs() : []) {
    const isFirstOfItsCause = () => ![...outputs.values()].some((other) => isSameCause(other, kept));
    if (outputs.size < MAX_OUTPUTS || (outputs.size < 2 * MAX_OUTPUTS && isFirstOfItsCause()))
      outputs.set(JSON.stringify(kept), kept);
  }
  return new Crash(cause, output);
}

const isSameCause = (a: CrashOutput, b: CrashOutput): boolean => a.cause === b.cause && a.cwd === b.cwd;

/** Each different output once, from this scope and the jobs inside it. */
export function crashOutputs(): CrashOutput[] {
  return [...(currentOutputs()[0]?.values() ?? [])];
}
