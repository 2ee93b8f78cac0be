// The files from which a suite has copied its model, its prompt's path or its variables.
import { posix } from 'node:path';
import * as z from 'zod';
import { within, type DataFile } from '../../core/data-file.ts';
import type { Path } from '../../core/validate.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { entryPointNames } from '../../subjects/apps/entry-points.ts';
import { listOf, type AppSpec } from '../../subjects/apps/spec.ts';

export const COPIED_PARTS = ['model', 'prompt', 'vars'] as const;
export type CopiedPart = (typeof COPIED_PARTS)[number];

const filesSchema = z.union([z.string(), z.array(z.string())]).optional();

export const copiedFromSchema = z.strictObject({
  model: filesSchema.describe("The files that name the app's model and its settings."),
  prompt: filesSchema.describe("The files that name the prompt's file."),
  vars: filesSchema.describe('The files that hold the values of `vars`.'),
});
type CopiedFrom = z.infer<typeof copiedFromSchema>;

export interface Original {
  part: CopiedPart;
  file: string;
  /** The top-level key of a YAML or JSON file, if the whole of it was copied. */
  key: string | undefined;
  /** Empty if this side has no such file. */
  text: string;
}

export interface Originals {
  files: Original[];
  /** The texts of the suite's adapters, which may hold a copy too. */
  adapters: string[];
}

/** It reads what either side lists, so that a PR cannot hide a change by shortening the list. */
export function readOriginals(
  { data, tree }: { data: DataFile; tree: Tree },
  path: Path,
  { own, other, code }: { own?: CopiedFrom; other?: CopiedFrom; code?: AppSpec },
): Originals {
  const files = COPIED_PARTS.flatMap((part) =>
    [...new Set([...listOf(own?.[part]), ...listOf(other?.[part])])].map((entry) => {
      const [, file = entry, key] = /^(.+\.(?:ya?ml|json))#(.+)$/i.exec(entry) ?? [];
      const isNeeded = tree.commit === undefined && listOf(own?.[part]).includes(entry);
      const read = () => (isNeeded || tree.has(file) ? tree.text(file) : '');
      return { part, file, key, text: within(data, [...path, 'copied-from', part], read) };
    }),
  );
  const adapters = code && files.length > 0 ? entryPointNames(code) : [];
  return {
    files,
    adapters: adapters
      .filter((name) => tree.contents().has(posix.join(tree.folder, name)))
      .map((name) => tree.text(name)),
  };
}
