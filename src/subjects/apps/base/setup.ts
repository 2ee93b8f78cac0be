import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CallError } from '../../../core/failure.ts';
import { quote } from '../../../core/text.ts';
import { UserProcess, type Surroundings } from '../../../platform/processes/user-process.ts';

type Options = Surroundings & { signal: AbortSignal };

const TIMEOUT_MS = 30 * 60_000;

/** Runs the commands until one works. `packageFolders` are the PR's folders of packages, which must stay as they are. */
export async function runSetup(
  commands: string[],
  options: Options,
  packageFolders: string[],
): Promise<void> {
  const before = listing(packageFolders);
  let failure: CallError | undefined;
  for (const command of commands) {
    failure = await attempt(command, options);
    if (!failure) break;
  }
  if (listing(packageFolders) !== before) {
    throw new CallError(
      'access',
      `The base's "setup" changed the pull request's Python packages. Install with plain pip or uv, which get an environment of the base's own. Then reinstall, and run with --fresh.`,
    );
  }
  if (failure) throw failure;
}

async function attempt(command: string, options: Options): Promise<CallError | undefined> {
  const name = `The base's setup ${quote(command)}`;
  // Workflows pass uv `--system`, which passes over the active environment unless it is named.
  const named = /\buv\b.*--system\b/.test(command) ? { UV_PYTHON: options.env?.VIRTUAL_ENV } : {};
  const userProcess = new UserProcess(command, { ...options, env: { ...options.env, ...named } }, [
    'ignore',
    'pipe',
    'pipe',
  ]);
  userProcess.log(userProcess.process.stdout);
  const ending = await userProcess.within(userProcess.ended, {
    name,
    timeoutMs: TIMEOUT_MS,
    signal: options.signal,
  });
  return userProcess.process.exitCode === 0 ? undefined : userProcess.crash(`${name} ${ending}.`);
}

function listing(packageFolders: string[]): string {
  return packageFolders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => /\.(dist-info|egg-link|pth)$/.test(path))
    .map((path) => `${path} ${statSync(path).mtimeMs}`)
    .join('\n');
}
