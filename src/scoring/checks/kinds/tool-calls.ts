import * as z from 'zod';
import type { Json } from '../../../core/json.ts';
import type { ToolCall } from '../../../core/request.ts';
import { validate } from '../../../core/validate.ts';
import { describe, differences, withPathsAsKeys } from '../differences.ts';
import { kind, no, yes } from '../kind.ts';
import { caseOption } from '../normalize.ts';
import { jsonIn, jsonSchema, listOf, targetOf } from '../target.ts';

const callsSchema = z.array(
  z.union([
    z.string().min(1),
    z.strictObject({
      name: z.string().describe("The tool's name."),
      arguments: z
        .record(z.string(), jsonSchema)
        .optional()
        .describe('Arguments that the call must have. It may have more.'),
    }),
  ]),
);

type Wanted = Exclude<z.infer<typeof callsSchema>[number], string>;
/** For each wanted call, whether each made call fits it. */
type Fits = boolean[][];

export const toolCalls = kind({
  description: 'The model made these tool calls, or those in `expected`. An empty list means none.',
  argument: z.union([z.string(), callsSchema]).optional(),
  options: {
    ordered: z.boolean().optional().describe('The calls must come in this order.'),
    'allow-extra': z.boolean().optional().describe('Other calls may be made too.'),
    ...caseOption,
  },
  isAccuracy: true,
  statesExpectation: true,
  open(setup) {
    const { ordered, 'allow-extra': allowsExtra, 'case-sensitive': isCased } = setup.options;
    const faultIn = (call: ToolCall, wanted: Wanted) =>
      wanted.arguments
        ? describe({
            ...differences(wanted.arguments, withPathsAsKeys(wanted.arguments, call.arguments), { isCased }),
            extra: [],
          })
        : '';
    const target = targetOf(setup);
    return {
      bind(testCase) {
        const wanted = callsIn(target(testCase));
        return (_, { answer: { toolCalls: made = [] } }) => {
          const fits = wanted.map((want) =>
            made.map((call) => call.name === want.name && !faultIn(call, want)),
          );
          // Under `not-`, the list bans each of its calls, whatever else the model does.
          if (setup.isInverted && wanted.length > 0)
            return {
              value: Number(fits.flat().includes(true)),
              reason: `The model called ${namesOf(made)}.`,
            };
          const isComplete = canPair(fits);
          const isInOrder = !ordered || canPairInOrder(fits);
          const hasExtra = made.length > wanted.length && (!allowsExtra || wanted.length === 0);
          if (isComplete && isInOrder && !hasExtra) return yes(`The model called ${namesOf(made)}.`);

          const unmet = wanted.find((__, index) => !fits[index]?.includes(true));
          const nearest = made.find((call) => call.name === unmet?.name);
          if (unmet && nearest) return no(`In the call to ${unmet.name}, ${faultIn(nearest, unmet)}.`);
          const order = isComplete && !isInOrder ? ' in this order' : '';
          return no(`Expected ${namesOf(wanted)}${order}, but the model called ${namesOf(made)}.`);
        };
      },
    };
  },
});

function callsIn(target: Json): Wanted[] {
  const value = jsonIn(target);
  const calls = validate(
    callsSchema,
    typeof value === 'string' ? value.trim().split(/\s*(?:,|<AND>)\s*/) : listOf(value),
  );
  return calls.map((call) => (typeof call === 'string' ? { name: call } : call));
}

function namesOf(calls: { name: string }[]): string {
  return calls.map(({ name }) => name).join(', ') || 'no tool';
}

function canPairInOrder(fits: Fits): boolean {
  let next = 0;
  return fits.every((row) => (next = row.indexOf(true, next) + 1) > 0);
}

/** Whether each wanted call can have a made call of its own. One that is taken may move to make room. */
function canPair(fits: Fits): boolean {
  const takers = new Map<number, boolean[]>();
  const place = (row: boolean[], tried: Set<number>): boolean =>
    row.some((fit, call) => {
      if (!fit || tried.has(call)) return false;
      const taker = takers.get(call);
      if (taker && !place(taker, tried.add(call))) return false;
      takers.set(call, row);
      return true;
    });
  return fits.every((row) => place(row, new Set()));
}
