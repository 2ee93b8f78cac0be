// A scratch repository, and the CLI run on it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');
const CLI = process.env.FROM_SOURCE
  ? [join(ROOT, 'testbed/from-source.ts'), 'cli']
  : [join(ROOT, 'dist/cli.js')];

/** `variables` are added to the CLI's environment. The first commit goes on main. */
export function scratchProject(variables) {
  const cwd = mkdtempSync(join(tmpdir(), 'ratchet-real-model-'));
  process.once('exit', () => rmSync(cwd, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: cwd, ...variables };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', ...args], {
      cwd,
      env,
    });

  function commit(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
    git('add', '-A');
    git('commit', '-q', '-m', 'Edit the prompt');
  }

  /** Gives the command's report.json. */
  async function cli(out, ...args) {
    const stdio = ['ignore', 'ignore', 'inherit'];
    await once(spawn(process.execPath, [...CLI, ...args, '--out', out], { cwd, env, stdio }), 'close');
    const report = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
    if (report.verdict === 'error') throw new Error(`No verdict was reached. See ${join(out, 'report.md')}.`);
    return report;
  }

  git('init', '-q', '-b', 'main');
  return {
    cwd,
    cli,
    commit,
    checkPullRequest(out, files) {
      git('checkout', '-q', '-B', 'pull-request', 'main');
      commit(files);
      return cli(out, 'check', '--base', 'main');
    },
  };
}
