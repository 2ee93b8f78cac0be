// All that the review page is told. Nothing here may say which candidate gave an answer, or how it scored.
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import type { RequestPart } from '../../core/result/request.ts';

export interface ReviewQuestion extends Pick<
  CaseResult,
  'id' | 'input' | 'expected' | 'conversation' | 'criterion' | 'fields' | 'attachments'
> {
  suite: string;
  /** Only what was sent for every answer. */
  request?: RequestPart[];
}

export type Shown = Pick<SideResult, 'output' | 'toolCalls' | 'steps' | 'context' | 'diff'>;

export interface ReviewView {
  /** This case's position, from 0. */
  index: number;
  cases: number;
  /** The cases in which every answer is rated. */
  done: number;
  /** The next case with an unrated answer; null when there is none. */
  next: number | null;
  /** Where the ratings are saved. */
  file: string;
  question: ReviewQuestion;
  answers: (Shown & { rating: number | null })[];
  /** Why the rating that was just sent has not been saved. */
  conflict?: string;
}

export interface RateRequest<Rating = number> {
  index: number;
  answer: number;
  /** Null withdraws it. */
  rating: Rating | null;
  /** The rating that the page shows. If the file has another by now, nothing is saved. */
  was: number | null;
}
