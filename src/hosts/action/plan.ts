// What this step will do, settled before any traffic.
import { existsSync } from 'node:fs';
import { UserError } from '../../core/errors.ts';
import type { JobOptions } from '../../commands/job/options.ts';
import { BaselineBranch } from './baseline-branch.ts';
import type { CachedFolder } from './cache.ts';
import { refuseCommitted } from './folders.ts';
import type { ActionJob, Inputs } from './inputs.ts';
import { Privacy } from './privacy.ts';
import type { Step } from './step.ts';
import { localModels, storesFor } from './stores.ts';

export interface StepPlan {
  job: ActionJob;
  inputs: Inputs;
  stores: JobOptions['stores'];
  branch: BaselineBranch | undefined;
  privacy: Privacy;
  restore: CachedFolder[];
  /** What was paid for comes first, since a cancelled step has little time. */
  save: { answers?: CachedFolder; models?: CachedFolder };
}

export function planJob(step: Step, job: ActionJob, inputs: Inputs): StepPlan {
  if (inputs.shard && job !== 'check')
    throw new UserError(
      `Only a check can be split into shards, and this event runs ${job}. Skip the shard jobs for it.`,
    );
  if (!existsSync(step.config))
    throw new UserError(
      `There is no config ${step.config}. Check that actions/checkout runs first. If the config was moved, set the input "config"; if it was deleted on purpose, remove this step too.`,
    );
  const { own, others } = storesFor(job, step.config, inputs);
  const privacy = new Privacy(step.token);
  const branch =
    inputs.baselineBranch === undefined
      ? undefined
      : new BaselineBranch(step, inputs.baselineBranch, privacy);
  const borrowed = [...others.map(({ path }) => path), ...(branch ? [branch.store] : [])];
  refuseCommitted([own.path, ...borrowed]);

  const save = inputs.cache ? { answers: own, models: localModels(step.config) } : {};
  const restore = inputs.cache ? [own, ...(save.models ? [save.models] : []), ...others] : [];
  return { job, inputs, branch, privacy, restore, save, stores: [own.path, ...borrowed, ...inputs.stores] };
}
