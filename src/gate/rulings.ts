// From each rule to its hypotheses, and from their outcomes to a status.
import { isBound, PASS_RATE, type Gate } from '../core/metric.ts';
import type { GateStatus } from '../core/result/gate.ts';
import { boundRuling } from './bound.ts';
import { categoryRulings } from './category.ts';
import { changeHypothesis, noLoss, casesFor } from './change.ts';
import { ConsecutiveFailureTest } from './consecutive-failure-test.ts';
import { valueOf } from './estimate.ts';
import { hasFrozenBase, passRate, type FirstPass } from './first-pass.ts';
import { resultOf, statusOf, type Hypothesis, type Ruling, type SampledCase } from './hypothesis.ts';
import { PairedMetric } from './paired-metric.ts';
import { PreferenceTest } from './preference-test.ts';

const NO_CASE_BREAKS = noLoss({ name: PASS_RATE, title: 'Pass rate', better: 'higher', unit: 'share' });

export function rulingsFor(firstPass: FirstPass): Ruling[] {
  const answers = firstPass.cases.map(({ head }) => head);
  const rulings = firstPass.gates.map((gate) => {
    if (valueOf(gate.metric, answers) === null) {
      throw new Error(`The gate on ${gate.metric.name} has no reading to judge.`);
    }
    if (isBound(gate)) return boundRuling(firstPass, gate);
    return gate.rule === 'max-regression'
      ? regressionRuling(firstPass, gate)
      : improvementRuling(firstPass, gate);
  });
  const critical = firstPass.cases.filter((sampled) => sampled.critical);
  const hasBase = firstPass.cases.some((sampled) => sampled.base.length > 0);
  if (critical.length > 0 && hasBase) rulings.push(criticalRuling(firstPass, critical));
  return rulings.concat(categoryRulings(firstPass));
}

function regressionRuling(firstPass: FirstPass, gate: Gate): Ruling {
  const { unit, isPairwise } = gate.metric;
  const isGuard = gate.limit === 0 && unit === 'share' && !isPairwise;
  const loss = isPairwise
    ? new PreferenceTest(firstPass, gate)
    : changeHypothesis(firstPass, { ...gate, isGuard }, casesFor(firstPass, gate.metric));
  const hypotheses =
    isGuard && hasFrozenBase(firstPass)
      ? [loss, new ConsecutiveFailureTest(new PairedMetric(gate, firstPass.cases))]
      : [loss];
  return {
    hypotheses,
    isSettled: () => statusOf(hypotheses) === 'fail',
    result() {
      const status = statusOf(hypotheses);
      return { ...resultOf(gate, status, loss.evidence), ...(status !== 'fail' && loss.clearance) };
    },
  };
}

/** The burden of proof is on the PR: a gain that is not confirmed fails. */
function improvementRuling(firstPass: FirstPass, gate: Gate): Ruling {
  const gain = changeHypothesis(firstPass, gate, casesFor(firstPass, gate.metric));
  function status(): GateStatus {
    if (gain.outcome === 'cut-short') return 'unconfirmed';
    return gain.outcome === 'confirmed' ? 'pass' : 'fail';
  }
  return { hypotheses: [gain], result: () => resultOf(gate, status(), gain.evidence) };
}

function criticalRuling(firstPass: FirstPass, cases: SampledCase[]): Ruling {
  const parts = criticalHypotheses(firstPass, cases);
  const hypotheses = parts.map(({ hypothesis }) => hypothesis);
  return {
    hypotheses,
    result() {
      const status = statusOf(hypotheses);
      const behind =
        status === 'pass' ? [] : parts.filter(({ hypothesis }) => statusOf([hypothesis]) === status);
      const cases = behind.flatMap(({ ids }) => ids()).sort();
      return { metric: PASS_RATE, rule: 'critical', limit: 0, status, cases };
    },
  };
}

/** Each critical case is a suite of one that may lose nothing, so no other case's gain makes up for it. */
function criticalHypotheses(
  firstPass: FirstPass,
  cases: SampledCase[],
): { hypothesis: Hypothesis; ids: () => string[] }[] {
  const compared = cases.filter((sampled) => sampled.base.length > 0);
  if (!hasFrozenBase(firstPass)) {
    return compared.map((sampled) => ({
      hypothesis: changeHypothesis(firstPass, { ...NO_CASE_BREAKS, isGuard: true }, [sampled]),
      ids: () => [sampled.id],
    }));
  }
  const failing = compared.filter((sampled) => passRate(sampled.head) === 0);
  const failures = new ConsecutiveFailureTest(new PairedMetric(NO_CASE_BREAKS, failing));
  return [{ hypothesis: failures, ids: () => failures.ids }];
}
