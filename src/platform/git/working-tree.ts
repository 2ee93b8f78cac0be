import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { gitRecords, tryGit, type FileModes } from './git.ts';
import { takeSnapshot, type Snapshot } from './snapshot.ts';
import { isInside, outside, refuseIfHuge, Tree } from './tree.ts';

export class WorkingTree extends Tree {
  readonly commit = undefined;
  readonly isRepository: boolean;
  readonly #head: string | undefined;
  readonly #index: string | undefined;
  readonly #used = new Set<string>();
  #snapshot: Snapshot | undefined;

  /** Outside git, the root is the current folder if the config is below it, or else the config's folder. */
  constructor(configFile: string) {
    const folder = realpathSync(dirname(configFile));
    // With no commit yet, git prints the two paths and exits with 1.
    const args = ['rev-parse', '--show-toplevel', '--git-path', 'index', '--verify', '--quiet', 'HEAD'];
    const [top, index, head] = tryGit(args, { cwd: folder, emptyStatus: 1 })?.split('\n') ?? [];
    const root = realpathSync(top ?? (isInside(pathFrom(process.cwd(), folder)) ? process.cwd() : folder));
    super(root, pathFrom(root, folder) || '.');
    this.isRepository = top !== undefined;
    this.#head = head;
    this.#index = index && resolve(folder, index);
  }

  /** The commit that is checked out, if any. */
  head(): string | undefined {
    return this.#head;
  }

  override bytes(path: string): Buffer {
    this.#used.add(this.locate(path));
    return super.bytes(path);
  }

  /** The files that have been read so far and that no commit holds, by path from the root. */
  untrackedFilesUsed(): [file: string, bytes: Buffer][] {
    return [...this.#used]
      .filter((file) => !this.tracks(file))
      .flatMap((file) => {
        const bytes = this.read(file);
        return bytes ? [[file, bytes] as [string, Buffer]] : [];
      });
  }

  directory(): string {
    return join(this.root, this.folder);
  }

  contents(): ReadonlyMap<string, string> {
    return this.snapshot().contents;
  }

  modes(): FileModes {
    return this.snapshot().modes;
  }

  linkAt(located: string): string {
    const file = join(this.root, located);
    // Where the system has no links, git writes the target into a plain file.
    return lstatSync(file).isSymbolicLink() ? readlinkSync(file) : readFileSync(file, 'utf8');
  }

  /** Whether git has been told about this file, by path from the root. */
  tracks(file: string): boolean {
    const { contents, untracked, submodules } = this.snapshot();
    if (contents.has(file)) return !untracked.has(file);
    const submodule = submodules.find((folder) => file.startsWith(`${folder}/`));
    if (submodule === undefined) return false;
    const args = [
      '--literal-pathspecs',
      'ls-files',
      '--recurse-submodules',
      '--',
      file.slice(submodule.length + 1),
    ];
    return Boolean(tryGit(args, { cwd: join(this.root, submodule) }));
  }

  /** Taken once, so that what an app writes during the run changes nothing. */
  snapshot(): Snapshot {
    return (this.#snapshot ??= takeSnapshot(this.root, this.#index, this.head()));
  }

  read(located: string): Buffer | undefined {
    const file = join(this.root, located);
    if (!existsSync(file)) return undefined;
    if (!isInside(pathFrom(this.root, realpathSync(file)))) throw outside(`The target of ${located}`);
    const status = statSync(file);
    if (!status.isFile()) return undefined;
    refuseIfHuge(located, status.size);
    return readFileSync(file);
  }

  protected list(folder: string): string[] {
    if (this.isRepository) {
      const files = gitRecords(['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
        cwd: this.root,
      });
      return [...new Set(files)].filter(
        (file) => file.startsWith(folder) && existsSync(join(this.root, file)),
      );
    }
    const start = join(this.root, folder);
    if (!statSync(start, { throwIfNoEntry: false })?.isDirectory()) return existsSync(start) ? [folder] : [];
    return readdirSync(start, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory())
      .map((entry) => pathFrom(this.root, join(entry.parentPath, entry.name)));
  }
}

function pathFrom(root: string, path: string): string {
  return relative(root, path).split(sep).join('/');
}
