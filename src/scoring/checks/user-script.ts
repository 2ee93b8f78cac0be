// The user's scoring code, as a function from JSON to JSON.
import { posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { UserError } from '../../core/errors.ts';
import { digest, isObject, type Json, type JsonObject, parseJson } from '../../core/json.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { FailedExit, runCommand } from '../../platform/processes/command.ts';
import { openModule, type UserModule } from '../../platform/processes/module.ts';
import { entryPointNames, pathsInConfigFolder } from '../../subjects/apps/entry-points.ts';
import { openCheckout } from '../../subjects/apps/open-checkout.ts';
import type { AppSpec } from '../../subjects/apps/spec.ts';
import { once, type Checkout } from '../../subjects/apps/checkout.ts';
import { inFolder } from '../../subjects/workspaces/command.ts';
import type { CheckContext } from './check.ts';
import { possibleImports } from '../../core/imports.ts';

type ScriptContext = Pick<CheckContext, 'tree' | 'side'>;
export type ScriptSource = string | { command: string };
/** `folder` is a workspace to run in. */
export type Run = (input: JsonObject, signal: AbortSignal, folder?: string) => Promise<Json>;

const PROGRAM = /(\.([cm]?[jt]s|py|sh|rb)|(^|\/)[^./]+)$/;

// Checks that name the same file, as each case's own may, share its processes.
const modules = new WeakMap<Tree, Map<string, Promise<UserModule>>>();

/** Starts nothing, and checks nothing out, until the first call. */
export function openScript(source: ScriptSource, context: ScriptContext, timeoutMs: number): Run {
  const ready = once((signal) =>
    checkoutOf(typeof source === 'string' ? { module: source } : source, context, signal),
  );
  return async (input, signal, folder) => {
    if (typeof source === 'string' && folder === undefined)
      return (await moduleOf(source, context, timeoutMs, signal)).call([input], signal);
    const home = await ready(signal);
    const options = { ...(folder === undefined ? home : inFolder(folder, home)), timeoutMs, signal };
    if (typeof source === 'string') {
      const module = openModule(resolve(home.cwd, source), options);
      return module.call([input], signal).finally(module.close);
    }
    const printed = runCommand(source.command, {
      ...options,
      input: JSON.stringify(input),
      logsOutput: folder !== undefined,
    });
    return folder === undefined ? valueIn(await printed) : verdictOfRun(printed);
  };
}

function valueIn(output: string): Json {
  const printed = output.trim();
  // Lines before the last are the script's own log, unless the JSON spans them. Python prints "True".
  const last = printed
    .slice(printed.lastIndexOf('\n') + 1)
    .replace(/^(True|False)$/, (word) => word.toLowerCase());
  return parseJson(printed) ?? parseJson(last) ?? last;
}

/** In a workspace a command may be a test runner, which speaks through its exit status. */
async function verdictOfRun(printed: Promise<string>): Promise<Json> {
  try {
    const value = valueIn(await printed);
    return typeof value === 'string' ? true : value;
  } catch (error) {
    if (error instanceof FailedExit) return { pass: false, reason: error.message };
    throw error;
  }
}

function moduleOf(
  file: string,
  context: ScriptContext,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<UserModule> {
  const known = modules.get(context.tree) ?? new Map<string, Promise<UserModule>>();
  const key = `${timeoutMs} ${file}`;
  const opened =
    known.get(key) ??
    checkoutOf({ module: file }, context, signal).then((checkout) =>
      openModule(file, { ...checkout, timeoutMs }),
    );
  modules.set(context.tree, known.set(key, opened));
  return opened;
}

/** The base's script runs as the base's app would, so that it finds its packages. */
async function checkoutOf(
  code: AppSpec,
  { tree, side }: ScriptContext,
  signal: AbortSignal,
): Promise<Checkout> {
  if (!side || tree.commit === undefined) return { cwd: tree.directory() };
  const { app, context } = side();
  return openCheckout(
    { ...code, setup: app?.setup, share: app?.share, takesAnyPackages: true },
    context,
    signal,
  );
}

/** The file that a `script` check runs. A command's further files may be the app's. */
export function scriptNamedBy(source: Json | undefined, tree: Tree): string | undefined {
  if (typeof source === 'string') return posix.normalize(source);
  if (!isObject(source) || typeof source.command !== 'string') return undefined;
  return filesOfCommand(source.command, tree).find((file) => PROGRAM.test(file));
}

function filesOfCommand(command: string, tree: Tree): string[] {
  return entryPointNames({ command }).filter((word) => isFile(word, tree));
}

/** A test runner in a workspace is given a folder or a glob as often as a file. What git ignores there is no test. */
function hiddenTests(command: string, tree: Tree): string[] {
  const patterns = pathsInConfigFolder(command).filter((path) => path !== '.');
  if (patterns.length === 0) return [];
  const isNamed = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true },
  );
  return [...tree.contents().keys()]
    .map((file) => tree.fromConfig(file))
    .filter((file) => isNamed(file) && isFile(file, tree));
}

/** A digest of each file that the script is made of: those that it names, those they import, and `patterns`. */
export function scriptFiles(source: ScriptSource, tree: Tree, patterns: string[]): JsonObject {
  const named =
    typeof source === 'string'
      ? [source]
      : [...filesOfCommand(source.command, tree), ...hiddenTests(source.command, tree)];
  const files = new Set([
    ...named.map((file) => posix.normalize(file)),
    ...patterns.flatMap((pattern) => matching(pattern, tree)),
  ]);
  const digests: JsonObject = {};
  for (const file of files) {
    const text = tree.bytes(file).toString().replaceAll('\r\n', '\n');
    digests[file] = digest(text);
    for (const imported of possibleImports(file, text)) if (isFile(imported, tree)) files.add(imported);
  }
  return digests;
}

/** Installed programs, such as a virtual environment's Python, and the system's files are not the script. */
function isFile(path: string, tree: Tree): boolean {
  try {
    return tree.has(path) && (/\.\w+$/.test(path) || tree.contents().has(tree.locate(path)));
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

function matching(pattern: string, tree: Tree): string[] {
  const files = tree.glob(pattern);
  if (files.length > 0) return files;
  throw new UserError(`No file matches ${pattern}. Paths are relative to the config file.`);
}
