// The .env file that the CLI loads. Where git tracks it, it is part of a commit, and each side has its own.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { isInside, type Tree } from './git/tree.ts';
import type { WorkingTree } from './git/working-tree.ts';
import type { Environment } from './processes/environment.ts';

/** Belongs to the process and not to a run, like the environment that it describes. */
let loaded: { file: string; names: string[] } | undefined;

/** Variables that are set already win. */
export function loadDotEnv(folder: string): void {
  const file = join(realpathSync(folder), '.env');
  // A folder of that name is a Python environment.
  const text = statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : '';
  const added = Object.entries(parseEnv(text)).filter(([name]) => process.env[name] === undefined);
  Object.assign(process.env, Object.fromEntries(added));
  loaded = { file, names: added.map(([name]) => name) };
}

/** The changes that make the environment what it would be had the CLI been started on this side's files. */
export function dotEnvChanges(tree: Tree, head: WorkingTree): Environment {
  if (!loaded || tree === head) return {};
  const { names } = loaded;
  const file = relative(head.root, loaded.file).split(sep).join('/');
  if (!isInside(file)) return {};
  const path = tree.fromConfig(file);
  const own = Object.entries(parseEnv(tree.contents().has(file) && tree.has(path) ? tree.text(path) : ''));
  // An untracked file holds local keys and settings, which serve both sides.
  const removed = names.length > 0 && head.tracks(file) ? names : [];
  return Object.fromEntries([
    ...removed.map((name) => [name, undefined] as const),
    ...own.filter(([name]) => names.includes(name) || process.env[name] === undefined),
  ]);
}

/** Changes this process's environment until the work is done. Nothing else may run meanwhile. */
export async function withEnvironment<T>(changes: Environment, work: () => Promise<T>): Promise<T> {
  const before = Object.fromEntries(Object.keys(changes).map((name) => [name, process.env[name]]));
  apply(changes);
  try {
    return await work();
  } finally {
    apply(before);
  }
}

function apply(changes: Environment): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) Reflect.deleteProperty(process.env, name);
    else process.env[name] = value;
  }
}
