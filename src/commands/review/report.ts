// The report to review. It must be this config's, since ratings saved beside another would never be found again.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { shownInput } from '../../core/case.ts';
import { UserError } from '../../core/errors.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { quote } from '../../core/text.ts';
import { readConfig } from '../../pipeline/config/config.ts';
import { loadSuite, type Suite } from '../../pipeline/config/suite.ts';
import { WorkingTree } from '../../platform/git/working-tree.ts';
import { withRunScope } from '../../platform/run-scope.ts';
import { keepEnvironmentSecret, redactAll, redactError } from '../../platform/secrets.ts';
import { readReport } from '../job/read-report.ts';

export async function readOwnReport(file: string, config: string, signal: AbortSignal): Promise<Result> {
  if (!existsSync(config))
    throw new UserError('There is no such file. Name the config with --config.', { file: config });
  const result = readReport(file);
  const mismatch = await withRunScope(() =>
    mismatchOf(result, config, signal).catch((error: unknown) => {
      throw redactError(error);
    }),
  );
  if (mismatch === undefined) return result;
  throw new UserError(
    `${mismatch} Name the report's config with --config, or this config's report with --out, or run it again.`,
    { file },
  );
}

/** Most projects give their config the same name, so the suites and their cases have to tell. */
async function mismatchOf(result: Result, file: string, signal: AbortSignal): Promise<string | undefined> {
  keepEnvironmentSecret();
  const tree = new WorkingTree(file);
  // Outside git, a config's path depends on the folder in which the command runs.
  const isSamePath = tree.isRepository
    ? result.config === tree.locate(basename(file))
    : basename(result.config) === basename(file);
  if (!isSamePath) return `This report is of ${quote(result.config)}.`;

  const config = readConfig(basename(file), tree);
  const answered = result.suites.filter(({ cases }) => cases.length > 0);
  for (const [name, reported] of new Map(answered.map((suite) => [suite.name, suite]))) {
    if (!Object.hasOwn(config.spec.suites, name)) return `${file} has no suite ${quote(name)}.`;
    // A suite may leave its model or prompt to the candidates, and then cannot be loaded alone.
    const suite = await loadSuite(config, name, { head: tree, signal }).catch((error: unknown) => {
      if (reported.candidate === undefined || !(error instanceof UserError)) throw error;
    });
    // The cases of a suite with `tests` are known only by running them.
    if (suite && !suite.spec.tests && !hasMostCases(suite, reported))
      return `The suite ${quote(name)} has other cases in this report than in ${file}.`;
  }
  return undefined;
}

function hasMostCases({ cases }: Suite, reported: SuiteResult): boolean {
  const inputs = new Set(cases.map(({ fields }) => redactAll(shownInput(fields))));
  const asked = reported.cases.filter(({ removed }) => !removed);
  return 2 * asked.filter(({ input }) => inputs.has(input)).length >= asked.length;
}
