// check, record, run, watch and coverage.

import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { JobRequest } from '../../commands/dry-run.ts';
import { crashLog } from '../../commands/job/crash-log.ts';
import {
  DEFAULT_CONFIG,
  DEFAULT_OUT,
  DEFAULT_STORE,
  parseShard,
  type JobOptions,
} from '../../commands/job/options.ts';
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

interface Flags {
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

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

const repeatedNumber = (value: string, earlier: number[] = []) => [...earlier, wholeNumber(value)];

export function wholeNumber(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

export function addJobCommands(program: Command, signal: AbortSignal): void {
  const add = (job: JobRequest['job'], description: string, examples: string[]) =>
    program
      .command(job)
      .description(description)
      .option('--config <file>', 'the config file', DEFAULT_CONFIG)
      .option('--suite <name>', 'run only this suite; repeatable', repeated)
      .option('--out <dir>', 'where the reports go', DEFAULT_OUT)
      .option(
        '--store <dir>',
        `stored answers; repeatable, and the first is written to (default: "${DEFAULT_STORE}")`,
        repeated,
      )
      .option(
        '--concurrency <n>',
        'the most calls in flight at each endpoint (default: found while running)',
        wholeNumber,
      )
      .option('--fresh', 'ignore stored answers')
      .option('--dry-run', 'validate, and print the calls and cost to expect')
      .addHelpText(
        'after',
        `\nExamples:\n${examples.map((flags) => `  prompt-ratchet ${job} ${flags}`.trimEnd()).join('\n')}`,
      )
      .action((flags: Flags) => perform(job, flags, signal));

  const check = add('check', 'compare the working tree with a base commit', [
    '',
    '--base HEAD --suite triage',
    '--dry-run',
  ])
    .option('--base <ref>', 'the commit to compare with (default: the merge base with the default branch)')
    .option('--accept', 'turn a breach into a pass that still shows the evidence')
    .option('--require-improvement', 'apply the min-improvement gates')
    .option('--shard <i/n>', 'only answer share I of N into the store');
  add('record', 'run the current commit and store its answers as the baseline', ['', '--fresh']).option(
    '--accept',
    'accept what has been lost since the mark, and make this commit the mark',
  );
  const runAlone = add(
    'run',
    'run the working tree with no base; with several models or prompts, print a scorecard',
    [
      '',
      '--model openai:gpt-6-luna --model anthropic:claude-haiku-5-5',
      '--case refund-1',
      "--model 'ollama:*' --load 1 --load 4",
    ],
  )
    .option('--model <model>', "use this model in place of each suite's own; repeatable", repeated)
    .option('--prompt <file>', "use this prompt in place of each suite's own; repeatable", repeated)
    .option('--lift', "compare each skill's evals with the skill and without it")
    .option('--load <n>', 'also measure latency with N calls in flight; repeatable', repeatedNumber);
  for (const command of [check, runAlone]) for (const option of narrowingOptions()) command.addOption(option);
  add('watch', 'ask the suites afresh, and fail if the model has drifted from the baseline', ['']);
  add('coverage', 'take each instruction out of the prompt in turn, and show which ones no case notices', [
    '--dry-run',
    '--suite triage',
  ]);
}

/** A baseline, a mark and a shard must be whole, so no other job has these. */
function narrowingOptions(): Option[] {
  return [
    new Option('--case <id>', 'run only this case, and apply no gate; repeatable').argParser(repeated),
    new Option('--category <name>', 'run only this category, and apply no gate; repeatable').argParser(
      repeated,
    ),
    new Option('--limit <n>', 'run only the first N cases of each suite, and apply no gate').argParser(
      wholeNumber,
    ),
  ].map((option) => option.conflicts(['shard', 'accept', 'requireImprovement']));
}

function narrowingOf({ case: ids = [], category: categories = [], limit }: Flags): Narrowing | undefined {
  return ids.length + categories.length > 0 || limit !== undefined ? { ids, categories, limit } : undefined;
}

async function perform(job: JobRequest['job'], flags: Flags, signal: AbortSignal): Promise<void> {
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

/** The jobs that have a base load their code only when they are used. */
async function start({ job, options }: JobRequest): Promise<Result> {
  if (job === 'run') return run(options);
  if (job === 'check') return (await import('../../commands/check/check.ts')).check(options);
  if (job === 'record') return (await import('../../commands/record/record.ts')).record(options);
  if (job === 'coverage') return (await import('../../commands/coverage/coverage.ts')).coverage(options);
  return (await import('../../commands/watch/watch.ts')).watch(options);
}
