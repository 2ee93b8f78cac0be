// One case, with each side's answer.
import type { Attachment } from '../attachment.ts';
import type { Json, JsonObject } from '../json.ts';
import type { CapturedCall, Grading, Reply, Usage } from '../reply.ts';
import type { ToolCall } from '../request.ts';
import type { GateResult, GroupName } from './gate.ts';
import type { Preference } from './preference.ts';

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
