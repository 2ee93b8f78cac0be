// Google's Gemini API.
import * as z from 'zod';
import { asText, objectOr, without, type Json, type JsonObject } from '../../../core/json.ts';
import type { Reply } from '../../../core/reply.ts';
import { noAnswer } from '../../../platform/http/failure.ts';
import { endingOf } from '../../models/stops.ts';
import { lenient, readBody, responseId, someOrNone, tokenCount } from '../../models/wire.ts';
import { objectsIn, systemMessages, textOr, turnMessages, type WireApi } from './api.ts';

const partSchema = z.object({
  text: z.string().optional(),
  thought: z.boolean().optional(),
  functionCall: lenient({ id: z.string().optional(), name: z.string(), args: z.custom<Json>().optional() }),
});
const responseSchema = z.object({
  responseId,
  promptFeedback: lenient({ blockReason: z.string().optional() }),
  candidates: z
    .array(z.object({ finishReason: z.string().nullish(), content: lenient({ parts: z.array(partSchema) }) }))
    .optional(),
  usageMetadata: lenient({
    promptTokenCount: tokenCount,
    candidatesTokenCount: tokenCount,
    thoughtsTokenCount: tokenCount,
    cachedContentTokenCount: tokenCount,
  }),
});

export const gemini: WireApi = {
  name: 'gemini',
  providers: ['gemini'],
  path: /\/models\/([^/:]+)(?::|%3A)(?:generateContent|streamGenerateContent)$/,
  request: ({ systemInstruction, contents, tools, generationConfig, ...others }) => ({
    messages: [
      ...systemMessages(objectOr(systemInstruction).parts),
      ...objectsIn(contents).flatMap(({ role, parts }) =>
        turnMessages(role === 'model' ? 'assistant' : 'user', parts, toolPart),
      ),
    ],
    tools: objectsIn(tools).flatMap((tool) => objectsIn(tool.functionDeclarations ?? tool)),
    settings: { ...objectOr(generationConfig), ...without(others, ['model']) },
  }),
  assemble(events) {
    const candidates = events.flatMap((event) => objectsIn(event.candidates)).filter(({ index }) => !index);
    const parts = candidates.flatMap(({ content }) => objectsIn(objectOr(content).parts));
    const textOf = (thought: boolean) => ({
      thought,
      text: parts.map((part) => (Boolean(part.thought) === thought ? textOr(part.text) : '')).join(''),
    });
    const content = {
      parts: [textOf(true), textOf(false), ...parts.filter(({ text }) => text === undefined)],
    };
    const whole = events.reduce((sum, event) => ({ ...sum, ...event }), {});
    return { ...whole, candidates: candidates.slice(-1).map((last) => ({ ...last, content })) };
  },
  lastEvent: /"finishReason".*\n/,
  reply: geminiReply,
};

function toolPart({ functionCall, functionResponse }: JsonObject) {
  const { id, name, args = {}, response } = objectOr(functionCall ?? functionResponse);
  const callId = textOr(id) || undefined;
  if (functionCall) return { call: { id: callId, name: textOr(name), arguments: args } };
  return functionResponse
    ? { result: { role: 'tool', content: asText(response), toolCallId: callId } }
    : undefined;
}

function geminiReply(text: string): Reply {
  const {
    candidates: [first] = [],
    promptFeedback,
    usageMetadata: usage,
    ...rest
  } = readBody(responseSchema, text);
  if (!first && !promptFeedback?.blockReason) throw noAnswer(text);
  const parts = first?.content?.parts ?? [];
  const toolCalls = parts.flatMap(({ functionCall: call }) =>
    call ? { id: call.id, name: call.name, arguments: call.args ?? {} } : [],
  );
  return {
    output: parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join(''),
    ...endingOf(first ? first.finishReason : 'refusal'),
    toolCalls: someOrNone(toolCalls),
    responseId: rest.responseId,
    usage: usage && {
      input: usage.promptTokenCount,
      // Gemini counts thinking apart from the answer, and leaves out a count of 0.
      output: (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
      cached: usage.cachedContentTokenCount,
      reasoning: usage.thoughtsTokenCount,
    },
  };
}
