// Has a judge compare the two sides' answers, for the checks that score no answer alone.
import type { Case } from '../../core/case.ts';
import { READING_OF } from '../../core/preference.ts';
import type { Preference } from '../../core/result/preference.ts';
import { finalReply, type Transcript } from '../../core/transcript.ts';
import type { Scoring, Unscored } from '../../scoring/checks/check.ts';
import type { BoundCheck, PlannedCase } from '../plan/plan.ts';
import type { RunContext } from './context.ts';
import type { MeasuredCase } from './measured.ts';
import { failureAmong, type Measurement } from './score.ts';

export interface AnswerPair {
  base: Measurement;
  head: Measurement;
}

export type Judging = Pick<RunContext, 'ask' | 'signal' | 'samplePrefix'>;

/** Where each side answers its own wording of a case, the base's question holds. */
export const pairwiseChecks = ({ baseChecks, checks }: PlannedCase): BoundCheck[] =>
  (baseChecks ?? checks).filter(({ check }) => check.compare);

/** The judge then sees the base's wording too, so that a PR cannot ask for less and be preferred for giving it. */
const judgedCase = ({ source, base, baseChecks }: PlannedCase): Case =>
  baseChecks && base ? { ...source, fields: base.fields } : source;

export function compareTranscripts(
  { check }: BoundCheck,
  planned: PlannedCase,
  { base, head, sample }: { base: Transcript; head: Transcript; sample: string },
  { ask, signal, samplePrefix }: Judging,
  bind: 'bind' | 'bindDefault' = 'bind',
): Promise<Preference | Unscored> {
  if (!check.compare) throw new Error(`The check ${check.name} compares no answers.`);
  const scoring = (transcript: Transcript): Scoring => {
    return {
      transcript,
      answer: finalReply(transcript),
      cost: undefined,
      sample: samplePrefix + sample,
      ask,
      signal,
    };
  };
  return check.compare[bind](judgedCase(planned))(scoring(base), scoring(head));
}

/** Both answers with what these checks found. A missing verdict leaves the PR's answer unmeasured. */
export async function judgePair(
  planned: PlannedCase,
  checks: readonly BoundCheck[],
  pair: AnswerPair,
  context: Judging,
): Promise<AnswerPair> {
  const [base, head] = [pair.base.transcript, pair.head.transcript];
  if (!base || !head) return pair;
  const answers = { base, head, sample: pair.head.sample ?? '0' };
  const verdicts = await Promise.all(
    checks.map(async (test) => ({ test, found: await compareTranscripts(test, planned, answers, context) })),
  );
  return verdicts.reduce(
    (sofar, { test, found }) =>
      'outcome' in found
        ? withPreference(sofar, test.check.name, found)
        : { ...sofar, head: withoutVerdict(sofar.head, test, found) },
    pair,
  );
}

/** Each of the PR's repeats meets the base's of the same number. */
export async function withPreferences(measured: MeasuredCase, context: Judging): Promise<MeasuredCase> {
  const { planned } = measured;
  const checks = pairwiseChecks(planned);
  if (checks.length === 0 || measured.base.length !== measured.head.length) return measured;
  const pairs = await Promise.all(
    measured.head.map((head, at) =>
      judgePair(planned, checks, { base: measured.base[at] as Measurement, head }, context),
    ),
  );
  return { ...measured, base: pairs.map(({ base }) => base), head: pairs.map(({ head }) => head) };
}

const VERBS: Record<Preference['outcome'], string> = { win: 'Better', tie: 'A tie', loss: 'Worse' };

const lengthOf = ({ result: { steps, output } }: Measurement) =>
  (steps?.map((step) => step.output).join('') ?? output).trim().length;

function withPreference({ base, head }: AnswerPair, name: string, found: Preference): AnswerPair {
  const [better, worse] = found.outcome === 'win' ? [head, base] : [base, head];
  const isToLonger = found.outcome === 'tie' ? undefined : lengthOf(better) > lengthOf(worse);
  const value = READING_OF[found.outcome];
  const { scores, preferences, notes } = head.result;
  const result = {
    ...head.result,
    scores: { ...scores, [name]: value },
    preferences: { ...preferences, [name]: { ...found, isToLonger } },
    notes: found.tie === 'same' ? notes : { [name]: `${VERBS[found.outcome]}. ${found.reason}`, ...notes },
  };
  return {
    base: { ...base, readings: { ...base.readings, [name]: 1 - value } },
    head: { ...head, readings: { ...head.readings, [name]: value }, result },
  };
}

function withoutVerdict(head: Measurement, test: BoundCheck, found: Unscored): Measurement {
  const { name } = test.check;
  const { scores, error = `${name} could not compare the answers: ${found.reason}` } = head.result;
  return {
    ...head,
    result: { ...head.result, pass: null, error, scores: { ...scores, [name]: null } },
    unscored: [...(head.unscored ?? []), test],
    failure: head.failure ?? failureAmong([{ ...test, found }]),
  };
}
