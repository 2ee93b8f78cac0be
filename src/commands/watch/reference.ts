// The answers that `watch` compares with. They are pinned: only `record --fresh` replaces them.
import pMap from 'p-map';
import { without } from '../../core/json.ts';
import type { Model, Question } from '../../core/model.ts';
import type { Answer } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import type { Transcript, TranscriptStep } from '../../core/transcript.ts';
import { askingFor, type RunContext } from '../../pipeline/measure/context.ts';
import type { MeasuredCase, MeasuredComparison } from '../../pipeline/measure/measured.ts';
import { score } from '../../pipeline/measure/score.ts';
import type { Comparison, PlannedCase } from '../../pipeline/plan/plan.ts';
import { CASES_AT_ONCE } from '../../pipeline/plan/requests.ts';
import type { CaseInput } from '../../subjects/subject.ts';

const PIN = 'reference';
const MAX_SAMPLES = 10;

const unrevised = new WeakMap<Model, Model>();

/** A reference belongs to the model's name: a new revision behind that name is the very drift to be found. */
function referenceQuestion(
  { head }: Comparison,
  own: Model,
  { request }: CaseInput,
  sample: string,
): Question {
  // Any commit can count as a change to an app, and must not wipe out a drift that was found.
  const definition =
    (head.spec.app ?? head.spec.tests) ? without(own.definition, ['files', 'harness']) : own.definition;
  const model = unrevised.get(own) ?? { ...own, definition, revision: undefined };
  unrevised.set(own, model);
  // The same goes for the code of tools and of a prompt.
  const script = request.script && without(request.script, ['code']);
  return { model, request: script ? { ...request, script } : request, sample, purpose: 'subject' };
}

/** One case's reference in the store: a first answer, and the further ones that hang on it. */
function referenceOf(comparison: Comparison, { head }: PlannedCase, { answers }: RunContext) {
  const { model } = comparison.head.subject;
  if (!model) return undefined;
  const question = (first?: Answer) =>
    referenceQuestion(comparison, model, head, first ? `${PIN}:${first.run}` : PIN);
  return {
    async read(): Promise<Answer[]> {
      const first = (await answers.stored(question())).at(-1);
      return first ? [first, ...(await answers.stored(question(first)))] : [];
    },
    start: (first: Answer) => answers.keep(question(), first),
    add: (first: Answer, further: Answer) => answers.keep(question(first), further),
  };
}

/** A transcript is pinned whole, as its first answer, so that its later steps need no tool and no user again. */
type PinnedAnswer = Answer & { user?: string; later?: Omit<TranscriptStep, 'request'>[] };

/** A subject that calls a model has a stored answer for each step. */
function answerIn(transcript: Transcript | undefined): PinnedAnswer | undefined {
  if (!transcript) return undefined;
  const [first, ...later] = transcript;
  if (later.length === 0 && first.user === undefined) return first.reply as Answer;
  return {
    ...(first.reply as Answer),
    user: first.user,
    later: later.map(({ user, reply }) => ({ user, reply })),
  };
}

function transcriptIn({ user, later = [], ...reply }: PinnedAnswer, request: Request): Transcript {
  return [{ request, reply, user }, ...later.map((step) => ({ ...step, request }))];
}

/** Makes the first pass's answers the reference of each case that has none or, with `replace`, of every case. */
export async function pinReference(
  { comparison, cases }: MeasuredComparison,
  context: RunContext,
  replace: boolean,
): Promise<void> {
  for (const { planned, head } of cases) {
    const reference = referenceOf(comparison, planned, context);
    const [first, ...further] = head.flatMap(({ transcript }) => answerIn(transcript) ?? []);
    if (!reference || !first || (!replace && (await reference.read()).length > 0)) continue;
    await reference.start(first);
    for (const answer of further) await reference.add(first, answer);
  }
}

/** Gives each case its reference as its base, scored with today's checks. */
export async function withReference(
  measured: MeasuredComparison,
  context: RunContext,
): Promise<MeasuredComparison> {
  const { comparison } = measured;
  async function withBase(each: MeasuredCase): Promise<MeasuredCase> {
    const { planned } = each;
    const scored = (reply: Answer, index: number) => {
      const asked = {
        transcript: transcriptIn(reply, planned.head.request),
        sample: String(index),
      };
      return score({ comparison, planned, side: 'base' }, planned.checks, asked, context);
    };
    const answers = (await referenceOf(comparison, planned, context)?.read()) ?? [];
    return { ...each, base: await Promise.all(answers.map(scored)) };
  }
  return {
    ...measured,
    fixedBase: 'given',
    cases: await pMap(measured.cases, withBase, { concurrency: CASES_AT_ONCE }),
  };
}

/**
 * Adds a new answer to each of these cases' references, which makes the next test sharper. The answers that the
 * verdict rested on will not do: they were chosen for passing, and would make the reference look too good.
 */
export async function growReference(
  comparison: Comparison,
  cases: MeasuredCase[],
  context: RunContext,
): Promise<void> {
  const grow = async ({ planned, base }: MeasuredCase) => {
    const first = answerIn(base[0]?.transcript);
    if (!first || base.length >= MAX_SAMPLES) return;
    const { transcript } = await comparison.head.subject.respond(planned.head, askingFor('grow', context));
    const further = answerIn(transcript);
    if (further) await referenceOf(comparison, planned, context)?.add(first, further);
  };
  await pMap(cases, grow, { concurrency: CASES_AT_ONCE });
}
