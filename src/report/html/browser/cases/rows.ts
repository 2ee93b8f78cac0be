// One row for each case, with the answers of every side or candidate.
import { answerText } from '../../../../core/call-text.ts';
import type { SideResult } from '../../../../core/result/case.ts';
import type { RequestPart } from '../../../../core/result/request.ts';
import { requestOf, type RequestTable } from '../../../../core/shown-request.ts';
import { OUTCOME_NAMES, outcomeOf, type CaseOutcome } from '../../../outcomes.ts';
import type { CaseBatch, Outline, PageCase } from '../../data.ts';
import type { DomTone } from '../dom.ts';

/** `mixed`: some candidates pass and others fail. */
export type RowOutcome = CaseOutcome | 'mixed';

export interface ListedCase extends PageCase {
  suite: string;
  outcome: RowOutcome;
  answers: { label: string; side: SideResult; request: () => RequestPart[] | undefined }[];
}

const TONES: Partial<Record<RowOutcome, DomTone>> = {
  broke: 'bad',
  lost: 'bad',
  worse: 'bad',
  failing: 'bad',
  fixed: 'good',
  'now-passes': 'good',
  won: 'good',
  tied: 'plain',
  answered: 'plain',
  passing: 'good',
};

export function labelOf(outcome: RowOutcome): { name: string; tone: DomTone } {
  return { name: outcome === 'mixed' ? 'Mixed' : OUTCOME_NAMES[outcome], tone: TONES[outcome] ?? 'warning' };
}

export const ROW_OUTCOMES = (Object.keys(OUTCOME_NAMES) as CaseOutcome[]).flatMap((outcome): RowOutcome[] =>
  outcome === 'failing' ? ['mixed', outcome] : [outcome],
);

/** No outcome: a case of any outcome may have it. */
export const ANSWERS_DIFFER = 'Answers differ';

export function answersDiffer({ answers }: ListedCase): boolean {
  return new Set(answers.map(({ side }) => JSON.stringify([answerText(side), side.diff]))).size > 1;
}

function together(one: RowOutcome, other: RowOutcome): RowOutcome {
  return one === other ? one : one === 'unmeasured' || other === 'unmeasured' ? 'unmeasured' : 'mixed';
}

/** The cases behind a gate first, then by outcome. */
export function rowsOf(batches: CaseBatch[], sides: Outline['sides']): ListedCase[] {
  const rows = new Map<string, ListedCase>();
  const tables = new Map<string, Required<RequestTable>>();
  for (const { suite, candidate, cases, requests = [], passages = [] } of batches) {
    const run = JSON.stringify([suite, candidate]);
    const table = tables.get(run) ?? { requests: [], passages: [] };
    tables.set(run, table);
    table.requests.push(...requests);
    table.passages.push(...passages);
    for (const found of cases) {
      const key = JSON.stringify([suite, found.id]);
      const outcome = outcomeOf(found);
      const row: ListedCase = rows.get(key) ?? { ...found, suite, outcome, answers: [] };
      row.outcome = together(row.outcome, outcome);
      const sent = (side: 'base' | 'head') => () => requestOf(table, found, side);
      if (found.base) row.answers.push({ label: sides.base, side: found.base, request: sent('base') });
      row.answers.push({ label: candidate ?? sides.head, side: found.head, request: sent('head') });
      rows.set(key, row);
    }
  }
  const last = Number.MAX_SAFE_INTEGER;
  return [...rows.values()].sort(
    (a, b) =>
      (a.lead?.rank ?? last) - (b.lead?.rank ?? last) ||
      ROW_OUTCOMES.indexOf(a.outcome) - ROW_OUTCOMES.indexOf(b.outcome) ||
      Number(b.critical ?? false) - Number(a.critical ?? false),
  );
}
