// Tests that a config leaves among the subject's files. Both sides then run their own, so an edit could hide a loss.
import { posix } from 'node:path';
import { possibleImports } from '../core/imports.ts';
import type { Tree } from '../platform/git/tree.ts';

const TEST_PATH =
  /(^|\/)(tests?|__tests__|specs?|testing|test[-_]?(utils?|helpers?))[/.]|(^|\/)(conftest|test_[^/]*)\.\w+$|[._](test|spec)\.\w+$/i;
const SOURCE = /\.(py|[cm]?[jt]sx?)$/;
const IMPORTS_A_RUNNER =
  /\b(?:from|import|require)[\s(]+["']?(?:pytest|unittest|vitest|chai|@jest\/globals|node:test)\b/;

/** `file` is from the root. Only the part of its path below the workspace tells, since that may itself be in `test`. */
export function isWorkspaceTest(workspace: string, tree: Tree, file: string): boolean {
  const below = posix.relative(`/${tree.locate(workspace)}`, `/${file}`);
  return !below.startsWith('../') && TEST_PATH.test(below);
}

/** Whether the tests import this file, themselves or through other helpers, and it is named or written as a test. */
export function isTestHelper(tests: Iterable<string>, tree: Tree, file: string): boolean {
  const textOf = (path: string) => (SOURCE.test(path) ? tree.bytes(tree.fromConfig(path)).toString() : '');
  const looksLikeOne = (path: string) =>
    tree.contents().has(path) &&
    (TEST_PATH.test(tree.fromConfig(path)) || IMPORTS_A_RUNNER.test(textOf(path)));
  if (!looksLikeOne(file)) return false;
  const reached = new Set([...tests].filter((path) => tree.contents().has(path)));
  for (const importer of reached)
    for (const path of possibleImports(importer, textOf(importer))) if (looksLikeOne(path)) reached.add(path);
  return reached.has(file);
}
