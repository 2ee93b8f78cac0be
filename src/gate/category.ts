// No category may lose half of its passing cases, and at least three, whatever the average says.
import { groupBy } from '../core/group-by.ts';
import { PASS_RATE, type Gate } from '../core/metric.ts';
import { sum } from '../core/numbers.ts';
import { changeHypothesis } from './change.ts';
import { ConsecutiveFailureTest } from './consecutive-failure-test.ts';
import { basePassRate, firstPassLoss, hasFrozenBase, passRate, type FirstPass } from './first-pass.ts';
import { resultOf, statusOf, type Hypothesis, type Ruling, type SampledCase } from './hypothesis.ts';
import { PairedMetric, type ComparedGate } from './paired-metric.ts';

const SHARE = 0.5;
const FEWEST_CASES = 3;

/** The loss, in cases, that fails. It is a little less than the rule's, so that a loss equal to that is beyond it. */
function failingLoss(passing: number): number {
  return Math.max(FEWEST_CASES, SHARE * passing) - 0.25;
}

/** One for each category that the first pass puts in doubt. */
export function categoryRulings(firstPass: FirstPass): Ruling[] {
  const gate = firstPass.gates.find(
    ({ metric, rule }) => metric.name === PASS_RATE && rule === 'max-regression',
  );
  if (!gate) return [];
  const compared = firstPass.cases.filter((sampled) => firstPassLoss(sampled) !== undefined);
  return [...groupBy(compared, ({ category }) => category)]
    .filter(([, cases]) => isInDoubt(cases))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, cases]) => categoryRuling(firstPass, gate, name, cases));
}

/** Gains are left out here, as they may be luck. So may one passing answer of the PR's. */
function isInDoubt(cases: SampledCase[]): boolean {
  const lost = sum(cases.map((sampled) => Math.max(0, firstPassLoss(sampled) ?? 0)));
  const passing = sum(cases.map((sampled) => basePassRate(sampled) ?? 0));
  return lost > Math.max(failingLoss(0), failingLoss(passing) - 1);
}

function categoryRuling(
  firstPass: FirstPass,
  { metric }: Gate,
  category: string,
  cases: SampledCase[],
): Ruling {
  const limitAt = (base: number) => failingLoss(base * cases.length) / cases.length;
  const gate: ComparedGate = { metric, rule: 'max-regression', limit: SHARE, isRelative: true, limitAt };
  const passing = sum(cases.map((sampled) => passRate(sampled.base) ?? 0));
  const loss: Hypothesis = hasFrozenBase(firstPass)
    ? new ConsecutiveFailureTest(new PairedMetric(gate, cases), failingLoss(passing))
    : changeHypothesis(firstPass, gate, cases);
  const worse = cases.filter((sampled) => (firstPassLoss(sampled) ?? 0) > 0).map(({ id }) => id);
  return {
    hypotheses: [loss],
    result: () => ({
      ...resultOf(gate, statusOf([loss]), loss.evidence),
      rule: 'category',
      category,
      cases: worse.toSorted(),
    }),
  };
}
