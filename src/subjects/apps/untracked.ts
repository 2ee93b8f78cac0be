import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { MIB } from '../../core/limits.ts';
import type { WorkingTree } from '../../platform/git/working-tree.ts';
import { entryPointNames } from './entry-points.ts';
import { isExclusion, matcher, type Matcher } from './patterns.ts';
import { listOf, type AppSpec } from './spec.ts';

const LARGEST_SOURCE_BYTES = MIB;

/**
 * The untracked files that are part of the code: those that the spec names, and those that uncommitted code
 * refers to. Others are strays or the app's own output, and must not make a clean checkout differ from its commit.
 */
export function untrackedCode(spec: AppSpec, head: WorkingTree, counts: Matcher): Set<string> {
  const { contents, untracked, edited } = head.snapshot();
  const others = [...untracked].filter((file) => contents.has(file));
  if (others.length === 0) return new Set();

  const entryPoints = entryPointNames(spec).map((name) => `/${name.replace(/^(\.\.\/)+/, '')}`);
  const found = new Set(others.filter((file) => entryPoints.some((entry) => `/${file}`.endsWith(entry))));
  for (const pattern of [...listOf(spec.files), ...listOf(spec.harness)]) {
    if (isExclusion(pattern)) continue;
    const matching = [...contents.keys()].filter(matcher(head, [pattern]));
    if (matching.every((file) => untracked.has(file))) for (const file of matching) found.add(file);
  }

  const uncommitted = new Set([...found, ...edited().filter(counts)]);
  const candidates = others.filter(counts).map((file) => ({ file, name: importName(file) }));
  for (const source of uncommitted) {
    const text = textOf(join(head.root, source));
    for (const { file, name } of candidates) {
      if (!text.includes(name)) continue;
      found.add(file);
      uncommitted.add(file);
    }
  }
  return found;
}

/** The word by which code would refer to the file. */
export function importName(file: string): string {
  const { dir, name } = posix.parse(file);
  return /^(index|__init__|mod)$/.test(name) && dir ? posix.basename(dir) : name;
}

function textOf(file: string): string {
  const status = statSync(file, { throwIfNoEntry: false });
  return status?.isFile() && status.size <= LARGEST_SOURCE_BYTES ? readFileSync(file, 'utf8') : '';
}
