// OpenAI's Responses API.
import type {
  ResponseCreateParamsNonStreaming,
  ResponseInputContent,
  ResponseInputItem,
} from 'openai/resources/responses/responses';
import * as z from 'zod';
import { asText, type JsonObject } from '../../../core/json.ts';
import { PDF } from '../../../core/media-types.ts';
import type { Reply } from '../../../core/reply.ts';
import type { ContentPart, Request } from '../../../core/request.ts';
import { noAnswer } from '../../../platform/http/failure.ts';
import { dataUrl } from '../media.ts';
import { objectsAt, type StateFinder } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { endingOf } from '../stops.ts';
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
import { responsesParams } from './responses-params.ts';
import { outputFormat } from './schema.ts';

const optionalText = z.string().optional();
const responseSchema = z.object({
  id: responseId,
  status: optionalText,
  incomplete_details: lenient({ reason: optionalText }),
  output: z.array(
    z.object({
      type: z.string(),
      phase: z.string().nullish(),
      content: z.array(z.object({ text: optionalText, refusal: optionalText })).nullish(),
      call_id: optionalText,
      name: optionalText,
      arguments: z.unknown().optional(),
    }),
  ),
  usage: lenient({
    input_tokens: tokenCount,
    output_tokens: tokenCount,
    input_tokens_details: lenient({ cached_tokens: tokenCount, cache_write_tokens: tokenCount }),
    output_tokens_details: lenient({ reasoning_tokens: tokenCount }),
  }),
});

export function responsesBody(
  model: string,
  spec: ModelSpec,
  { messages, tools, schema }: Request,
): ResponseCreateParamsNonStreaming {
  const body: ResponseCreateParamsNonStreaming = {
    model,
    input: withCallIds(messages).flatMap(inputItems),
    // By default OpenAI keeps each request for 30 days.
    store: false,
    max_output_tokens: spec['max-tokens'],
    temperature: spec.temperature,
    tools: someOrNone(tools)?.map((tool) => ({ type: 'function', strict: false, ...tool })),
    text: schema && { format: { type: 'json_schema', ...outputFormat(schema) } },
  };
  return withParams(body, responsesParams(spec));
}

/** With `store: false`, a reasoning item can be sent back only if it came encrypted. A `phase` must go back too. */
export const reasoningItems: StateFinder = (body) => {
  const items = objectsAt(body, 'output');
  const isLost = (item: JsonObject) => item.type === 'reasoning' && !(item.encrypted_content ?? item.content);
  const isNeeded = items.some(({ type, phase }) => type === 'reasoning' || phase);
  return isNeeded && !items.some(isLost) ? items : undefined;
};

function inputItems({
  role,
  content,
  parts,
  toolCalls,
  toolCallId,
  reasoningState,
}: Turn): ResponseInputItem[] {
  if (reasoningState) return reasoningState as unknown as ResponseInputItem[];
  if (parts) return [{ role: 'user', content: parts.map(inputPart) }];
  if (role === 'tool') return [{ type: 'function_call_output', call_id: toolCallId, output: content }];
  const calls = (toolCalls ?? []).map(({ id, name, arguments: given }) => ({
    type: 'function_call' as const,
    call_id: id,
    name,
    arguments: asText(given),
  }));
  return toolCalls && !content ? calls : [{ role, content }, ...calls];
}

function inputPart(part: ContentPart): ResponseInputContent {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  if (part.mediaType === PDF)
    return { type: 'input_file', filename: 'document.pdf', file_data: dataUrl(part) };
  return { type: 'input_image', detail: 'auto', image_url: dataUrl(part) };
}

export function responsesReply(text: string): Reply {
  const { id, status, incomplete_details: incomplete, output, usage } = readBody(responseSchema, text);
  const ending = endingOf(incomplete?.reason ?? status);
  if (ending.stop === 'complete' && output.length === 0) throw noAnswer(text);
  const messages = output.filter(({ type }) => type === 'message');
  // A model may comment on its work before it gives the answer.
  const final = someOrNone(messages.filter(({ phase }) => phase !== 'commentary')) ?? messages;
  const parts = final.flatMap(({ content }) => content ?? []);
  const toolCalls = output
    .filter(({ type }) => type === 'function_call')
    .map((call) => ({
      id: call.call_id,
      name: call.name ?? '',
      arguments: parseArguments(asText(call.arguments ?? '')),
    }));
  return {
    output: parts.map((part) => part.text ?? part.refusal).join(''),
    ...(parts.some((part) => part.refusal !== undefined) ? { stop: 'refused' } : ending),
    toolCalls: someOrNone(toolCalls),
    responseId: id,
    usage: usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cached: usage.input_tokens_details?.cached_tokens,
      cacheWrite: usage.input_tokens_details?.cache_write_tokens,
      reasoning: usage.output_tokens_details?.reasoning_tokens,
    },
  };
}
