import * as z from 'zod';
import { ATTACHMENTS_FIELD } from '../../core/attachment.ts';
import { CRITERIA_FIELDS, inputFields, mainInput } from '../../core/case.ts';
import { UserError } from '../../core/errors.ts';
import { without, type JsonObject } from '../../core/json.ts';
import type { Metric, Readings } from '../../core/metric.ts';
import { wordEdits } from '../checks/word-error-rate.ts';
import { perturb } from './perturb.ts';

export const ROBUSTNESS: Metric = {
  name: 'robustness',
  title: 'Change under perturbation',
  better: 'lower',
  unit: 'percent',
};

export const robustnessSchema = z.union([
  z.boolean(),
  z.strictObject({
    field: z.string().describe("The case's field to perturb. Default: `input`, `prompt`, or its only input."),
  }),
]);

/** The name of the reading that one kind of perturbation gives. */
export const readingOfKind = (kind: string): string => `${ROBUSTNESS.name}:${kind}`;

/** The case's fields, once for each perturbation of its input. */
export function perturbedFields(
  fields: JsonObject,
  field: string | undefined,
): { kind: string; fields: JsonObject }[] {
  const [only, second] = Object.values(without(inputFields(fields), [ATTACHMENTS_FIELD]));
  const input = field === undefined ? (mainInput(fields) ?? (second === undefined && only)) : fields[field];
  if (typeof input !== 'string' || CRITERIA_FIELDS.includes(field ?? '')) {
    throw new UserError(
      `The case has no input "${field ?? 'input'}" to perturb. Name one: robustness: { field: NAME }.`,
    );
  }
  // Under `columns` the input stands in two fields, and the prompt may read either.
  const holders = Object.keys(fields).filter(
    (name) => fields[name] === input && !CRITERIA_FIELDS.includes(name),
  );
  return perturb(input).map(({ kind, text }) => ({
    kind,
    fields: { ...fields, ...Object.fromEntries(holders.map((name) => [name, text])) },
  }));
}

/** An answer's accuracy score or, for free generation, its text. */
export type ScoreOrText = number | string;

/**
 * How far the perturbed answers lie from the original, less how far a second unperturbed answer does: the
 * model's own variation. Scores are a percentage of the score; texts give the word error rate.
 */
export function robustnessReadings(
  original: ScoreOrText,
  again: ScoreOrText,
  perturbed: { kind: string; result: ScoreOrText }[],
): Readings {
  const distance = (other: ScoreOrText) =>
    typeof original === 'number'
      ? Math.abs(original - Number(other))
      : wordEdits(original, String(other)).edits;
  const size =
    typeof original === 'number' ? (original + Number(again)) / 2 : wordEdits(original, original).words;
  const own = distance(again);
  const excess = perturbed.map(({ kind, result }) => ({ kind, percent: 100 * (distance(result) - own) }));
  const mean = excess.reduce((sum, { percent }) => sum + percent, 0) / excess.length;
  return {
    [ROBUSTNESS.name]: [mean, size],
    ...Object.fromEntries(excess.map(({ kind, percent }) => [readingOfKind(kind), [percent, size]])),
  };
}
