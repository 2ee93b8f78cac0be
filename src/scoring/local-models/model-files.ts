// Where a model's files are: in a folder of the repository, or on the hub.
import { existsSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import { isInside, outside, type Tree } from '../../platform/git/tree.ts';
import { WorkingTree } from '../../platform/git/working-tree.ts';
import { HUB_ID, hubFile } from './hub.ts';
import type { ModelFiles } from './protocol.ts';

export interface ModelSource {
  /** A hub id or a folder. */
  model: string;
  /** The weights, inside it. */
  file?: string | undefined;
}

const WEIGHTS = ['onnx/model.onnx', 'model.onnx'];

function isFolder(model: string, tree: Tree): boolean {
  return !HUB_ID.test(model) || tree.has(`${model}/config.json`);
}

/** What identifies the model, known without loading or downloading it. */
export function modelDefinition({ model, file }: ModelSource, tree: Tree): JsonObject {
  const prefix = isFolder(model, tree) ? tree.locate(`${model}/`) : undefined;
  // Outside git there is no base to differ from, and hashing the weights would take longer than loading them.
  if (prefix === undefined || (tree instanceof WorkingTree && !tree.isRepository))
    return { model, file: file ?? null };
  const contents = [...tree.contents()].filter(([path]) => path.startsWith(prefix));
  return { model, file: file ?? null, contents: Object.fromEntries(contents) };
}

export async function modelFiles(
  { model, file }: ModelSource,
  tree: Tree,
  signal: AbortSignal,
): Promise<ModelFiles> {
  const find = async (...names: string[]) =>
    isFolder(model, tree) ? folderFile(model, names, tree) : hubFile(model, names, signal);
  return {
    config: await find('config.json'),
    tokenizer: await find('tokenizer.json'),
    weights: await find(...(file ? [file] : WEIGHTS)),
  };
}

/** Weights are larger than a Tree will read, so the thread reads them from the disk. */
function folderFile(folder: string, names: string[], tree: Tree): string {
  const root = realpathSync(join(tree.directory(), tree.fromConfig('.')));
  const file = names.map((name) => join(root, tree.locate(`${folder}/${name}`))).find(existsSync);
  if (!file) throw new UserError(`The model folder ${folder} has no ${names.join(' or ')}.`);
  if (isInside(relative(root, realpathSync(file)).split(sep).join('/'))) return file;
  throw outside(`The target of a link in ${folder}`);
}
