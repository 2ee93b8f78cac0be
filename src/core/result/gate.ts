// How one gate came out.
import type { Interval, Rule } from '../metric.ts';

/**
 * A PR that changes the subject and the tests is also gated on each of these apart: the base's tests as it wrote them,
 * those whose right answer the PR edited, those that it adds, and cases whose instructions or label it reworded.
 */
export type GroupName = 'base-tests' | 'corrected' | 'added' | 'reworded';

export type GateStatus = 'pass' | 'fail' | 'unconfirmed' | 'accepted' | 'inherited';

/** What fresh answers showed about a gate. */
export interface Evidence {
  /** The best estimates for the whole suite. `base` is absent where only the PR's side was asked. */
  base?: number;
  head: number;
  /**
   * For head minus base; on a `min` or `max`, for the PR's value. It is about these cases, not others like them,
   * and is absent when no answer varied.
   */
  interval?: Interval;
  p?: number;
  /** The p-value at or below which this gate fails. */
  level?: number;
  answers: number;
}

export interface GateResult {
  metric: string;
  /**
   * `critical`: a critical case broke. `category`: one lost half of its passing cases, and at least three.
   * `errors`: only the PR's calls fail. `base`: no comparison is possible.
   */
  rule: Rule | 'critical' | 'category' | 'errors' | 'base';
  /** Absent for a gate on the PR's whole suite. */
  group?: GroupName;
  limit: number;
  isRelative?: boolean;
  status: GateStatus;
  evidence?: Evidence;
  /** On a `max-regression`, in the terms of `limit`: the loss that it set out to exclude, given or fitted. */
  detect?: number;
  /** In the same terms: a loss this large would have shown. Absent on a failure and on a plain threshold. */
  ruledOut?: number;
  /** In the same terms: the part of `limit` that earlier merges have lost. */
  used?: number;
  /** The ratchet's mark: the commit from which `used` is counted, or with which `record` compared. */
  mark?: string;
  /** On the pass rate's `max-regression`: the PR gained more than chance explains. */
  isImproved?: true;
  /** The category of a `category` gate. */
  category?: string;
  /** The cases behind a `critical`, `category` or `errors` gate. */
  cases?: string[];
  /** The cause of an `errors` or `base` gate, as a sentence. It may quote a provider. */
  detail?: string;
}
