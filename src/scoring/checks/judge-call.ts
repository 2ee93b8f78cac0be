// What the checks that call a judge share: what it is shown of a case, and the call itself.
import * as z from 'zod';
import { ATTACHMENTS_FIELD, replaceAttachments, type Attachment } from '../../core/attachment.ts';
import { inputFields, mainInput, type Case } from '../../core/case.ts';
import { messageOf } from '../../core/errors.ts';
import { asText, without, type Json } from '../../core/json.ts';
import type { Model } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { SCRIPT_FIELD, scriptIn } from '../../core/script.ts';
import { turnsOf, type TranscriptStep } from '../../core/transcript.ts';
import type { Scoring } from './check.ts';
import { showingAttachments } from './judge-attachments.ts';
import { judgeRequest, readVerdict } from './judge-prompt.ts';
import { CannotScore, type CheckFinding } from './kind.ts';
import { isBlank } from './target.ts';
import { toldCall, toldSteps } from './told.ts';

interface RatingQuestion {
  rubric: string;
  material: Record<string, Json | undefined>;
  attachments: readonly Attachment[];
}

export const judgeOption = {
  model: z.string().optional().describe("The model that judges, in place of the config's `judge`."),
};

/** `read` throws CannotScore for a reply that holds no verdict. Such a reply is asked for again, and never stored. */
export async function askJudge<T>(
  model: Model,
  request: Request,
  { ask, sample }: Scoring,
  read: (reply: Reply) => T,
): Promise<T> {
  const objection = (reply: Reply) => {
    try {
      read(reply);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  };
  const { answer, failure } = await ask({ model, request, sample, purpose: 'judge', objection });
  if (failure) throw new CannotScore(`No verdict from ${model.label}: ${failure.message}`, failure);
  return read(answer);
}

/** Has the judge rate the material from 1 to 10 against a rubric. */
export async function askRating(
  model: Model,
  { rubric, material, attachments }: RatingQuestion,
  scoring: Scoring,
): Promise<CheckFinding> {
  const request = showingAttachments(judgeRequest(rubric, material), attachments);
  const { score, reason } = await askJudge(model, request, scoring, readVerdict);
  return { value: score / 10, reason: `${score}/10: ${reason}`, isNotable: true };
}

/** For a check that is about one reply: of a whole conversation, the last. */
export function atLastTurn(scoring: Scoring): Scoring {
  if (scoring.earlier || scoring.transcript[0].user === undefined) return scoring;
  const turns = turnsOf(scoring.transcript);
  return { ...scoring, transcript: turns.at(-1) ?? scoring.transcript, earlier: turns.slice(0, -1).flat() };
}

/** Of a whole conversation, the answer is all of it: any reply could break the rubric. */
export function materialOf(testCase: Case, text: string, scoring: Scoring, context?: Json) {
  // A file's name may give the answer away.
  const fields = replaceAttachments(testCase.fields, ({ length }) => ({ [ATTACHMENTS_FIELD]: length }));
  const { answer, transcript, earlier } = scoring;
  const isWholeConversation = !earlier && transcript[0].user !== undefined;
  const conversation = given(
    earlier ? [fields.messages ?? []].flat().concat(toldSteps(earlier)) : fields.messages,
  );
  const reference = given(fields.expected);
  if (isWholeConversation)
    return {
      conversation,
      goal: scriptIn(fields)?.user?.goal,
      context,
      reference,
      answer: toldSteps(transcript),
    };
  return {
    conversation,
    // Both sides are judged with the PR's version of the case, so its `prompt` gives neither away.
    input:
      (earlier && transcript[0].user) ?? given(mainInput(fields)) ?? otherInputs(testCase, transcript[0]),
    context,
    reference,
    answer: text,
    'answer-tool-calls': given(answer.toolCalls?.map(toldCall)),
    'answer-changed-files': answer.workspace && (answer.workspace.diff || 'None.'),
  };
}

/** For a case with no `input`: its other fields. Not beside a recorded answer, where they hold other answers. */
function otherInputs({ fields }: Case, { request, reply }: TranscriptStep): Json | undefined {
  if (Object.values(request.fields ?? {}).some((value) => asText(value) === reply.output)) return undefined;
  // The conversation and the context are pieces of their own.
  const inputs = without(inputFields(fields), [
    'input',
    'messages',
    'context',
    SCRIPT_FIELD,
    ATTACHMENTS_FIELD,
  ]);
  return Object.keys(inputs).length > 0 ? inputs : undefined;
}

function given(value: Json | undefined): Json | undefined {
  return isBlank(value) ? undefined : value;
}
