import * as z from 'zod';
import type { Metric, Readings } from '../../core/metric.ts';
import { amountOf, amountSchema } from '../../core/quantities.ts';
import { InvalidValue } from '../../core/validate.ts';

export const compositeSchema = z.record(
  z.string(),
  z.union([
    amountSchema,
    z.strictObject({
      weight: amountSchema.describe("The metric's share of the score."),
      target: z.number().positive().describe("The value, in the metric's unit, that earns the full share."),
    }),
  ]),
);

export interface Composite {
  metric: Metric;
  parts: Metric[];
  /** Undefined unless the answer has every part. */
  read: (readings: Readings) => number | undefined;
}

/** A weighted mean of metrics, each first put on a scale from 0 to 1 on which 1 is best. */
export function buildComposite(
  written: z.infer<typeof compositeSchema>,
  find: (name: string) => Metric,
): Composite {
  const parts = Object.entries(written).map(([name, part]) => {
    const metric = find(name);
    if (metric.isPairwise)
      throw new InvalidValue(`${name} compares two answers, so it cannot be part of one answer's score.`, [
        name,
      ]);
    const { weight, target } = typeof part === 'object' ? part : { weight: part, target: undefined };
    if (target === undefined && metric.unit !== 'share' && metric.unit !== 'score') {
      const example = `${name}: { weight: ${weight}, target: 200 }`;
      throw new InvalidValue(`${name} does not run from 0 to 1, so it needs a target, as in ${example}.`, [
        name,
      ]);
    }
    return { metric, weight: amountOf(weight), target };
  });
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  if (total === 0)
    throw new InvalidValue('The composite has no weight. Give at least one metric a weight above 0.');

  const isTiming = parts.some(({ metric }) => metric.isTiming);
  return {
    metric: {
      name: 'composite',
      title: 'Composite',
      better: 'higher',
      unit: 'score',
      ...(isTiming && { isTiming }),
      ...(parts.some(({ metric }) => metric.isSparse) && { isSparse: true }),
    },
    parts: parts.map(({ metric }) => metric),
    read(readings) {
      let sum = 0;
      for (const { metric, weight, target } of parts) {
        const reading = readings[metric.name];
        const value = typeof reading === 'object' ? reading[0] / reading[1] : reading;
        if (value === undefined || !Number.isFinite(value)) return undefined;
        sum += weight * scaled(value, metric, target);
      }
      return sum / total;
    },
  };
}

function scaled(value: number, { better }: Metric, target: number | undefined): number {
  if (target === undefined) return better === 'higher' ? value : 1 - value;
  return Math.min(1, better === 'higher' ? value / target : target / Math.max(value, 0));
}
