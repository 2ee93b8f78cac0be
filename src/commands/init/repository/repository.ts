// The files that `init` looks at. They are only ever read.
import { posix } from 'node:path';
import { isFaultOfFiles } from '../../../core/errors.ts';
import { decode } from '../../../platform/files/decode.ts';
import type { WorkingTree } from '../../../platform/git/working-tree.ts';

const NOT_OWN =
  /(^|\/)(node_modules|\.?venv|site-packages|vendor|third[_-]party|dist|build|\.next|\.prompt-ratchet)\/|\.(min\.js|d\.ts)$/;
const CODE = /\.(py|[cm]?[jt]sx?|go|rb|java|kt|cs|rs|php|swift)$/;
const TEST = /(^|\/)(test_[^/]*\.py|[^/]*_test\.(py|go)|[^/]*\.(test|spec|eval)\.[cm]?[jt]sx?)$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|__mocks__|fixtures|testdata)\//;
const EVAL_WORD = /(^|[/._-])(evals?|evaluations?|evaluators?)(?=[/._-]|$)/i;
const DOCS = /(^|\/)(docs?|documentation|wiki|blog|website)\//i;
const EXAMPLES = /(^|\/)(examples?|samples?|demos?|benchmarks?|scripts|tutorials?|\.[^/]+)\//i;
/** A longer file is generated, or is data. */
const MAX_TEXT_BYTES = 500_000;

export const isPython = (file: string): boolean => file.endsWith('.py');
export const isScript = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file);
export const isTest = (file: string): boolean => TEST.test(file);
export const isAmongTests = (file: string): boolean => isTest(file) || TEST_FOLDER.test(file);
export const isAmongEvals = (file: string): boolean => EVAL_WORD.test(file);
export const isAmongDocs = (file: string): boolean => DOCS.test(file);
/** It shows or serves the product, and is not what ships. */
export const isAside = (file: string): boolean => isAmongDocs(file) || EXAMPLES.test(file);

/** The file's folder and those above it, up to and with the current one. */
export function foldersAbove(file: string): string[] {
  const folder = posix.dirname(file);
  return folder === '.' ? ['.'] : [folder, ...foldersAbove(folder)];
}

/** How many folders deep two files' paths agree. */
export function sharedDepth(a: string, b: string): number {
  const others = foldersAbove(b);
  return foldersAbove(a).filter((folder) => others.includes(folder)).length - 1;
}

/** Paths are from the current folder. */
export class Repository {
  readonly tree: WorkingTree;
  /** Those in or below the current folder, sorted. */
  readonly files: string[];
  readonly code: string[];
  readonly #texts = new Map<string, string>();

  constructor(tree: WorkingTree) {
    this.tree = tree;
    this.files = [...tree.contents().keys()]
      .map((file) => tree.fromConfig(file))
      .filter((file) => !file.startsWith('../') && !NOT_OWN.test(file))
      .sort();
    this.code = this.files.filter((file) => CODE.test(file));
  }

  /** Empty if the file is missing, huge or outside the repository. */
  text(file: string): string {
    const text = this.#texts.get(file) ?? this.#read(file);
    this.#texts.set(file, text);
    return text;
  }

  #read(file: string): string {
    try {
      const bytes = this.tree.bytes(file);
      return bytes.length > MAX_TEXT_BYTES ? '' : decode(bytes, file);
    } catch (error) {
      if (isFaultOfFiles(error)) return '';
      throw error;
    }
  }
}
