import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { info, setOutput } from '@actions/core';
import { crashLog } from '../../commands/job/crash-log.ts';
import { failedResult } from '../../commands/job/failed.ts';
import type { JobOptions } from '../../commands/job/options.ts';
import { clearReport } from '../../commands/job/report-files.ts';
import { UserError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { renderTerminal } from '../../report/terminal.ts';
import { exitStatus } from '../cli/process.ts';
import { jobOfEvent, missingKeyAdvice, payload } from './event.ts';
import { folderOf } from './folders.ts';
import { readInputs, type ActionJob } from './inputs.ts';
import { runJob } from './job.ts';
import { orWarn, withCommandsOff } from './log.ts';
import { planJob, type StepPlan } from './plan.ts';
import { withAnswersNotKept } from './privacy.ts';
import { publish } from './publish.ts';
import { openStep, type Step } from './step.ts';

/** Of the 10 s that a cancelled step has, the rest is for saving. */
const WIND_DOWN_MS = 3000;

export async function main(): Promise<void> {
  if (payload.pull_request?.merged && !readInputs().command) {
    // A label can start a run long after the merge.
    info('This pull request is merged, so there is nothing to check and its comment stays as it is.');
    return;
  }
  const step = openStep();
  const { result: found, plan } = await attempt(step);
  const wouldShare = plan !== undefined && (plan.save.answers ?? plan.branch) !== undefined;
  const isWithheld = wouldShare && !(await plan.privacy.mayShare(found));
  const result = isWithheld ? withAnswersNotKept(found, plan.inputs.stores.length > 0) : found;
  await withCommandsOff(() => {
    info(
      crashLog(result) +
        renderTerminal(result, { color: !process.env.NO_COLOR, columns: 120, host: 'github' }),
    );
  });
  await Promise.all([save(plan, !isWithheld), orWarn('publish the result', () => publish(step, result))]);

  // Idle connections and abandoned calls would keep the step running.
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit(exitStatus(result, step.signal));
}

/** Any fault becomes a result, so that no earlier green stays in place. */
async function attempt(step: Step): Promise<{ result: Result; plan: StepPlan | undefined }> {
  let job: ActionJob = 'check';
  let plan: StepPlan | undefined;
  let started: Readonly<Result> | undefined;
  try {
    clearReport(folderOf(step.config, 'report'));
    const inputs = readInputs();
    job = jobOfEvent(inputs.command);
    plan = planJob(step, job, inputs);
    return { plan, result: withAdvice(await carryOut(step, plan, (result) => (started ??= result))) };
  } catch (error) {
    return {
      plan,
      result: { ...failedResult(job, step.config, error), isPrivate: started?.isPrivate ?? false },
    };
  }
}

async function carryOut(step: Step, plan: StepPlan, onStart: JobOptions['onStart']): Promise<Result> {
  setOutput('store-dir', resolve(plan.stores[0]));
  await Promise.all(plan.restore.map((folder) => folder.restore()));
  return withCommandsOff(() => Promise.race([runJob(step, plan, onStart), givingUp(step.signal), crash()]));
}

/** For a job that does not stop when it is told to. Its finished answers are on disk already. */
async function givingUp(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, 'abort');
  await sleep(WIND_DOWN_MS);
  throw new UserError('The run was cancelled. Run it again to go on from where it stopped.');
}

function crash(): Promise<never> {
  return new Promise((_, reject) => process.once('uncaughtException', reject));
}

/** As a warning, because a private report withholds the text of errors. */
function withAdvice(result: Result): Result {
  return result.error?.isMissingKey
    ? { ...result, warnings: [missingKeyAdvice(), ...result.warnings] }
    : result;
}

async function save(plan: StepPlan | undefined, withAnswers: boolean): Promise<void> {
  if (withAnswers) await plan?.save.answers?.saveIfChanged();
  await plan?.save.models?.saveIfChanged();
}
