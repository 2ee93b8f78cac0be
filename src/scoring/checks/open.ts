import type { Case } from '../../core/case.ts';
import { UserError } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Metric } from '../../core/metric.ts';
import { amountOf } from '../../core/quantities.ts';
import { quote } from '../../core/text.ts';
import { InvalidValue } from '../../core/validate.ts';
import type { Check, CheckContext } from './check.ts';
import { openExtract } from './extract.ts';
import type { Measure, Opened } from './kind.ts';
import { scorerOf } from './scorer.ts';
import { readCheckSpec, type CheckSpec } from './spec.ts';

export { checkSchema, takesText } from './spec.ts';
export { checkForTask, taskSchema } from './task.ts';

/** `taken` holds the names of the built-in metrics, and of all the metrics of the checks before this one. */
export async function openCheck(
  written: unknown,
  context: CheckContext,
  taken: ReadonlySet<string>,
): Promise<Check> {
  const spec = readCheckSpec(written);
  const { key, kind, argument, options, isInverted } = spec;
  const name = spec.name ?? freeName(key, taken);
  const threshold = spec.threshold === undefined ? (kind.threshold ?? 1) : amountOf(spec.threshold);
  const categories = spec.categories?.map(String);
  const opened = await kind.open({ argument, options, name, threshold, isInverted, categories, context });

  const metrics = opened.metrics ?? [ownMetric(name, spec)];
  const clash = metrics.find((metric) => taken.has(metric.name));
  if (clash)
    throw new InvalidValue(`There is already a metric "${clash.name}". Give the check another name.`, [
      'name',
    ]);

  const passes = kind.isLowerBetter ? 'below' : 'above';
  const extract = spec.extract && openExtract(spec.extract);
  const rules = {
    threshold,
    passes,
    isInverted,
    extract,
    hasReadings: opened.metrics !== undefined,
  } as const;
  const gated = opened.gated ?? { metric: name, isGuard: isInverted || kind.isGuard === true };
  return {
    name,
    kind: key,
    definition: definitionOf(spec, opened, threshold),
    threshold: isInverted ? 1 : threshold,
    passes,
    categories,
    metrics,
    pool: spec.metric,
    gated,
    guardsEveryStep: gated.isGuard && kind.searchesText === true && !extract,
    isAccuracy: (opened.isAccuracy ?? kind.isAccuracy ?? false) && !isInverted,
    statesExpectation: kind.statesExpectation === true && !isInverted,
    readsField: opened.readsField,
    countCriteria: opened.countCriteria,
    judge: opened.judge,
    compare: opened.compare,
    prepare: opened.prepare,
    bind: (testCase) => scorerOf(bindNamed(opened, name, testCase), rules),
  };
}

function freeName(key: string, taken: ReadonlySet<string>): string {
  let name = key;
  for (let number = 2; taken.has(name); number++) name = `${key}-${number}`;
  return name;
}

function ownMetric(name: string, { kind, isInverted }: CheckSpec): Metric {
  const unit = isInverted || kind.threshold === undefined ? 'share' : 'score';
  return { name, title: name, better: 'higher', unit };
}

function definitionOf(spec: CheckSpec, opened: Opened, threshold: number): JsonObject {
  return {
    [spec.key]: spec.argument ?? null,
    ...spec.options,
    ...(spec.extract && { extract: spec.extract }),
    ...(spec.metric && { metric: spec.metric }),
    // An inverted check scores 0 or 1, by whether the answer reaches the threshold.
    ...(spec.isInverted && threshold !== 1 && { threshold }),
    ...opened.definition,
  };
}

function bindNamed(opened: Opened, name: string, testCase: Case): Measure {
  try {
    return opened.bind(testCase);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The check "${name}" cannot score case ${quote(testCase.id)}. ${error.message}`);
  }
}
