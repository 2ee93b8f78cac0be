import type { Agreement } from '../../core/result.ts';
import { checksOf } from '../../pipeline/measure/preflight.ts';
import { comparisonsOf, type Plan } from '../../pipeline/plan/plan.ts';
import { judgeAgreement } from '../../scoring/ratings/agreement.ts';
import type { Session } from './session.ts';

/** Where people have rated answers that a judge scored, says how well the two agree. */
export function agreementOf({ result, ratings }: Session, plans: Plan[]): Agreement[] | undefined {
  if (ratings.size === 0) return undefined;
  const judges = plans
    .flatMap(comparisonsOf)
    .flatMap(checksOf)
    .filter(({ judge, compare }) => judge && !compare);
  const agreement = judgeAgreement(result.suites, ratings, judges);
  return agreement.length > 0 ? agreement : undefined;
}
