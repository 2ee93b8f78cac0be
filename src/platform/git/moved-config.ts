import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { git, gitRecords } from './git.ts';

/**
 * For a config that the base lacks: where the PR moved it from. Without this every suite would count as new, and
 * pass with no comparison. Paths are from the repository's root.
 */
export function movedFrom(config: string, base: string, root: string): string | undefined {
  const options = { cwd: root };
  const diff = (...flags: string[]) => gitRecords(['diff', '-z', ...flags, base, '--'], options);
  const renames = diff('--name-status', '--find-renames', '--diff-filter=R');
  if (renames.includes(config)) {
    const source = renames[renames.indexOf(config) - 1] ?? '';
    if (isConfig(source)) return source;
  }
  // Git sees no rename where the file was also rewritten.
  const deleted = diff('--name-only', '--find-renames', '--diff-filter=D').filter(isConfig);
  if (deleted.length <= 1) return deleted[0];
  throw new UserError(
    `This PR adds ${config} and removes ${deleted.join(' and ')}, so it is not clear what to compare it with. ` +
      'Move the configs in one PR and change them in another.',
  );

  function isConfig(file: string): boolean {
    if (!['.yaml', '.yml', '.json', posix.extname(config)].includes(posix.extname(file))) return false;
    const text = git(['cat-file', '-p', `${base}:${file}`], options);
    return /\bsuites["']?\s*:/.test(text) && /\bcases["']?\s*:/.test(text);
  }
}
