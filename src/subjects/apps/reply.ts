import * as z from 'zod';
import { UserError } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import { asText, isObject, parseJson, type Json } from '../../core/json.ts';
import type { Reply, Usage } from '../../core/reply.ts';
import type { ToolCall } from '../../core/request.ts';
import { validate } from '../../core/validate.ts';

const anyJson = z.custom<Json>();
const tokens = z.number().nonnegative().nullish();
const namedCall = z.object({ name: z.string(), arguments: anyJson.optional() });

const callDetails = { id: z.string().optional(), result: anyJson.optional(), error: anyJson.optional() };

/** Ours, or as the OpenAI SDK returns it. */
export const toolCallSchema = z.union([
  namedCall.extend(callDetails),
  z.object({ ...callDetails, function: namedCall }),
]);

const usageSchema = z
  .object({
    input: tokens,
    output: tokens,
    cached: tokens,
    reasoning: tokens,
    // So that an app can pass on what its SDK gave it.
    input_tokens: tokens,
    output_tokens: tokens,
    prompt_tokens: tokens,
    completion_tokens: tokens,
  })
  .refine((usage) => Object.keys(usage).length > 0, 'Give token counts as "input" and "output".');

const replySchema = z
  .strictObject({
    output: anyJson.optional(),
    context: anyJson.optional(),
    metadata: anyJson.optional(),
    'tool-calls': z.array(toolCallSchema).nullish(),
    usage: usageSchema.nullish(),
  })
  .refine((reply) => (reply.output ?? reply['tool-calls'] ?? null) !== null, '"output" is missing.');

/** What an app returned, as a reply. Anything but text or a reply object is a crash, never text to score. */
export function readReply(value: Json): Reply {
  if (typeof value === 'string') return { output: value, stop: 'complete' };
  const reply = expecting(
    'The app must reply with text or { output, context, tool-calls, usage }.',
    replySchema,
    value,
  );
  return {
    output: asText(reply.output ?? ''),
    stop: 'complete',
    context: reply.context ?? undefined,
    ...(reply.metadata !== undefined && { metadata: reply.metadata }),
    toolCalls: reply['tool-calls']?.map((call) => ({ ...readToolCall(call), ...readResult(call) })),
    usage: reply.usage ? readUsage(reply.usage) : undefined,
  };
}

/** The reply object that the text is or, after lines of logging, ends with. Otherwise the text is the answer. */
export function parseReply(printed: string): Json {
  return printedJson(printed, (value) => isObject(value) && ('output' in value || 'tool-calls' in value));
}

export function printedJson(printed: string, isMeant: (value: Json | undefined) => boolean): Json {
  const value = parseJson(printed) ?? parseJson(printed.trimEnd().split('\n').at(-1) ?? '');
  return value !== undefined && isMeant(value) ? value : printed;
}

export function expecting<Schema extends z.ZodType>(
  rule: string,
  schema: Schema,
  value: Json,
): z.output<Schema> {
  try {
    return validate(schema, value);
  } catch (error) {
    throw error instanceof UserError ? new CallError('crash', `${rule} ${error.message}`) : error;
  }
}

export function readToolCall(call: z.infer<typeof toolCallSchema>): ToolCall {
  const { name, arguments: given = {} } = 'function' in call ? call.function : call;
  return { id: call.id, name, arguments: typeof given === 'string' ? (parseJson(given) ?? given) : given };
}

function readResult({ result, error }: z.infer<typeof toolCallSchema>): Pick<ToolCall, 'result' | 'isError'> {
  if (error) return { result: asText(error), isError: true };
  return result === undefined ? {} : { result: asText(result) };
}

function readUsage(usage: z.infer<typeof usageSchema>): Usage {
  return {
    input: usage.input ?? usage.input_tokens ?? usage.prompt_tokens ?? undefined,
    output: usage.output ?? usage.output_tokens ?? usage.completion_tokens ?? undefined,
    cached: usage.cached ?? undefined,
    reasoning: usage.reasoning ?? undefined,
  };
}
