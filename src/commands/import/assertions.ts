import { parseYaml } from '../../core/data-file.ts';
import { UserError } from '../../core/errors.ts';
import { asText, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { Template } from '../../core/template.ts';
import { isApp } from './apps.ts';
import type { Converting } from './converting.ts';
import { splitPhrases } from './csv.ts';
import { literal, translate } from './nunjucks.ts';
import { scriptCheck } from './scripts.ts';
import type { SourceItem, PromptfooSource } from './source.ts';
import { extractFor } from './transforms.ts';

type Converter = (assertion: SourceItem, context: Converting) => JsonObject;

// A weight matters only to a test's threshold, which is listed.
const CARRIED = ['type', 'value', 'threshold', 'metric', 'config', 'provider', 'description', 'weight'];
const LOST = {
  rubricPrompt: 'The judge has a prompt of its own.',
  normalizeUnicode: 'The texts are compared as they are.',
};
const DEFAULT_SIMILARITY = 0.75;
const DEFAULT_EDITS = 5;

const phrase =
  (kind: string, isCased: boolean, read: typeof valueOf): Converter =>
  (assertion, context) => ({
    [kind]: read(assertion, context),
    verbatim: true,
    ...(isCased && { 'case-sensitive': true }),
  });

const script: Converter = (assertion, context) =>
  scriptCheck(assertion, filled(textOf(assertion), context), context);

/** Each gives a check whose first key is its kind. */
const CONVERTERS = new Map<string, Converter>(
  Object.entries({
    equals: (assertion, context) => ({ exact: valueOf(assertion, context), verbatim: true }),
    contains: phrase('contains', true, oneText),
    icontains: phrase('contains', false, oneText),
    'starts-with': phrase('starts-with', true, oneText),
    'contains-any': phrase('contains-any', true, phrasesOf),
    'contains-all': phrase('contains-all', true, phrasesOf),
    'icontains-any': phrase('contains-any', false, phrasesOf),
    'icontains-all': phrase('contains-all', false, phrasesOf),
    regex: (assertion, context) => ({ regex: oneText(assertion, context), verbatim: true }),
    'is-json': (assertion, { source }): JsonObject => {
      const schema = schemaOf(assertion, source);
      return schema ? { 'json-schema': schema } : { json: null };
    },
    'contains-json': (assertion, { source }) => ({
      'contains-json': schemaOf(assertion, source),
      lenient: true,
    }),
    levenshtein: (assertion, context) => ({
      'edit-distance': oneText(assertion, context),
      max: assertion.get('threshold').value ?? DEFAULT_EDITS,
    }),
    latency: (assertion) => ({ 'max-latency': `${limitOf(assertion)}ms` }),
    cost: (assertion) => ({ 'max-cost': limitOf(assertion) }),
    'is-refusal': (_, { source }) => {
      source.notes.add(
        '"refusal" knows other phrases than is-refusal, and takes no empty answer for a refusal.',
      );
      return { refusal: null };
    },
    similar: similarCheck,
    'similar:cosine': similarCheck,
    'llm-rubric': judgeCheck((rubric) => rubric),
    'model-graded-closedqa': judgeCheck((rubric) => rubric),
    'g-eval': judgeCheck((rubric) => rubric),
    factuality: judgeCheck(
      (facts) => `The answer contradicts nothing in this reference, though it may say more or less: ${facts}`,
    ),
    javascript: script,
    python: script,
  } satisfies Record<string, Converter>),
);

/** The check, or none if the assertion had to be dropped. */
export function checkOf(assertion: SourceItem, context: Converting): JsonObject[] {
  const type = assertion.get('type').text ?? asText(assertion.value);
  return context.source.carry(`assertion ${type}`, assertion, () => {
    const convert = CONVERTERS.get(type.replace(/^not-/, ''));
    if (!convert)
      throw new UserError(
        'No check means the same. Choose the nearest in docs/reference/checks.md, or write a script.',
      );
    if (assertion.get('weight').value === 0) {
      // It cannot fail, so all that it gives is its metric.
      if (!assertion.keys.includes('metric')) return [];
      throw new UserError('With weight 0 it cannot fail, and every check can.');
    }
    const converted = convert(assertion, context);
    const check = 'script' in converted ? converted : { ...converted, ...extractOf(assertion, context) };
    context.source.dropKnown(assertion, [...CARRIED, 'transform', 'contextTransform'], LOST);
    if (!type.startsWith('not-') || 'script' in check) return [check];
    return [
      Object.fromEntries(
        Object.entries(check).map(([key, value], index) => [index ? key : `not-${key}`, value]),
      ),
    ];
  });
}

/** Whether its variables must be filled in now, which gives each case a check of its own. */
export function needsValues(assertion: SourceItem): boolean {
  const isEager = /(javascript|python|contains-a(ny|ll))$/.test(assertion.get('type').text ?? '');
  return (isEager ? ['value', 'metric'] : ['metric']).some((key) =>
    /\{[{%]/.test(assertion.get(key).text ?? ''),
  );
}

function textOf(assertion: SourceItem): string {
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

function filled(text: string, context: Converting): string {
  const template = new Template(liquidOf(text, context));
  return template.fill({
    ...Object.fromEntries(template.variables.map((name) => [name, ''])),
    ...context.values,
  });
}

/** A text is a template, and so is each text of a list. Anything deeper, or in a file, is taken as it is. */
function valueOf(assertion: SourceItem, context: Converting): Json {
  const convert = ({ text, value }: SourceItem): Json => {
    if (value === undefined) throw new UserError('It has no value.');
    if (text === undefined) return escaped(value);
    return text.startsWith('file://') ? escaped(fileValue(text, context.source)) : liquidOf(text, context);
  };
  const item = assertion.get('value');
  return Array.isArray(item.value) ? item.items.map(convert) : convert(item);
}

function oneText(assertion: SourceItem, context: Converting): Json {
  const value = valueOf(assertion, context);
  if (typeof value === 'object' || value === '') throw new UserError('Its value must be text.');
  return String(value);
}

function phrasesOf(assertion: SourceItem, context: Converting): Json {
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

function schemaOf(assertion: SourceItem, source: PromptfooSource): Json {
  const { text, value = null, place } = assertion.get('value');
  if (!text) return text === '' ? null : value;
  if (!text.startsWith('file://')) return parseYaml(text, place.file).value;
  fileValue(text, source);
  return source.link(source.pathOf(text));
}

function limitOf(assertion: SourceItem): number {
  const { value } = assertion.get('threshold');
  if (typeof value === 'number') return value;
  throw new UserError('It has no threshold.');
}

function extractOf(assertion: SourceItem, { transform, source }: Converting): JsonObject {
  const [ofTest, own] = [transform?.text, assertion.get('transform').text];
  const extract = extractFor([ofTest ?? [], own ?? []].flat());
  if (!extract) {
    if (own || !transform)
      throw new UserError('Its transform does more than pick a part. Give a check "extract".');
    source.drop(
      'transform',
      transform.place,
      'Only javascript assertions get it. Give the other checks "extract".',
    );
  }
  if (!extract || Object.keys(extract).length === 0) return {};
  source.notes.add(
    'A transform became "extract", which also finds JSON among other text. An answer without that part fails.',
  );
  return { extract };
}

function similarCheck(assertion: SourceItem, context: Converting): JsonObject {
  if (assertion.get('type').text?.startsWith('not-'))
    throw new UserError('Its counterpart, "bertscore", takes no "not-". Use "not-judge".');
  const check = {
    bertscore: valueOf(assertion, context),
    threshold: assertion.get('threshold').value ?? DEFAULT_SIMILARITY,
  };
  context.source.notes.add(
    'similar became "bertscore", from a local model. Its scores are on another scale, so set each "threshold" anew from a run.',
  );
  return check;
}

function judgeCheck(wording: (value: string) => string): Converter {
  return (assertion, context) => {
    const value = valueOf(assertion, context);
    const rubric = Array.isArray(value) ? value.map(asText).join('\n') : asText(value);
    const { value: threshold } = assertion.get('threshold');
    return {
      judge: wording(rubric),
      ...(threshold !== undefined && { threshold }),
      ...graderOf(assertion, context),
    };
  };
}

/** A grader that cannot come over is listed, and the config's judge takes its place. */
function graderOf(assertion: SourceItem, { source, providers, grader }: Converting): JsonObject {
  source.notes.add(
    'The judge is asked with a prompt of its own, so it can disagree with promptfoo on close cases.',
  );
  const named = [assertion.get('provider'), grader].find((item) => item?.value !== undefined);
  // It may name one provider for text and another for embeddings.
  const item = named?.keys.includes('embedding') || named?.keys.includes('text') ? named.get('text') : named;
  if (item?.value === undefined) return {};
  const [model] = source.carry('grader', item, () => {
    if (isApp(item.text ?? item.get('id').text ?? ''))
      throw new UserError('Only a model can judge, so the config\'s "judge" does.');
    return [providers.addModel(source.resolved(item))];
  });
  return model ? { model } : {};
}
