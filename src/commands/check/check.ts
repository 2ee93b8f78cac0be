// The main job: the working tree against a base commit.
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { assess, firstPasses, type MeasuredSuite } from '../../pipeline/measure/assess.ts';
import { bareResult } from '../../pipeline/measure/suite-result.ts';
import type { Plan } from '../../pipeline/plan/plan.ts';
import { agreementOf } from '../job/agreement.ts';
import type { CheckOptions } from '../job/options.ts';
import { runJob, type Session } from '../job/session.ts';
import { noteAcceptance, withUsedAllowance } from '../record/ratchet/allowance.ts';
import { accept, subjectDigest } from './acceptance.ts';
import { blame, type ComparedSuites } from './blame.ts';
import { planCheck } from './plan.ts';

export function check(options: CheckOptions): Promise<Result> {
  let compared: ComparedSuites | undefined;
  return runJob(
    'check',
    options,
    async (session) => {
      compared = await compare(session, options);
    },
    async (session) => compared && blame(compared, session),
  );
}

/** Undefined for a shard, and where there is no base. */
async function compare(session: Session, options: CheckOptions): Promise<ComparedSuites | undefined> {
  const { result } = session;
  result.shard = options.shard;
  const { plans: planned, removed, base } = await planCheck(session, options);
  const plans = planned.map((plan) => withUsedAllowance(plan, session));
  result.subject = subjectDigest(
    plans,
    removed.map(({ name }) => name),
  );

  const passes = await firstPasses(
    plans.filter(({ isUnchanged }) => !isUnchanged),
    session,
  );
  if (options.shard) {
    result.suites = passes.flatMap(shardFailure);
    return undefined;
  }
  const assessments = await assess(passes, session);
  const assessed = (plan: Plan) =>
    assessments.find((each) => each.plan === plan) ?? {
      result: bareResult(plan.own.head.name, 'unchanged'),
    };
  const all = [...plans.map(assessed), ...removed.map((suite) => ({ result: suite }))];
  Object.assign(result, await accept(all, () => options.accept?.(result.subject ?? '')));
  plans.forEach((plan, index) => {
    noteAcceptance(plan, result.suites[index] as SuiteResult, session);
  });
  result.agreement = agreementOf(session, plans);
  return base && { assessments, base };
}

function shardFailure({ plan, own, groups }: MeasuredSuite): SuiteResult[] {
  const error = [own, ...groups].find((each) => each.error !== undefined)?.error;
  return error === undefined
    ? []
    : [{ ...bareResult(plan.own.head.name, 'error'), enforced: plan.enforce, error }];
}
