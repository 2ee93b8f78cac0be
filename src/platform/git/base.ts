import { UserError } from '../../core/errors.ts';
import { git, tryGit, type GitOptions } from './git.ts';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** The commit to compare with: the one named, or else the merge base with the default branch. */
export function findBase(root: string, ref: string | undefined): string {
  const options = { cwd: root };
  if (ref !== undefined) {
    const commit = commitAt(ref, options);
    if (commit) return commit;
    throw new UserError(`Cannot find the base "${ref}" in this clone. Check the name, or fetch it first.`);
  }
  const input = ['HEAD', ...DEFAULT_BRANCHES].map((name) => `${name}^{commit}\n`).join('');
  const [hasHead, ...hasBranch] = git(['cat-file', '--batch-check=%(objecttype)'], { ...options, input })
    .split('\n')
    .map((type) => type === 'commit');
  if (!hasHead) throw new UserError('There is no commit to compare with yet. Commit first, or use "run".');
  const branch = DEFAULT_BRANCHES[hasBranch.indexOf(true)];
  if (!branch)
    throw new UserError('Cannot find a default branch to compare with. Name the base: --base REF.');
  const commit = tryGit(['merge-base', 'HEAD', branch], options);
  if (commit) return commit;
  throw new UserError(
    `Cannot find where this branch left ${branch}. Fetch more history (git fetch --unshallow), or name the base: --base REF.`,
  );
}

/** Undefined if this clone has no such commit. */
export function commitAt(ref: string, options: GitOptions): string | undefined {
  return tryGit(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`], options);
}
