// What a job would ask and pay, for --dry-run.
import { mediaIn, requestIdentity } from '../../core/content.ts';
import { digest } from '../../core/json.ts';
import { isBound, type Gate } from '../../core/metric.ts';
import type { Ask, Model, Question } from '../../core/model.ts';
import { mean } from '../../core/numbers.ts';
import type { Answer, Usage } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { finalReply } from '../../core/transcript.ts';
import { confirmationAnswers } from '../../gate/forecast.ts';
import type { Subject } from '../../subjects/subject.ts';
import {
  comparisonsOf,
  inputOf,
  subjectOf,
  type BoundCheck,
  type Comparison,
  type Plan,
} from '../plan/plan.ts';
import { askingFor, withoutCalls, type RunContext } from './context.ts';
import { detectionsOf, type Detection } from './detection.ts';
import { sampleNames } from './first-pass.ts';
import { robustnessSamples, type NamedSample } from './measurement.ts';
import { judgedPairs, type ForecastPlan } from './preference-forecast.ts';
import { requirePrices, unavailableReasons } from './preflight.ts';
import { checksOn } from './score.ts';
import { stepsLeft } from './steps-left.ts';
import { timedIfGated } from './timing.ts';

export interface Range {
  likely: number;
  worst: number;
}

export interface Forecast {
  suite: string;
  model: string;
  cases: number;
  isUnchanged: boolean;
  /** For `coverage`. Null where they are known only once an app has run. */
  instructions?: number | null;
  /** Answers of the first pass that the store has. */
  stored: number;
  calls: Range;
  /** In USD. Null where a price is unknown. */
  cost: Range | null;
  /** What each gate would rule out: first with its own `detect`, then with smaller ones at these further calls and USD. */
  detections: {
    gate: Gate;
    options: { detect: number; calls: number; cost: number | null }[];
    /** No stored answers show the suite's noise. */
    isAssumed: boolean;
  }[];
  /** Why a call could not be made now, such as a missing key. */
  unavailableReasons: string[];
}

export const CHARACTERS_PER_TOKEN = 4;
/** With no stored answer to go by and no `max-tokens`. */
const OUTPUT_TOKENS: Range = { likely: 200, worst: 2000 };
const JUDGE_INSTRUCTION_TOKENS = 400;

/** Calls and dollars, summed. An unknown price makes the cost NaN. */
class Bill {
  readonly calls: Range = { likely: 0, worst: 0 };
  readonly cost: Range = { likely: 0, worst: 0 };

  add(
    model: Model,
    input: number,
    output: number = Math.min(OUTPUT_TOKENS.likely, model.maxTokens ?? Infinity),
    times: Range = { likely: 1, worst: 1 },
  ): void {
    const price = (usage: Usage) => model.cost(usage) ?? NaN;
    this.calls.likely += times.likely;
    this.calls.worst += times.worst;
    this.cost.likely += times.likely * price({ input, output });
    this.cost.worst +=
      times.worst * price({ input, output: model.maxTokens ?? Math.max(output, OUTPUT_TOKENS.worst) });
  }
}

/** Providers count from a hundred to a few thousand for an image or a page. */
const TOKENS_PER_ATTACHMENT = 1500;

const tokensIn = ({ request }: { request: Request }) =>
  Math.ceil(JSON.stringify(request).length / CHARACTERS_PER_TOKEN) +
  mediaIn(request).length * TOKENS_PER_ATTACHMENT;

