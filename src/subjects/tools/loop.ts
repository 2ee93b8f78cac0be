// The tool loop: the model's calls are answered, and it goes on until it replies without one.
import { requestIdentity } from '../../core/content.ts';
import { CallError } from '../../core/failure.ts';
import { digest } from '../../core/json.ts';
import type { AskModel, Model } from '../../core/model.ts';
import type { Message, Request, ToolCall } from '../../core/request.ts';
import { count, quote } from '../../core/text.ts';
import type { Transcript, TranscriptStep } from '../../core/transcript.ts';
import type { SubjectResponse } from '../subject.ts';
import type { ToolHandler } from './handler.ts';

export const DEFAULT_MAX_STEPS = 10;

export interface ToolLoop {
  model: Model;
  /** The first request, with the tools. Its `script` must stand for all that decides what the handlers return. */
  request: Request;
  /** By the tool's name. The loop ends at a call to a tool that has none. */
  handlers: ReadonlyMap<string, ToolHandler>;
  maxSteps: number;
}

export async function runToolLoop(loop: ToolLoop, ask: AskModel): Promise<SubjectResponse> {
  const { model, handlers, maxSteps } = loop;
  const earlier: TranscriptStep[] = [];
  const endingIn = (last: TranscriptStep) => ({ transcript: [...earlier, last] as unknown as Transcript });

  for (let { request } = loop; ;) {
    const { answer, failure } = await ask(model, request);
    if (!answer) return { failure };
    const { toolCalls: calls = [], stop } = answer;
    const answering = calls.flatMap((call) => handlers.get(call.name) ?? ifUnknown(call, loop) ?? []);
    if (stop !== 'complete' || calls.length === 0 || answering.length < calls.length)
      return endingIn({ request, reply: answer });
    if (earlier.length + 1 >= maxSteps) {
      const cause = `The model was still calling ${namesOf(calls)} after ${count(maxSteps, 'step')}, which is "max-steps".`;
      return endingIn(unfinished({ request, reply: answer }, cause));
    }

    const toolCalls: ToolCall[] = [];
    const asked = digest(requestIdentity(request));
    try {
      // One after another, since a call may depend on what an earlier one did.
      for (const [index, handler] of answering.entries()) {
        const call = calls[index] as ToolCall;
        toolCalls.push({ ...call, ...(await handler(call, { ask, position: `${asked} ${index}` })) });
      }
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      return { failure: { kind: error.kind, message: error.message } };
    }
    const step = { request, reply: { ...answer, toolCalls } };
    earlier.push(step);
    request = { ...request, messages: request.messages.concat(messagesOf(step)) };
  }
}

/** A model that makes a name up is told so, as an agent's framework would tell it. */
function ifUnknown({ name }: ToolCall, { request, handlers }: ToolLoop): ToolHandler | undefined {
  if (handlers.size === 0 || request.tools?.some((tool) => tool.name === name)) return undefined;
  return () => ({ result: `There is no tool named ${quote(name)}.`, isError: true });
}

/** The step as later requests repeat it: the reply, and then the result of each call. */
export function messagesOf({ reply: { output, toolCalls = [], reasoningState } }: TranscriptStep): Message[] {
  // The APIs refuse a message with nothing in it.
  if (toolCalls.length === 0 && output.trim() === '') return [];
  const calls = toolCalls.map(({ id, name, arguments: given }) => ({ id, name, arguments: given }));
  const results = toolCalls.map(({ id, result = '', isError }): Message => ({
    role: 'tool',
    // Few of the APIs have a flag for it.
    content: isError ? `Error: ${result}` : result,
    toolCallId: id,
    isError,
  }));
  return [
    { role: 'assistant', content: output, toolCalls: calls.length > 0 ? calls : undefined, reasoningState },
    ...results,
  ];
}

export function unfinished(step: TranscriptStep, cause: string): TranscriptStep {
  return { ...step, reply: { ...step.reply, stop: 'unfinished', cause } };
}

export function namesOf(calls: readonly ToolCall[]): string {
  return [...new Set(calls.map(({ name }) => quote(name)))].join(' and ');
}
