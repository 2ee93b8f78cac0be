import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../files/scratch.ts';
import { git, type GitOptions } from './git.ts';

/** With an index and a work tree of its own, git applies the commit's .gitattributes and changes nothing of the user's. */
export class CommitIndex {
  readonly #root: string;
  readonly #commit: string;
  #file = '';

  constructor(root: string, commit: string) {
    this.#root = root;
    this.#commit = commit;
  }

  /** `args` tell `git checkout-index` which files to write below `top`. */
  checkOut(top: string, args: string[], { env, input }: Omit<GitOptions, 'cwd'>): void {
    const options = { cwd: this.#root, input, env: { ...env, GIT_INDEX_FILE: this.#made() } };
    git([`--work-tree=${top}`, 'checkout-index', ...args], options);
  }

  /** Git would take an index that a clean-up has removed for an empty one. */
  #made(): string {
    if (existsSync(this.#file)) return this.#file;
    this.#file = join(scratchFolder(), 'index');
    const env = { GIT_INDEX_FILE: this.#file };
    git(['read-tree', '--no-sparse-checkout', this.#commit], { cwd: this.#root, env });
    return this.#file;
  }
}
