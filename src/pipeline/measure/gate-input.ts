// What the gate is told of a first pass.
import { isBound, PASS_RATE } from '../../core/metric.ts';
import type { CaseReadings, SideName, SuiteGate, SuiteReadings } from '../../gate/contract.ts';
import { noComparison } from '../plan/plan.ts';
import {
  gatedCases,
  isFromOtherRun,
  sampleReadings,
  type MeasuredCase,
  type MeasuredComparison,
} from './measured.ts';
import type { Measurement } from './score.ts';
import { hasStoredCalls, isRefactoring } from './sent/replayed.ts';
import { isOverTolerance } from './tolerance.ts';

const hasReading = ({ metric }: SuiteGate, samples: readonly Measurement[]) =>
  samples.some(({ readings }) => readings?.[metric.name] !== undefined);

/** A check may apply only to cases that have no base, or that it could not score: then it has nothing to compare. */
function applicableGates({ comparison }: MeasuredComparison, cases: MeasuredCase[]): SuiteGate[] {
  const paired = cases.filter(({ base }) => base.length > 0);
  return comparison.gates.filter((gate) => {
    const covered = isBound(gate) ? cases : paired;
    const isExcused = comparison.group ? isScore(gate) : !isBound(gate) && isScore(gate);
    return covered.length > 0 && (!isExcused || covered.some(({ head }) => hasReading(gate, head)));
  });

  function isScore({ metric }: SuiteGate): boolean {
    return (
      metric.name === PASS_RATE || comparison.criteria.checks.some(({ metrics }) => metrics.includes(metric))
    );
  }
}

/** A gate on a figure that too many answers lack cannot be applied. */
export function requireReadings(measured: MeasuredComparison): MeasuredComparison {
  const cases = gatedCases(measured);
  if (measured.error !== undefined) return measured;
  const lacks = (gate: SuiteGate, side: SideName) => {
    const covered = isBound(gate) ? cases : cases.filter(({ base }) => base.length > 0);
    const lacking = covered.filter((each) => !hasReading(gate, each[side])).length;
    // Other metrics apply to only some cases, but every answer has tokens and a cost.
    const isUniversal = gate.metric.unit === 'tokens' || gate.metric.unit === 'usd';
    return lacking === covered.length || (isUniversal && isOverTolerance(lacking, covered.length));
  };
  const unmeasured = applicableGates(measured, cases).filter(
    (gate) => lacks(gate, 'head') || (!isBound(gate) && lacks(gate, 'base')),
  );
  const cause = ({ metric }: SuiteGate) =>
    `Too many answers give no figure for ${metric.name}, so its gate cannot be applied.`;
  const own = measured.comparison.group ? undefined : unmeasured.find((gate) => lacks(gate, 'head'));
  if (own)
    return { ...measured, error: `${cause(own)} Have the model or app report it, or remove the gate.` };
  // The PR can change neither what the base reports nor the base's gates.
  const breaches = unmeasured.map((gate) =>
    noComparison(`${cause(gate)} Change the gate in a PR of its own, or accept this one.`),
  );
  return { ...measured, breaches: [...measured.breaches, ...breaches], inapplicable: unmeasured };
}

export function suiteReadings(measured: MeasuredComparison): SuiteReadings {
  const { comparison, fixedBase, baseBreaks } = measured;
  const cases = gatedCases(measured);
  const isAlike = isRefactoring(cases);
  return {
    name: comparison.head.name,
    gates: applicableGates(measured, cases)
      .filter((gate) => !measured.inapplicable?.includes(gate))
      .map((gate) => ({
        ...gate,
        baseBreaksIt: baseBreaks?.get(gate),
      })),
    cases: cases.map((each) => caseReadings(each, isAlike)),
    confirm: comparison.criteria.confirm,
    canAskAgain: { base: !fixedBase, head: comparison.head.subject.model !== undefined },
  };
}

function caseReadings(measured: MeasuredCase, isAlike: boolean): CaseReadings {
  const { planned, base, head, recalled } = measured;
  return {
    id: planned.source.id,
    // A group may hold only the case's pairwise checks, which it cannot fail.
    critical: planned.source.critical && planned.checks.some(({ check }) => !check.compare),
    category: planned.source.category,
    base: sampleReadings(base),
    head: sampleReadings(head),
    baseIsOld: base.length > 0 && isFromOtherRun(measured),
    isShared: planned.isShared === true || (isAlike && base.length > 0 && hasStoredCalls(measured)),
    isAdded: planned.isAdded === true,
    ...recalled,
  };
}
