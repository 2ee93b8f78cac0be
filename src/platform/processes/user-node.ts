import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { perRun } from '../run-scope.ts';

/** What the process that loads a user's module needs. */
const OLDEST = '20.12';

/**
 * The Node of the PATH, which the user's packages were built for. An Action itself runs on the runner's own, and
 * that one serves where the PATH has none that is new enough.
 */
export const userNode = perRun(() => {
  if (isOurNodeOnPath()) return { path: process.execPath };
  const { stdout, status } = spawnSync('node', ['-p', 'process.versions.node + " " + process.execPath'], {
    encoding: 'utf8',
    env: { ...process.env, NODE_OPTIONS: '' },
    timeout: 30_000,
  });
  const [, version = '0', path] = (status === 0 && /^([\d.]+) (.+)$/m.exec(stdout)) || [];
  const isNewEnough = version.localeCompare(OLDEST, 'en', { numeric: true }) >= 0;
  return { path: path && isNewEnough ? path : process.execPath };
});

/** It is for most runs of the CLI, which then need no process to ask. */
function isOurNodeOnPath(): boolean {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const first = folders.map((folder) => join(folder, 'node')).find((file) => existsSync(file));
  return first !== undefined && realpathSync(first) === process.execPath;
}
