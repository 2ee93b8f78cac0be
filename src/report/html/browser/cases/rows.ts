// One row for each case, with the answers of every side or candidate.
import type { CaseResult, SideResult } from '../../../../core/result.ts';
import { requestOf, type RequestPart, type RequestTable } from '../../../../core/shown-request.ts';
import { nowFails, nowPasses } from '../../../unconfirmed.ts';
import type { CaseBatch, Outline } from '../../data.ts';
import type { DomTone } from '../dom.ts';

export interface ListedCase extends CaseResult {
  suite: string;
  answers: { label: string; side: SideResult; request: () => RequestPart[] | undefined }[];
}

export interface CaseOutcome {
  name: string;
  tone: DomTone;
  holds: (row: ListedCase) => boolean;
}

/** The answers that are on trial: all but the base's. */
const tried = (row: ListedCase) => row.answers.slice(row.base ? 1 : 0).map(({ side }) => side);
const some = (row: ListedCase, pass: boolean) => tried(row).some((side) => side.pass === pass);

/** A case is listed under the first that holds, and found by each. */
export const OUTCOMES: CaseOutcome[] = [
  { name: 'Broke', tone: 'bad', holds: (row) => row.movement === 'broke' },
  {
    name: 'Error',
    tone: 'warning',
    holds: (row) => row.answers.some(({ side }) => side.error !== undefined),
  },
  { name: 'Now fails', tone: 'warning', holds: nowFails },
  { name: 'Flaky', tone: 'warning', holds: (row) => row.movement === 'flaky' },
  { name: 'Drifted', tone: 'warning', holds: (row) => row.movement === 'drifted' },
  { name: 'Fixed', tone: 'good', holds: (row) => row.movement === 'fixed' },
  { name: 'Now passes', tone: 'good', holds: nowPasses },
  {
    name: 'Unscored',
    tone: 'warning',
    holds: (row) => tried(row).some((side) => side.pass === null && side.error === undefined),
  },
  { name: 'Mixed', tone: 'warning', holds: (row) => some(row, true) && some(row, false) },
  { name: 'Failing', tone: 'bad', holds: (row) => some(row, false) && !some(row, true) },
  { name: 'Passing', tone: 'good', holds: (row) => tried(row).every((side) => side.pass) },
  {
    name: 'Answers differ',
    tone: 'plain',
    holds: ({ answers }) => answers.some(({ side }) => side.output !== answers[0]?.side.output),
  },
];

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
      const row: ListedCase = rows.get(key) ?? { ...found, suite, answers: [] };
      const sent = (side: 'base' | 'head') => () => requestOf(table, found, side);
      if (found.base) row.answers.push({ label: sides.base, side: found.base, request: sent('base') });
      row.answers.push({ label: candidate ?? sides.head, side: found.head, request: sent('head') });
      rows.set(key, row);
    }
  }
  const ranked = [...rows.values()].map((row) => ({
    row,
    rank: OUTCOMES.findIndex(({ holds }) => holds(row)),
  }));
  ranked.sort((a, b) => a.rank - b.rank || Number(b.row.critical ?? false) - Number(a.row.critical ?? false));
  return ranked.map(({ row }) => row);
}
