// Runs a job as its flags say, and shows and saves the result.
import { join } from 'node:path';
import type { JobRequest } from '../../commands/dry-run.ts';
import { crashLog } from '../../commands/job/crash-log.ts';
import { DEFAULT_OUT, DEFAULT_STORE, parseShard, type JobOptions } from '../../commands/job/options.ts';
import { clearReport, writeReport } from '../../commands/job/report-files.ts';
import { run } from '../../commands/run/run.ts';
import { EnvironmentError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import type { Narrowing } from '../../pipeline/plan/narrow.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { plain } from '../../report/plain.ts';
import { renderTerminal } from '../../report/terminal.ts';
import { renderForecast } from './forecast.ts';
import { EXIT, exitStatus, wantsColor } from './process.ts';
import { progressBar } from './progress.ts';

export interface Flags {
  config: string;
  out: string;
  suite?: string[];
  store?: [string, ...string[]];
  concurrency?: number;
  fresh?: boolean;
  dryRun?: boolean;
  base?: string;
  accept?: boolean;
  requireImprovement?: boolean;
  shard?: string;
  model?: string[];
  prompt?: string[];
  load?: number[];
  lift?: boolean;
  case?: string[];
  category?: string[];
  limit?: number;
}

export async function perform(job: JobRequest['job'], flags: Flags, signal: AbortSignal): Promise<void> {
  if (!flags.dryRun) clearReport(flags.out);
  const bar = progressBar(process.stderr);
  const { config, suite: suites = [], store: stores = [DEFAULT_STORE], concurrency, fresh = false } = flags;
  const request = requestOf(job, flags, {
    config,
    suites,
    stores,
    out: flags.out,
    concurrency,
    fresh,
    signal,
    onProgress: bar.update,
  });
  if (flags.dryRun) {
    const { dryRun } = await import('../../commands/dry-run.ts');
    console.log(plain(renderForecast(await dryRun(request))));
    process.exitCode = EXIT.pass;
    return;
  }

  const result = await start(request);
  bar.clear();
  process.stderr.write(crashLog(result));
  const stream = result.error ? process.stderr : process.stdout;
  stream.write(
    `${renderTerminal(result, { color: wantsColor(stream), columns: stream.columns || 100 }).trimEnd()}\n`,
  );
  saveReport(result, flags.out);
  process.exitCode = exitStatus(result, signal);
}

/** The verdict has been reached and shown, so trouble with the disk does not change it. */
function saveReport(result: Result, folder: string): void {
  try {
    writeReport(result, folder, renderMarkdown(result, { host: 'cli' }));
  } catch (error) {
    if (!(error instanceof EnvironmentError)) throw error;
    console.error(plain(`${error.message} The verdict above stands.`));
    return;
  }
  if (!result.suites.some(({ cases }) => cases.length > 0)) return;
  console.log(plain(`Every case: ${join(folder, 'report.html')}`));
  const elsewhere = folder === DEFAULT_OUT ? '' : ` --out ${folder}`;
  console.log(plain(`One case, with its request: prompt-ratchet show ID${elsewhere}`));
}

function requestOf(job: JobRequest['job'], flags: Flags, shared: JobOptions): JobRequest {
  const narrowing = narrowingOf(flags);
  if (job === 'check') {
    const { base, requireImprovement = false } = flags;
    const accept = flags.accept ? () => Promise.resolve('given' as const) : undefined;
    const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
    return { job, options: { ...shared, base, accept, requireImprovement, shard, narrowing } };
  }
  if (job === 'record') return { job, options: { ...shared, resetsMarks: flags.accept } };
  const { model: models = [], prompt: prompts = [], load = [], lift } = flags;
  return job === 'run'
    ? { job, options: { ...shared, models, prompts, load, lift, narrowing } }
    : { job, options: shared };
}

function narrowingOf({ case: ids = [], category: categories = [], limit }: Flags): Narrowing | undefined {
  return ids.length + categories.length > 0 || limit !== undefined ? { ids, categories, limit } : undefined;
}

/** The jobs that have a base load their code only when they are used. */
async function start({ job, options }: JobRequest): Promise<Result> {
  if (job === 'run') return run(options);
  if (job === 'check') return (await import('../../commands/check/check.ts')).check(options);
  if (job === 'record') return (await import('../../commands/record/record.ts')).record(options);
  if (job === 'coverage') return (await import('../../commands/coverage/coverage.ts')).coverage(options);
  return (await import('../../commands/watch/watch.ts')).watch(options);
}
