import { spawnSync } from 'node:child_process';
import { EnvironmentError } from '../../core/errors.ts';

export interface GitOptions {
  cwd: string;
  input?: string | Buffer;
  /** Added to the environment. Credentials go here, so that they reach neither a command line nor the disk. */
  env?: Record<string, string>;
  /** The exit status by which the command says that it found nothing. */
  emptyStatus?: number;
}

export class GitError extends EnvironmentError {}

/** The mode of a submodule's entry in a tree or the index. */
export const SUBMODULE = '160000';

const TIMEOUT_MS = 300_000;

/** The host's, for the life of its process. */
const hostEnvironment: Record<string, string> = {};

/** For every git command from now on. The user's code, which inherits our own environment, does not see it. */
export function addGitEnvironment(env: Record<string, string>): void {
  Object.assign(hostEnvironment, env);
}

export function gitBytes(args: string[], { cwd, input, env, emptyStatus }: GitOptions): Buffer {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd,
    input,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', ...hostEnvironment, ...env },
    maxBuffer: Infinity,
    timeout: TIMEOUT_MS,
  });
  if (error) throw new GitError(`Cannot run git: ${error.message}`);
  const command = args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? '';
  if (status !== 0 && status !== emptyStatus)
    throw new GitError(`git ${command} failed: ${stderr.toString().trim()}`);
  return stdout;
}

export function git(args: string[], options: GitOptions): string {
  return gitBytes(args, options).toString().trimEnd();
}

/** For questions to which a failure is an answer, such as whether a ref exists. */
export function tryGit(args: string[], options: GitOptions): string | undefined {
  try {
    return git(args, options);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** The records of a command that was given `-z`. */
export function gitRecords(args: string[], options: GitOptions): string[] {
  return gitBytes(args, options).toString().split('\0').slice(0, -1);
}

export function isShallow(cwd: string): boolean {
  return git(['rev-parse', '--is-shallow-repository'], { cwd }) === 'true';
}

export const SYMLINK = '120000';

/** Paths from the root. */
export interface FileModes {
  links: ReadonlySet<string>;
  executables: ReadonlySet<string>;
  submodules: ReadonlySet<string>;
}

export function fileModes(modes: [file: string, mode: string][]): FileModes {
  const having = (wanted: string) => new Set(modes.flatMap(([file, mode]) => (mode === wanted ? file : [])));
  return { links: having(SYMLINK), executables: having('100755'), submodules: having(SUBMODULE) };
}
