// Chat Completions, as OpenAI and the many compatible servers speak it.
import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
} from 'openai/resources';
import * as z from 'zod';
import { asText, type Json } from '../../../core/json.ts';
import { PDF } from '../../../core/media-types.ts';
import type { Reply, Usage } from '../../../core/reply.ts';
import type { ContentPart, Request } from '../../../core/request.ts';
import { embeddedFailure, noAnswer } from '../../../platform/http/failure.ts';
import { dataUrl } from '../media.ts';
import { fieldsNamed, objectsAt, type StateFinder } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { endingOf, knownStop } from '../stops.ts';
import {
  lenient,
  parseArguments,
  readBody,
  responseId,
  someOrNone,
  tokenCount,
  type Turn,
  withCallIds,
  withParams,
} from '../wire.ts';
import { outputFormat } from './schema.ts';

const toolCallSchema = z.object({
  id: z.string().nullish(),
  function: z.object({ name: z.string(), arguments: z.custom<Json>().optional() }),
});
const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  /** From OpenRouter, whose own `finish_reason` may say only `error`. */
  native_finish_reason: z.string().nullish().catch(undefined),
  error: z.custom<Json>().optional(),
  message: z
    .object({
      content: z
        .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
        .nullish(),
      refusal: z.string().nullish(),
      tool_calls: z.array(toolCallSchema).nullish(),
    })
    .nullish(),
});
const completionSchema = z.object({
  id: responseId,
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: lenient({
    prompt_tokens: tokenCount,
    completion_tokens: tokenCount,
    total_tokens: tokenCount,
    prompt_tokens_details: lenient({ cached_tokens: tokenCount, cache_write_tokens: tokenCount }),
    completion_tokens_details: lenient({ reasoning_tokens: tokenCount }),
  }),
});

export function chatBody(
  model: string,
  spec: ModelSpec,
  { messages, tools, schema }: Request,
  capName: 'max_tokens' | 'max_completion_tokens',
): ChatCompletionCreateParamsNonStreaming {
  const body: ChatCompletionCreateParamsNonStreaming = {
    model,
    messages: withCallIds(messages).map(chatMessage),
    [capName]: spec['max-tokens'],
    temperature: spec.temperature,
    tools: someOrNone(tools)?.map((tool) => ({ type: 'function', function: tool })),
    response_format: schema && { type: 'json_schema', json_schema: outputFormat(schema) },
  };
  return withParams(body, spec.params);
}

const REASONING_FIELDS = [
  'reasoning_content', // DeepSeek, Kimi, xAI, llama.cpp
  'reasoning', // vLLM, Groq, Ollama
  'reasoning_details', // OpenRouter
  'thinking_blocks', // LiteLLM
  'extra_content', // Gemini's thought signatures
];

/** Those of the message, and then those of each of its calls. */
export const reasoningFields: StateFinder = (body) => {
  const [message] = objectsAt(body, 'choices.0.message');
  const found = [message, ...objectsAt(message, 'tool_calls')].map((part) =>
    fieldsNamed(part, REASONING_FIELDS),
  );
  return found.some(Boolean) ? found.map((fields) => fields ?? {}) : undefined;
};

function chatMessage(turn: Turn): ChatCompletionMessageParam {
  const { role, content, parts, toolCalls, toolCallId, reasoningState: [ofMessage, ...ofCalls] = [] } = turn;
  if (parts) return { role: 'user', content: parts.map(chatPart) };
  if (role === 'tool') return { role, content, tool_call_id: toolCallId };
  if (role !== 'assistant' || !toolCalls) return { ...ofMessage, role, content };
  return {
    ...ofMessage,
    role,
    content: content || null,
    tool_calls: toolCalls.map(({ id, name, arguments: given }, index) => ({
      ...ofCalls[index],
      id,
      type: 'function',
      function: { name, arguments: asText(given) },
    })),
  };
}

function chatPart(part: ContentPart): ChatCompletionContentPart {
  if (part.type === 'text') return { type: 'text', text: part.text };
  if (part.mediaType === PDF)
    return { type: 'file', file: { filename: 'document.pdf', file_data: dataUrl(part) } };
  return { type: 'image_url', image_url: { url: dataUrl(part) } };
}

export function chatReply(text: string): Reply {
  const { id, choices, usage } = readBody(completionSchema, text);
  const [{ message, finish_reason: finish, native_finish_reason: native, error }] = choices;
  const isNativeFault = knownStop(native) === 'malformed' || knownStop(native) === 'refused';
  const reason = isNativeFault ? native : finish;
  if (error && !isNativeFault) throw embeddedFailure(error);
  const { content, refusal } = message ?? {};
  const ending = endingOf(refusal ? 'refusal' : reason);
  const toolCalls = someOrNone(message?.tool_calls)?.map((call) => ({
    id: call.id ?? undefined,
    name: call.function.name,
    arguments: parseArguments(call.function.arguments),
  }));
  const hasAnswer = toolCalls ?? (reason ? message : content) ?? undefined;
  if (ending.stop === 'complete' && hasAnswer === undefined) throw noAnswer(text);
  const output = Array.isArray(content)
    ? content.map((part) => (part.type === 'text' ? part.text : '')).join('')
    : content;
  return {
    output: output || refusal || '',
    ...ending,
    toolCalls,
    usage: usage && chatUsage(usage),
    responseId: id,
  };
}

function chatUsage(usage: NonNullable<z.output<typeof completionSchema>['usage']>): Usage {
  const { prompt_tokens: input, completion_tokens: visible, total_tokens: total = 0 } = usage;
  // Gemini and xAI bill thinking as output, but count it only in the total.
  const thinking = input === undefined || visible === undefined ? 0 : Math.max(0, total - input - visible);
  return {
    input,
    output: visible === undefined ? undefined : visible + thinking,
    cached: usage.prompt_tokens_details?.cached_tokens,
    cacheWrite: usage.prompt_tokens_details?.cache_write_tokens,
    reasoning: thinking || usage.completion_tokens_details?.reasoning_tokens,
  };
}
