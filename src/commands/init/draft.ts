// What `init` has read, and what it would write.
import { posix } from 'node:path';
import { Scalar, stringify } from 'yaml';
import type { CopiedPart } from '../../pipeline/config/originals.ts';
import { PLACEHOLDER } from '../../pipeline/config/placeholders.ts';
import type { ProviderName } from './providers.ts';
import type { DataSet } from './repository/data-sets.ts';
import type { ModelUse } from './repository/model-use.ts';
import type { PackageSetup } from './repository/packages.ts';
import type { Repository } from './repository/repository.ts';

export interface Scan {
  repository: Repository;
  use: ModelUse;
  dataSets: DataSet[];
  /** The one that the user named. */
  model: string | undefined;
}

export interface ProjectDraft {
  /** The config's folder, from the current one. */
  folder: string;
  /** The config's text, below its header. Undefined if the config is there already. */
  config: string | undefined;
  /** By path from the config's folder. */
  files: Record<string, string>;
  /** What was decided, and on what grounds. */
  notes: string[];
  /** What the user must do, beside filling in placeholders. */
  todo?: string[];
  /** Those that the user's code calls. The config shows the rest. */
  providers?: ProviderName[];
  /** For a suite that runs the user's code. */
  setup?: PackageSetup;
}

export interface SuiteDraft extends Omit<ProjectDraft, 'config'> {
  name: string;
  settings: Record<string, unknown>;
  /** If a check needs one. */
  judge?: unknown;
}

/** The suites must share a folder. */
export function projectOf(...suites: [SuiteDraft, ...SuiteDraft[]]): ProjectDraft {
  const config = {
    judge: suites.find(({ judge }) => judge !== undefined)?.judge,
    suites: Object.fromEntries(suites.map(({ name, settings }) => [name, settings])),
  };
  return {
    ...suites[0],
    config: stringify(config, { lineWidth: 0, aliasDuplicateObjects: false }),
    files: Object.fromEntries(suites.flatMap(({ files }) => Object.entries(files))),
    notes: [...new Set(suites.flatMap(({ notes }) => notes))],
  };
}

/** A value with a comment beside it. */
export function noted(value: string, comment: string): Scalar {
  return Object.assign(new Scalar(value), { comment: ` ${comment.replace(/\s/g, ' ')}` });
}

/** A value that the user must give. */
export const missing = (what: string): string => `${PLACEHOLDER} ${what}`;

/** A value that the user must confirm. */
export const guess = (value: string): Scalar =>
  noted(missing(value), 'a guess: if it is right, delete the TODO');

export const guessUnless = (isSure: boolean, value: string): unknown => (isSure ? value : guess(value));

/** A suite's `copied-from`. Undefined if no part has an original. */
export function copiedFrom(
  folder: string,
  parts: Partial<Record<CopiedPart, (string | undefined)[]>>,
): unknown {
  const entries = Object.entries(parts).flatMap(([part, files]) => {
    const paths = [...new Set(files)]
      .filter((file) => file !== undefined)
      .map((file) => pathFrom(folder, file));
    return paths.length === 0 ? [] : [[part, paths.length === 1 ? paths[0] : paths] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A path from the current folder, as a config in `folder` has it. */
export const pathFrom = (folder: string, path: string): string =>
  posix.relative(`/${folder}`, `/${path}`) || '.';

export const suiteName = (text: string): string =>
  text
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase() || 'prompt';
