import assert from 'node:assert';
import { constants, cpSync, existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CallError } from '../../../core/failure.ts';
import { digest } from '../../../core/json.ts';
import { dotEnvChanges } from '../../../platform/dotenv.ts';
import { scratchFolder } from '../../../platform/files/scratch.ts';
import { CommitTree } from '../../../platform/git/commit-tree.ts';
import type { Tree } from '../../../platform/git/tree.ts';
import { currentSupervisor } from '../../../platform/processes/supervisor.ts';
import type { Checkout, CheckoutSpec } from '../checkout.ts';
import { changedFiles, harnessFiles, type CodeContext } from '../files.ts';
import { untrackedDotEnvs } from '../local-settings.ts';
import { sharedFiles, sharePatterns } from '../share.ts';
import { commandOf } from '../spec.ts';
import { baseEnvironment, repoint } from './environment.ts';
import type { Layout } from './layout.ts';
import { shareNodeModules } from './node.ts';
import { sharePythonPackages } from './python.ts';
import { runSetup } from './setup.ts';

interface CheckoutRecipe {
  /** The files that are made as the PR has them. */
  fromHead: string[];
  rewritten: Record<string, string>;
  isControl: boolean;
  share: string[];
  takesAnyPackages: boolean;
  /** The base's own, and then the PR's, which serves if the base has none or a broken one. */
  setups: string[];
  node: boolean;
  python: boolean;
}

const NODE_COMMAND = /\b(node|np[mx]|pnpm|yarn|tsx|bun|deno)\b/;
const PYTHON_COMMAND = /\b(python[\d.]*|py|pip3?|uv|poetry|uvicorn|gunicorn|flask|fastapi)\b/;

const checkouts = new WeakMap<Tree, Map<string, Promise<Checkout>>>();

/** A checkout of the base outside the repository, ready to run. Suites that need the same one share it. */
export function openBaseCheckout(
  spec: CheckoutSpec,
  context: CodeContext,
  signal: AbortSignal,
): Promise<Checkout> {
  const recipe = recipeFor(spec, context);
  const known = checkouts.get(context.tree) ?? new Map<string, Promise<Checkout>>();
  const checkout = known.get(digest(recipe)) ?? build(recipe, context, signal);
  checkouts.set(context.tree, known.set(digest(recipe), checkout));
  return checkout;
}

function recipeFor(spec: CheckoutSpec, context: CodeContext): CheckoutRecipe {
  const setups = [...new Set([spec.setup, context.counterpart?.setup])].filter(
    (setup) => setup !== undefined,
  );
  const commands = [commandOf(spec) ?? 'node', ...setups].join('\n');
  const namesPython = PYTHON_COMMAND.test(commands);
  return {
    fromHead:
      spec.fromHead ??
      (spec.isControl ? changedFiles(spec, context) : [...harnessFiles(spec, context).keys()]),
    rewritten: spec.rewritten ?? {},
    isControl: spec.isControl === true,
    share: sharePatterns(spec, context),
    takesAnyPackages: spec.takesAnyPackages === true && setups.length === 0,
    setups,
    // Copying takes time. `npm ci` would delete the copy, and a Python app has no use for its web client's.
    node: !setups[0]?.startsWith('npm ci') && (NODE_COMMAND.test(commands) || !namesPython),
    python: namesPython || [...context.tree.contents().keys()].some((file) => file.endsWith('.py')),
  };
}

async function build(recipe: CheckoutRecipe, context: CodeContext, signal: AbortSignal): Promise<Checkout> {
  const { tree, head } = context;
  assert(tree instanceof CommitTree);
  const layout = { head: head.root, scratch: scratchFolder(), base: tree.checkOut() };
  // It may come to hold gigabytes, and the keys in .env.
  currentSupervisor().removeIfKilled(layout.base);
  for (const file of recipe.fromHead) {
    rmSync(join(layout.base, file), { recursive: true, force: true });
    if (!lstatSync(join(layout.head, file), { throwIfNoEntry: false })) continue;
    cpSync(join(layout.head, file), join(layout.base, file), { recursive: true, verbatimSymlinks: true });
  }
  for (const [file, text] of Object.entries(recipe.rewritten)) {
    // It may be a link, to anywhere.
    rmSync(join(layout.base, file), { force: true });
    writeFileSync(join(layout.base, file), text);
  }
  copyDotEnv(context, layout);
  copyShared(recipe.share, context, layout);

  const packages = { ...context, takesAnyPackages: recipe.takesAnyPackages };
  const changedForNode = recipe.node ? await shareNodeModules(packages, layout) : undefined;
  const hasSetup = recipe.setups.length > 0;
  const side = recipe.isControl ? head : tree;
  const env = baseEnvironment(layout, dotEnvChanges(side, head));
  const python = recipe.python
    ? await sharePythonPackages(packages, { layout, env, hasSetup, signal })
    : undefined;
  const checkout = { cwd: join(layout.base, side.folder), env };
  await runSetup(recipe.setups, { ...checkout, signal }, python?.packageFolders ?? []);
  return { ...checkout, advice: advise(changedForNode ?? python?.changed) };
}

function copyDotEnv(context: CodeContext, layout: Layout): void {
  for (const file of untrackedDotEnvs(context)) {
    const [from, to] = [join(layout.head, file), join(layout.base, file)];
    if (!existsSync(to)) writeFileSync(to, repoint(readFileSync(from, 'utf8'), layout), { mode: 0o600 });
  }
}

/** Copies, and never links, so that the base cannot alter the PR's files. Its own commit's files stay. */
function copyShared(patterns: string[], { head }: CodeContext, layout: Layout): void {
  const { files, idle } = sharedFiles(patterns, head);
  // Answers that it gave without the files would be stored as if it had had them.
  if (idle !== undefined)
    throw new CallError('crash', `The base needs "${idle}" under its "share", which matches no file.`);
  const options = { recursive: true, dereference: true, force: false, mode: constants.COPYFILE_FICLONE };
  for (const file of files) cpSync(join(layout.head, file), join(layout.base, file), options);
}

function advise(changed: string | undefined): string {
  return changed
    ? `This change edits ${changed}, so the base needs packages of its own. Have "setup" install them.`
    : 'The base runs in a fresh checkout. If it needs files that are built or ignored, have "setup" make them or list them under "share".';
}
