// The steps from plans to results.
import type { SuiteResult } from '../../core/result/result.ts';
import type { Plan } from '../plan/plan.ts';
import { countPassesFromEdits, withInheritedBounds } from './base-criteria.ts';
import { confirm } from './confirm.ts';
import type { RunContext } from './context.ts';
import { requireSoundCheckout } from './control.ts';
import type { DecidedComparison } from './decided.ts';
import { settleErrors } from './errors.ts';
import { firstPass } from './first-pass.ts';
import { requireReadings } from './gate-input.ts';
import { recall, remember } from './history/history.ts';
import type { MeasuredComparison } from './measured.ts';
import { preflight } from './preflight.ts';
import { requireCandidateCalled, requireTestsCalled } from './sent/sent.ts';
import { requireScores } from './set-up.ts';
import { suiteResult } from './suite-result.ts';
import { requireIndependentTests } from './test-order.ts';
import { settleUselessBase } from './useless-base.ts';

export interface MeasuredSuite {
  plan: Plan;
  own: MeasuredComparison;
  groups: readonly MeasuredComparison[];
}

export interface Assessment {
  plan: Plan;
  own: MeasuredComparison;
  /** The suite's own comparison, and then those of its groups. */
  decided: readonly DecidedComparison[];
  result: SuiteResult;
  /** Why an acceptance would leave too little measured. */
  unacceptable?: string;
}

/** The suites run together, so that they share each endpoint's limit. */
export async function firstPasses(plans: readonly Plan[], context: RunContext): Promise<MeasuredSuite[]> {
  await preflight(plans, context);
  return Promise.all(
    plans.map(async (plan) => {
      // The groups come second, since most of their answers are those of the suite itself.
      const own = await firstPass(plan.own, context);
      const groups = own.error === undefined ? plan.groups : [];
      return { plan, own, groups: await Promise.all(groups.map((group) => firstPass(group, context))) };
    }),
  );
}

export async function assess(passes: readonly MeasuredSuite[], context: RunContext): Promise<Assessment[]> {
  if (passes.some(({ plan }) => plan.isNarrowed))
    return Promise.all(passes.map((pass) => describe(pass, context)));
  const settled = passes.map(async (pass) => recall(await settle(pass, context), context));
  const confirmed = await confirm(await Promise.all(settled), context);
  const decided = await Promise.all(
    confirmed.map(async (suite, index) =>
      passes[index]?.plan.isSubjectChanged ? settleUselessBase(suite, context) : suite,
    ),
  );
  for (const suite of decided) remember(suite, context);
  return Promise.all(
    passes.map(async ({ plan }, index) => {
      const checked = await Promise.all(
        (decided[index] ?? []).map((each) => requireIndependentTests(each, context)),
      );
      const [own, ...groups] = checked as [DecidedComparison, ...DecidedComparison[]];
      const passesFromEdits = own.error === undefined ? await countPassesFromEdits(plan, own, context) : 0;
      return {
        plan,
        own,
        decided: checked,
        unacceptable: own.unacceptable,
        result: suiteResult({ plan, own, groups, passesFromEdits }),
      };
    }),
  );
}

/** Some cases say nothing of the suite or of its set-up, so nothing is gated, remembered or discarded. */
async function describe({ plan, own }: MeasuredSuite, context: RunContext): Promise<Assessment> {
  const settled = { ...(await settleErrors(requireCandidateCalled(own), context)), draws: [] };
  return {
    plan,
    own: settled,
    decided: [settled],
    result: suiteResult({ plan, own: settled, groups: [], passesFromEdits: 0 }),
  };
}

/** All that is decided before the statistics. */
async function settle(
  { plan, own, groups }: MeasuredSuite,
  context: RunContext,
): Promise<readonly MeasuredComparison[]> {
  const settledOwn = await withInheritedBounds(
    plan,
    await settleErrors(requireTestsCalled(requireCandidateCalled(own)), context),
    context,
  );
  const settledGroups = await Promise.all(groups.map((group) => settleErrors(group, context)));
  const scored = await requireScores([settledOwn, ...settledGroups].map(requireReadings), context);
  return requireSoundCheckout(scored, context);
}
