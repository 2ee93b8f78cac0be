// The documents that an answer was written from.
import type { Case } from '../../../core/case.ts';
import { documentsIn, type RetrievedDocument } from '../../../core/documents.ts';
import type { Json } from '../../../core/json.ts';
import { listInCell } from '../cell-list.ts';
import type { Scoring } from '../check.ts';
import { CannotScore, type Setup } from '../kind.ts';
import { variablesOf } from '../target.ts';

/** The app's context or, failing that, the case's. */
export function contextOf(setup: Setup, testCase: Case, { answer }: Scoring): RetrievedDocument[] {
  return documentsOrRefuse(answer.context ?? variablesOf(setup, testCase).context);
}

/** The same, but a case's context never stands in for an app's: it says nothing of what the app found. */
export function retrievedBy(setup: Setup, testCase: Case, scoring: Scoring): RetrievedDocument[] {
  const isApp = scoring.subject !== undefined && scoring.transcript[0].request.fields !== undefined;
  return isApp ? documentsOrRefuse(scoring.answer.context) : contextOf(setup, testCase, scoring);
}

// Scored as 0, a context that was never wired up would compare as equal on both sides for ever.
function documentsOrRefuse(context: Json | undefined): RetrievedDocument[] {
  if (context !== undefined) return documentsIn(listInCell(context));
  throw new CannotScore(
    'There is no context. An app returns it as "context", an empty list if it found nothing. Without an app, give the case a "context".',
  );
}
