import type { Agreement } from '../../core/result/result.ts';
import { comparisonsOf, type Plan } from '../../pipeline/plan/plan.ts';
import { judgeAgreement } from '../../scoring/ratings/agreement.ts';
import type { Session } from './session.ts';

/** Where people have rated answers that a judge scored, says how well the two agree. */
export function agreementOf({ result, ratings }: Session, plans: Plan[]): Agreement[] | undefined {
  if (ratings.size === 0 && !plans.some(({ own }) => own.head.subject.isJudge)) return undefined;
  const keyOf = (suite: string, group: string | undefined, id: string) => JSON.stringify([suite, group, id]);
  const tests = new Map(
    plans
      .flatMap(comparisonsOf)
      .flatMap(({ head, group, cases }) =>
        cases.map(({ source, checks }) => [keyOf(head.name, group, source.id), checks] as const),
      ),
  );
  const agreement = judgeAgreement(result.suites, ratings, (suite, { group, id }) =>
    (tests.get(keyOf(suite, group, id)) ?? []).flatMap(({ check }) =>
      check.judge && !check.compare ? check.name : [],
    ),
  );
  return agreement.length > 0 ? agreement : undefined;
}
