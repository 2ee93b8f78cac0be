import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Tree } from '../../platform/git/tree.ts';

/** Reads a prompt's files from one side's tree, and remembers them, since each is part of the subject. */
export class PromptFiles {
  /** By path from the root, in the order of reading. */
  readonly texts = new Map<string, string>();
  /** The same files whole, where `texts` may keep only the part that is the subject. */
  readonly wholeTexts = new Map<string, string>();
  readonly #tree: Tree;
  readonly #replaced: ReadonlyMap<string, string> | undefined;

  /** `replaced` has texts to read in place of the tree's. */
  constructor(tree: Tree, replaced?: ReadonlyMap<string, string>) {
    this.#tree = tree;
    this.#replaced = replaced;
  }

  locate(path: string): string {
    return this.#tree.locate(path);
  }

  text(path: string): string {
    const file = this.locate(path);
    const text = this.#replaced?.get(file) ?? this.#tree.text(path);
    this.texts.set(file, text);
    this.wholeTexts.set(file, text);
    return text;
  }

  /** The path of the nearest file of this name, from the folder up to the top of the repository. */
  findUpward(folder: string, name: string): string {
    // Refuses an absolute name, which joining would hide.
    this.locate(posix.isAbsolute(name) ? name : posix.join(folder, name));
    const start = this.locate(folder);
    const depth = start === '.' || name.split('/').includes('..') ? 0 : start.split('/').length;
    for (let up = 0; up <= depth; up++) {
      const path = posix.join(folder, '../'.repeat(up), name);
      if (this.#tree.has(path)) return path;
    }
    throw new UserError(`The prompt needs ${name}, which is not in ${start} or a folder above it.`);
  }
}
