// How parity.js and trial.js run the two tools. Linux only: they run in a network namespace that has only loopback.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../../src/platform/files/scratch.ts';

const INSIDE = 'PROMPTFOO_COMPARISON_ISOLATED';

/** Installs promptfoo in the folder if it is not there, starts this script again in the namespace, and returns there. */
export function isolate(folder) {
  if (!folder) throw new Error('Name the folder for promptfoo.');
  const promptfoo = resolve(folder, 'node_modules/.bin/promptfoo');
  if (process.env[INSIDE]) return promptfoo;
  if (!existsSync(promptfoo))
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', folder, 'promptfoo@0.126'], {
      stdio: 'inherit',
    });
  const { status } = spawnSync(
    'unshare',
    ['-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...process.argv],
    { stdio: 'inherit', env: { ...process.env, [INSIDE]: '1' } },
  );
  process.exit(status ?? 1);
}

export const CLI = [join(import.meta.dirname, '../../testbed/from-source.ts'), 'cli'];
export const EVAL = ['eval', '--no-cache', '--no-table', '--no-share', '--no-write', '-o', 'out.json'];
export const REPORT = '.prompt-ratchet/report/report.json';

/** What the program prints, its exit status, and the report that it writes, if it does. */
export async function runTool(args, cwd, report, extraEnv = {}) {
  const env = {
    PATH: process.env.PATH,
    HOME: scratchFolder(),
    PYENV_ROOT: process.env.PYENV_ROOT,
    OPENAI_API_KEY: 'dummy-key',
    AWS_EC2_METADATA_DISABLED: 'true',
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_SHARING: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
    PROMPTFOO_DISABLE_REMOTE_GENERATION: '1',
    ...extraEnv,
  };
  const ended = await new Promise((done) => {
    const options = { cwd, env, maxBuffer: Infinity, timeout: 300_000 };
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, log: stdout + stderr }),
    );
  });
  const file = report && join(cwd, report);
  return { ...ended, report: file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined };
}

/** promptfoo's results in the order of the suites' cases. Its columns go by provider first, and the suites by prompt. */
export function inSuiteOrder({ results: { prompts: columns, results } }) {
  const prompts = new Set(columns.map(({ label, raw }) => `${label} ${raw}`)).size;
  return results.toSorted(
    (a, b) =>
      (a.promptIdx % prompts) - (b.promptIdx % prompts) || a.promptIdx - b.promptIdx || a.testIdx - b.testIdx,
  );
}
