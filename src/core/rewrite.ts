import { splitInstructions, withoutInstruction } from './instructions.ts';
import { isObject, without, type Json, type JsonObject } from './json.ts';
import type { Message, Request, Rewrite, Tool } from './request.ts';

export function rewriteText(text: string, { texts = [], dropped }: Rewrite): string {
  const replaced = texts.reduce((changed, { from, to }) => changed.replace(from, () => to), text);
  if (dropped === undefined || !replaced.includes(dropped)) return replaced;
  return splitInstructions(replaced)
    .filter((instruction) => instruction.text === dropped)
    .reduceRight(withoutInstruction, replaced);
}

export function withSettings(holder: JsonObject, settings: JsonObject): JsonObject {
  const removed = Object.keys(settings).filter((name) => settings[name] === null);
  return without({ ...holder, ...settings }, removed);
}

/** The request's `schema` counts as a setting. */
export function rewriteRequest(request: Request, rewrite: Rewrite | undefined): Request {
  if (!rewrite) return request;
  const { messages, tools: ownTools, settings: own, schema: ownSchema, ...rest } = request;
  const { schema, ...settings }: Record<string, Json> = withSettings(
    { ...own, ...(ownSchema && { schema: ownSchema }) },
    rewrite.settings ?? {},
  );
  const tools = (rewrite.tools as Tool[] | undefined) ?? ownTools ?? [];
  return {
    ...rest,
    messages: messages.map((message) => rewriteMessage(message, rewrite)),
    ...(tools.length > 0 && { tools }),
    ...(isObject(schema) && { schema }),
    ...(Object.keys(settings).length > 0 && { settings }),
  };
}

function rewriteMessage({ content, ...message }: Message, rewrite: Rewrite): Message {
  if (typeof content === 'string') return { ...message, content: rewriteText(content, rewrite) };
  const parts = content.map((part) =>
    part.type === 'text' ? { ...part, text: rewriteText(part.text, rewrite) } : part,
  );
  return { ...message, content: parts };
}
