// A check's script is part of the tests, although it lies among the files of the app.
import { posix } from 'node:path';
import { changedKeys } from '../../core/changed-keys.ts';
import { isObject, type Json } from '../../core/json.ts';
import { gitRecords } from '../../platform/git/git.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { escapeRegex } from '../../scoring/checks/normalize.ts';
import { scriptNamedBy } from '../../scoring/checks/user-script.ts';
import { entryPointNames } from '../../subjects/apps/entry-points.ts';
import { importName } from '../../subjects/apps/untracked.ts';
import type { Config } from '../config/config.ts';
import { codeOf } from '../config/subject.ts';
import type { Suite } from '../config/suite.ts';

interface SuiteInConfig {
  config: Config;
  suite: Suite;
}

const PROSE = /\.(md|rst|txt)$/i;

/** Whether the two sides' code differs in nothing but checks' scripts that the app itself does not use. */
export function differsOnlyInScripts(base: SuiteInConfig, head: SuiteInConfig): boolean {
  const [before, after] = [base.suite.subject.files?.(), head.suite.subject.files?.()];
  if (!before || !after) return false;
  const changed = changedKeys(before, after);
  if (changed.length === 0) return false;
  const [baseScripts, headScripts] = [scriptsOf(base), scriptsOf(head)];
  // A PR cannot take a file out of the app by calling it a script.
  const isScript = (file: string) =>
    (!before.has(file) || baseScripts.has(file)) && (!after.has(file) || headScripts.has(file));
  if (!changed.every(isScript)) return false;
  const isAppCode = (file: string) => after.has(file) && !isScript(file) && !PROSE.test(file);
  return !changed.some((script) => isUsedBy(isAppCode, script, head.config.tree));
}

/** The scripts of every suite and of this one's cases, by path from the root, except the app's own entry. */
function scriptsOf({ config: { spec, tree }, suite }: SuiteInConfig): Set<string> {
  const entries = [
    ...Object.values(spec.suites).flatMap(({ checks = [] }) => checks as Json[]),
    ...[...new Set(suite.ownChecks.values())].flat().map(({ entry }) => entry),
  ];
  const own = entryPointNames(codeOf(suite.spec) ?? {});
  const scripts = entries
    .filter(isObject)
    .flatMap((entry) => scriptNamedBy(entry.script ?? entry['not-script'], tree) ?? [])
    .filter((script) => !own.includes(script));
  return new Set(scripts.map((script) => posix.join(tree.folder, script)));
}

/** Any mention that could be an import or a command counts. */
function isUsedBy(isAppCode: (file: string) => boolean, script: string, { root }: Tree): boolean {
  const name = escapeRegex(importName(script));
  const [start, end] = ['(^|[^[:alnum:]_-])', '([^[:alnum:]_-]|$)'];
  const mentions = [
    `${start}${name}\\.([cm]?[jt]sx?|py|sh|rb)${end}`,
    `[/.]${name}/?["'\`]`,
    `(from|import|import_module|require|-m)[ (]+([^=]*[^[:alnum:]_=-])?${name}${end}`,
    // A line of Python's `from … import (…)`.
    `^[[:space:]]+${name}( as [[:alnum:]_]+)?,?[[:space:]]*$`,
  ];
  const args = ['grep', '-z', '-l', '-I', '-E', '--untracked', '-e', mentions.join('|')];
  return gitRecords(args, { cwd: root, emptyStatus: 1 }).some(isAppCode);
}
