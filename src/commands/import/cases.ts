// From `tests` and `defaultTest` to a suite's cases, checks and vars.
import { CRITERIA_FIELDS } from '../../core/case.ts';
import { asText, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { checkOf, needsValues } from './assertions.ts';
import type { Converting } from './converting.ts';
import { GRADED } from './graded.ts';
import { MetricNames } from './metrics.ts';
import type { Variables } from './nunjucks.ts';
import type { Providers } from './providers.ts';
import { claim, SourceItem, type PromptfooSource } from './source.ts';
import { readTest, readTests, type PromptfooTest } from './tests.ts';
import { describeVariables, combinationsOf, type VarCombination, type VarValue } from './vars.ts';

export interface ImportedCriteria {
  variables: Variables;
  vars: JsonObject;
  checks: JsonObject[];
  cases: JsonObject[];
  /** The variables that the checks read. */
  reads: Set<string>;
  contextTransform: Converting['contextTransform'];
}

export function readCriteria(
  config: SourceItem,
  providers: Providers,
  source: PromptfooSource,
): ImportedCriteria {
  const given = config.get('defaultTest');
  const empty = readTest(SourceItem.at(config.place, {}), source);
  const [defaults = empty] =
    given.value === undefined
      ? []
      : source.carry('defaultTest', given, () => [readTest(source.resolved(given), source)]);
  const option = (test: PromptfooTest, name: string) =>
    [test, defaults]
      .map(({ item }) => item.get('options').get(name))
      .find(({ value }) => value !== undefined);

  const tests = config.get('tests').value === undefined ? [empty] : readTests(config.get('tests'), source);
  const expanded = tests.flatMap((test) =>
    source
      .carry('test', test.item, () =>
        combinationsOf(
          new Map([...defaults.vars, ...test.vars]),
          !option(test, 'disableVarExpansion')?.value,
          source,
        ),
      )
      .map((combination) => ({ test, combination })),
  );
  const variables = describeVariables(expanded.map(({ combination }) => combination));
  const context = {
    source,
    variables,
    providers,
    reads: new Set<string>(),
    grader: option(defaults, 'provider'),
    transform: option(defaults, 'transform'),
    contextTransform: {},
  };

  const inherited = (test: PromptfooTest) =>
    test.item.get('options').get('disableDefaultAsserts').value ? [] : defaults.assertions;
  const isSetByTest = (name: string) => tests.some(({ item }) => item.get('options').keys.includes(name));
  const isShared = (assertion: SourceItem) =>
    !needsValues(assertion) &&
    tests.every((test) => inherited(test).includes(assertion)) &&
    !isSetByTest('transform') &&
    !(
      Object.hasOwn(GRADED, assertion.get('type').text?.replace(/^not-/, '') ?? '') && isSetByTest('provider')
    );
  const shared = defaults.assertions.filter(isShared);
  const metrics = new MetricNames([defaults, ...tests].flatMap(({ assertions }) => assertions));
  const checks = shared.flatMap((assertion) =>
    checkOf(assertion, context).map((check) => ({ ...check, ...metrics.forSuite(assertion, check) })),
  );
  const common = commonValues(
    expanded.map(({ combination }) => combination),
    defaults,
  );

  const ids = new Set<string>();
  const cases = expanded.map(({ test, combination }) => {
    const values = fieldsOf(combination, variables, ({ value }) => value);
    const own = [
      ...inherited(test).filter((assertion) => !shared.includes(assertion)),
      ...test.assertions,
    ].flatMap((assertion) =>
      checkOf(assertion, {
        ...context,
        values,
        grader: option(test, 'provider'),
        transform: option(test, 'transform'),
      }).map((check) => ({ ...check, ...metrics.forCase(assertion, combination) })),
    );
    const fields = writtenFields(new Map([...combination].filter(([name]) => !common.has(name))), variables);
    return {
      test,
      fields: { ...labelsOf(test, defaults, values, ids), ...fields, ...(own.length > 0 && { checks: own }) },
    };
  });
  const vars = writtenFields(common, variables);
  return {
    variables,
    vars,
    checks,
    reads: context.reads,
    contextTransform: context.contextTransform,
    cases: checks.length > 0 ? cases.map(({ fields }) => fields) : checkedOnly(cases, source),
  };
}

/** An image is one of the case's `attachments`, and its variable says which, counting from 1. */
function writtenFields(combination: VarCombination, variables: Variables): JsonObject {
  const attachments = [...new Set([...combination.values()].flatMap(({ image }) => image ?? []))];
  const fields = fieldsOf(combination, variables, ({ value, file, image }): Json => {
    if (image) return { attachment: attachments.indexOf(image) + 1 };
    return file ? { file } : value;
  });
  return { ...fields, ...(attachments.length > 0 && { attachments }) };
}

function fieldsOf(
  combination: VarCombination,
  variables: Variables,
  read: (value: VarValue) => Json,
): JsonObject {
  return Object.fromEntries(
    [...combination].map(([name, value]) => [variables.get(name)?.name ?? name, read(value)]),
  );
}

/** The default variables that are the same in every case. As `vars`, they are part of what is tested. */
function commonValues([first, ...others]: VarCombination[], defaults: PromptfooTest): VarCombination {
  const isCommon = ([name, value]: [string, VarValue]) =>
    defaults.vars.has(name) &&
    !value.image &&
    !CRITERIA_FIELDS.includes(name) &&
    others.every((combination) => asText(combination.get(name)?.value) === asText(value.value));
  const common = [...(first ?? [])].filter(isCommon);
  // A case needs something of its own.
  return new Map(common.length === first?.size ? [] : common);
}

/** The description names the case, and the metadata stays with it. */
function labelsOf(
  { item }: PromptfooTest,
  defaults: PromptfooTest,
  values: JsonObject,
  ids: Set<string>,
): JsonObject {
  // A case with no variable has nothing else to be known by.
  const description =
    item.get('description').text?.trim() ?? (Object.keys(values).length === 0 ? 'test' : '');
  const metadata = Object.assign(
    {},
    ...[defaults.item, item].map((test) => test.get('metadata').value).filter(isObject),
  ) as JsonObject;
  return {
    ...(description && ('id' in values ? { description } : { id: claim(description, ids) })),
    ...(typeof metadata.category === 'string' && { category: metadata.category }),
    ...(Object.keys(metadata).length > 0 && { metadata }),
  };
}

/** promptfoo passes a test that asserts nothing. If that is all of them, they are kept for the checks to come. */
function checkedOnly(
  cases: { test: PromptfooTest; fields: JsonObject }[],
  source: PromptfooSource,
): JsonObject[] {
  const isChecked = ({ fields }: (typeof cases)[number]) => 'checks' in fields;
  if (!cases.some(isChecked)) return cases.map(({ fields }) => fields);
  for (const { test } of cases.filter((each) => !isChecked(each)))
    source.drop('test', test.item.place, 'It has no check, and a case that measures nothing is an error.');
  return cases.filter(isChecked).map(({ fields }) => fields);
}
