// One case of the last run, in full.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { suggest } from '../../core/text.ts';
import { renderCase, type SuiteCase } from '../../report/case-text.ts';
import { plain } from '../../report/plain.ts';
import { readReport } from '../job/read-report.ts';
import { PREVIOUS_FILE } from '../job/report-files.ts';

export interface ShowOptions {
  id: string;
  /** The folder that holds the last run's report.json. */
  out: string;
  /** By default, every suite that has the case. */
  suite?: string;
  color: boolean;
}

export function show({ id, out, suite: wanted, color }: ShowOptions): string {
  const isPrevious = existsSync(join(out, PREVIOUS_FILE));
  const result = readReport(join(out, isPrevious ? PREVIOUS_FILE : 'report.json'));
  const suites = result.suites.filter(({ name }) => wanted === undefined || name === wanted);
  if (wanted !== undefined && suites.length === 0) {
    const names = new Set(result.suites.map(({ name }) => name));
    throw new UserError(`The last run has no suite "${wanted}". ${suggest(wanted, [...names])}`);
  }
  const found = suites.flatMap((suite): SuiteCase[] =>
    suite.cases.filter((each) => each.id === id).map((asked) => ({ suite, asked })),
  );
  if (found.length === 0) throw new UserError(notFound(id, { ...result, suites }));
  const names = [...new Set(found.map(({ suite }) => suite.name))];
  const shown = names.map((name) =>
    renderCase(
      found.filter(({ suite }) => suite.name === name),
      result,
      color,
    ),
  );
  const note = `The latest run has no results, so this is from the one of ${plain(result.at)}.\n`;
  return (isPrevious ? [note, ...shown] : shown).join('\n');
}

function notFound(id: string, { suites, narrowed }: Result): string {
  const ids = new Set(suites.flatMap(({ cases }) => cases.map((each) => each.id)));
  const gap = narrowed
    ? 'It ran only some of the cases.'
    : suites.some(({ verdict }) => verdict === 'unchanged')
      ? 'It skipped the suites that had not changed.'
      : ids.size === 0 && 'It stopped before it had any results.';
  return [
    `The last run has no case "${id}".`,
    gap && `${gap} To run a case, use "prompt-ratchet run --case ID".`,
    ids.size > 0 && suggest(id, [...ids]),
  ]
    .filter(Boolean)
    .join(' ');
}
