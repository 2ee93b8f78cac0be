// From a test's `vars` to the fields of one or more cases.
import { UserError } from '../../core/errors.ts';
import { asText, isObject, type Json } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { count } from '../../core/text.ts';
import { hasOwnMeaning } from '../../pipeline/config/cases/field-names.ts';
import type { Variable, Variables } from './nunjucks.ts';
import type { SourceItem, PromptfooSource } from './source.ts';

export interface VarValue {
  /** As promptfoo would use it. */
  value: Json;
  /** The file that holds it, from the new config. */
  file?: string;
  /** The image or the code that an adapter loads it from, from the old config. */
  loadedFrom?: string;
  /** The image that the case attaches for it, from the new config. */
  image?: string;
  item: SourceItem;
}

export type VarCombination = Map<string, VarValue>;

const CODE = /\.([cm]?[jt]s|py)$/i;
const IMAGE = /\.(jpe?g|png|gif|webp)$/i;
const NOT_TEXT = /\.(pdf|svg|bmp|tiff?|mp[34]|wav|ogg|m4a|flac|webm|mov|avi)$/i;

/** A list of texts, or a glob, gives one combination for each of its members. */
export function combinationsOf(
  vars: Map<string, SourceItem>,
  expands: boolean,
  source: PromptfooSource,
): VarCombination[] {
  let combinations: VarCombination[] = [new Map<string, VarValue>()];
  for (const [name, item] of vars) {
    const isChoice = expands && Array.isArray(item.value) && typeof item.value[0] === 'string';
    const choices = (isChoice ? item.items : [item]).flatMap((each) =>
      source.carry(`variable ${name}`, each, () => valuesOf(each, source)),
    );
    if (combinations.length * choices.length > LIMITS.cases)
      throw new UserError(`Its lists make more than ${count(LIMITS.cases, 'case')}.`);
    combinations = combinations.flatMap((combination) =>
      choices.map((choice) => new Map(combination).set(name, choice)),
    );
  }
  return combinations.map((combination) => withReferences(combination, source));
}

function valuesOf(item: SourceItem, source: PromptfooSource): VarValue[] {
  const { text, value = '' } = item;
  if (text === undefined && JSON.stringify(value).includes('"file://'))
    throw new UserError('A file is read only as a whole value. Its tests are left out.');
  if ([value].flat().some((each) => isObject(each) && Object.keys(each).join() === 'file'))
    throw new UserError("A case reads { file } as that file's text. Rename the key. Its tests are left out.");
  if (text === undefined) return [{ value, item }];
  if (text.startsWith('package:') || (text.startsWith('file://') && NOT_TEXT.test(text)))
    throw new UserError(
      'A variable is read from text, your own code, or a PNG, JPEG, GIF or WebP. Its tests are left out.',
    );
  if (!text.startsWith('file://')) return [{ value: text.replace(/\n$/, ''), item }];
  return source.paths(text).map((path) => {
    const loaded = { value: `file://${path}`, loadedFrom: path, item };
    if (CODE.test(path)) return loaded;
    if (IMAGE.test(path)) return { ...loaded, image: source.link(path) };
    if (/\.ya?ml$/.test(path)) return { value: asText(source.data(path).value), item };
    return { value: source.tree.text(path).trim(), file: source.link(path), item };
  });
}

/** promptfoo fills in the variables that a value mentions. Here values are verbatim, so that is done now. */
function withReferences(combination: VarCombination, source: PromptfooSource): VarCombination {
  const fill = (text: string, seen: string[]): string =>
    text.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, name: string) => {
      const { value, loadedFrom } = combination.get(name) ?? {};
      return value === undefined ||
        loadedFrom ||
        typeof value === 'object' ||
        seen.includes(name) ||
        seen.length > 5
        ? whole
        : fill(String(value), [...seen, name]);
    });
  return new Map(
    [...combination].map(([name, given]) => {
      if (typeof given.value !== 'string') return [name, given];
      const value = fill(given.value, [name]);
      const rest = [...value.matchAll(/\{\{-?\s*(\w+).*?\}\}|\{%.*?%\}|\{#.*?#\}/gs)].find(
        ([, root]) => root === undefined || root === 'env' || combination.has(root),
      );
      const { item } = given;
      if (rest)
        source.drop(
          `${rest[0]} in variable ${name}`,
          item.place,
          'A value is no template, so this is now plain text.',
        );
      if (value === given.value) return [name, given];
      if (given.file)
        source.drop(
          `the link to ${given.file}`,
          item.place,
          'It holds variables, so each case has its own filled-in copy.',
        );
      return [name, { value, item }];
    }),
  );
}

/** What is known about each variable. One whose name has another meaning in a case gets `var_` before it. */
export function describeVariables(combinations: VarCombination[]): Variables {
  const variables = new Map<string, Variable>();
  for (const [name, { value, file, loadedFrom, image }] of combinations.flatMap((combination) => [
    ...combination,
  ])) {
    const variable = variables.get(name) ?? { name, values: [], isFile: false };
    variable.values.push(value);
    variable.isFile ||= file !== undefined;
    if (loadedFrom) (variable.loadedFrom ??= []).push(loadedFrom);
    if (image) variable.isImage = true;
    variables.set(name, variable);
  }
  for (const variable of variables.values())
    if (clashes(variable, combinations.length)) variable.name = `var_${variable.name}`;
  return variables;
}

function clashes({ name, values, isImage }: Variable, caseCount: number): boolean {
  // Liquid's own words.
  if (['empty', 'blank', 'nil', 'forloop'].includes(name)) return true;
  // The adapters take one `var_` off every name.
  if (name.startsWith('var_')) return true;
  if (!hasOwnMeaning(name)) return false;
  if (isImage) return true;
  if (name === 'input') return values.some(Array.isArray);
  // A blank one of these counts as absent.
  const filled = values.map((value) => asText(value).trim()).filter(Boolean);
  if (name === 'id') return new Set(filled).size < caseCount;
  return !['prompt', 'expected', 'category'].includes(name) || filled.length < caseCount;
}
