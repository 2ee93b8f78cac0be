import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EnvironmentError, messageOf, UserError } from '../../core/errors.ts';
import { COPIES_FOLDER } from '../../core/media-types.ts';
import type { Result } from '../../core/result/result.ts';
import { assetPath } from '../../platform/assets.ts';
import { writeAtomically } from '../../platform/files/write-atomically.ts';
import { renderBedrock } from '../../report/bedrock.ts';
import { PATCH_FILE } from '../../report/content/causes.ts';
import { renderCsv } from '../../report/csv.ts';
import { HTML_ASSETS, renderHtml, type HtmlAssets } from '../../report/html/html.ts';
import { renderJunit } from '../../report/junit.ts';
import { CRASH_FILE, crashFileText } from './crash-log.ts';

/** The report.json of the last run that got as far as its cases, for as long as no later one has. */
export const PREVIOUS_FILE = '.last-results.json';

const FILES: Record<string, (result: Result, markdown: string) => Iterable<string>> = {
  'report.md': (_, markdown) => [markdown],
  'report.json': renderJson,
  'report.html': (result) => {
    const assets = HTML_ASSETS.map((name) => [name, readFileSync(assetPath(name), 'utf8')]);
    return renderHtml(result, Object.fromEntries(assets) as HtmlAssets);
  },
  'results.csv': renderCsv,
  'junit.xml': renderJunit,
  'bedrock.jsonl': renderBedrock,
};

/** Called before a job starts, so that a run that is killed leaves no earlier verdict behind. */
export function clearReport(folder: string): void {
  if (!existsSync(folder)) return;
  if (statSync(folder).isFile()) throw new UserError(`${folder} is a file. Name a folder for the reports.`);
  onDisk(`remove the earlier report from ${folder}`, () => {
    const [last, previous] = [join(folder, 'report.json'), join(folder, PREVIOUS_FILE)];
    if (existsSync(last) && !existsSync(previous)) renameSync(last, previous);
    for (const name of [...Object.keys(FILES), CRASH_FILE, PATCH_FILE])
      rmSync(join(folder, name), { force: true });
    rmSync(join(folder, COPIES_FOLDER), { recursive: true, force: true });
  });
}

/** Throws an EnvironmentError if the disk refuses. Each file is then this run's and whole, or absent. */
export function writeReport(result: Result, folder: string, markdown: string): void {
  onDisk(`write the report to ${folder}`, () => {
    writeFiles(result, folder, markdown);
  });
}

const hasStoppedEarly = ({ verdict, suites }: Result): boolean =>
  verdict === 'error' && suites.every(({ cases }) => cases.length === 0);

function onDisk(what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Error && ('syscall' in error || 'errno' in error))) throw error;
    throw new EnvironmentError(
      `Could not ${what} (${messageOf(error)}). Check that the disk has room and that the folder can be written to.`,
    );
  }
}

export function makeReportFolder(folder: string): void {
  const isNew = !existsSync(folder);
  mkdirSync(folder, { recursive: true });
  if (isNew) writeFileSync(join(folder, '.gitignore'), '*\n');
}

function writeFiles(result: Result, folder: string, markdown: string): void {
  makeReportFolder(folder);
  for (const [name, render] of Object.entries(FILES))
    writeAtomically(join(folder, name), render(result, markdown));
  if (result.patch !== undefined) writeAtomically(join(folder, PATCH_FILE), [result.patch]);
  if (!hasStoppedEarly(result)) rmSync(join(folder, PREVIOUS_FILE), { force: true });
  const crashes = crashFileText();
  if (crashes.length > 0) writeAtomically(join(folder, CRASH_FILE), crashes);
}

/** One case, request or passage a line, since a large run does not fit in one string. */
function* renderJson({ suites, ...run }: Result): Iterable<string> {
  const opened = (value: object) => JSON.stringify(value, null, 2).replace(/\n}$/, '');
  yield `${opened(run)},\n  "suites": [`;
  for (const [index, { passages, requests, cases, ...suite }] of suites.entries()) {
    yield `${index > 0 ? ',' : ''}\n${opened(suite)}`;
    for (const [name, items] of Object.entries({ passages, requests, cases })) {
      if (!items) continue;
      yield `,\n  "${name}": [`;
      for (const [at, each] of items.entries()) yield `${at > 0 ? ',' : ''}\n    ${JSON.stringify(each)}`;
      yield '\n  ]';
    }
    yield '\n}';
  }
  yield '\n  ]\n}\n';
}
