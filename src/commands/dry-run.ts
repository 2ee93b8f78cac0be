// Validates everything and counts what a job would ask, without asking.
import type { Budget } from '../answers/budget.ts';
import { coverageForecast } from '../pipeline/coverage/forecast.ts';
import { withoutCalls } from '../pipeline/measure/context.ts';
import { forecast, type Forecast } from '../pipeline/measure/forecast.ts';
import type { ForecastPlan } from '../pipeline/measure/preference-forecast.ts';
import { isExplained } from './check/blame.ts';
import { planCheck } from './check/plan.ts';
import { planCoverage } from './coverage/coverage.ts';
import { blankResult } from './job/failed.ts';
import type { CheckOptions, JobOptions, RecordOptions, RunOptions } from './job/options.ts';
import { withSession, type Session } from './job/session.ts';
import { planRecord } from './record/record.ts';
import { planCandidates } from './run/candidates.ts';
import { afresh, planWatch } from './watch/watch.ts';

export type JobRequest =
  | { job: 'check'; options: CheckOptions }
  | { job: 'run'; options: RunOptions }
  | { job: 'record'; options: RecordOptions }
  | { job: 'coverage'; options: JobOptions }
  | { job: 'watch'; options: JobOptions };

export interface DryRun {
  suites: Forecast[];
  budget: Budget | undefined;
  /** A failure would be explained, with calls that the forecasts leave out. */
  mayExplain: boolean;
}

/** Rejects with the fault that the job would meet before its first call. */
export function dryRun(request: JobRequest): Promise<DryRun> {
  return withSession(blankResult(request.job, request.options.config), request.options, async (session) => {
    const suites: Forecast[] = [];
    const context = request.job === 'watch' ? afresh(session) : session;
    const plans = await plansOf({ ...context, ask: withoutCalls(context) }, request);
    const foresee = request.job === 'coverage' ? coverageForecast : forecast;
    for (const plan of plans) suites.push(await foresee(plan, context));
    const { config } = session;
    const mayExplain =
      request.job === 'check' &&
      plans.some(({ own, isUnchanged }) => own.base && !isUnchanged && isExplained(own.head, config));
    return { suites, budget: config.spec.budget, mayExplain };
  });
}

async function plansOf(session: Session, { job, options }: JobRequest): Promise<ForecastPlan[]> {
  async function ofCandidates(choice: Parameters<typeof planCandidates>[1]): Promise<ForecastPlan[]> {
    const [first = [], ...others] = (await planCandidates(session, choice)).map(({ plans }) => plans);
    return [
      ...first,
      ...others.flatMap((plans) => plans.map((plan, at) => ({ ...plan, rival: first[at]?.own }))),
    ];
  }
  switch (job) {
    case 'check':
      return (await planCheck(session, options)).plans;
    case 'coverage':
      return planCoverage(session, options);
    case 'record':
      return planRecord(session, options);
    case 'run':
      return ofCandidates(options);
    case 'watch': {
      const candidates = session.config.spec.compare
        ? await ofCandidates({ ...options, models: [], prompts: [] })
        : [];
      return [...(await planWatch(session, options)), ...candidates];
    }
  }
}
