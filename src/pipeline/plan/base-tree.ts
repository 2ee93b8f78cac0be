import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Notes } from '../../answers/notes.ts';
import { UserError } from '../../core/errors.ts';
import { CommitTree } from '../../platform/git/commit-tree.ts';
import type { Tree } from '../../platform/git/tree.ts';
import type { WorkingTree } from '../../platform/git/working-tree.ts';
import { notedVersion } from './generated-files.ts';

/** The base's config is sound, and names a file that no commit holds. */
export class NotInGit extends UserError {}

/** What a repository says about itself, from which no prompt is generated. */
const ABOUT_THE_PROJECT =
  /^(\.github\/)?(README|CHANGELOG|CHANGES|CONTRIBUTING|LICEN[CS]E|NOTICE|AUTHORS|SECURITY|CODE_OF_CONDUCT|CODEOWNERS)(\.(md|rst|txt))?$/i;

/**
 * The base's files. One that git ignores would otherwise make the base look invalid in every PR, and the check
 * would pass for ever with nothing compared.
 */
export class BaseTree extends CommitTree {
  readonly #head: WorkingTree;
  readonly #caseFiles: string[];
  readonly #notes: Notes | undefined;
  readonly #generated = new Map<string, Buffer>();

  /** `caseFiles` are the PR's, by path from the root. As part of the criteria they serve the base too. */
  constructor(
    place: Pick<Tree, 'root' | 'folder'>,
    commit: string,
    head: WorkingTree,
    caseFiles: string[],
    notes?: Notes,
  ) {
    super(place, commit);
    this.#head = head;
    this.#caseFiles = caseFiles;
    this.#notes = notes;
  }

  override bytes(path: string): Buffer {
    if (this.has(path)) return super.bytes(path);
    const file = this.locate(path);
    const submodule = this.absentSubmodule(file);
    if (submodule !== undefined)
      throw new NotInGit(`The base has this file in the submodule ${submodule}, which is not checked out.`, {
        file,
      });

    const fromHead = this.#head.fromConfig(file);
    const current = this.#head.has(fromHead) ? this.#head.bytes(fromHead) : undefined;
    const untracked = this.#head.tracks(file) ? undefined : current;
    if (untracked && this.#caseFiles.includes(file)) return untracked;
    const generated =
      (this.#notes && notedVersion(this.#notes, this.commit, file, current)) ??
      (this.#leavesGeneratorsAlone() ? untracked : undefined);
    if (generated) {
      this.#generated.set(file, generated);
      return generated;
    }
    if (!untracked) return super.bytes(path);
    throw new NotInGit(
      `Git ignores this file or does not track it, and the base's version was not recorded. Run "record" on the ` +
        'base commit with the file in place, commit the file or, if it is a prompt, build it in code: prompt: { command: … }.',
      { file },
    );
  }

  /** With the generated files that the base's config names, such as a compiled script. */
  override checkOut(): string {
    const top = super.checkOut();
    for (const [file, bytes] of this.#generated) {
      mkdirSync(dirname(join(top, file)), { recursive: true });
      writeFileSync(join(top, file), bytes);
    }
    return top;
  }

  /** With no tracked change at all, the generated file itself is what somebody is trying out. */
  #leavesGeneratorsAlone(): boolean {
    const [before, after] = [this.contents(), this.#head.contents()];
    const tracked = [...after.keys()].filter((file) => this.#head.tracks(file));
    const changed = [...before.keys(), ...tracked].filter((file) => before.get(file) !== after.get(file));
    return changed.length > 0 && changed.every((file) => ABOUT_THE_PROJECT.test(file));
  }
}
