import { existsSync, readFileSync } from 'node:fs';
import { UserError } from '../../core/errors.ts';
import { isObject, parseJson } from '../../core/json.ts';
import type { Result } from '../../core/result/result.ts';

/** Reads the report.json that a job wrote, in this release or an earlier one. */
export function readReport(file: string): Result {
  const refuse = (cause: string) =>
    new UserError(`${cause} Run \`prompt-ratchet run\` or \`check\` first, or name its folder with --out.`, {
      file,
    });
  if (!existsSync(file)) throw refuse('There is no report.');
  const value = parseJson(readFileSync(file, 'utf8'));
  const isReport =
    isObject(value) &&
    value.format === 1 &&
    typeof value.config === 'string' &&
    Array.isArray(value.suites) &&
    value.suites.every((suite) => isObject(suite) && Array.isArray(suite.cases));
  if (!isReport) throw refuse('This is not a report that this version can read.');
  return value as unknown as Result;
}
