// One side's files, parted into its tests and its subject.
import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { digest, type JsonObject } from '../../core/json.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { entryPointNames } from '../apps/entry-points.ts';
import type { CodeContext } from '../apps/files.ts';
import { isExclusion, matcher, type Matcher } from '../apps/patterns.ts';
import { sharedFormatOf } from './shared-config.ts';
import { testPatterns, type TestsSpec } from './spec.ts';

/** The tests as one side has them. They can run against either side's code. */
export interface TestsVersion {
  spec: TestsSpec;
  tree: Tree;
  /** Also of files that only the other side has. Paths are from the root. */
  isTestFile: Matcher;
  /** Each file's content id, by path. */
  files: ReadonlyMap<string, string>;
  /** The runner's settings in files such as pyproject.toml, by path. */
  sharedParts: ReadonlyMap<string, string>;
  /** All of it but `files`. */
  settings: JsonObject;
  digest: string;
}

/** These decide what runs and what passes, wherever they lie. */
const RUNNER_FILES =
  /(^|\/)(conftest\.py|\.?pytest\.(ini|toml)|(vitest|jest)\.([\w-]+\.)*(config|workspace|projects|setup)\.[\w.]+|[^/]+\.snap|__mocks__\/.+)$/;
const VITE_CONFIG = /(^|\/)vite\.config\.\w+$/;
const RUNNER_CONFIG = /(^|\/)(vite|vitest|jest)\.[\w.-]*config\.[\w.]+$/;

export function readVersion(spec: TestsSpec, context: CodeContext): TestsVersion {
  const { tree, head } = context;
  const isListed = matcher(tree, testPatterns(spec));
  const named = new Set(namedByRunner(spec, tree));
  const isTestFile: Matcher = (file) =>
    isListed(file) || named.has(file) || (spec.runner !== 'junit' && RUNNER_FILES.test(file));

  const files = new Map(
    [...tree.contents()].filter(([file]) => isTestFile(file) && !context.ignored.includes(file)),
  );
  if (tree === head) refuseIdlePatterns(spec, tree);

  const sharedParts = new Map(
    [...tree.contents().keys()].flatMap((file) => {
      const part = isTestFile(file) ? '' : sharedFormatOf(file)?.testPart(textAt(tree, file), spec.command);
      return part ? [[file, part] as const] : [];
    }),
  );
  const { runner, command } = spec;
  const settings = { runner, command, folder: tree.folder, shared: digest(Object.fromEntries(sharedParts)) };
  const whole = digest([settings, Object.fromEntries(files)]);
  return { spec, tree, isTestFile, files, sharedParts, settings, digest: whole };
}

/** The text of a file, by its path from the root. */
export function textAt(tree: Tree, file: string): string {
  return tree.text(tree.fromConfig(file));
}

/** The shell script that the command runs, the runner's config, and the setup files that a config names. */
function namedByRunner({ runner, command }: TestsSpec, tree: Tree): string[] {
  const contents = tree.contents();
  const located = (name: string) => posix.join(tree.folder, name);
  const scripts = entryPointNames({ command }).filter((name) => name.endsWith('.sh'));
  if (runner === 'junit') return scripts.map(located);

  const given = [...command.matchAll(/\s(?:-c|--config(?:-file)?)[ =]["']?([^\s"']+)/g)].map(
    ([, name = '']) => located(name),
  );
  const configs = [...contents.keys()].filter(
    (file) =>
      given.includes(file) ||
      (RUNNER_CONFIG.test(file) && (!VITE_CONFIG.test(file) || /\btest\s*:/.test(textAt(tree, file)))),
  );
  const setups = configs.flatMap((config) =>
    [...textAt(tree, config).matchAll(/["'`](?:<rootDir>\/)?([\w./-]*setup[\w./-]*)["'`]/gi)].map(
      ([, name = '']) => posix.join(posix.dirname(config), name),
    ),
  );
  return [...scripts.map(located), ...configs, ...setups];
}

function refuseIdlePatterns(spec: TestsSpec, tree: Tree): void {
  const files = [...tree.contents().keys()];
  const idle = testPatterns(spec).find(
    (pattern) => !isExclusion(pattern) && !files.some(matcher(tree, [pattern])),
  );
  if (idle === undefined) return;
  throw new UserError(
    `"${idle}" under "test-files" matches no file. Patterns are relative to the config file, and files that git ignores do not count.`,
  );
}
