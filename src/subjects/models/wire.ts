// What the providers' request and response formats have in common.
import * as z from 'zod';
import { messageText, partsWithMedia } from '../../core/content.ts';
import { CallError } from '../../core/failure.ts';
import { isObject, type Json, type JsonObject, parseJson } from '../../core/json.ts';
import type { ContentPart, Message, ToolCall } from '../../core/request.ts';
import { embeddedFailure, noAnswer } from '../../platform/http/failure.ts';
import type { ModelSpec } from './spec.ts';

/** A count that is missing or makes no sense is unknown. It does not spoil the answer. */
export const tokenCount = z.number().nonnegative().optional().catch(undefined);

export const responseId = z.string().min(1).max(200).optional().catch(undefined);

/** An optional part of a response that may be missing, null or odd. */
export function lenient<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.object(shape).optional().catch(undefined);
}

/** A response's body, which must have the given shape and no error. */
export function readBody<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> {
  const body = parseJson(text);
  if (isObject(body) && body.error) throw embeddedFailure(body.error);
  const result = schema.safeParse(body);
  if (!result.success) throw noAnswer(text);
  return result.data;
}

/** The body with the user's `params` laid over it. Mappings are merged, so that neither side's keys are lost. */
export function withParams<Body extends object>(body: Body, params: ModelSpec['params']): Body {
  const merged: Record<string, unknown> = { ...(body as object) };
  for (const [key, value] of Object.entries(params ?? {})) {
    const ours = merged[key];
    merged[key] = isObject(ours) && isObject(value) ? withParams(ours, value) : value;
  }
  return merged as Body;
}

/** For the APIs that ignore a field they do not know: such params go where the model's own settings belong. */
export function nestOthers(params: ModelSpec['params'], known: string[], under: string): JsonObject {
  return Object.entries(params ?? {}).reduce<JsonObject>(
    (nested, [key, value]) =>
      withParams(nested, known.includes(key) ? { [key]: value } : { [under]: { [key]: value } }),
    {},
  );
}

/** For the APIs that send a tool's arguments as JSON text, which a model can get wrong. */
export function parseArguments(value: Json | undefined): Json {
  if (value === undefined || value === '') return {};
  return typeof value === 'string' ? (parseJson(value) ?? value) : value;
}

/** For the APIs that take only an object. */
export function argumentObject(call: ToolCall): JsonObject {
  const value = parseArguments(call.arguments);
  if (isObject(value)) return value;
  throw new CallError('rejected', `The arguments of the earlier call to ${call.name} are not a JSON object.`);
}

/** For the APIs that count cached input apart from the rest. */
export function allInput(uncached: number | undefined, cached = 0, cacheWrite = 0): number | undefined {
  return uncached === undefined ? undefined : uncached + cached + cacheWrite;
}

export function someOrNone<T>(items: T[] | null | undefined): T[] | undefined {
  return items?.length ? items : undefined;
}

/** A message, ready for a provider's converter. */
export type Turn = Pick<Message, 'role' | 'isError' | 'reasoningState'> & {
  /** The text alone. */
  content: string;
  /** Only where there is media. */
  parts?: ContentPart[];
  toolCalls?: (ToolCall & { id: string })[];
  toolCallId: string;
};

/** The messages with the ids that the APIs demand: a result without one answers the oldest open call. */
export function withCallIds(messages: Message[]): Turn[] {
  const open: string[] = [];
  return messages.map((message, turn) => {
    const toolCalls = someOrNone(message.toolCalls)?.map((call, index) => ({
      ...call,
      id: call.id ?? `call_${turn}_${index}`,
    }));
    open.push(...(toolCalls ?? []).map(({ id }) => id));
    const toolCallId = message.role === 'tool' ? (message.toolCallId ?? open[0] ?? '') : '';
    if (open.includes(toolCallId)) open.splice(open.indexOf(toolCallId), 1);
    const { role, isError, reasoningState } = message;
    const parts = partsWithMedia(message);
    if (parts && role !== 'user')
      throw new CallError('rejected', `Only a user's message can hold media. This one's role is ${role}.`);
    return { role, content: messageText(message), parts, toolCalls, toolCallId, isError, reasoningState };
  });
}

/** For the APIs that keep the system prompt apart and want user and assistant to take turns. */
export function alternate<Block>(messages: Message[], blocksOf: (turn: Turn) => Block[]) {
  const system: string[] = [];
  const turns: { role: 'user' | 'assistant'; content: Block[] }[] = [];
  for (const turn of withCallIds(messages)) {
    const role = turn.role === 'assistant' ? 'assistant' : 'user';
    const last = turns.at(-1);
    if (turn.role === 'system') system.push(turn.content);
    else if (last?.role === role) last.content.push(...blocksOf(turn));
    else turns.push({ role, content: blocksOf(turn) });
  }
  return { system: system.join('\n\n') || undefined, turns };
}
