// The assertions that a model grades. Here it is asked in other words, so the verdicts can differ.
import { UserError } from '../../core/errors.ts';
import { asText, type JsonObject } from '../../core/json.ts';
import { transformAt } from './adapters.ts';
import { isApp } from './apps.ts';
import { valueOf } from './assertion-values.ts';
import type { Converter, Converting } from './converting.ts';
import type { SourceItem } from './source.ts';

/** promptfoo's thresholds where an assertion has none. */
const [SIMILARITY, RETRIEVAL] = [0.75, 0.5];
const ON_CONTEXT = 'Leave the answer aside, and grade what was retrieved: {{ context }}.';

const similar: Converter = (assertion, context) => {
  const check = { bertscore: valueOf(assertion, context), ...thresholdOf(assertion, SIMILARITY) };
  context.source.notes.add(
    'similar became "bertscore", from a local model. Its scores are on another scale, so set each "threshold" anew from a run.',
  );
  return check;
};

const rubric =
  (opening = ''): Converter =>
  (assertion, context) => ({
    judge: opening + valueText(assertion, context),
    ...thresholdOf(assertion),
    ...graderOf(assertion, context),
  });

const onContext =
  (check: Converter): Converter =>
  (assertion, context) => {
    findContext(assertion, context);
    return {
      ...check(assertion, context),
      ...thresholdOf(assertion, RETRIEVAL),
      ...graderOf(assertion, context),
    };
  };

export const GRADED: Record<string, Converter> = {
  similar,
  'similar:cosine': similar,
  'llm-rubric': rubric(),
  'model-graded-closedqa': rubric(),
  'g-eval': rubric(),
  factuality: rubric('The answer contradicts nothing in this reference, though it may say more or less: '),
  'answer-relevance': (assertion, context) => ({
    relevant: queryOf(context),
    ...thresholdOf(assertion, RETRIEVAL),
    ...graderOf(assertion, context),
  }),
  'context-faithfulness': onContext(() => ({ grounded: null })),
  'context-recall': onContext((assertion, context) => ({
    judge: `${ON_CONTEXT} It supports all of this: ${valueText(assertion, context)}`,
  })),
  'context-relevance': onContext((_, context) => ({
    judge: `${ON_CONTEXT} All of it is needed to answer the question. ${queryOf(context) ?? ''}`.trim(),
  })),
};

function valueText(assertion: SourceItem, context: Converting): string {
  return [valueOf(assertion, context)].flat().map(asText).join('\n');
}

function thresholdOf(assertion: SourceItem, usual?: number): JsonObject {
  const { value: threshold = usual } = assertion.get('threshold');
  return threshold === undefined ? {} : { threshold };
}

function queryOf({ variables, reads }: Converting): string | null {
  if (!variables.has('query')) return null;
  reads.add('query');
  return '{{ query }}';
}

/** The context is the case's variable, or else what an app's adapter works out for every check of the suite. */
function findContext(
  assertion: SourceItem,
  { source, providers, variables, contextTransform }: Converting,
): void {
  const { text = variables.get('context')?.loadedFrom && 'context.vars.context' } =
    assertion.get('contextTransform');
  const code = text ? transformAt(text, source) : null;
  if (!code && !variables.has('context')) throw new UserError('Give its tests a variable "context".');
  if (code && providers.tested.model)
    throw new UserError('Code works out its context. Have an app return that as "context".');
  if (contextTransform.code !== undefined && asText(contextTransform.code) !== asText(code))
    throw new UserError('Another assertion finds the context in another way, and an answer has only one.');
  contextTransform.code = code;
}

/** A grader that cannot come over is listed, and the config's judge takes its place. */
function graderOf(assertion: SourceItem, { source, providers, grader, variables }: Converting): JsonObject {
  source.notes.add(
    'The judge is asked with a prompt of its own, so it can disagree with promptfoo on close cases.',
  );
  if (variables.get('expected')?.name === 'expected')
    source.notes.add('The judge also sees a case\'s "expected", as the reference answer.');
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
