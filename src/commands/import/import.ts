import { existsSync, lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { stringify } from 'yaml';
import { readConfig } from '../../pipeline/config/config.ts';
import { isCode } from '../../pipeline/config/subject.ts';
import { loadSuite } from '../../pipeline/config/suite.ts';
import { UserError } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import { DEFAULT_CONFIG } from '../job/options.ts';
import { planAlone } from '../../pipeline/plan/alone.ts';
import { WorkingTree } from '../../platform/git/working-tree.ts';
import { convertConfig, YAML_STYLE } from './config.ts';
import { PromptfooSource, slug, type Dropped } from './source.ts';

export interface Imported {
  /** The config first. Empty if nothing could be carried over. */
  written: string[];
  dropped: Dropped[];
  /** What came over with a difference. */
  notes: string[];
  /** Why the new config does not load, and what to do. */
  fault?: string;
}

/** Writes the equivalent of a promptfoo config: to the file or folder `to`, or else beside it. Overwrites nothing. */
export async function importPromptfoo(file: string, { to }: { to?: string } = {}): Promise<Imported> {
  if (!existsSync(file))
    throw new UserError(`There is no file ${file}. Name promptfoo's config, such as promptfooconfig.yaml.`);
  if (!/\.(ya?ml|json)$/i.test(file))
    throw new UserError(`Cannot import ${file}. Save the config as YAML or JSON first.`);
  const target = targetOf(to ?? dirname(file));
  const folder = basename(target) === DEFAULT_CONFIG ? 'imported' : `imported-${slug(parse(target).name)}`;
  const source = new PromptfooSource(file, resolve(target), folder);
  const original = source.data(basename(file));
  if (!original.keys.some((key) => ['prompts', 'providers', 'targets'].includes(key)))
    throw new UserError(
      'This is not a promptfoo config: it has no prompts and no providers.',
      original.place,
    );

  const config = convertConfig(original, basename(file), source);
  if (!config) return { written: [], dropped: source.dropped, notes: [] };
  const heading = [
    `Imported from ${basename(file)}. Its prompts, providers and tests were copied, so edit the copies from now on.`,
    'When you delete it, delete each `copied-from` here too.',
    original.get('description').text ?? [],
    ...source.notes,
  ].flat();
  const comment = heading.join('\n').trim().replace(/^/gm, '# ');
  const written = writeNew([
    [target, `${comment}\n${stringify(config, YAML_STYLE)}`],
    ...[...source.files].map(([name, content]): [string, string] => [join(dirname(target), name), content]),
  ]);
  return { written, dropped: source.dropped, notes: [...source.notes], fault: await faultIn(target) };
}

function targetOf(to: string): string {
  const isFolder = statSync(to, { throwIfNoEntry: false })?.isDirectory() ?? !/\.ya?ml$/i.test(to);
  return isFolder ? join(to, DEFAULT_CONFIG) : to;
}

function writeNew(files: [path: string, content: string][]): string[] {
  const taken = files.find(([path]) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken)
    throw new UserError(
      `${taken[0]} is already there, so nothing was written. Move it, or choose another place with --to.`,
    );
  return files.map(([path, content]) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: 'wx' });
    return path;
  });
}

/** Loads what was written, so that a fault shows now and not in the first pull request. */
async function faultIn(target: string): Promise<string | undefined> {
  const head = new WorkingTree(resolve(target));
  try {
    const config = readConfig(basename(target), head);
    for (const [name, { app, model, prompt }] of Object.entries(config.spec.suites)) {
      if (!app && !(model && prompt)) {
        const advice = model
          ? 'Give it a "prompt".'
          : 'Give it a "model" such as openai:gpt-6-luna, or an "app".';
        throw new UserError(
          `No ${model ? 'prompt' : 'provider'} came over for "${name}". ${advice}`,
          config.data.place(['suites', name]),
        );
      }
      const suite = await loadSuite(config, name, { head });
      // Planning would run a prompt's code, and importing runs none.
      const unrun = { ...suite.subject, request: (fields: JsonObject) => ({ messages: [], fields }) };
      await planAlone(isCode(prompt) ? { ...suite, subject: unrun } : suite, new AbortController().signal);
    }
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
