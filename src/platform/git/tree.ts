import { posix } from 'node:path';
import picomatch from 'picomatch';
import { UserError } from '../../core/errors.ts';
import { inMib, LIMITS } from '../../core/limits.ts';
import { shortCommit } from '../../core/text.ts';
import { decode } from '../files/decode.ts';
import type { FileModes } from './git.ts';

/** One side's files: the working tree or a commit. Paths are relative to the config file's folder. */
export abstract class Tree {
  /** The working tree's top folder on disk. */
  readonly root: string;
  /** The config file's folder, relative to the root. */
  readonly folder: string;
  /** Undefined for the working tree. */
  abstract readonly commit: string | undefined;
  readonly #texts = new Map<string, string>();

  constructor(root: string, folder: string) {
    this.root = root;
    this.folder = folder;
  }

  /** Git's id for the content of every file that is not ignored, by path from the root. */
  abstract contents(): ReadonlyMap<string, string>;

  /** Which of those are symbolic links, programs or submodules. */
  abstract modes(): FileModes;

  /** The target of a symbolic link, as written. */
  abstract linkAt(located: string): string;

  /** The config file's folder on disk. A commit is checked out outside the repository on first use. */
  abstract directory(): string;

  /** By path from the root. Undefined if there is no such file. */
  abstract read(located: string): Buffer | undefined;

  /** At least the files below a folder, by path from the root. */
  protected abstract list(folder: string): string[];

  /** The path from the root. Refuses one that leaves the repository. */
  locate(path: string): string {
    const slashed = path.replaceAll('\\', '/');
    if (/^(\/|[a-z]:\/)/i.test(slashed)) throw outside(path);
    const located = posix.join(this.folder, slashed);
    if (!isInside(located)) throw outside(path);
    return located;
  }

  /** The reverse of `locate`. */
  fromConfig(located: string): string {
    return posix.relative(`/${this.folder}`, `/${located}`);
  }

  /** Like `locate`, for a glob: brackets and the like in the name of the config's folder are only text. */
  locatePattern(pattern: string): string {
    this.locate(pattern);
    return posix.join(this.folder.replace(/[*?!+@|()[\]{}]/g, '\\$&'), pattern.replaceAll('\\', '/'));
  }

  has(path: string): boolean {
    return this.read(this.locate(path)) !== undefined;
  }

  bytes(path: string): Buffer {
    const located = this.locate(path);
    const bytes = this.read(located);
    if (bytes) return bytes;
    const where = this.commit === undefined ? '' : ` in commit ${shortCommit(this.commit)}`;
    throw new UserError(`There is no file ${located}${where}. Paths are relative to the config file.`);
  }

  text(path: string): string {
    const text = this.#texts.get(path) ?? decode(this.bytes(path), this.locate(path));
    this.#texts.set(path, text);
    return text;
  }

  /** The matching files, sorted. */
  glob(pattern: string): string[] {
    const located = this.locatePattern(pattern);
    const matches = picomatch(located);
    return this.list(picomatch.scan(located, { unescape: true }).base)
      .filter((file) => matches(file))
      .map((file) => this.fromConfig(file))
      .sort();
  }
}

/** Git's own folder counts as outside: it can hold a token. */
export function isInside(located: string): boolean {
  const parts = located.split('/');
  return (
    !posix.isAbsolute(located) && parts[0] !== '..' && !parts.some((part) => part.toLowerCase() === '.git')
  );
}

export function outside(path: string): UserError {
  return new UserError(
    `${path} is outside the repository. Use a path to a file inside, relative to the config file.`,
  );
}

export function refuseIfHuge(file: string, size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new UserError(`The file is over the limit of ${inMib(LIMITS.fileBytes)}. Split it.`, { file });
}

/** The most symbolic links that one path may lead through, as on Linux. */
export const MAX_LINKS = 40;
