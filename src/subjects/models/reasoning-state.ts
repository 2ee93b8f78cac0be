// A model that reasons between tool calls needs that reasoning back, signed or encrypted, exactly as it gave it.
import { isObject, parseJson, valueAt, type Json, type JsonObject } from '../../core/json.ts';
import type { Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';

/** Finds in a response's body what its API wants back. Undefined if there is nothing but text and calls. */
export type StateFinder = (body: Json | undefined) => JsonObject[] | undefined;

/** It is kept only where a later step could send it, since it is large and no report shows it. */
export function withReasoningState(reply: Reply, request: Request, body: string, find: StateFinder): Reply {
  const reasoningState = request.script && request.tools?.length ? find(parseJson(body)) : undefined;
  return reasoningState ? { ...reply, reasoningState } : reply;
}

export function objectsAt(body: Json | undefined, path: string): JsonObject[] {
  return [valueAt(body, path)].flat().filter(isObject);
}

/** For the APIs whose reply is a list of blocks: all of them, since their order counts too. */
export function blocksIfAny(path: string, isReasoning: (block: JsonObject) => boolean): StateFinder {
  return (body) => {
    const blocks = objectsAt(body, path);
    return blocks.some(isReasoning) ? blocks : undefined;
  };
}

/** Undefined if the object has none of these fields. */
export function fieldsNamed(object: JsonObject | undefined, names: string[]): JsonObject | undefined {
  const fields = Object.entries(object ?? {}).filter(
    ([name, value]) => names.includes(name) && value !== null,
  );
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}
