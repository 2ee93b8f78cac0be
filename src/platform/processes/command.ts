import pLimit from 'p-limit';
import { inMib, LIMITS } from '../../core/limits.ts';
import { quote } from '../../core/text.ts';
import { perRun } from '../run-scope.ts';
import { redact } from '../secrets.ts';
import { Crash } from './crash.ts';
import { UserProcess, type Surroundings } from './user-process.ts';

export interface CommandOptions extends Surroundings {
  /** Goes to its standard input. */
  input: string;
  /** Counted from its start, not from the call. */
  timeoutMs: number;
  signal: AbortSignal;
  /** If it fails, its standard output goes to the log too. */
  logsOutput?: boolean;
}

/** The command ran to its end, and its status was not 0. */
export class FailedExit extends Crash {}

const commandSlots = perRun(() => pLimit(8));

/** Runs a command in the system's shell and returns what it printed. Only a few run at once; others wait. */
export function runCommand(command: string, options: CommandOptions): Promise<string> {
  return commandSlots()(() => runCommandNow(command, options));
}

/** `runCommand` for a caller that bounds its own concurrency. */
export async function runCommandNow(command: string, options: CommandOptions): Promise<string> {
  options.signal.throwIfAborted();
  const name = `The command ${quote(command)}`;
  const userProcess = new UserProcess(command, options, 'pipe');
  // A command is free not to read its input.
  userProcess.process.stdin?.on('error', () => undefined).end(options.input);

  const chunks: Buffer[] = [];
  let size = 0;
  const ended = new Promise<string>((resolve, reject) => {
    userProcess.process.stdout?.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LIMITS.answerBytes) chunks.push(chunk);
      else reject(userProcess.crash(`${name} printed more than ${inMib(LIMITS.answerBytes)}.`));
    });
    void userProcess.ended.then(resolve);
  });
  const ending = await userProcess.within(ended, { ...options, name });
  const { exitCode, pid } = userProcess.process;
  if (exitCode !== 0) {
    if (options.logsOutput) userProcess.note(Buffer.concat(chunks).toString());
    const crash = userProcess.crash(`${name} ${ending}.`);
    throw exitCode === null || pid === undefined
      ? crash
      : new FailedExit(redact(`${name} ${ending}.`), crash.output);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
