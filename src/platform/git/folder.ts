// The files of one folder of a tree, with symbolic links taken into account. Paths are from the tree's root.
import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { isInside, MAX_LINKS, outside, type Tree } from './tree.ts';

export interface FolderFile {
  /** Where the tree holds it. */
  source: string;
  /** Git's id for its content. */
  id: string;
  isExecutable: boolean;
  isSubmodule: boolean;
  /** Of a symbolic link: its target, as written. */
  link?: string;
}

export const isBelow = (folder: string, path: string): boolean =>
  folder === '.' || path === folder || path.startsWith(`${folder}/`);

/** Reads one tree's list of files once. */
export class Folders {
  readonly tree: Tree;
  readonly contents: ReadonlyMap<string, string>;
  readonly #modes: ReturnType<Tree['modes']>;
  readonly #links = new Map<string, string>();

  constructor(tree: Tree) {
    this.tree = tree;
    this.contents = tree.contents();
    this.#modes = tree.modes();
  }

  /** The path with every link in it followed. Undefined if that leaves the repository or never ends. */
  resolve(path: string, followed = 0): string | undefined {
    if (!isInside(path) || followed > MAX_LINKS) return undefined;
    const parts = path.replace(/\/$/, '').split('/');
    for (let end = 1; end <= parts.length; end++) {
      const target = this.#linkAt(parts.slice(0, end).join('/'));
      if (target === undefined) continue;
      if (posix.isAbsolute(target)) return undefined;
      return this.resolve(posix.join(...parts.slice(0, end - 1), target, ...parts.slice(end)), followed + 1);
    }
    return parts.join('/');
  }

  /** By path from the folder. Links among them stay links. A file is a folder that holds itself, under ''. */
  filesIn(folder: string): Map<string, FolderFile> {
    const real = this.resolve(folder);
    if (real === undefined) throw outside(`The target of ${folder}`);
    const files = new Map<string, FolderFile>();
    for (const [source, id] of this.contents) {
      if (!isBelow(real, source)) continue;
      const isExecutable = this.#modes.executables.has(source);
      const isSubmodule = this.#modes.submodules.has(source);
      const path = real === '.' ? source : source.slice(real.length + 1);
      files.set(path, { source, id, isExecutable, isSubmodule, link: this.#linkAt(source) });
    }
    return files;
  }

  /** For a copy: a link that leaves the folder gives way to what it leads to, so that nothing writes through it. */
  copyableFilesIn(folder: string, around: readonly string[] = []): Map<string, FolderFile> {
    if (around.includes(folder) || around.length > MAX_LINKS)
      throw new UserError('This link leads back to a folder that holds it. Remove it.', { file: folder });
    const entries = [...this.filesIn(folder)].flatMap(([path, file]): [string, FolderFile][] => {
      const staysInside = (link: string) =>
        !posix.isAbsolute(link) && isInside(posix.join(posix.dirname(path), link));
      if (file.link === undefined || staysInside(file.link)) return [[path, file]];
      const reached = this.copyableFilesIn(file.source, [...around, folder]);
      return [...reached].map(([below, other]) => [posix.join(path, below), other]);
    });
    return new Map(entries);
  }

  bytes(source: string): Buffer {
    return this.tree.bytes(this.tree.fromConfig(source));
  }

  text(source: string): string {
    return this.tree.text(this.tree.fromConfig(source));
  }

  #linkAt(path: string): string | undefined {
    if (this.#modes.links.has(path) && !this.#links.has(path)) this.#links.set(path, this.tree.linkAt(path));
    return this.#links.get(path);
  }
}

const known = new WeakMap<Tree, Folders>();

export function foldersOf(tree: Tree): Folders {
  const folders = known.get(tree) ?? new Folders(tree);
  known.set(tree, folders);
  return folders;
}
