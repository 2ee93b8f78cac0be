import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { info } from '@actions/core';
import { entryOf, type Baseline } from '../../commands/record/baselines/baseline.ts';
import { readBaseline, writeBaseline, type Shelf } from '../../commands/record/baselines/branch.ts';
import { inMib, MIB } from '../../core/limits.ts';
import type { Result } from '../../core/result/result.ts';
import { scratchFolder } from '../../platform/files/scratch.ts';
import { git } from '../../platform/git/git.ts';
import { isDefaultBranch } from './event.ts';
import { filesIn, folderOf, nameOf } from './folders.ts';
import { orWarn, warn } from './log.ts';
import type { Privacy } from './privacy.ts';
import { remoteOf } from './remote.ts';
import type { Step } from './step.ts';

/** GitHub refuses a file of over 100 MB. */
const MAX_BYTES = 90 * MIB;

/** The input `baseline-branch`. Trouble with the branch costs calls or a trend, and never the verdict. */
export class BaselineBranch {
  /** Where `read` puts the branch's answers. */
  readonly store: string;
  /** Where `record` puts the answers that `write` takes. */
  readonly exported: string;
  readonly #step: Step;
  readonly #branch: string;
  readonly #privacy: Privacy;

  constructor(step: Step, branch: string, privacy: Privacy) {
    this.#privacy = privacy;
    this.#step = step;
    this.#branch = branch;
    this.store = folderOf(step.config, 'branch');
    this.exported = folderOf(step.config, 'export');
  }

  async read(): Promise<Baseline[] | undefined> {
    rmSync(this.exported, { recursive: true, force: true });
    return orWarn(`read the branch ${this.#branch}`, () => readBaseline(this.#shelf(), resolve(this.store)));
  }

  async write(result: Result): Promise<void> {
    if (result.verdict === 'error') return;
    if (!isDefaultBranch()) {
      info(`Only the default branch's baselines are kept on ${this.#branch}.`);
      return;
    }
    await orWarn(`write the branch ${this.#branch}, which needs "contents: write"`, async () => {
      const [commit = '', seconds] = git(['show', '--no-patch', '--format=%H %ct'], this.#step).split(' ');
      // A commit dated in the future would stay the newest.
      const at = new Date(Math.min(Number(seconds) * 1000, Date.now()));
      // An empty store also takes away the answers from before the data was private.
      const store = (await this.#privacy.mayShare(result)) ? this.#storeIfItFits() : scratchFolder();
      await writeBaseline(this.#shelf(), entryOf(result, commit, at), store);
    });
  }

  #storeIfItFits(): string | undefined {
    const bytes = filesIn(this.exported).reduce((sum, { size }) => sum + size, 0);
    if (bytes <= MAX_BYTES) return resolve(this.exported);
    warn(`The baseline's answers take over ${inMib(MAX_BYTES)}, so the branch gets only its metrics.`);
    return undefined;
  }

  #shelf(): Shelf {
    const { cwd, token, config } = this.#step;
    return { ...remoteOf(cwd, token), branch: this.#branch, name: nameOf(config) };
  }
}
