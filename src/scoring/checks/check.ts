import type { Case } from '../../core/case.ts';
import type { Failure } from '../../core/failure.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Metric, Readings } from '../../core/metric.ts';
import type { Ask, Model } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { CriterionResult } from '../../core/result/case.ts';
import type { Preference } from '../../core/result/preference.ts';
import type { Transcript, TranscriptStep } from '../../core/transcript.ts';
import type { Tree } from '../../platform/git/tree.ts';
import type { CodeContext } from '../../subjects/apps/files.ts';
import type { AppSpec } from '../../subjects/apps/spec.ts';

export interface Scored {
  value: number;
  pass: boolean;
  /** One line. Always there when the check failed. */
  reason?: string;
  /** For the check's `metrics`. Where it is absent, `value` is the reading of the check's own metric. */
  readings?: Readings;
  /** From a classification check: the labels wanted and found. */
  labels?: { expected: string[]; found: string[] };
  /** From a check that judges several criteria, each alone. */
  criteria?: CriterionResult[];
}

/** The answer could not be scored. That is neither a pass nor a zero. */
export interface Unscored {
  value: null;
  reason: string;
  /** If a failed call was the cause. */
  failure?: Failure;
}

export type Score = Scored | Unscored;

export interface Scoring {
  transcript: Transcript;
  /** The transcript as one reply. */
  answer: Reply;
  /** Where the transcript is one turn of a conversation: the steps before it. */
  earlier?: readonly TranscriptStep[];
  /** In USD, where known. */
  cost: number | undefined;
  /** The same for a part of the transcript. */
  costOfSteps?: (steps: Transcript) => number | undefined;
  /** Of the subject's model. */
  inResult?: Model['inResult'];
  /** The subject's definition, which stands for all in a workspace that the answer left as it was. */
  subject?: JsonObject;
  /** The draw that gave the answer. A judge's draw follows it, so that its noise is sampled afresh too. */
  sample: string;
  ask: Ask;
  signal: AbortSignal;
}

export type Comparer = (base: Scoring, head: Scoring) => Promise<Preference | Unscored>;

export type Scorer = (scoring: Scoring) => Score | Promise<Score>;

export interface Check {
  name: string;
  /** As written, such as `not-contains`. */
  kind: string;
  /** All that decides its scores, with the content of any file that it reads; not name, threshold or categories. */
  definition: JsonObject;
  threshold: number;
  /** Whether a score passes at or above the threshold, or at or below it. */
  passes: 'above' | 'below';
  categories: string[] | undefined;
  /** The first is the check's own, under its name. Others stand beside it, such as `f1-precision`. */
  metrics: [Metric, ...Metric[]];
  /** The `metric` that it shares with other checks. */
  pool?: string;
  /** The metric that is gated by default. A guard allows no regression at all. `also` are gated like it. */
  gated: { metric: string; isGuard: boolean; also?: string[] } | undefined;
  /** Whether it forbids something in any of the model's words, also in those beside a tool call. */
  guardsEveryStep?: boolean;
  /** Whether it measures how right an answer is, so that robustness can be based on it. */
  isAccuracy: boolean;
  /** Whether its value says what the right answer is. A `not-` check's never does. */
  statesExpectation: boolean;
  /** Whether it looks at this field of a case where there is one. Fields that it cannot do without need no mention. */
  readsField?: (name: string) => boolean;
  /** Of a check with several criteria. A PR that leaves a case fewer has removed a test, and not corrected one. */
  countCriteria?: (testCase: Case) => number;
  /** The model that it calls for each answer, if any. */
  judge?: Model;
  /** Of a check that compares the two sides' answers. It scores no answer alone, and has no part in the pass rate. */
  compare?: {
    question: string;
    bind: (testCase: Case) => Comparer;
    /** The same judge with the default question, by which any answer beats an empty one. */
    bindDefault: (testCase: Case) => Comparer;
  };
  /** Slow set-up, such as a download, to do before any paid call. Throws a UserError. Scoring does it if need be. */
  prepare?: (signal: AbortSignal) => Promise<void>;
  /** Readies the check for one case, before any call. Throws a UserError if the case lacks what it needs. */
  bind: (testCase: Case) => Scorer;
}

/** What a suite gives its checks. */
export interface CheckContext {
  tree: Tree;
  /** What a script needs to run where this side's code does. */
  side?: () => { app: AppSpec | undefined; context: CodeContext };
  /** Variables beside the case's fields. */
  vars: JsonObject;
  /** All of the suite's cases, for defaults such as the set of labels. */
  cases: readonly Case[];
  /** Opens the model of this name, or the config's `judge`. Throws a UserError if there is none. */
  judge: (name: string | undefined) => Promise<Model>;
}
