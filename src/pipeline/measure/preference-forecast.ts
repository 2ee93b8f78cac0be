// The calls of pairwise judges in a first pass, for --dry-run.
import { digest } from '../../core/json.ts';
import type { Ask, Model } from '../../core/model.ts';
import { comparisonsOf, type Comparison, type Plan, type PlannedCase, type SideInput } from '../plan/plan.ts';
import { askingFor, withoutCalls, type RunContext } from './context.ts';
import { sampleNames } from './first-pass.ts';
import { compareTranscripts, pairwiseChecks } from './preferences.ts';

const ORDERS = 2;

export interface ForecastPlan extends Plan {
  /** In a scorecard: the first candidate's side of this suite, which the others meet. */
  rival?: Comparison;
}

/** One pair of answers before one judge. */
export interface JudgedPair {
  judge: Model;
  input: SideInput;
  /** The calls that a pair can take, and those of this one that the store cannot answer. */
  calls: number;
  due: number;
}

export async function judgedPairs(plan: ForecastPlan, context: RunContext): Promise<JudgedPair[]> {
  const pairs = new Map<string, JudgedPair>();
  for (const comparison of plan.rival ? [against(plan.own, plan.rival)] : comparisonsOf(plan)) {
    for (const planned of comparison.cases.filter(({ base, isShared }) => base && !isShared)) {
      for (const test of pairwiseChecks(planned)) {
        for (const sample of sampleNames(comparison)) {
          const key = digest([test.check.digest, planned.source.id, planned.source.fields, sample]);
          if (pairs.has(key)) continue;
          let due = 0;
          const ask: Ask = async (question) => {
            const outcome = await withoutCalls(context)(question);
            if (!outcome.answer) due++;
            return outcome;
          };
          const [base, head] = await storedAnswers(comparison, planned, sample, context);
          if (base && head)
            await compareTranscripts(test, planned, { base, head, sample }, { ...context, ask });
          else due = ORDERS;
          pairs.set(key, { judge: test.check.judge as Model, input: planned.head, calls: ORDERS, due });
        }
      }
    }
  }
  return [...pairs.values()];
}

function against(own: Comparison, rival: Comparison): Comparison {
  const cases = own.cases.map((planned, at) => ({ ...planned, base: rival.cases[at]?.head }));
  return { ...own, base: rival.head, cases };
}

function storedAnswers(comparison: Comparison, planned: PlannedCase, sample: string, context: RunContext) {
  const ask = askingFor(sample, context, withoutCalls(context));
  return Promise.all(
    (['base', 'head'] as const).map(async (side) => {
      const input = planned[side];
      return input && (await comparison[side]?.subject.respond(input, ask))?.transcript;
    }),
  );
}
