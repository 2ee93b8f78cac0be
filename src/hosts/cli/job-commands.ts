// check, record, run, watch and coverage.

import { Option, type Command } from 'commander';
import type { JobRequest } from '../../commands/dry-run.ts';
import { DEFAULT_CONFIG, DEFAULT_OUT, DEFAULT_STORE } from '../../commands/job/options.ts';
import { repeated, repeatedNumber, wholeNumber } from './option-values.ts';
import { perform, type Flags } from './perform.ts';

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
