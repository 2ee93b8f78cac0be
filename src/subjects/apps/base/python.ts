// The base gets virtual environments of its own that read the PR's packages. What its `setup` installs lands in them.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CallError } from '../../../core/failure.ts';
import { runCommandNow } from '../../../platform/processes/command.ts';
import type { Environment } from '../../../platform/processes/environment.ts';
import { programText } from '../../../platform/programs.ts';
import type { CodeContext } from '../files.ts';
import { changedManifest, PYTHON, type PackageContext } from './dependencies.ts';
import { prepend } from './environment.ts';
import { foldersWith, inBase, type Layout } from './layout.ts';
import { BIN, populateVenv, type Installation } from './venv.ts';

export interface SharedPython {
  /** The changed file that kept the PR's packages from the base, if any did. */
  changed: string | undefined;
  /** The PR's site-packages folders. */
  packageFolders: string[];
}

interface PythonSetup {
  layout: Layout;
  /** Is changed to use the new environment. */
  env: Environment;
  hasSetup: boolean;
  signal: AbortSignal;
}

const ASIDE = /(^|\/)(docs?|examples?)(\/|$)/;

export async function sharePythonPackages(
  context: PackageContext,
  setup: PythonSetup,
): Promise<SharedPython> {
  const { layout, env, hasSetup } = setup;
  const isRelevant = (folder: string) => !ASIDE.test(folder) || ASIDE.test(context.tree.folder);
  const changed = changedManifest(PYTHON, { ...context, layout }, isRelevant);
  const programs = writePrograms(layout);
  // This guards an interpreter that a command names by its full path.
  prepend(env, 'PYTHONPATH', programs);

  const packageFolders: string[] = [];
  const overlay = async (python: string, venv: string) => {
    const installation = await describe(python, venv, setup);
    if (!installation) return false;
    populateVenv(venv, installation, { programs, sharesPackages: !changed, hasSetup });
    packageFolders.push(...installation.packageFolders);
    return true;
  };
  for (const venv of localEnvironments(context, layout))
    await overlay(`"${join(venv, BIN, 'python')}"`, inBase(layout, venv) as string);

  const isLocalActive = env.VIRTUAL_ENV?.startsWith(layout.base) && existsSync(env.VIRTUAL_ENV);
  const venv = join(layout.scratch, 'venv');
  if (!isLocalActive && ((await overlay('python3', venv)) || (await overlay('python', venv)))) {
    prepend(env, 'PATH', join(venv, BIN));
    env.VIRTUAL_ENV = venv;
  }
  return { changed, packageFolders };
}

function writePrograms({ head, base, scratch }: Layout): string {
  const folder = join(scratch, 'python');
  mkdirSync(folder);
  writeFileSync(join(folder, 'sitecustomize.py'), programText('sitecustomize.py'));
  const sides = { '"__HEAD__"': JSON.stringify(head), '"__BASE__"': JSON.stringify(base) };
  writeFileSync(join(folder, '_prompt_ratchet_guard.py'), programText('_prompt_ratchet_guard.py', sides));
  writeFileSync(join(scratch, 'describe.py'), programText('describe.py'));
  return folder;
}

/** Virtual environments inside the PR's folder, such as `.venv`. Commands and tools find these by their place. */
function localEnvironments({ tree }: CodeContext, { head }: Layout): string[] {
  return foldersWith(tree, /^(pyproject\.toml|setup\.py|requirements.*\.txt)$/)
    .map((folder) => join(head, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => existsSync(join(path, 'pyvenv.cfg')));
}

/** Undefined if there is no such Python. */
async function describe(
  python: string,
  input: string,
  { layout, signal }: PythonSetup,
): Promise<Installation | undefined> {
  const command = `${python} "${join(layout.scratch, 'describe.py')}"`;
  try {
    const printed = await runCommandNow(command, { cwd: layout.head, input, timeoutMs: 120_000, signal });
    return JSON.parse(printed.trimEnd().split('\n').at(-1) ?? '') as Installation;
  } catch (error) {
    if (error instanceof CallError) return undefined;
    throw error;
  }
}
