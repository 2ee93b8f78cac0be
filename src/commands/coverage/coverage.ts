// Which of a prompt's instructions some case depends on.
import { UserError } from '../../core/errors.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { chosenSuites } from '../../pipeline/config/config.ts';
import { cover, NO_INSTRUCTIONS } from '../../pipeline/coverage/cover.ts';
import { whyNoCoverage } from '../../pipeline/coverage/pieces.ts';
import { assess, firstPasses } from '../../pipeline/measure/assess.ts';
import type { Plan } from '../../pipeline/plan/plan.ts';
import type { JobOptions } from '../job/options.ts';
import { planOwn } from '../job/plan-own.ts';
import { runJob, type Session } from '../job/session.ts';

const INSTRUCTIONS_AT_ONCE = 4;

export function coverage(options: JobOptions): Promise<Result> {
  return runJob('coverage', options, async (session) => {
    const plans = await planCoverage(session, options);
    // Under a budget one is finished before the next begins, so that what was paid for gives a result.
    const atOnce = session.config.spec.budget ? 1 : INSTRUCTIONS_AT_ONCE;
    const suites: SuiteResult[] = [];
    for (const { own, result } of await assess(await firstPasses(plans, session), session)) {
      const { error = result.error, warning, ...found } = await cover(own, session, atOnce);
      suites.push({
        ...result,
        ...found,
        error,
        verdict: error === undefined ? 'pass' : 'error',
        warnings: result.warnings.concat(warning ?? []),
      });
    }
    if (suites.every((suite) => !suite.coverage && suite.error === undefined))
      throw new UserError(NO_INSTRUCTIONS);
    session.result.suites.push(...suites);
  });
}

/** The suites that have instructions, with no gates and no perturbed copies of their cases. */
export async function planCoverage(session: Session, { suites }: JobOptions): Promise<Plan[]> {
  const { config, result } = session;
  const names = chosenSuites(config, suites);
  // Planning a suite with `tests` would run them.
  const prompted = names.filter((name) => !config.spec.suites[name]?.tests);
  const planned = prompted.length > 0 ? await planOwn(session, config, prompted) : [];
  const skipped = names.flatMap((name) => {
    const plan = planned.find(({ own }) => own.head.name === name);
    const reason = plan ? whyNoCoverage(plan.own) : 'Its tests choose their own prompts.';
    return reason === undefined ? [] : `The suite "${name}" has no coverage. ${reason}`;
  });
  if (skipped.length === names.length) throw new UserError(skipped.join('\n'));
  result.warnings.push(...skipped);
  return planned.filter(({ own }) => !whyNoCoverage(own)).map(forCoverage);
}

function forCoverage(plan: Plan): Plan {
  const { own, warnings } = plan;
  const cases = own.cases.map((planned) => ({ ...planned, head: { ...planned.head, perturbed: undefined } }));
  const pairwise = own.criteria.checks.filter(({ compare }) => compare);
  return {
    ...plan,
    enforce: true,
    own: { ...own, cases, gates: [] },
    warnings: warnings.concat(
      pairwise.map(({ name }) => `The check "${name}" compares two answers, and has no part in coverage.`),
    ),
  };
}
