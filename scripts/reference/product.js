// Scores answers as a user would: with the CLI, and a `recorded:` model.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const ROOT = join(import.meta.dirname, '../..');
const CLI = process.env.FROM_SOURCE
  ? [join(ROOT, 'testbed/from-source.ts'), 'cli']
  : [join(ROOT, 'dist/cli.js')];

/** A folder for the config, the cases and any exported model. */
export const project = mkdtempSync(join(tmpdir(), 'ratchet-reference-'));
process.on('exit', () => rmSync(project, { recursive: true, force: true }));

/** Each suite is `{ checks, cases }`, with each case's answer in `answer`. Resolves to the report's suites. */
export async function scoreSuites(suites, { config = {}, env = {} } = {}) {
  const entries = suites.map(({ cases, ...suite }, index) => {
    const lines = cases.map((fields, id) => JSON.stringify({ id: String(id), ...fields }));
    writeFileSync(join(project, `${index}.jsonl`), lines.join('\n'));
    return [`suite-${index}`, { model: 'recorded:answer', cases: `${index}.jsonl`, ...suite }];
  });
  const file = join(project, 'prompt-ratchet.yaml');
  writeFileSync(file, JSON.stringify({ ...config, suites: Object.fromEntries(entries) }));
  const options = { cwd: project, env: { ...process.env, ...env }, maxBuffer: Infinity };
  await promisify(execFile)(process.execPath, [...CLI, 'run', '--out', 'report'], options);
  return JSON.parse(readFileSync(join(project, 'report/report.json'), 'utf8')).suites;
}

/** For one suite: the cases' results, in the order given. */
export async function scoreCases(checks, cases, options) {
  const [suite] = await scoreSuites([{ checks, cases }], options);
  return suite.cases.toSorted((a, b) => a.id - b.id).map(({ head }) => head);
}

export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
