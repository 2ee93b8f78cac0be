import { getInput, getMultilineInput } from '@actions/core';
import { parseShard } from '../../commands/job/options.ts';
import { UserError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { quote, suggest } from '../../core/text.ts';

export type ActionJob = Exclude<Result['job'], 'coverage'>;

export interface Inputs {
  command: ActionJob | undefined;
  base: string | undefined;
  fresh: boolean;
  baselineBranch: string | undefined;
  shard: Result['shard'];
  shards: number;
  stores: string[];
  models: string[];
  prompts: string[];
  cache: boolean;
}

const COMMANDS = ['check', 'record', 'run', 'watch'] as const;
const MAX_SHARDS = 256;

/** The inputs that shape the job. Those that say where to publish are used apart, so that a bad one can be published. */
export function readInputs(): Inputs {
  choice('comment', ['true', 'false']);
  return {
    command: choice('command', COMMANDS),
    base: getInput('base') || undefined,
    fresh: choice('fresh', ['true', 'false']) === 'true',
    baselineBranch: getInput('baseline-branch') || undefined,
    shard: getInput('shard') ? parseShard(getInput('shard')) : undefined,
    shards: shards(getInput('shards')),
    stores: getMultilineInput('stores'),
    models: list('models'),
    prompts: list('prompts'),
    cache: choice('cache', ['true', 'false']) !== 'false',
  };
}

function choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const value = getInput(name);
  const chosen = choices.find((known) => known === value.toLowerCase());
  if (chosen || value === '') return chosen;
  throw new UserError(`The input "${name}" cannot be ${quote(value)}. ${suggest(value, choices)}`);
}

/** The form of a manual run has one line for each field, so commas separate too. */
function list(name: string): string[] {
  return getInput(name)
    .split(/[\n,]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

function shards(value: string): number {
  if (/^\d*$/.test(value) && Number(value) <= MAX_SHARDS) return Number(value);
  throw new UserError(
    `The input "shards" cannot be ${quote(value)}. Write the number of shard jobs, such as 4.`,
  );
}
