// Behind a cache of responses, asking again gives the first answer again, so nothing can be confirmed.
import { isBound } from '../core/metric.ts';
import { sum } from '../core/numbers.ts';
import { breaks } from './bound-test.ts';
import type { SuiteGate } from './contract.ts';
import { estimate } from './estimate.ts';
import type { FirstPass } from './first-pass.ts';
import type { SampledCase } from './hypothesis.ts';
import { PairedMetric } from './paired-metric.ts';
import { permutationTest } from './permutation.ts';
import { lossesIn } from './preference-test.ts';
import { signFlipTest } from './sign-flip.ts';

/** The chance that a harmless PR behind a cache gets no verdict, for each gate. */
const LEVEL = 0.01;

export function hasReplays({ cases }: FirstPass): boolean {
  return cases.some(({ fresh }) => fresh.some(({ isReplay }) => isReplay));
}

/** Whether the first pass alone shows a breach that noise hardly explains. That must not pass with a warning. */
export function isFarBeyond({ gates, cases }: FirstPass): boolean {
  return gates.some((gate) => (isBound(gate) ? breaksBound(gate, cases) : showsLoss(gate, cases)));
}

function breaksBound(gate: SuiteGate, cases: SampledCase[]): boolean {
  const { interval } = estimate(
    gate.metric,
    cases.map(({ head }) => head),
  );
  return interval?.every((end) => breaks(gate, end)) ?? false;
}

/** A gain that must be shown and could not be is no pass either. */
function showsLoss(gate: SuiteGate, cases: SampledCase[]): boolean {
  if (gate.rule === 'min-improvement') return true;
  if (gate.metric.isPairwise)
    return signFlipTest(cases.map(({ head }) => sum(lossesIn(gate.metric, head)))) <= LEVEL;
  const paired = new PairedMetric(gate, cases);
  if (!paired.initial || gate.metric.isTiming || !paired.isBeyond(paired.initial)) return false;
  const scores = paired.pairs.map((pair) => paired.scores(pair));
  return permutationTest(scores, LEVEL) <= LEVEL;
}
