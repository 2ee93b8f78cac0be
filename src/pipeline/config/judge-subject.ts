// In a suite with `ratings` the answers are given, and what a PR can change is how they are judged. So the checks
// are the subject there, and each rating is the right answer to its case.
import { shownInput, type Case } from '../../core/case.ts';
import { UserError } from '../../core/errors.ts';
import { asText, digest, without, type JsonObject } from '../../core/json.ts';
import type { Ask, Question } from '../../core/model.ts';
import type { Answer, Reply } from '../../core/reply.ts';
import { clip } from '../../core/text.ts';
import { finalReply, totalUsage, type Transcript } from '../../core/transcript.ts';
import { InvalidValue } from '../../core/validate.ts';
import type { CheckContext, Scored } from '../../scoring/checks/check.ts';
import { agreementCheck } from '../../scoring/ratings/agreement-check.ts';
import type { Subject } from '../../subjects/subject.ts';
import { fold } from './cases/field-names.ts';
import { appliesTo, fieldsReadBy, type SuiteCheck } from './checks.ts';

interface WrittenSuite {
  /** The recorded answers. */
  subject: Subject;
  checks: SuiteCheck[];
  ownChecks: Map<string, SuiteCheck[]>;
}

interface JudgeCall {
  question: Question;
  answer: Answer;
}

export function requireRecorded({ column }: Subject): void {
  if (column !== undefined) return;
  throw new InvalidValue(
    'A rating belongs to one exact answer, so the cases must hold the answers too. Name their column, as in model: recorded:answer. To rate new answers, use `prompt-ratchet review`.',
    ['ratings'],
  );
}

export function judgeUnderTest(
  written: WrittenSuite,
  context: CheckContext,
  signal: AbortSignal,
): WrittenSuite {
  const { checks, ownChecks } = written;
  if (checks.length === 0 || ownChecks.size > 0 || checks.some(({ compare }) => compare)) {
    throw new InvalidValue(
      'Ratings are compared with the suite\'s checks, such as checks: [judge]. There must be one, none may be "prefer", and no case may have its own. Give a case a "criterion" instead.',
      ['ratings'],
    );
  }
  const check = agreementCheck(context.cases);
  const prepare = async (stop: AbortSignal) => {
    for (const each of checks) await each.prepare?.(stop);
  };
  const agreement = {
    ...check,
    prepare,
    digest: digest(check.definition),
    entry: check.name,
    written: {},
    context,
  };
  return {
    subject: judgeSubject(written, context, signal),
    checks: [{ ...agreement, isImplied: true }],
    ownChecks,
  };
}

function judgeSubject(
  { subject: recorded, checks }: WrittenSuite,
  { cases }: CheckContext,
  signal: AbortSignal,
): Subject {
  const categories = new Map(cases.map(({ category }) => [fold(category ?? ''), category]));
  const model = checks.find(({ judge }) => judge)?.judge;
  const definition = {
    checks: checks.map((check) => [check.digest, check.threshold, check.categories ?? null]),
  };

  /** The fields may be those of a case that the PR has removed. */
  function bind(fields: JsonObject) {
    const source = { ...cases[0], ...identify(fields), fields } as Case;
    const bound = checks.filter((check) => appliesTo(check, source));
    if (bound.length === 0) throw new UserError("No check applies to this case. Widen a check's categories.");
    return bound.map((check) => ({
      name: check.name,
      isJudge: check.judge !== undefined,
      score: check.bind(source),
    }));
  }
  const identify = (fields: JsonObject) => ({
    id: asText(fields.id ?? clip(shownInput(fields), 40)),
    category: categories.get(fold(asText(fields.category ?? ''))),
    rating: undefined,
  });

  async function recordedAnswer(fields: JsonObject): Promise<Transcript> {
    const request = await recorded.request(fields, signal);
    return [
      { request, reply: { output: asText(request.fields?.[recorded.column ?? '']), stop: 'complete' } },
    ];
  }

  return {
    label: model?.label ?? checks.map(({ name }) => name).join(', '),
    definition,
    key: digest([definition, recorded.column]),
    model,
    isJudge: true,
    variables: [...(recorded.variables ?? []), ...fieldsReadBy(checks.map(({ entry }) => entry))],
    settings: Object.fromEntries(checks.map(({ name, entry }) => [`check ${name}`, entry])),
    async request(fields) {
      bind(fields);
      const [{ request, reply }] = await recordedAnswer(fields);
      return {
        messages: [...request.messages, { role: 'assistant', content: reply.output }],
        fields: without(fields, ['id', 'critical']),
      };
    },
    async respond({ fields, request }, askModel) {
      const transcript = await recordedAnswer(fields);
      const scoring = { transcript, answer: finalReply(transcript), cost: undefined, sample: '', signal };
      const found = await Promise.all(
        bind(fields).map(async ({ score, ...check }) => {
          const calls: JudgeCall[] = [];
          const ask: Ask = async (question) => {
            const { purpose, objection } = question;
            const outcome = await askModel(question.model, question.request, { purpose, objection });
            if (outcome.answer) calls.push({ question, answer: outcome.answer });
            return outcome;
          };
          return { ...check, calls, score: await score({ ...scoring, ask }) };
        }),
      );
      const verdicts: Verdicts = [];
      for (const { score, ...check } of found) {
        if (score.value === null)
          return { failure: score.failure ?? { kind: 'crash', message: score.reason } };
        verdicts.push({ ...check, ...score });
      }
      const calls = found.flatMap((each) => each.calls);
      const first = calls[0]?.question;
      const reply = { ...calls[0]?.answer, ...replyOf(verdicts, calls) };
      return { transcript: [{ request: first?.request ?? request, model: first?.model, reply }] };
    },
  };
}

type Verdicts = (Scored & { name: string; isJudge: boolean })[];

function replyOf(verdicts: Verdicts, calls: JudgeCall[]): Reply {
  const pass = verdicts.every((each) => each.pass);
  const reasons = verdicts.flatMap(({ name, reason }) => (reason === undefined ? [] : `${name}: ${reason}`));
  const judges = verdicts.filter(({ isJudge }) => isJudge);
  const isOneModel = new Set(calls.map(({ question }) => question.model)).size === 1;
  return {
    output: [pass ? 'Pass' : 'Fail', ...reasons].join('\n'),
    stop: 'complete',
    // The tokens of several models have no one price.
    usage: isOneModel ? totalUsage(calls.map(({ answer }) => answer.usage)) : undefined,
    grading: {
      pass,
      judges: judges.map((each) => ({ check: each.name, score: each.value, pass: each.pass })),
    },
  };
}
