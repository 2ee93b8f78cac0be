// One run of the user's command, and its report.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { UserError } from '../../core/errors.ts';
import { MAX_TIMER_MS, milliseconds } from '../../core/quantities.ts';
import { quote } from '../../core/text.ts';
import { decode } from '../../platform/files/decode.ts';
import { scratchFolder } from '../../platform/files/scratch.ts';
import { UserProcess, type Surroundings } from '../../platform/processes/user-process.ts';
import { redact } from '../../platform/secrets.ts';
import { testReportSchema, type TestAddress, type TestReport } from './report.ts';
import { JUNIT_FILE, RUNNERS } from './runners.ts';
import type { TestsSpec } from './spec.ts';

/** Under `CI` no runner watches files or writes snapshots. */
const LEAVE_NO_FILES = { CI: 'true', PYTHONDONTWRITEBYTECODE: '1' };

interface RunOrder {
  /** By default all. */
  only?: TestAddress[];
  signal: AbortSignal;
}

/** Throws a CallError if the run gives no report that can be believed. */
export async function runTests(
  spec: TestsSpec,
  { cwd, env: given }: Surroundings,
  { only, signal }: RunOrder,
): Promise<TestReport> {
  signal.throwIfAborted();
  // A new folder each time, so that no report is ever an earlier run's.
  const folder = scratchFolder();
  writeFileSync(join(folder, 'order.json'), JSON.stringify({ cwd, only: only ?? null }));
  const invocation = { command: spec.command, env: { ...given, ...LEAVE_NO_FILES } };
  const { command, env } = RUNNERS[spec.runner](invocation, folder);

  const name = `The command ${quote(spec.command)}`;
  const running = new UserProcess(command, { cwd, env }, ['ignore', 'pipe', 'pipe']);
  running.log(running.process.stdout);
  const timeoutMs = Math.min(milliseconds(spec.timeout ?? '1h'), MAX_TIMER_MS);
  const ending = await running.within(running.ended, { name, timeoutMs, signal });

  const report = await readReport(spec, folder).catch((error: unknown) => {
    throw error instanceof UserError ? running.crash(`${name} ${ending}. ${error.message}`) : error;
  });
  const isExplained = report.errors.length > 0 || report.tests.some(({ status }) => status === 'failed');
  // Part of the tests can fall short of a limit on coverage. A whole run that fails may have been cut short.
  const isWhole = !only || spec.runner === 'junit';
  if (isWhole && running.process.exitCode !== 0 && !isExplained && report.tests.length > 0)
    throw running.crash(`${name} ${ending}, although it reports no failed test.`);

  // The two sides run in different folders, which is no difference between their results.
  const plain = (text: string) => stripVTControlCharacters(text).replaceAll(`${cwd}/`, '');
  // A message is an error's text, which also loses the password of any URL.
  const safe = (message: string) => redact(plain(message));
  return {
    tests: report.tests.map((test) => ({
      ...test,
      file: plain(test.file),
      name: plain(test.name),
      message: test.message && safe(test.message),
    })),
    errors: report.errors.map(({ file, message }) => ({ file: plain(file), message: safe(message) })),
  };
}

async function readReport({ runner }: TestsSpec, folder: string): Promise<TestReport> {
  if (runner !== 'junit') {
    const [name, another] = readdirSync(folder).filter((each) => each.startsWith('report-'));
    if (another)
      throw new UserError(`It starts ${runner} more than once. Give each start a suite of its own.`);
    if (name) return testReportSchema.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')));
    const needs = runner === 'pytest' ? 'run pytest' : `end in ${runner}, and pass further options on to it`;
    throw new UserError(`It reported no tests. It must ${needs}.`);
  }
  const file = join(folder, JUNIT_FILE);
  if (!existsSync(file)) throw new UserError('It wrote no file to $PROMPT_RATCHET_JUNIT.');
  const { readJUnit } = await import('./junit.ts');
  try {
    return readJUnit(decode(readFileSync(file), JUNIT_FILE));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Its JUnit file is not valid. ${error.message}`) : error;
  }
}
