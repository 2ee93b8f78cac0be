// An assertion's value, as a check takes it.
import { parseYaml } from '../../core/data-file.ts';
import { UserError } from '../../core/errors.ts';
import { asText, isObject, type Json } from '../../core/json.ts';
import { Template } from '../../core/template.ts';
import type { Converting } from './converting.ts';
import { splitPhrases } from './csv.ts';
import { literal, translate } from './nunjucks.ts';
import type { SourceItem, PromptfooSource } from './source.ts';

export function textOf(assertion: SourceItem): string {
  const { text } = assertion.get('value');
  if (text === undefined) throw new UserError('Its value must be text.');
  return text;
}

function liquidOf(text: string, { variables, reads }: Converting): string {
  const translation = translate(text, variables);
  const [piece] = translation.untranslated;
  if (piece) throw new UserError(`Its template holds ${piece.text}, which cannot be filled in here.`);
  for (const name of translation.reads) reads.add(name);
  return translation.liquid;
}

export function filled(text: string, context: Converting): string {
  const template = new Template(liquidOf(text, context));
  return template.fill({
    ...Object.fromEntries(template.variables.map((name) => [name, ''])),
    ...context.values,
  });
}

/** A text is a template, and so is each text of a list. Anything deeper, or in a file, is taken as it is. */
export function valueOf(assertion: SourceItem, context: Converting): Json {
  const convert = ({ text, value }: SourceItem): Json => {
    if (value === undefined) throw new UserError('It has no value.');
    if (text === undefined) return escaped(value);
    return text.startsWith('file://') ? escaped(fileValue(text, context.source)) : liquidOf(text, context);
  };
  const item = assertion.get('value');
  return Array.isArray(item.value) ? item.items.map(convert) : convert(item);
}

export function oneText(assertion: SourceItem, context: Converting): Json {
  const value = valueOf(assertion, context);
  if (typeof value === 'object' || value === '') throw new UserError('Its value must be text.');
  return String(value);
}

export function phrasesOf(assertion: SourceItem, context: Converting): Json {
  const { text } = assertion.get('value');
  if (text === undefined) return [valueOf(assertion, context)].flat().map(asText);
  const value = text.startsWith('file://') ? fileValue(text, context.source) : filled(text, context);
  return (Array.isArray(value) ? value.map(asText) : splitPhrases(asText(value))).map(literal);
}

function fileValue(reference: string, source: PromptfooSource): Json {
  const path = source.pathOf(reference);
  if (/\.(json|ya?ml)$/.test(path)) return source.data(path).value ?? null;
  if (path.endsWith('.txt')) return source.tree.text(path).trim();
  throw new UserError('A value is read from text, JSON or YAML, not worked out by code.');
}

function escaped(value: Json): Json {
  if (Array.isArray(value)) return value.map(escaped);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, escaped(item)]));
  return typeof value === 'string' ? literal(value) : value;
}

export function schemaOf(assertion: SourceItem, source: PromptfooSource): Json {
  const { text, value = null, place } = assertion.get('value');
  if (!text) return text === '' ? null : value;
  if (!text.startsWith('file://')) return parseYaml(text, place.file).value;
  fileValue(text, source);
  return source.link(source.pathOf(text));
}

export function limitOf(assertion: SourceItem): number {
  const { value } = assertion.get('threshold');
  if (typeof value === 'number') return value;
  throw new UserError('It has no threshold.');
}
