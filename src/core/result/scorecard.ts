// Several models or prompts, side by side.
import type { Interval, Metric } from '../metric.ts';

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
