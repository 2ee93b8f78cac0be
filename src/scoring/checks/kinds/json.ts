import * as z from 'zod';
import { objectsIn, wholeJson, whyNotJson } from '../answer-json.ts';
import { kind, type Measure, no, yes } from '../kind.ts';
import { lenientObjectsIn } from '../lenient-objects.ts';
import { openSchema, type FaultFinder } from '../schema.ts';
import { jsonSchema, nothingSchema } from '../target.ts';
import { timeLimit } from '../time-limit.ts';

const schemaSchema = z.union([z.string(), z.record(z.string(), jsonSchema)]);

export const json = kind({
  description: 'The whole answer is valid JSON.',
  argument: nothingSchema,
  isGuard: true,
  open: () => ({
    bind: () => (text) => (wholeJson(text) === undefined ? no(whyNotJson(text)) : yes('The answer is JSON.')),
  }),
});

export const matchesSchema = kind({
  description:
    'The whole answer is JSON that follows this JSON Schema, given in place, as a file or as a field.',
  argument: schemaSchema,
  isGuard: true,
  async open({ argument = {}, context }) {
    const { definition, of } = await openSchema(argument, context);
    const measure =
      (faultIn: FaultFinder): Measure =>
      (text) => {
        const value = wholeJson(text);
        const fault = value === undefined ? whyNotJson(text) : faultIn([value]);
        return fault ? no(fault) : yes('The answer follows the schema.');
      };
    return { definition, bind: (testCase) => measure(of(testCase)) };
  },
});

export const containsJson = kind({
  description: 'Somewhere in the answer is a JSON object, which follows this JSON Schema if one is given.',
  argument: schemaSchema.optional(),
  options: {
    lenient: z
      .boolean()
      .optional()
      .describe('Also accept bare keys, single quotes, comments and missing closing braces.'),
  },
  async open({ argument, options, context }) {
    const limited = timeLimit('The search for an object', 'Leave "lenient" out.');
    const opened = argument === undefined ? undefined : await openSchema(argument, context);
    const measure =
      (faultIn: FaultFinder | undefined): Measure =>
      (text) => {
        const objects = options.lenient ? limited(() => lenientObjectsIn(text)) : objectsIn(text);
        const fault = objects.length === 0 ? 'The answer holds no JSON object.' : faultIn?.(objects);
        return fault
          ? no(fault)
          : yes(`The answer holds a JSON object${opened ? ' that follows the schema' : ''}.`);
      };
    return { definition: opened?.definition, bind: (testCase) => measure(opened?.of(testCase)) };
  },
});
