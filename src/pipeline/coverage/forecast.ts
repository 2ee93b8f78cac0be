// What `coverage` would ask and pay, for --dry-run.
import { maxPairs } from '../../gate/coverage.ts';
import { askingFor, withoutCalls, type RunContext } from '../measure/context.ts';
import { forecast, type Forecast, type Range } from '../measure/forecast.ts';
import type { Comparison, Plan } from '../plan/plan.ts';
import { mapCases } from '../plan/requests.ts';
import { promptPieces } from './pieces.ts';
import { isRemoval } from './removal.ts';

/** The fresh answers that confirming takes, on average over the instructions that are noticed and those that are not. */
const LIKELY_DRAWS = 20;

export async function coverageForecast(plan: Plan, context: RunContext): Promise<Forecast> {
  const { own } = plan;
  const stored = askingFor('0', context, withoutCalls(context));
  const transcripts = new Map(
    await mapCases(own.cases, async (planned) => {
      const { transcript } = await own.head.subject.respond(planned.head, stored);
      return [planned, transcript] as const;
    }),
  );
  const removals = (await promptPieces(own, (planned) => transcripts.get(planned), context.signal)).filter(
    isRemoval,
  );
  const once = (comparison: Comparison, fresh: boolean) =>
    forecast(
      { ...plan, own: { ...comparison, criteria: { ...own.criteria, repeat: 1 } } },
      { ...context, fresh },
    );

  let total = await forecast(plan, context);
  const cases = own.cases.length;
  // One answer to every case, with its judges, is the unit of all that cannot be counted ahead.
  const unit = await once(own, true);
  total = plus(total, unit, { likely: 0, worst: 1 });
  for (const { without } of removals) {
    const targets = await without();
    const [first] = targets;
    if (!first) continue;
    const firstPass = await once(
      { ...first.comparison, cases: targets.map(({ planned }) => planned) },
      context.fresh,
    );
    total = { ...plus(total, firstPass, { likely: 1, worst: 1 }), stored: total.stored + firstPass.stored };
    // Where the first answers are stored, so most likely are the others.
    const likely = firstPass.calls.likely > 0 ? LIKELY_DRAWS : 0;
    total = plus(total, unit, {
      likely: likely / cases,
      worst: (2 * (maxPairs(targets.length) + 1)) / cases,
    });
  }
  const isUnknown = removals.length === 0 && ![...transcripts.values()].some(Boolean) && own.head.spec.app;
  return {
    ...total,
    calls: { likely: Math.round(total.calls.likely), worst: Math.round(total.calls.worst) },
    instructions: isUnknown ? null : removals.length,
  };
}

function plus(total: Forecast, more: Forecast, times: Range): Forecast {
  const add = (sum: Range, part: Range) => ({
    likely: sum.likely + times.likely * part.likely,
    worst: sum.worst + times.worst * part.worst,
  });
  return {
    ...total,
    calls: add(total.calls, more.calls),
    cost: total.cost && more.cost && add(total.cost, more.cost),
  };
}
