import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../core/json.ts';
import { fileModes, git, gitRecords, SUBMODULE, type FileModes } from './git.ts';
import { scratchFolder } from '../files/scratch.ts';

/** The working tree's files that are not ignored, by path from the root. */
export interface Snapshot {
  /** Git's id for the content of each. */
  contents: ReadonlyMap<string, string>;
  modes: FileModes;
  /** Those that git has not been told about. Outside git there are none. */
  untracked: ReadonlySet<string>;
  /** The folders that hold one. */
  submodules: readonly string[];
  /** Tracked files that differ from the last commit. */
  edited: () => readonly string[];
}

/** Left out where they are untracked, even if nothing ignores them. */
const GENERATED = ['node_modules', '__pycache__', '.venv', '.prompt-ratchet'];

/**
 * Git hashes the files into a scratch index, so that its filters apply and the repository is left as it is.
 * `original` is the path of the repository's index. Outside git there is none.
 */
export function takeSnapshot(root: string, original: string | undefined, head: string | undefined): Snapshot {
  const isRepository = original !== undefined;
  const scratch = scratchFolder();
  const index = join(scratch, 'index');

  let env: Record<string, string> = { GIT_INDEX_FILE: index };
  if (isRepository) {
    // Git needs the index's own time to notice an edit made within the second in which it was written.
    if (existsSync(original)) cpSync(original, index, { preserveTimestamps: true });
  } else {
    git(['init', '--quiet', '--bare', scratch], { cwd: scratch });
    env = { ...env, GIT_DIR: scratch, GIT_WORK_TREE: root };
  }
  const options = { cwd: root, env };
  const list = (...args: string[]) => gitRecords(['ls-files', '-z', ...args], options);

  const excluded = ['--exclude-standard', ...GENERATED.map((name) => `--exclude=${name}`)];
  // Each record starts with a tag: C for a modified file, ? for an untracked one.
  const changed = list('-t', '--modified', '--others', ...excluded);
  const tagged = (tag: string) =>
    changed.flatMap((record) => (record.startsWith(tag) ? record.slice(2) : []));
  const [modified, others] = [tagged('C'), tagged('?')];
  const input = [...modified, ...others].map((file) => `${file}\0`).join('');
  if (input)
    git(['update-index', '--add', '--remove', '--replace', '--info-only', '-z', '--stdin'], {
      ...options,
      input,
    });
  const submodules: string[] = [];
  const modes: [string, string][] = [];
  const contents = new Map(
    list('--stage').map((record) => {
      const [, mode = '', id = '', file = ''] = /^(\d+) (\w+) \d\t(.*)$/s.exec(record) ?? [];
      modes.push([file, mode]);
      if (mode !== SUBMODULE) return [file, id];
      submodules.push(file);
      return [file, withEdits(id, join(root, file))];
    }),
  );
  const untracked = new Set(isRepository ? others : []);
  const differing = () =>
    head ? gitRecords(['diff-index', '--cached', '--name-only', '-z', head], options) : [...contents.keys()];
  let edited: string[] | undefined;
  return {
    contents,
    modes: fileModes(modes),
    untracked,
    submodules,
    edited: () => (edited ??= differing().filter((file) => contents.has(file) && !untracked.has(file))),
  };
}

/** A submodule's id is that of its commit, which says nothing of edits that are not committed. */
function withEdits(commit: string, cwd: string): string {
  if (!existsSync(join(cwd, '.git'))) return commit;
  const args = ['--no-optional-locks', 'diff', '--binary', '--no-ext-diff', '--submodule=diff', commit, '--'];
  const edits = git(args, { cwd });
  return edits ? digest([commit, edits]) : commit;
}
