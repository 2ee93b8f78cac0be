// From a transcript to its scores and readings.
import { shownInput } from '../../core/case.ts';
import type { Failure } from '../../core/failure.ts';
import type { Readings } from '../../core/metric.ts';
import type { Model, Question } from '../../core/model.ts';
import type { ReasonedText } from '../../core/reasoning.ts';
import type { Reply } from '../../core/reply.ts';
import type { SideResult } from '../../core/result/case.ts';
import {
  finalReply,
  oldestStep,
  rawOutput,
  shownSteps,
  total,
  type Transcript,
} from '../../core/transcript.ts';
import type { SideName } from '../../gate/contract.ts';
import { redactAll } from '../../platform/secrets.ts';
import type { Score, Scored } from '../../scoring/checks/check.ts';
import { answerReadings, STEPS } from '../../scoring/metrics/built-in.ts';
import { pooledReadings } from '../../scoring/metrics/pooled.ts';
import { contextDigest } from '../../scoring/ratings/ratings.ts';
import { subjectOf, type BoundCheck, type Comparison, type PlannedCase } from '../plan/plan.ts';
import type { RunContext } from './context.ts';

/** One side of one case. */
export interface CaseSide {
  comparison: Comparison;
  planned: PlannedCase;
  side: SideName;
}

/** One answer, scored. */
export interface Measurement {
  readonly result: SideResult;
  /** Absent when the subject's call failed. */
  readonly transcript?: Transcript;
  /** The run that asked for the answer. Only answers of one run were taken side by side. */
  readonly run?: string;
  /** For a case with a script: every call that it took, also of tools and of a simulated user. */
  readonly asked?: readonly { question: Question; run: string }[];
  /** The name under which the answer is stored. */
  readonly sample?: string;
  /** Absent when the call failed. There is no pass rate where only an unscored check could have failed the answer. */
  readonly readings?: Readings;
  /** The tests that could not score it. */
  readonly unscored?: readonly BoundCheck[];
  /** Of the subject's call or, where there is a transcript, of a judge's. */
  readonly failure?: Failure;
  /** By check. */
  readonly labels?: Record<string, NonNullable<Scored['labels']>>;
}

type CheckScore = BoundCheck & { found: Score };

export function failed(failure: Failure): Measurement {
  return { failure, result: { output: '', pass: null, scores: {}, error: failure.message } };
}

export async function score(
  { comparison, planned, side }: CaseSide,
  checks: readonly BoundCheck[],
  { transcript, sample }: { transcript: Transcript; sample: string },
  { answers, ask, ratings, signal, samplePrefix }: RunContext,
): Promise<Measurement> {
  const answer = finalReply(transcript);
  const { model } = subjectOf(comparison, side);
  const costOfSteps = (steps: Transcript) =>
    total(steps.map((step) => costOf(step.reply, step.model ?? model)));
  const cost = costOfSteps(transcript);
  const scoring = {
    transcript,
    answer,
    cost,
    costOfSteps,
    sample: samplePrefix + sample,
    ask,
    signal,
    inResult: model?.inResult,
    subject: model?.definition,
  };
  const scores = await Promise.all(
    checks
      .filter(({ check }) => !check.compare)
      .map(async (bound) => ({ ...bound, found: await bound.score(scoring) })),
  );
  const result = resultOf(answer, cost, scores);
  const steps = shownSteps(transcript);
  if (steps) result.steps = steps;
  const run = oldestStep(transcript).reply.run ?? answers.run;

  // An answer that is only compared has passed nothing.
  const readings = answerReadings(answer, scores.length > 0 ? result.pass : null, cost);
  // The steps inside an app's one reply are known only from its captured calls.
  const isOpaque = transcript[0].request.fields !== undefined && transcript[0].user === undefined;
  const stepCount = answer.calls?.length || (isOpaque ? undefined : transcript.length);
  if (stepCount && comparison.metrics.includes(STEPS)) readings[STEPS.name] = stepCount;
  let labels: Measurement['labels'];
  for (const { check, isOwn, found } of scores) {
    if (isOwn || found.value === null) continue;
    Object.assign(readings, found.readings ?? { [check.name]: found.value });
    if (found.labels) labels = { ...labels, [check.name]: found.labels };
  }
  Object.assign(readings, pooledReadings(scores));
  if (ratings.size > 0) {
    const { id, fields, writtenInput } = planned.source;
    const asked = { id, input: shownInput(fields), writtenInput };
    const rated = { ...asked, contextDigest: contextDigest(fields, comparison.head.subject) };
    const ratingOf = (output: string) => ratings.of(comparison.head.name, rated, { ...result, output });
    // An older ratings file names an answer by its text with the reasoning in it.
    readings.rating ??= ratingOf(answer.output) ?? ratingOf(rawOutput(transcript));
  }
  const measurement = { transcript, run, sample, result, readings, labels };
  const unscored = scores.filter(({ found }) => found.value === null);
  return unscored.length === 0 ? measurement : { ...measurement, unscored, failure: failureAmong(unscored) };
}

/** An app that is given no price costs what its calls do. */
function costOf({ usage, calls = [] }: Reply, model: Model | undefined): number | undefined {
  const costs = calls.flatMap(({ source, cost }) => (source ? [cost] : []));
  return (usage && model?.cost(usage)) ?? (costs.length > 0 ? total(costs) : undefined);
}

/** A judge of the base's that the PR has left behind may well be gone, and that must not end the run. */
export function failureAmong(unscored: CheckScore[]): Failure | undefined {
  const failures = unscored.flatMap(({ isHeld, found }) => {
    const failure = found.value === null ? found.failure : undefined;
    const isGone = failure?.kind === 'access' || failure?.kind === 'unreachable' || failure?.kind === 'model';
    return !failure || (isHeld && isGone) ? [] : failure;
  });
  return failures.find(isOutage) ?? failures[0];
}

/** Whether the same call could work another time, or with another key. The alternative is a fault of this answer's. */
export function isOutage(failure: Failure | undefined): boolean {
  return failure !== undefined && failure.kind !== 'crash' && failure.kind !== 'rejected';
}

export function checksOn({ planned, side }: CaseSide): readonly BoundCheck[] {
  return (side === 'base' ? planned.baseChecks : undefined) ?? planned.checks;
}

function resultOf(answer: Reply & ReasonedText, cost: number | undefined, scores: CheckScore[]): SideResult {
  const { output, stop, toolCalls, context, usage, latency } = answer;
  const result: SideResult = { output, pass: true, scores: {}, toolCalls, context, usage, latency, cost };
  if (scores.length === 0) result.isUntested = true;
  if (stop !== 'complete') result.stop = stop;
  if (answer.calls?.length)
    result.calls = redactAll(answer.calls.map((call) => ({ ...call, source: undefined })));
  if (answer.grading) result.grading = answer.grading;
  if (answer.workspace) result.diff = answer.workspace.diff;
  if (answer.reasoning !== undefined) result.reasoning = answer.reasoning;
  for (const { check, found } of scores) {
    const isPass = found.value !== null && found.pass;
    result.scores[check.name] = found.value;
    if (found.value === null) result.error ??= `${check.name} could not score the answer: ${found.reason}`;
    else result.pass &&= isPass;
    if (found.value !== null && found.criteria) (result.criteria ??= {})[check.name] = found.criteria;
    if (found.reason !== undefined) (result[isPass ? 'notes' : 'reasons'] ??= {})[check.name] = found.reason;
  }
  if (result.pass && result.error !== undefined) result.pass = null;
  return result;
}
