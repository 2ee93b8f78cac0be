// The folder that an app works in. Each answer gets a copy, and so does each script that looks at the result.
import { constants, cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import type { WorkspaceChanges } from '../../core/workspace.ts';
import { scratchFolder } from '../../platform/files/scratch.ts';
import { isBelow } from '../../platform/git/folder.ts';
import type { Tree } from '../../platform/git/tree.ts';
import type { CodeContext } from '../apps/files.ts';
import { sharedFiles, sharePatterns } from '../apps/share.ts';
import type { AppSpec } from '../apps/spec.ts';
import { caseFilesOf } from './case-files.ts';
import { changesBetween } from './changes.ts';
import { makeRoom, writeContent } from './content.ts';
import { workspaceFiles } from './files.ts';

/** Undefined for an app that has none. Nothing is copied before the first use. */
export function openWorkspace(spec: AppSpec, context: CodeContext): Workspace | undefined {
  return spec.workspace !== undefined || context.installed ? new Workspace(spec, context) : undefined;
}

export class Workspace {
  readonly #spec: AppSpec;
  readonly #context: CodeContext;
  #scratch: string | undefined;
  #template: string | undefined;

  constructor(spec: AppSpec, context: CodeContext) {
    this.#spec = spec;
    this.#context = context;
  }

  get hasSkills(): boolean {
    return this.#context.installed !== undefined;
  }

  /** Does the work in a fresh copy with the case's files, and tells what it changed there. */
  edit<T>(fields: JsonObject, work: (folder: string) => Promise<T>): Promise<[T, WorkspaceChanges]> {
    return this.#inCopy(fields, async (folder) => {
      const done = await work(folder);
      return [done, await this.#inCopy(fields, (original) => changesBetween(original, folder))];
    });
  }

  /** Does the work in a copy with these changes made. A new answer takes this way too, so it scores as a stored one. */
  inResult<T>(
    fields: JsonObject,
    { files }: WorkspaceChanges,
    work: (folder: string) => Promise<T>,
  ): Promise<T> {
    return this.#inCopy(fields, (folder) => {
      const changes = Object.entries(files);
      for (const [path, content] of changes) if (!content) removeWithEmptyFolders(folder, path);
      for (const [path, content] of changes) if (content) writeContent(folder, path, content);
      return work(folder);
    });
  }

  async #inCopy<T>(fields: JsonObject, work: (folder: string) => T | Promise<T>): Promise<T> {
    const around = mkdtempSync(join((this.#scratch ??= scratchFolder()), 'case-'));
    // Under one name for every case and side, since an agent tells its model where it is.
    const folder = join(around, 'workspace');
    try {
      cpSync((this.#template ??= this.#build()), folder, COPYING);
      for (const [path, content] of Object.entries(caseFilesOf(fields))) writeContent(folder, path, content);
      return await work(folder);
    } finally {
      // What an app leaves read-only or locked must not cost the case its answer.
      await rm(around, { recursive: true, force: true }).catch(() => undefined);
    }
  }

  /** Taken once, so that what is written to the repository during the run changes nothing. */
  #build(): string {
    const [spec, context] = [this.#spec, this.#context];
    const { tree, head, installed } = context;
    const template = scratchFolder();
    const copy = (from: Tree, source: string, path: string) => {
      const place = join(from.directory(), from.fromConfig(source));
      // A sparse checkout lists files that are not there.
      if (!lstatSync(place, { throwIfNoEntry: false }))
        throw new UserError(`The workspace needs ${source}, which is not checked out.`);
      cpSync(place, makeRoom(template, path), { ...COPYING, filter: (each) => basename(each) !== '.git' });
    };
    for (const [path, { source }] of workspaceFiles(spec.workspace, tree, context.ignored))
      copy(tree, source, path);
    if (installed) for (const [path, { source }] of installed.files) copy(installed.tree, source, path);
    if (spec.workspace === undefined) return template;

    const folder = tree.locate(spec.workspace).replace(/\/$/, '');
    for (const source of sharedFiles(sharePatterns(spec, context), head).files) {
      const path = posix.relative(`/${folder}`, `/${source}`);
      if (isBelow(folder, source) && !existsSync(join(template, path))) copy(head, source, path);
    }
    return template;
  }
}

const COPYING = { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE };

/** As git does: a folder goes with its last file. */
function removeWithEmptyFolders(folder: string, path: string): void {
  makeRoom(folder, path);
  for (let above = posix.dirname(path); above !== '.'; above = posix.dirname(above)) {
    if (readdirSync(join(folder, above)).length > 0) return;
    rmSync(join(folder, above), { recursive: true });
  }
}
