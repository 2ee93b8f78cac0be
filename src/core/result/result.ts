// What a job found. This is report.json, and all that any report is rendered from.
import type { Place } from '../errors.ts';
import type { Interval, Metric } from '../metric.ts';
import type { CaseResult } from './case.ts';
import type { Cause, RevertResult } from './cause.ts';
import type { Changes } from './changes.ts';
import type { CoveredInstruction, PromptPiece } from './coverage.ts';
import type { GateResult, GroupName } from './gate.ts';
import type { PreferenceTally } from './preference.ts';
import type { PackedRequest } from './request.ts';
import type { Scorecard } from './scorecard.ts';

export type Verdict = 'pass' | 'fail' | 'error' | 'partial';

export interface MetricResult extends Omit<Metric, 'name'> {
  base: number | null;
  head: number | null;
  /** 95% intervals. */
  baseInterval?: Interval;
  headInterval?: Interval;
  /** With `repeat`: the lowest and highest value among the repeats. */
  baseSpread?: Interval;
  headSpread?: Interval;
  /** Of a sparse metric: how many cases the figures rest on. */
  cases?: number;
}

export interface Classification {
  check: string;
  labels: {
    label: string;
    cases: number;
    precision: { base: number | null; head: number | null };
    recall: { base: number | null; head: number | null };
  }[];
  /** How often each side gave `found` where `expected` was right; the most added first. */
  confusions: { expected: string; found: string; base: number | null; head: number }[];
}

export interface TrendPoint {
  commit: string;
  at: string;
  metrics: Record<string, number | null>;
}

export interface Merge {
  commit: string;
  title: string;
}

export interface SuiteResult {
  name: string;
  /** In a scorecard, each suite appears once for each candidate. */
  candidate?: string;
  /** `partial`: only some of its cases were run. */
  verdict: 'pass' | 'fail' | 'error' | 'unchanged' | 'partial';
  /** False in a trial period: the verdict is shown and blocks nothing. */
  enforced: boolean;
  error?: string;
  model?: { base: string | null; head: string };
  /** Where an annotation belongs: the changed prompt file, or else the suite in the config. */
  place?: Place;
  /** Why nothing was compared: a new suite, a base with no valid config, a first `watch`. */
  noBase?: string;
  /** Only the tests changed, so both sides have the same answers. */
  isSameSubject?: boolean;
  /** When the base's answers came from the store: the time of the oldest. */
  baselineAt?: string;
  /** Of the PR's own suite. */
  metrics: Record<string, MetricResult>;
  groups?: { name: GroupName; cases: number; metrics: Record<string, MetricResult> }[];
  gates: GateResult[];
  cases: CaseResult[];
  /** What was sent. Cases whose requests differ only in their fields share an entry. */
  requests?: PackedRequest[];
  /** The lines and sentences that `requests` are made of, each once. */
  passages?: string[];
  categories: { name: string; cases: number; base: number | null; head: number | null }[];
  /** Numbers of cases. Those with `errors` are left out of both sides, and `unscored` ones count only for their other checks; the last two count the PR's answers. */
  counts: { errors: number; unscored: number; withoutBase: number; truncated: number; empty: number };
  /** Where `record` found a loss since the mark: the recorded commits that have changed the suite since, oldest first. */
  merges?: Merge[];
  changes?: Changes;
  /** The edits that broke cases of a failed check, those with the most cases first. Absent where none is certain. */
  causes?: Cause[];
  revert?: RevertResult;
  classification?: Classification[];
  /** From `coverage`: each instruction of the prompt, and where those stand in it. */
  coverage?: CoveredInstruction[];
  prompt?: PromptPiece[];
  /** One for each `prefer` check of the suite and of each group. A suite with no other check has no pass rate. */
  preferences?: PreferenceTally[];
  /** The robustness metric for each kind of perturbation, the most harmful first. */
  perturbations?: { kind: string; base: number | null; head: number | null }[];
  /** Recorded baselines, oldest first. */
  trend?: TrendPoint[];
  warnings: string[];
}

/** How well a judge agrees with people's ratings. Both are on a scale from 0 to 1. */
export interface Agreement {
  /** Absent in a report of 0.1.0, which pooled the suites. */
  suite?: string;
  check: string;
  answers: number;
  /** The share of rated answers on which both say pass, or both say fail. */
  sameVerdict: number;
  kappa: number | null;
  correlation: number | null;
  /** The widest gaps first. */
  disagreements: { suite: string; id: string; candidate?: string; judge: number; rating: number }[];
}

/** Calls made in this run, answers taken from the store, and USD (null if a price is unknown). */
export interface Spend {
  calls: number;
  stored: number;
  cost: number | null;
}

export interface Result {
  format: 1;
  job: 'check' | 'record' | 'run' | 'watch' | 'coverage';
  verdict: Verdict;
  /** Why no verdict was reached, when the cause is not one suite's. */
  error?: { message: string; place?: Place; isMissingKey?: boolean };
  /** The config's path in the repository. */
  config: string;
  at: string;
  commits: { base: string | null; head: string | null };
  /** Identifies the subjects that the PR changes: what an acceptance covers. */
  subject?: string;
  /** `outdated`: an acceptance was given, but for another subject. */
  acceptance?: 'given' | 'outdated';
  shard?: { index: number; total: number };
  /** The user chose only so many of the cases. No gate was applied, and the verdict is `partial`. */
  narrowed?: { cases: number; of: number };
  /** The comment, summary, log and notifications must hold no text of cases or answers. */
  isPrivate: boolean;
  suites: SuiteResult[];
  /** The text of `fix.patch`. */
  patch?: string;
  scorecard?: Scorecard;
  agreement?: Agreement[];
  spend: { subject: Spend; judge: Spend };
  warnings: string[];
}
