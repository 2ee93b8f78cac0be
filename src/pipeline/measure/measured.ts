// What the steps of measuring hand to each other. Each takes one of these values and returns a new one.
import type { Failure } from '../../core/failure.ts';
import type { Readings } from '../../core/metric.ts';
import type { GateResult } from '../../core/result/gate.ts';
import type { CaseReadings, SuiteGate } from '../../gate/contract.ts';
import type { Comparison, PlannedCase } from '../plan/plan.ts';
import type { Measurement } from './score.ts';

export interface MeasuredCase {
  readonly planned: PlannedCase;
  /** One for each repeat. Empty where the case has no base. */
  readonly base: readonly Measurement[];
  readonly head: readonly Measurement[];
  /** What earlier runs found out about the case. */
  readonly recalled?: Pick<CaseReadings, 'history' | 'steadiness'>;
}

export interface MeasuredComparison {
  readonly comparison: Comparison;
  readonly cases: readonly MeasuredCase[];
  /** Why there is no verdict. */
  readonly error?: string;
  /** The base's answers are all that there will be, and why: they were given as such, or it can no longer be asked. */
  readonly fixedBase?: 'given' | 'retired';
  /** Breaches that need no statistics. */
  readonly breaches: readonly GateResult[];
  /** For the bounds that the PR breaks under other criteria than the base's: whether the base breaks its own. */
  readonly baseBreaks?: ReadonlyMap<SuiteGate, boolean>;
  /** Gates on a figure that the answers lack. */
  readonly inapplicable?: readonly SuiteGate[];
  readonly warning?: string;
  /** Why an acceptance would leave too little measured. */
  readonly unacceptable?: string;
}

/** The copy drops the 16 spare slots that `flatMap` gives a list, and there is a list for each case and side. */
export const sampleReadings = (samples: readonly Measurement[]): Readings[] =>
  samples.flatMap(({ readings }) => (readings ? [readings] : [])).slice();

/** Whether each of them is known to pass or to fail. */
export const hasVerdict = (samples: readonly Measurement[]): boolean =>
  samples.every(({ result }) => result.pass !== null);

export const isSettled = ({ base, head }: MeasuredCase): boolean => hasVerdict(base) && hasVerdict(head);

export const isPairwise = ({ planned }: MeasuredCase): boolean =>
  planned.checks.some(({ check }) => check.compare);

export const idsOf = (cases: readonly MeasuredCase[]): string[] =>
  cases.map(({ planned }) => planned.source.id);

/** The cases that every call answered. Where a check could not score one side, its metrics are left out of both. */
export function gatedCases({ cases }: MeasuredComparison): MeasuredCase[] {
  return cases
    .filter(({ base, head }) => !callFailure(base) && !callFailure(head))
    .map((each) => {
      const all = [...each.base, ...each.head];
      const incomplete = all.filter(({ unscored }) => unscored);
      if (incomplete.length === 0) return each;
      const isComplete = ([name]: [string, unknown]) =>
        incomplete.every(({ readings }) => readings?.[name] !== undefined);
      const masked = (sample: Measurement) => ({
        ...sample,
        readings: Object.fromEntries(Object.entries(sample.readings ?? {}).filter(isComplete)),
      });
      return { ...each, base: each.base.map(masked), head: each.head.map(masked) };
    });
}

/** The failure of the subject's own call, as against a judge's. */
export const callFailure = (samples: readonly Measurement[]): Failure | undefined =>
  samples.find(({ transcript }) => !transcript)?.failure;

export const isFromOtherRun = ({ base, head }: MeasuredCase): boolean =>
  [...base, ...head].some(({ run }) => run !== head[0]?.run);
