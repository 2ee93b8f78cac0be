// A suite's prompt from top to bottom, with a way to take out each instruction.
import type { Comparison } from '../plan/plan.ts';
import { isRemoval, type PromptText } from './removal.ts';
import { sentRemovals, type TranscriptOf } from './sent.ts';
import { matcherOf, writtenPieces } from './written.ts';

/** Undefined unless it is known before any call that the suite has none. */
export function whyNoCoverage({ head: { subject }, cases }: Comparison): string | undefined {
  if (!subject.vary) return 'Only a prompt or an app has instructions that can be taken out.';
  return cases.some(({ checks }) => checks.some(({ check }) => !check.compare))
    ? undefined
    : 'Its checks only compare two answers, and coverage needs one that scores an answer alone.';
}

export async function promptPieces(
  comparison: Comparison,
  transcriptOf: TranscriptOf,
  signal: AbortSignal,
): Promise<PromptText[]> {
  const pieces = await writtenPieces(comparison, signal);
  const matchers = pieces.filter(isRemoval).map(({ text }) => matcherOf(text));
  for (const sent of sentRemovals(comparison, transcriptOf, signal)) {
    if (matchers.some((matches) => matches(sent.text))) continue;
    // A sentence that shares its line with a key, as in `content: Be brief.`, cannot be cut from the file.
    const place = pieces.findIndex((piece) => !isRemoval(piece) && piece.text.endsWith(sent.text));
    if (place === -1) pieces.push(sent);
    else pieces[place] = { ...pieces[place], ...sent };
  }
  return pieces;
}
