import { UserError } from '../../core/errors.ts';
import { asText, type JsonObject } from '../../core/json.ts';
import { KINDS } from '../../scoring/checks/spec.ts';
import { filled, limitOf, oneText, phrasesOf, schemaOf, textOf, valueOf } from './assertion-values.ts';
import type { Converter, Converting } from './converting.ts';
import { GRADED } from './graded.ts';
import { hasImages } from './nunjucks.ts';
import { scriptCheck } from './scripts.ts';
import type { SourceItem } from './source.ts';
import { extractFor } from './transforms.ts';

// A weight matters only to a test's threshold, which is listed.
const CARRIED = ['type', 'value', 'threshold', 'metric', 'config', 'provider', 'description', 'weight'];
const LOST = {
  rubricPrompt: 'The judge has a prompt of its own.',
  normalizeUnicode: 'The texts are compared as they are.',
};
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
    ...GRADED,
    javascript: script,
    python: script,
  } satisfies Record<string, Converter>),
);

/** The check, or none if the assertion had to be dropped. */
export function checkOf(assertion: SourceItem, context: Converting): JsonObject[] {
  const type = assertion.get('type').text ?? asText(assertion.value);
  return context.source.carry(`assertion ${type}`, assertion, () => {
    if (assertion.get('weight').value === 0) {
      // It cannot fail, so all that it gives is its metric.
      if (!assertion.keys.includes('metric')) return [];
      throw new UserError('With weight 0 it cannot fail, and every check can.');
    }
    const convert = CONVERTERS.get(type.replace(/^not-/, ''));
    if (!convert)
      throw new UserError(
        'No check means the same. Choose the nearest in docs/reference/checks.md, or write a script.',
      );
    const converted = convert(assertion, context);
    const [kind = ''] = Object.keys(converted);
    if (type.startsWith('not-') && KINDS[kind]?.threshold !== undefined && !KINDS[kind].canInvert)
      throw new UserError(`Its counterpart, "${kind}", takes no "not-". Use "not-judge".`);
    // promptfoo's graders are not shown a variable's image.
    const blind = hasImages(context.variables) && KINDS[kind]?.options?.attachments && { attachments: false };
    const check =
      'script' in converted ? converted : { ...converted, ...blind, ...extractOf(assertion, context) };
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
