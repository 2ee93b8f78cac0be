// What one kind of check, such as `equals`, has to supply. Names, thresholds, `not-` and `extract` are shared.
import type * as z from 'zod';
import type { Case } from '../../core/case.ts';
import type { Failure } from '../../core/failure.ts';
import type { Json, JsonObject } from '../../core/json.ts';
import type { Check, CheckContext, Scored, Scoring } from './check.ts';

export const TASKS = ['qa', 'classification', 'summarization', 'generation'] as const;

export interface CheckFinding extends Pick<Scored, 'value' | 'readings' | 'labels' | 'criteria'> {
  /** States what was found, so that it also explains a failed `not-` check. */
  reason: string;
  /** The reason is worth showing even when the check passes. */
  isNotable?: boolean;
  /** Overrules the threshold. */
  pass?: boolean;
}

/** `text` is the answer, or the part of it that `extract` picks. */
export type Measure = (text: string, scoring: Scoring) => CheckFinding | Promise<CheckFinding>;

/** Thrown by a measure. It leaves the answer unscored. */
export class CannotScore extends Error {
  readonly failure: Failure | undefined;

  constructor(message: string, failure?: Failure) {
    super(message);
    this.failure = failure;
  }
}

export interface Setup<Argument = unknown, Options = unknown> {
  /** Undefined where the check is written bare. */
  argument: Argument | undefined;
  options: Options;
  name: string;
  threshold: number;
  isInverted: boolean;
  categories: string[] | undefined;
  context: CheckContext;
}

export interface Opened extends Partial<
  Pick<Check, 'judge' | 'compare' | 'prepare' | 'readsField' | 'countCriteria' | 'gated' | 'isAccuracy'>
> {
  bind: (testCase: Case) => Measure;
  /** What decides the scores, beyond the argument and the options. */
  definition?: JsonObject;
  /** For a check whose findings carry readings: its own metric, then those beside it. */
  metrics?: Check['metrics'];
}

export interface Kind<
  Argument extends z.ZodType = z.ZodType<Json | undefined>,
  Options extends z.ZodRawShape = z.ZodRawShape,
> {
  description: string;
  /** Optional, if the check can be written bare. */
  argument: Argument;
  options?: Options;
  /** The default. Absent for a yes/no check. */
  threshold?: number;
  /** A graded check that also takes `not-`. */
  canInvert?: boolean;
  isLowerBetter?: boolean;
  isAccuracy?: boolean;
  isGuard?: boolean;
  /** It opens with `compare`. With no score for one answer, it takes no `not-`, `threshold`, `extract` or `metric`. */
  isPairwise?: boolean;
  /** It looks for something in a text, whatever the text is for. As a guard it then reads every step's. */
  searchesText?: boolean;
  /** Its value says what the right answer is, so a PR that edits the value is taken to mean it. */
  statesExpectation?: boolean;
  /** Its value is read from YAML as it is typed, so that `1.10` does not become `1.1`. */
  takesText?: boolean;
  /** A suite with one of these tasks gets this check as its measure of accuracy. */
  defaultFor?: (typeof TASKS)[number][];
  open(
    setup: Setup<NonNullable<z.output<Argument>>, z.output<z.ZodObject<Options>>>,
  ): Opened | Promise<Opened>;
}

/** Gives `open` the types of the schemas beside it. */
export function kind<Argument extends z.ZodType, Options extends z.ZodRawShape>(
  definition: Kind<Argument, Options>,
): Kind {
  return definition as unknown as Kind;
}

export function yes(reason: string): CheckFinding {
  return { value: 1, reason };
}

export function no(reason: string): CheckFinding {
  return { value: 0, reason };
}

/** The finding with the highest value. */
export function best<T extends { value: number }>(findings: T[]): T {
  return findings.reduce((most, finding) => (finding.value > most.value ? finding : most));
}

/** Allows for rounding, so that 1 - 0.3 reaches a threshold of 0.7. */
export const reaches = (score: number, threshold: number): boolean => score - threshold > -1e-12;
