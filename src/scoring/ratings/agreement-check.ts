// The one check of a suite with `ratings`: whether the judge's verdict is the person's.
import type { Case } from '../../core/case.ts';
import { AGREEMENT, type Metric } from '../../core/metric.ts';
import type { Check } from '../checks/check.ts';
import { isPassing } from './ratings.ts';

const share = (name: string, title: string): Metric => ({ name, title, better: 'higher', unit: 'share' });
const BALANCED = share(AGREEMENT, 'Agreement');
const ON_PASSES = share('agreement-on-passes', 'Agreement on good answers');
const ON_FAILS = share('agreement-on-fails', 'Agreement on bad answers');

/**
 * The metric is balanced accuracy: good and bad answers each weigh half, however few one kind are. So a judge that
 * always says the same gets 50%. The ratings are part of the definition, which holds a PR to the base's.
 */
export function agreementCheck(cases: readonly Case[]): Check {
  const passing = cases.filter(({ rating = 0 }) => isPassing(rating)).length / cases.length;
  return {
    name: AGREEMENT,
    kind: AGREEMENT,
    definition: { ratings: Object.fromEntries(cases.map(({ id, rating = 0 }) => [id, isPassing(rating)])) },
    threshold: 1,
    passes: 'above',
    categories: undefined,
    metrics: [BALANCED, ON_PASSES, ON_FAILS],
    gated: { metric: AGREEMENT, isGuard: false },
    isAccuracy: true,
    statesExpectation: false,
    bind({ rating = 0 }) {
      const isGood = isPassing(rating);
      const weight = 0.5 / (isGood ? passing : 1 - passing);
      const reason = isGood
        ? 'The judge fails an answer that is rated good.'
        : 'The judge passes an answer that is rated bad.';
      return ({ answer }) => {
        const pass = answer.grading?.pass === isGood;
        const value = Number(pass);
        const own = isGood ? ON_PASSES : ON_FAILS;
        const readings = { [AGREEMENT]: [weight * value, weight] as const, [own.name]: value, rating };
        return { value, pass, readings, ...(!pass && { reason }) };
      };
    },
  };
}
