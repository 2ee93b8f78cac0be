import * as z from 'zod';
import { LEAKED_SECRETS } from '../../core/leaked-secrets.ts';
import {
  AGREEMENT,
  isBound,
  PASS_RATE,
  runsToOne,
  type Gate,
  type Metric,
  type Rule,
} from '../../core/metric.ts';
import { amountOf, amountSchema, durationSchema, milliseconds } from '../../core/quantities.ts';
import { suggest } from '../../core/text.ts';
import { InvalidValue, type Path } from '../../core/validate.ts';
import type { Check } from '../../scoring/checks/check.ts';

const DEFAULT_REGRESSION = 0.02;

export const offSchema = z.literal(['off', false]);
const limitSchema = z.union(
  [amountSchema, durationSchema, offSchema],
  'Write a number, a percentage such as 2%, a time such as 500ms, or off.',
);

const rulesSchema = z.strictObject({
  min: limitSchema.optional().describe("The lowest value that the PR's side may have."),
  max: limitSchema.optional().describe("The highest value that the PR's side may have."),
  'max-regression': limitSchema.optional().describe('How much worse than the base the PR may be.'),
  detect: limitSchema
    .optional()
    .describe(
      "The loss that max-regression must rule out before it passes. By default it fits the suite's size and noise.",
    ),
  'min-improvement': limitSchema
    .optional()
    .describe('How much better than the base the PR must be, in a run that requires improvement.'),
});

export const gatesSchema = z.record(
  z.string(),
  z.union([offSchema, rulesSchema], 'Write rules such as { min: 90% }, or off.'),
);

const isOff = (value: unknown): value is 'off' | false => value === 'off' || value === false;

export const guardsSecrets = (written: z.infer<typeof gatesSchema> = {}): boolean =>
  !isOff(written[LEAKED_SECRETS]);

/** The default gates, with the suite's `gate:` laid over them. */
export function buildGates(written: z.infer<typeof gatesSchema>, metrics: Metric[], checks: Check[]): Gate[] {
  const hasPassRate = metrics.some(({ name }) => name === PASS_RATE);
  const defaults = new Map(hasPassRate ? [[PASS_RATE, DEFAULT_REGRESSION]] : []);
  for (const { gated } of checks)
    for (const name of gated ? [gated.metric, ...(gated.also ?? [])] : [])
      defaults.set(name, gated?.isGuard ? 0 : DEFAULT_REGRESSION);
  // An empty answer passes every guard, and it takes six lost cases to fail a `prefer`.
  if (
    checks.some(({ compare }) => compare) &&
    checks.every(({ compare, gated }) => compare ?? gated?.isGuard)
  )
    defaults.set('empty', DEFAULT_REGRESSION);

  return [...new Set([...defaults.keys(), ...Object.keys(written)])].flatMap((name) => {
    if (name === LEAKED_SECRETS && !metrics.some((metric) => metric.name === name)) {
      if (isOff(written[name])) return [];
      throw new InvalidValue(`${name} takes no limit. It is on unless you write off.`, [name]);
    }
    const metric = findMetric(name, metrics, [name]);
    const rules = written[name] ?? {};
    if (typeof rules !== 'object') return [];
    const { detect, ...limits } = rules;
    const gates = Object.entries({ 'max-regression': defaults.get(name), ...limits })
      .filter(([, limit]) => limit !== undefined && !isOff(limit))
      .map(([rule, limit]) => buildGate(metric, rule as Rule, limit as string | number));
    return detect === undefined || isOff(detect) ? gates : withDetect(gates, metric, detect);
  });
}

function withDetect(gates: Gate[], metric: Metric, written: string | number): Gate[] {
  const refuse = (remedy: string) => invalidLimit(metric, 'detect', written, remedy);
  const regression = gates.find(({ rule }) => rule === 'max-regression');
  if (!regression) throw refuse('It belongs to a max-regression, and this metric has none. Add one.');
  const { limit: detect, isRelative } = buildGate(metric, 'max-regression', written, 'detect');
  if (isRelative !== regression.isRelative)
    throw refuse('Write it as max-regression is written: both as percentages, or neither.');
  if (detect <= regression.limit)
    throw refuse('It must be larger than max-regression, since a loss within that limit is allowed.');
  return gates.map((gate) => (gate === regression ? { ...gate, detect } : gate));
}

function invalidLimit({ name }: Metric, key: string, written: string | number, remedy: string): InvalidValue {
  return new InvalidValue(`"${key}" of ${name} cannot be ${written}. ${remedy}`, [name, key]);
}

export function findMetric(name: string, metrics: Metric[], path: Path): Metric {
  const metric = metrics.find((known) => known.name === name);
  if (metric) return metric;
  const names = metrics.map((known) => known.name);
  const remedy =
    name === AGREEMENT ? 'To get it, name a column of labels under `ratings`.' : suggest(name, names);
  throw new InvalidValue(`The suite has no metric "${name}". ${remedy}`, path);
}

function buildGate(metric: Metric, rule: Rule, written: string | number, key: string = rule): Gate {
  const refuse = (remedy: string) => invalidLimit(metric, key, written, remedy);
  const absolute = (limit: number) => ({ metric, rule, limit, isRelative: false });
  const isPercentage = String(written).endsWith('%');
  if (metric.isPairwise && rule !== 'max-regression')
    throw refuse(
      'A win rate is only a comparison with the base, so it takes only max-regression and detect.',
    );

  if (typeof written === 'string' && !isPercentage) {
    if (metric.unit !== 'ms') throw refuse('Only latency is a time.');
    return absolute(milliseconds(written));
  }
  const limit = amountOf(written);
  if (runsToOne(metric.unit)) {
    // A change of 1 could be meant as one point, and would switch the gate off.
    const isAmbiguous = !isPercentage && limit === 1 && !isBound({ rule });
    if (limit <= 1 && !isAmbiguous) return absolute(limit);
    throw refuse(
      isPercentage ? 'It runs from 0% to 100%.' : `It runs from 0 to 1: write ${limit}% or ${limit / 100}.`,
    );
  }
  if (!isPercentage) return absolute(limit);
  if (metric.unit === 'percent') return absolute(Number.parseFloat(String(written)));
  if (isBound({ rule })) throw refuse(`Write a number in the metric's unit (${metric.unit}).`);
  return { metric, rule, limit, isRelative: true };
}
