import type { Result, SuiteResult } from '../../core/result/result.ts';

/** Where the report is read, which decides how a reader accepts a regression. */
export interface Reader {
  host: 'github' | 'cli';
  runUrl?: string;
}

/** What every part of a report needs to know about the whole. */
export interface View {
  job: Result['job'];
  isPrivate: boolean;
  /** The sides as column titles. */
  base: string;
  head: string;
}

const SIDES: Record<Result['job'], [base: string, head: string]> = {
  check: ['Base', 'PR'],
  coverage: ['Base', 'Value'],
  record: ['Mark', 'Value'],
  run: ['Base', 'Value'],
  watch: ['Reference', 'Now'],
};

export function viewOf({ job, isPrivate }: Result): View {
  const [base, head] = SIDES[job];
  return { job, isPrivate, base, head };
}

/** A shard only fills the store, and leaves what there is to say to the last check. */
export const reportedSuites = ({ verdict, narrowed, suites }: Result): SuiteResult[] =>
  verdict === 'partial' && !narrowed ? [] : suites;

/** A missing key is found before any call, and its message quotes nothing. */
export const isErrorWithheld = ({ isPrivate, error }: Result): boolean => isPrivate && !error?.isMissingKey;

/** Stands for an error's text in a private report, since an error may quote a case or an answer. */
export const WITHHELD = 'The cause is left out because the data is private. It is in report.json.';