export async function forecast(plan: ForecastPlan, context: RunContext): Promise<Forecast> {
  const about = {
    suite: plan.own.head.name,
    model: plan.own.head.subject.label,
    cases: plan.own.cases.length,
    isUnchanged: plan.isUnchanged === true,
  };
  const none = { likely: 0, worst: 0 };
  if (plan.isUnchanged)
    return { ...about, stored: 0, calls: none, cost: none, detections: [], unavailableReasons: [] };
  comparisonsOf(plan).forEach(requirePrices);

  const asked = await lookUp(plan, context);
  const subjectCalls = asked.flatMap(({ calls }) => calls);
  const outputs = subjectCalls.flatMap(({ answer }) => answer?.usage?.output ?? []);
  const output = outputs.length > 0 ? Math.ceil(mean(outputs)) : undefined;
  const [due, whole] = [new Bill(), new Bill()];
  for (const { question, answer } of subjectCalls) {
    for (const bill of answer ? [whole] : [whole, due])
      bill.add(question.model, answer?.usage?.input ?? tokensIn(question), answer?.usage?.output ?? output);
  }
  for (const { question, times } of asked.flatMap(({ left }) => left)) {
    for (const bill of [whole, due]) bill.add(question.model, tokensIn(question), output, times);
  }
  for (const { checks, sample, transcript } of asked) {
    for (const { check, score } of checks) {
      if (!check.judge || check.compare) continue;
      const input = JUDGE_INSTRUCTION_TOKENS + tokensIn(sample.input) + (output ?? OUTPUT_TOKENS.likely);
      const scoring = {
        sample: context.samplePrefix + sample.name,
        ask: withoutCalls(context),
        signal: context.signal,
      };
      const known =
        transcript &&
        (await score({ ...scoring, transcript, answer: finalReply(transcript), cost: undefined }));
      for (const bill of known && known.value !== null ? [whole] : [whole, due]) bill.add(check.judge, input);
    }
  }
  for (const pair of await judgedPairs(plan, context)) {
    const input = JUDGE_INSTRUCTION_TOKENS + tokensIn(pair.input) + 2 * (output ?? OUTPUT_TOKENS.likely);
    whole.add(pair.judge, input, undefined, { likely: pair.calls, worst: pair.calls });
    if (pair.due > 0) due.add(pair.judge, input, undefined, { likely: pair.due, worst: pair.due });
  }

  const detections = await detectionsOf(plan.own, context);
  const again = confirmationOf(plan.own, detections);
  const total = (of: (bill: Bill, kind: keyof Range) => number): Range => ({
    likely: of(due, 'likely') + (again.likely * of(whole, 'likely')) / asked.length,
    worst: of(due, 'worst') + (again.worst * of(whole, 'worst')) / asked.length,
  });
  const calls = total((bill, kind) => bill.calls[kind]);
  const cost = total((bill, kind) => bill.cost[kind]);
  return {
    ...about,
    stored: subjectCalls.filter(({ answer }) => answer).length,
    calls: { likely: Math.round(calls.likely), worst: Math.round(calls.worst) },
    cost: calls.worst === 0 ? none : Number.isNaN(cost.worst) ? null : cost,
    detections: detections.map(({ gate, options }) => ({
      gate,
      isAssumed: options.some(({ isAssumed }) => isAssumed),
      options: options.map(({ detect, answers }) => {
        const more = (answers - (options[0]?.answers ?? 0)) / asked.length;
        const usd = more * whole.cost.likely;
        return { detect, calls: Math.round(more * whole.calls.likely), cost: Number.isNaN(usd) ? null : usd };
      }),
    })),
    unavailableReasons: unavailableReasons(plan),
  };
}

/** Every sample of the first pass, as far as the store can answer it. One that several comparisons take counts once. */
async function lookUp(plan: Plan, context: RunContext) {
  const samples = new Map<
    string,
    { subject: Subject; sample: NamedSample; ask: Ask; checks: Map<string, BoundCheck> }
  >();
  for (const comparison of comparisonsOf(plan)) {
    for (const planned of comparison.cases) {
      for (const side of planned.base && !planned.isShared
        ? (['base', 'head'] as const)
        : (['head'] as const)) {
        const target = { comparison, planned, side };
        const own = sampleNames(comparison).flatMap((name) => [
          { input: inputOf(planned, side), name },
          ...robustnessSamples(target, name),
        ]);
        for (const sample of own) {
          const key = digest([side, planned.source.id, sample.name, requestIdentity(sample.input.request)]);
          const known = samples.get(key) ?? {
            subject: subjectOf(comparison, side),
            sample,
            ask: timedIfGated(comparison, withoutCalls(context)),
            checks: new Map<string, BoundCheck>(),
          };
          for (const test of checksOn(target)) known.checks.set(test.check.digest, test);
          samples.set(key, known);
        }
      }
    }
  }
  const asked = [];
  for (const { subject, sample, ask, checks } of samples.values())
    asked.push({ sample, checks: [...checks.values()], ...(await rehearse(subject, sample, ask, context)) });
  return asked;
}

async function rehearse(subject: Subject, { input, name }: NamedSample, ask: Ask, context: RunContext) {
  const calls: { question: Question; answer: Answer | undefined }[] = [];
  const noting: Ask = async (question) => {
    const outcome = await ask(question);
    calls.push({ question, answer: outcome.answer });
    return outcome;
  };
  const { transcript } = await subject.respond(input, askingFor(name, context, noting));
  const left = transcript
    ? []
    : stepsLeft(
        subject,
        input,
        calls.map(({ question }) => question),
      );
  return { transcript, calls, left };
}

function confirmationOf(
  { criteria: { confirm }, cases, gates, head }: Comparison,
  detections: Detection[],
): Range {
  const hasBound = gates.some(isBound);
  const differing = cases.filter(({ base, isShared }) => base && !isShared).length;
  if (!confirm || !head.subject.model || (differing === 0 && !hasBound)) return { likely: 0, worst: 0 };
  const given = detections.flatMap(({ gate, options }) => (gate.detect ? (options[0]?.answers ?? 0) : []));
  return {
    likely: Math.max(confirmationAnswers(differing, [...gates]).likely, ...given),
    worst: confirmationAnswers(hasBound ? cases.length : differing, [...gates]).worst,
  };
}
