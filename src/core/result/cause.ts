// Which of a PR's edits broke its cases.

export interface Cause {
  /** By path from the root. Where the edit's place cannot be found, the suite in the config stands for it. */
  file: string;
  /** The first and the last, on the PR's side. For removed text, the line that now stands in its place. */
  lines: [number, number];
  /** As the PR has it or, if the PR removed it, as the base had it. */
  text: string;
  /** The ids of the cases that it broke. */
  cases: string[];
  /** `spaced`: only white space differs. */
  change: 'added' | 'removed' | 'changed' | 'moved' | 'spaced';
  /** What the base had, where it was changed. */
  was?: string;
  /** Such as `model`, `temperature` or `tool search`. Absent for the prompt's text. */
  setting?: string;
  /** The next cause broke the same cases: only `together` with this one, or `either` of the two alone. */
  withNext?: 'together' | 'either';
}

/** What came of running the PR with its causes taken back. */
export interface RevertResult {
  /** Numbers of cases that passed: of those that the PR broke, of those that it fixed, and of the rest. */
  passed: { broke: number; fixed: number; kept: number };
  /** The ids of those that failed. */
  failed: string[];
  /** How many have no answer. Cases that pass on both sides are asked only for a patch, which needs them all. */
  unasked: number;
  /** It is in `fix.patch`. */
  isOffered: boolean;
  /** The suites whose prompts the patch would change, if there is none because it has not passed in all of them. */
  sharedBy?: string[];
}
