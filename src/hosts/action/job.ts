// Runs the job that the event asks for.
import { check } from '../../commands/check/check.ts';
import type { JobOptions } from '../../commands/job/options.ts';
import { withTrend } from '../../commands/record/baselines/trend.ts';
import { record } from '../../commands/record/record.ts';
import { run } from '../../commands/run/run.ts';
import { watch } from '../../commands/watch/watch.ts';
import type { Result } from '../../core/result/result.ts';
import { fetchBase } from './base.ts';
import type { BaselineBranch } from './baseline-branch.ts';
import { payload } from './event.ts';
import { folderOf } from './folders.ts';
import type { Inputs } from './inputs.ts';
import { orWarn, progressLog } from './log.ts';
import { isAnyAccepted } from './merged-pulls.ts';
import type { StepPlan } from './plan.ts';
import type { Step } from './step.ts';

const IMPROVE_LABEL = 'require-improvement';

export async function runJob(
  step: Step,
  { job, inputs, stores, branch }: StepPlan,
  onStart: JobOptions['onStart'],
): Promise<Result> {
  const history = await branch?.read();
  const { config, signal } = step;
  const options = {
    config,
    signal,
    stores,
    out: folderOf(config, 'report'),
    suites: [],
    fresh: inputs.fresh,
    onProgress: progressLog(),
    onStart,
  };
  const jobs = {
    check: () => checkPull(step, inputs, options),
    record: () => recordBaseline(step, options, branch),
    run: () => run({ ...options, models: inputs.models, prompts: inputs.prompts, load: [] }),
    watch: async () => {
      const result = await watch(options);
      // A first baseline that only the cache held could be gone by the next watch.
      if (history?.length === 0 && result.verdict === 'pass')
        await recordBaseline(step, { ...options, fresh: false }, branch);
      return result;
    },
  };
  return withTrend(await jobs[job](), history ?? []);
}

async function recordBaseline(
  step: Step,
  options: JobOptions,
  branch: BaselineBranch | undefined,
): Promise<Result> {
  const result = await record({
    ...options,
    exportTo: branch?.exported,
    fetchCommit: (commit) => fetchBase(step, commit),
    isAccepted: (commits) =>
      orWarn('see whether a merged PR was accepted, which needs "pull-requests: read"', () =>
        isAnyAccepted(step.token, commits),
      ),
  });
  await branch?.write(result);
  return result;
}

async function checkPull(step: Step, inputs: Inputs, options: JobOptions): Promise<Result> {
  const { pull } = step;
  const base = fetchBase(step, inputs.base);
  const labels =
    (await orWarn("read the PR's labels", () => pull?.now()))?.labels ??
    payload.pull_request?.labels?.map(({ name }) => name.toLowerCase());
  return check({
    ...options,
    base,
    shard: inputs.shard,
    requireImprovement: labels?.includes(IMPROVE_LABEL) ?? false,
    accept: (subjectDigest) =>
      orWarn('see whether the regression is accepted', () => pull?.accept(subjectDigest)),
  });
}
