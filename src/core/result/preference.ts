// What a judge found when it compared two answers.
import type { GroupName } from './gate.ts';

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
