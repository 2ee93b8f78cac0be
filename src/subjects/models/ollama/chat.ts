// Requests and responses in the form of Ollama's /api/chat.
import * as z from 'zod';
import { CallError } from '../../../core/failure.ts';
import type { Json } from '../../../core/json.ts';
import type { Reply } from '../../../core/reply.ts';
import type { ContentPart, Request } from '../../../core/request.ts';
import { attachmentBase64 } from '../../../platform/files/attachments.ts';
import { fieldsNamed, objectsAt, type StateFinder } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { endingOf } from '../stops.ts';
import {
  argumentObject,
  nestOthers,
  parseArguments,
  readBody,
  someOrNone,
  tokenCount,
  withCallIds,
  withParams,
} from '../wire.ts';

const REQUEST_FIELDS = ['options', 'think', 'format', 'tools', 'keep_alive', 'truncate', 'shift'];

const chatSchema = z.object({
  done: z.literal(true),
  done_reason: z.string().optional(),
  message: z.object({
    content: z.string(),
    tool_calls: z
      .array(
        z.object({
          id: z.string().optional(),
          function: z.object({ name: z.string(), arguments: z.custom<Json>() }),
        }),
      )
      .nullish(),
  }),
  prompt_eval_count: tokenCount,
  eval_count: tokenCount,
  eval_duration: z.number().optional(),
  prompt_eval_duration: z.number().optional(),
});

export function chatBody(model: string, spec: ModelSpec, { messages, tools, schema }: Request) {
  const turns = withCallIds(messages);
  const calls = turns.flatMap(({ toolCalls }) => toolCalls ?? []);
  const body = {
    model,
    messages: turns.map(({ role, content, parts, toolCalls, toolCallId, reasoningState }) => ({
      ...reasoningState?.[0],
      role,
      content,
      images: parts?.flatMap(imagesIn),
      tool_calls: toolCalls?.map((call) => ({
        id: call.id,
        function: { name: call.name, arguments: argumentObject(call) },
      })),
      tool_call_id: toolCallId || undefined,
      tool_name: calls.find(({ id }) => id === toolCallId)?.name,
    })),
    stream: false,
    // Without these two, Ollama drops the start of a long prompt and answers as if all were well.
    truncate: false,
    shift: false,
    tools: someOrNone(tools)?.map((tool) => ({ type: 'function', function: tool })),
    format: schema,
    options: { num_predict: spec['max-tokens'], temperature: spec.temperature },
  };
  return withParams(body, nestOthers(spec.params, REQUEST_FIELDS, 'options'));
}

export const thinkingField: StateFinder = (body) => {
  const thinking = fieldsNamed(objectsAt(body, 'message')[0], ['thinking']);
  return thinking && [thinking];
};

function imagesIn(part: ContentPart): string[] {
  return part.type === 'text' ? [] : [attachmentBase64(part)];
}

export function explainOverflow(error: unknown): never {
  if (!(error instanceof CallError) || !/exceeds the (available )?context/.test(error.message)) throw error;
  const remedy = 'Shorten it, or enlarge the window with params: { num_ctx: 16384 }.';
  throw new CallError('rejected', `The prompt does not fit the model's context window. ${remedy}`);
}

/** Ollama's durations are in nanoseconds. Unlike a clock around the call, they leave out loading and queueing. */
export function chatReply(text: string): Reply {
  const { message, ...run } = readBody(chatSchema, text);
  const working = (run.prompt_eval_duration ?? 0) + (run.eval_duration ?? 0);
  return {
    output: message.content,
    ...endingOf(run.done_reason),
    toolCalls: someOrNone(message.tool_calls)?.map((call) => ({
      id: call.id,
      name: call.function.name,
      arguments: parseArguments(call.function.arguments),
    })),
    usage: { input: run.prompt_eval_count, output: run.eval_count },
    tokensPerSecond:
      run.eval_count && run.eval_duration ? (run.eval_count / run.eval_duration) * 1e9 : undefined,
    latency: working > 0 ? Math.round(working / 1e6) : undefined,
  };
}
