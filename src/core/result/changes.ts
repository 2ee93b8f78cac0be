// How the PR's suite differs from the base's.

/** A setting's value is cut to this many characters. */
export const LONGEST_SETTING = 300;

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
