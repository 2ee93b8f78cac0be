import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { EnvironmentError } from '../../core/errors.ts';
import { shortCommit } from '../../core/text.ts';
import { scratchFolder } from '../files/scratch.ts';
import { CommitIndex } from './commit-index.ts';
import {
  fileModes,
  git,
  gitBytes,
  GitError,
  gitRecords,
  SUBMODULE,
  SYMLINK,
  tryGit,
  type FileModes,
} from './git.ts';
import { holdsLfsPointer, isLfsPointer, resolveLfsPointer, WITH_LFS, WITHOUT_LFS } from './lfs.ts';
import { hasSameAttributes, readIfBlob } from './on-disk.ts';
import { fetchMissing } from './partial-clone.ts';
import { isInside, MAX_LINKS, outside, refuseIfHuge, Tree } from './tree.ts';

interface TreeEntry {
  mode: string;
  id: string;
}

/** A file, and the tree that holds it: this one or a submodule's. */
interface FoundFile {
  tree: CommitTree;
  file: string;
  id: string;
}

/** A commit's files. The working tree and the index are never changed. */
export class CommitTree extends Tree {
  readonly commit: string;
  readonly #entries: Map<string, TreeEntry>;
  readonly #index: CommitIndex;
  readonly #submodules = new Map<string, CommitTree | undefined>();
  readonly #fetched = new Set<string>();
  #contents: ReadonlyMap<string, string> | undefined;
  #directory: string | undefined;

