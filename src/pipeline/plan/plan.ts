// What a job will ask and how it will be scored, worked out in full before the first call.
import type { Case } from '../../core/case.ts';
import type { Failure } from '../../core/failure.ts';
import type { Metric } from '../../core/metric.ts';
import type { Changes } from '../../core/result/changes.ts';
import type { GateResult, GroupName } from '../../core/result/gate.ts';
import type { SideName, SuiteGate } from '../../gate/contract.ts';
import type { Scorer } from '../../scoring/checks/check.ts';
import type { CaseInput, Subject } from '../../subjects/subject.ts';
import type { SuiteCheck } from '../config/checks.ts';
import type { Suite } from '../config/suite.ts';

/** A test: one check, readied for one case. */
export interface BoundCheck {
  readonly check: SuiteCheck;
  readonly score: Scorer;
  /** One of the case's own checks, which count only toward the pass rate. */
  readonly isOwn: boolean;
  /** The PR removed or changed the check, and is held to the base's version. */
  readonly isHeld?: boolean;
}

/** What one side is asked for one case. */
export interface SideInput extends CaseInput {
  /** For robustness. */
  readonly perturbed?: (CaseInput & { kind: string })[];
}

export interface PlannedCase {
  readonly source: Case;
  readonly checks: readonly BoundCheck[];
  /** What scores the base's answers, where each side answers its own wording of the case. */
  readonly baseChecks?: readonly BoundCheck[];
  readonly head: SideInput;
  /** Absent where the base's subject cannot make a request. */
  readonly base?: SideInput;
  /** Why it could not, for a case that the base has. */
  readonly baseFailure?: Failure;
  /** Both sides send the same request to the same model. */
  readonly isShared?: boolean;
  /** The base does not have this case, or has it with another input. */
  readonly isAdded?: boolean;
  /** The PR removed it, and is held to it. */
  readonly isRemoved?: boolean;
  /** Of a removed case: the PR has one of that id, with another input. */
  readonly isReplaced?: boolean;
}

/** Some tests, run on the PR's subject and, if there is one, on the base's, and gated together. */
export interface Comparison {
  readonly head: Suite;
  readonly base?: Suite;
  /** Absent for the PR's own suite. */
  readonly group?: GroupName;
  /** The side whose checks, `repeat`, `confirm` and composite count here. */
  readonly criteria: Suite;
  readonly cases: readonly PlannedCase[];
  readonly metrics: readonly Metric[];
  readonly gates: readonly SuiteGate[];
}

/** A case whose right answer the PR edited, with its tests as the base had them. */
export interface EditedCase {
  readonly id: string;
  readonly baseChecks: readonly BoundCheck[];
}

/** One suite's part of a job. */
export interface Plan {
  /** The PR's own suite. */
  readonly own: Comparison;
  /** Where the PR changes both the subject and the tests: the groups of tests that are also gated apart. */
  readonly groups: readonly Comparison[];
  readonly enforce: boolean;
  /** Why a check has no base. */
  readonly noBase?: string;
  readonly changes?: Omit<Changes, 'passesFromEdits'>;
  readonly edited?: readonly EditedCase[];
  readonly isSubjectChanged?: boolean;
  readonly isUnchanged?: boolean;
  /** It holds only the cases that the user chose, and no gate. */
  readonly isNarrowed?: boolean;
  /** The base's own config would score the base differently, and not only by having fewer cases. */
  readonly isScoringChanged?: boolean;
  /** The base's suite, where `own.base` is its code under the PR's tests. */
  readonly baseAsWritten?: Suite;
  /** What cannot be compared, so that the PR needs acceptance. */
  readonly uncompared: readonly GateResult[];
  readonly warnings: readonly string[];
}

export const comparisonsOf = ({ own, groups }: Plan): Comparison[] => [own, ...groups];

/** The plan with the same change made to each of its comparisons. */
export function withEachComparison(plan: Plan, change: (comparison: Comparison) => Comparison): Plan {
  return { ...plan, own: change(plan.own), groups: plan.groups.map(change) };
}

/** Where there is no base, the PR's stands for it: `watch` compares one subject with its own past. */
export function subjectOf(comparison: Comparison, side: SideName): Subject {
  return (comparison[side] ?? comparison.head).subject;
}

export function inputOf(planned: PlannedCase, side: SideName): SideInput {
  return planned[side] ?? planned.head;
}

export function noComparison(detail: string, cases?: string[]): GateResult {
  return { metric: 'base', rule: 'base', limit: 0, status: 'fail', detail, cases };
}
