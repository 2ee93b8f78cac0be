// What a job found. This is report.json, and all that any report is rendered from.
import type { Attachment } from './attachment.ts';
import type { Cause, RevertResult } from './cause.ts';
import type { CoveredInstruction, PromptPiece } from './coverage.ts';
import type { Place } from './errors.ts';
import type { Json, JsonObject } from './json.ts';
import type { Interval, Metric, Rule } from './metric.ts';
import type { CapturedCall, Grading, Reply, ToolCall, Usage } from './model.ts';

export type Verdict = 'pass' | 'fail' | 'error' | 'partial';

/** One reply of a transcript, with the results of its calls. */
export interface StepResult {
  /** In a conversation: the user's message, on the first step of each turn. */
  user?: string;
  output: string;
  toolCalls?: ToolCall[];
}

export interface CriterionResult {
  criterion: string;
  pass: boolean;
  reason: string;
}

/** One side's answer to a case. With `repeat`, scores are means and the text is that of a telling sample. */
export interface SideResult {
  output: string;
  /** What the reply's text held before the answer, between tags such as `<think>`. No check saw it. */
  reasoning?: string;
  /** Null when the call failed or the answer went unscored. With `repeat`, whether every sample passed. */
  pass: boolean | null;
  scores: Record<string, number | null>;
  /** No check scored this answer alone, as where `prefer` is the only one. `pass` then only says that none failed. */
  isUntested?: true;
  /** One line for each check that failed. */
  reasons?: Record<string, string>;
  /** What a check had to say although it passed, such as a judge's reason. */
  notes?: Record<string, string>;
  /** By check: the verdicts of one that judges several criteria. */
  criteria?: Record<string, CriterionResult[]>;
  /** By check, on the PR's side: how this answer fared against the base's. It has no part in `pass`. */
  preferences?: Record<string, Preference>;
  error?: string;
  /** Absent when the answer is complete. */
  stop?: Exclude<Reply['stop'], 'complete'>;
  /** Of all steps. */
  toolCalls?: ToolCall[];
  /** Absent for one reply to one request. */
  steps?: StepResult[];
  context?: Json;
  /** In a suite with `ratings`, where `output` says the same in words. */
  grading?: Grading;
  /** What an app changed in its workspace. Empty if nothing. */
  diff?: string;
  usage?: Usage;
  latency?: number;
  cost?: number;
  /** The model calls that an app made for this answer. */
  calls?: CapturedCall[];
  samples?: SideResult[];
}

/**
 * `drifted`: the base no longer gives its stored result. `unconfirmed`: the sides' answers differ, and are too few
 * to tell a change from chance.
 */
export type Movement = 'broke' | 'fixed' | 'flaky' | 'drifted' | 'unconfirmed';

export interface Tally {
  passed: number;
  asked: number;
}

/**
 * A PR that changes the subject and the tests is also gated on each of these apart: the base's tests as it wrote them,
 * those whose right answer the PR edited, those that it adds, and cases whose instructions or label it reworded.
 */
export type GroupName = 'base-tests' | 'corrected' | 'added' | 'reworded';

/** A case's own figure on the metric of a gate. */
export interface CaseFigure extends Pick<GateResult, 'metric' | 'rule'> {
  base: number | null;
  head: number;
}

export interface CaseResult {
  id: string;
  input: string;
  /** The turns before the input, one to a paragraph. */
  conversation?: string;
  /** The images and PDFs of all its messages. */
  attachments?: readonly Attachment[];
  /** The input as the cases' file has it, where that differs, with its attachments' digests. Ratings are tied to it. */
  writtenInput?: string;
  /** Of the other fields that bear on an answer. Ratings are tied to it too. */
  contextDigest?: string;
  /** From the suite's `ratings`, from 0 to 1. */
  rating?: number;
  expected?: Json;
  criterion?: string;
  /** The case's fields that have no place of their own here, such as `context`. */
  fields?: JsonObject;
  /** Where each side's request is among the suite's `requests`. `requestOf` reads it. */
  request?: { base?: number; head?: number };
  category?: string;
  critical?: boolean;
  /** The PR removed this case, and is held to it. */
  removed?: boolean;
  /** Beside `removed`: the PR keeps the id, with another input or attachment. */
  replaced?: boolean;
  /** The group whose tests gave these scores, where they are not the PR's own. */
  group?: GroupName;
  /** Absent when the case stayed the same. */
  movement?: Movement;
  /** The fresh answers that the movement rests on. Absent when it rests on the first pass alone. */
  again?: { base: Tally; head: Tally };
  /** Where only fresh answers show that the PR passes less often: one of the base's that passed, or the PR's that failed. */
  later?: { base?: SideResult; head?: SideResult };
  /** The gates that did not pass, and that this case counts against: it lost on them, or is beyond their limit. */
  behind?: CaseFigure[];
  base: SideResult | null;
  head: SideResult;
}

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

