// A conversation: each turn is asked with the subject's own earlier replies as its history.
import { CallError } from '../../core/failure.ts';
import { asText, type Json } from '../../core/json.ts';
import type { AskModel } from '../../core/model.ts';
import type { CaseScript } from '../../core/script.ts';
import { finalReply, isBrokenOff, type Transcript } from '../../core/transcript.ts';
import type { SubjectResponse } from '../subject.ts';
import { nextMessage } from './simulated-user.ts';

/** Answers one turn, in as many steps as it takes. It may also throw a CallError. */
export type AnswerTurn = (input: Json, earlier: readonly Transcript[]) => Promise<SubjectResponse>;

interface Conversation {
  script: CaseScript;
  /** With a simulated user: the first message, if the case gives it. */
  opening: Json | undefined;
  answerTurn: AnswerTurn;
}

export async function playConversation(conversation: Conversation, ask: AskModel): Promise<SubjectResponse> {
  const turns: Transcript[] = [];
  try {
    for (let input; (input = await nextInput(conversation, turns, ask)) !== undefined;) {
      const { transcript, failure } = await conversation.answerTurn(input, turns);
      if (!transcript) return { failure };
      const [first, ...later] = transcript;
      turns.push([{ ...first, user: asText(input) }, ...later]);
      if (isBrokenOff(finalReply(transcript))) break;
    }
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    return { failure: { kind: error.kind, message: error.message } };
  }
  return { transcript: turns.flat() as unknown as Transcript };
}

async function nextInput(
  { script, opening }: Conversation,
  turns: readonly Transcript[],
  ask: AskModel,
): Promise<Json | undefined> {
  const { user } = script;
  if (!user) return script.turns?.[turns.length];
  if (turns.length === 0 && opening !== undefined) return opening;
  if (turns.length >= user.maxTurns) return undefined;
  const exchanges = turns.map((turn) => ({ said: turn[0].user ?? '', heard: finalReply(turn).output }));
  return nextMessage(user, { script, exchanges }, ask);
}

/** Whether a further turn could follow this many. */
export function mayGoOn({ turns, user }: CaseScript, played: number): boolean {
  return played < (user?.maxTurns ?? turns?.length ?? 0);
}