  constructor({ root, folder }: Pick<Tree, 'root' | 'folder'>, commit: string) {
    super(root, folder);
    this.commit = commit;
    this.#index = new CommitIndex(root, commit);
    // Without sizes, for which a partial clone would fetch every file.
    const records = this.#reading('the files', () =>
      gitRecords(['ls-tree', '-r', '-z', commit], { cwd: root }),
    );
    this.#entries = new Map(
      records.map((record) => {
        const [, mode = '', id = '', file = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
        return [file, { mode, id }];
      }),
    );
  }

  contents(): ReadonlyMap<string, string> {
    return (this.#contents ??= new Map([...this.#entries].map(([file, { id }]) => [file, id])));
  }

  modes(): FileModes {
    return fileModes([...this.#entries].map(([file, { mode }]) => [file, mode]));
  }

  linkAt(located: string): string {
    const { id } = this.#entries.get(located) as TreeEntry;
    return this.#reading(located, () => git(['cat-file', 'blob', id], { cwd: this.root }));
  }

  override has(path: string): boolean {
    return this.#find(this.locate(path)) !== undefined;
  }

  directory(): string {
    return (this.#directory ??= join(this.checkOut(), this.folder));
  }

  /** A new copy of the commit's files outside the repository. Returns its top folder. */
  checkOut(): string {
    const top = join(scratchFolder(), 'base');
    this.#writeTo(top);
    return top;
  }

  read(located: string): Buffer | undefined {
    const found = this.#find(located);
    if (!found) return undefined;
    const bytes = found.tree.#readFile(found);
    refuseIfHuge(located, bytes.length);
    return bytes;
  }

  protected list(): string[] {
    return [...this.#entries.keys()];
  }

  /** The submodule that would hold this file, if it is not checked out, as after a PR removes it. */
  protected absentSubmodule(located: string): string | undefined {
    return [...this.#entries].find(
      ([path, { mode }]) => mode === SUBMODULE && located.startsWith(`${path}/`) && !this.#submodule(path),
    )?.[0];
  }

  #find(located: string, followed = 0): FoundFile | undefined {
    const parts = located.split('/');
    for (let end = 1; end <= parts.length; end++) {
      const [file, rest] = [parts.slice(0, end).join('/'), parts.slice(end)];
      const entry = this.#entries.get(file);
      if (!entry) continue;
      if (entry.mode === SUBMODULE) {
        const submodule = rest.length > 0 ? this.#submodule(file) : undefined;
        return submodule && submodule.#find(rest.join('/'));
      }
      if (entry.mode !== SYMLINK) return rest.length === 0 ? { tree: this, file, id: entry.id } : undefined;
      const target = this.linkAt(file);
      const next = posix.join(...parts.slice(0, end - 1), target, ...rest);
      if (posix.isAbsolute(target) || !isInside(next) || followed > MAX_LINKS)
        throw outside(`The target of ${located}`);
      return this.#find(next, followed + 1);
    }
    return undefined;
  }

  /** At the commit that this one names, which a shallow clone of it has to fetch. */
  #submodule(path: string): CommitTree | undefined {
    if (this.#submodules.has(path)) return this.#submodules.get(path);
    const cwd = join(this.root, path);
    const { id } = this.#entries.get(path) as TreeEntry;
    const isCheckedOut = existsSync(join(cwd, '.git'));
    if (isCheckedOut && tryGit(['cat-file', '-e', id], { cwd }) === undefined) {
      const depth = tryGit(['rev-parse', '--is-shallow-repository'], { cwd }) === 'true' ? ['--depth=1'] : [];
      this.#reading(`the submodule ${path}`, () =>
        git(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, 'origin', id], { cwd }),
      );
    }
    const tree = isCheckedOut ? new CommitTree({ root: cwd, folder: '.' }, id) : undefined;
    this.#submodules.set(path, tree);
    return tree;
  }

  /** As a checkout of the commit would have it: git's filters turn an LFS pointer into the file, for one. */
  #readFile({ file, id }: FoundFile): Buffer {
    return this.#reading(file, () => {
      // In place, git would choose the filters by the PR's .gitattributes, and so hide a change to those.
      const bytes = hasSameAttributes(this.root, file, this.contents())
        ? this.#readInPlace(file, id)
        : this.#checkOutOne(file);
      return isLfsPointer(bytes) ? resolveLfsPointer(bytes, this.root) : bytes;
    });
  }

  #readInPlace(file: string, id: string): Buffer {
    const cwd = this.root;
    // Asking git takes a process for each file. One that git sees no change in is taken as it stands, unfiltered.
    const onDisk = readIfBlob(join(cwd, file), id);
    if (onDisk && !isLfsPointer(onDisk)) return onDisk;
    const show = (env: Record<string, string>) =>
      gitBytes(['cat-file', '--filters', `--path=${file}`, id], { cwd, env: { ...WITH_LFS, ...env } });
    try {
      return show({ GIT_NO_LAZY_FETCH: '1' });
    } catch {
      this.#fetchAround(file);
      return show({});
    }
  }

  #checkOutOne(file: string): Buffer {
    const top = scratchFolder();
    this.#fetchAround(file);
    this.#index.checkOut(top, ['--', file], { env: WITH_LFS });
    return readFileSync(join(top, file));
  }

  /** The next files are likely to be in the folders that the checkout has too. */
  #fetchAround(file: string): void {
    if (this.#fetched.has(file)) return;
    this.#fetch((other) => other === file || existsSync(join(this.root, posix.dirname(other))));
  }

  #fetch(isWanted: (file: string) => boolean): void {
    const wanted = [...this.#entries].filter(([file]) => isWanted(file));
    fetchMissing(this.root, this.commit, new Set(wanted.map(([, { id }]) => id)));
    for (const [file] of wanted) this.#fetched.add(file);
  }

  #writeTo(top: string): void {
    mkdirSync(join(top, this.folder), { recursive: true });
    this.#reading('the files', () => {
      this.#writeFilesTo(top);
    });
    for (const [path, { mode }] of this.#entries) {
      // The folder of one that is not checked out stays empty, for `setup` to fill.
      const submodule = mode === SUBMODULE ? this.#submodule(path) : undefined;
      if (submodule) submodule.#writeTo(join(top, path));
    }
  }

  #writeFilesTo(top: string): void {
    const cwd = this.root;
    this.#fetch(() => true);
    this.#index.checkOut(top, ['--all'], { env: WITHOUT_LFS });

    // What the workflow did not download for the PR, the base does not need either.
    const pointers = [...this.#entries]
      .filter(([file, { mode }]) => mode !== SYMLINK && holdsLfsPointer(join(top, file)))
      .map(([file]) => file)
      .filter((file) => !holdsLfsPointer(join(cwd, file)));
    if (pointers.length === 0) return;
    const input = pointers.map((file) => `${file}\0`).join('');
    this.#index.checkOut(top, ['--force', '-z', '--stdin'], { env: WITH_LFS, input });
    for (const file of pointers.map((pointer) => join(top, pointer)).filter(holdsLfsPointer))
      writeFileSync(file, resolveLfsPointer(readFileSync(file), cwd));
  }

  #reading<T>(what: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new EnvironmentError(
        `Git cannot read ${what} of commit ${shortCommit(this.commit)}. A partial clone, a shallow submodule and ` +
          `Git LFS fetch that from the remote, so check that git can reach it and has credentials. ${error.message}`,
      );
    }
  }
}
