// What `coverage` found out about a suite's prompt.

export interface CoveredInstruction {
  text: string;
  /** Whether some case does worse without it. Null where that could not be measured. */
  noticed: boolean | null;
  /** What it adds to a request that holds it. */
  tokens: number;
  /** The model reported no counts to take `tokens` from, so that is a guess from the text's length. */
  isEstimate?: true;
  /** Absent where the text was read from what is sent, as for a prompt built in code. */
  file?: string;
  /** The first and the last, from 1. */
  lines?: [number, number];
  /** The ids of cases that notice it. The search ends at the first proof, so there may be more. */
  cases?: string[];
  /** Why it was not measured, or why no case can notice it. */
  reason?: string;
}

/** The prompt from top to bottom: an index into the suite's `coverage`, or text that is no instruction. */
export type PromptPiece = number | Pick<CoveredInstruction, 'text' | 'file' | 'lines'>;
