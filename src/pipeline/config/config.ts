import { parseYaml, within, type DataFile } from '../../core/data-file.ts';
import { UserError } from '../../core/errors.ts';
import { isObject } from '../../core/json.ts';
import { suggest } from '../../core/text.ts';
import { InvalidValue, validate, type Path } from '../../core/validate.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { modelSchema, type ModelSpec } from '../../subjects/models/spec.ts';
import { isTextInCase } from './cases/records.ts';
import { refusePlaceholderSettings } from './placeholders.ts';
import { configSchema, type ConfigSpec, type ModelRef } from './schema.ts';
import { withSkillSuites } from './skills/expand.ts';

/** One side's config file: valid in form, with none of the files that it names read yet. */
export interface Config {
  /** The file's name in the tree's folder. */
  name: string;
  tree: Tree;
  data: DataFile;
  spec: ConfigSpec;
  /** The suites as the file has them, where one with `skills` has given way to its parts. */
  written?: ConfigSpec['suites'];
}

export function readConfig(name: string, tree: Tree): Config {
  const data = parseConfig(name, tree);
  if (!isObject(data.value)) {
    throw new UserError(
      'The config must be a mapping that holds `suites`. `prompt-ratchet init` writes one.',
      data.place([]),
    );
  }
  // A base's placeholders must not hold back the PR that fills them in.
  if (tree.commit === undefined) refusePlaceholderSettings(data);
  return withSkillSuites<Config>({
    name,
    tree,
    data,
    spec: within(data, [], () => validate(configSchema, data.value)),
  });
}

export function parseConfig(name: string, tree: Tree): DataFile {
  return parseYaml(tree.text(name), tree.locate(name), isText);
}

function isText([top, , key, ...rest]: Path): boolean {
  if (top !== 'suites') return false;
  if (key === 'checks') return isTextInCase([key, ...rest]);
  return (key === 'cases' || key === 'vars' || key === 'columns') && isTextInCase(rest);
}

/** The suites that were asked for, or all. */
export function chosenSuites({ spec }: Config, wanted: string[]): string[] {
  const names = Object.keys(spec.suites);
  const isCalled = (name: string, given: string) => name === given || spec.suites[name]?.part?.of === given;
  const unknown = wanted.find((given) => !names.some((name) => isCalled(name, given)));
  if (unknown !== undefined)
    throw new UserError(`There is no suite "${unknown}". ${suggest(unknown, names)}`);
  return names.filter((name) => wanted.length === 0 || wanted.some((given) => isCalled(name, given)));
}

/** A model's settings and, if they stand under `models`, where. */
export function findModel({ spec }: Config, ref: ModelRef): { spec: ModelSpec; path?: Path } {
  if (typeof ref !== 'string') return { spec: ref };
  const models = spec.models ?? {};
  const named = Object.hasOwn(models, ref) ? models[ref] : undefined;
  if (typeof named === 'object') return { spec: named, path: ['models', ref] };
  const use = named ?? ref;
  if (modelSchema.shape.use.safeParse(use).success)
    return { spec: { use }, path: named ? ['models', ref] : undefined };
  const names = Object.keys(models);
  const remedy = `Write provider:model, such as openai:${use}. ${names.length > 0 && !named ? suggest(use, names) : ''}`;
  throw new InvalidValue(`"${use}" names no model. ${remedy.trim()}`);
}

/**
 * The base's model at the price that the PR's config gives it: as the suite's own model, under the same name, or
 * anywhere. A model that the PR's config no longer has keeps the base's price.
 */
export function repriced(
  base: ModelSpec,
  ref: ModelRef,
  head: Config,
  own: { ref?: ModelRef; use?: string },
): ModelSpec {
  const { models = {} } = head.spec;
  const sameName = typeof ref === 'string' ? models[ref] : undefined;
  const priced = Object.values(models).filter((model) => typeof model === 'object' && model.price);
  // The suite's own model may take its name from the prompt file.
  const called = own.use === undefined ? [] : { ...(own.ref && findModel(head, own.ref).spec), use: own.use };
  const specs = [called, sameName ?? [], priced].flat().map((each) => findModel(head, each).spec);
  const match = specs.find(({ use }) => use === base.use);
  if (!match) return base;
  const spec = { ...base, price: match.price };
  if (!match.price) delete spec.price;
  return spec;
}