/** How the model calls of an app differ between the sides. A step is one of a case's calls, counted from 1. */
export interface SentChanges {
  /** Those whose calls were seen on both sides. */
  cases: number;
  /** Empty if both sides send the same. */
  firstSteps: { step: number; cases: number }[];
  /** Messages, tools and schemas. A change that several cases share stands once, with the texts of one of them. */
  texts: { step: number; what: string; cases: number; example: string; base: string; head: string }[];
  /** How many rarer changes are left out of `texts`. */
  otherTexts: number;
  settings: { step: number; what: string; cases: number; base: string | null; head: string | null }[];
}

/** What the PR changed in a suite. */
export interface Changes {
  renamedFrom?: string;
  /** The prompt before and after; for a prompt built in code, one case's messages. */
  prompt?: { file?: string; base: string; head: string };
  sent?: SentChanges;
  /** Model, settings, vars, tools, checks and gates, each as short text; null where absent. */
  settings: { what: string; base: string | null; head: string | null }[];
  /** The files that were added, edited or removed: of an app's or a prompt's code, and of a suite's `tests`. */
  codeFiles?: string[];
  testFiles?: string[];
  addedCases: string[];
  removedCases: string[];
  /** They keep their ids, and have another input or attachment. */
  editedCases?: string[];
  /** Edits to `expected` or a rubric. `target` is a case's id or a check's name. */
  edits: { target: string; field: string; base: string; head: string }[];
  /** How many answers those edits turned from a failure into a pass. */
  passesFromEdits: number;
  /** What the PR took away and is still held to, such as "check tone" or "pass-rate min 90%". */
  held: string[];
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

export interface ScorecardColumn extends Metric {
  /** One for each candidate, in order. `isTied`: its gap to the best is within noise. */
  cells: { value: number | null; interval?: Interval; isBest: boolean; isTied: boolean }[];
  /** Of a sparse metric: for how many cases every candidate has a reading. Only those count. */
  cases?: number;
}

export interface ScorecardTable {
  /** Null for the table over all suites. */
  suite: string | null;
  /** Those that every candidate answered. */
  cases?: number;
  columns: ScorecardColumn[];
  /** Candidates that another beats on both quality and cost. */
  dominated: { candidate: string; by: string }[];
  decision?: {
    /** The config has no `weights`. */
    isDefault?: boolean;
    /** Summing to 1. */
    weights: Record<string, number>;
    /** Best first. `scaled` has each weighted metric on the common scale, where 1 is best. */
    rows: { candidate: string; scaled: Record<string, number | null>; total: number | null }[];
    /** Small changes of the weights under which another candidate wins. Empty if the winner survives all. */
    upsets: { metric: string; weight: number; winner: string }[];
  };
}

export interface Scorecard {
  candidates: string[];
  tables: ScorecardTable[];
  /** Latency under load. */
  load?: {
    candidate: string;
    concurrency: number;
    median: number | null;
    p95: number | null;
    answersPerSecond: number | null;
    errors: number;
  }[];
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

/** For the PR's answer against the base's or, in a scorecard, a candidate's against the first one's. */
export interface Preference {
  outcome: 'win' | 'tie' | 'loss';
  reason: string;
  /** For a tie that the judge did not call: the answers are the same, or its choice changed with their order. */
  tie?: 'same' | 'order';
  /** Of a win or a loss: the better answer is the longer one. */
  isToLonger?: boolean;
}

/** One `prefer` check on the first pass. The counts are of pairs of answers, and all 0 where there is no other side. */
export interface PreferenceTally {
  check: string;
  question: string;
  /** Absent for the PR's own suite. */
  group?: GroupName;
  wins: number;
  ties: number;
  losses: number;
  /** Of the ties: those of equal answers, and those where the judge's choice changed with the order. */
  same: number;
  byOrder: number;
  /** Of the wins and losses: those that went to the longer answer. */
  longerWon: number;
}

/** A message, the tools, the schema or the settings. */
export interface RequestPart<Content = string> {
  /** A message's role, or else `tools`, `schema`, `model` or `settings`. */
  label: string;
  /** Of an app: which of its model calls this belongs to, counted from 1. */
  call?: number;
  text: Content;
}

/** The value of one of the case's fields, or the suite's `passages` from `first` to `last`. */
export type TextPiece = { field: string } | [first: number, last: number];

export type PackedRequest = RequestPart<TextPiece[]>[];
