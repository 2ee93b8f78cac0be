// An app's call with a part exchanged on its way to the provider.
import { isObject, objectOr, without, type Json, type JsonObject } from '../../core/json.ts';
import type { Rewrite } from '../../core/request.ts';
import { rewriteText, withSettings } from '../../core/rewrite.ts';
import { withModel, type AppCall } from './read-call.ts';

/** Where the APIs keep their messages. */
const MESSAGE_FIELDS = ['messages', 'system', 'input', 'instructions', 'contents', 'systemInstruction'];
const TEXT_FIELDS = ['content', 'text', 'parts'];
/** Where an API keeps its settings, if not at the top of the body. */
const SETTINGS_FIELD: Record<string, string | undefined> = {
  gemini: 'generationConfig',
  'ollama-chat': 'options',
};

export function rewriteCall(call: AppCall, rewrite: Rewrite): AppCall {
  const { model, ...settings } = rewrite.settings ?? {};
  const { name } = call.api;
  let body = withTexts(call.body, MESSAGE_FIELDS, rewrite);
  for (const [key, value] of Object.entries(settings)) {
    const field = key in body ? undefined : SETTINGS_FIELD[name];
    const change = field
      ? { [field]: withSettings(objectOr(body[field]), { [key]: value }) }
      : { [key]: value };
    body = withSettings(body, change);
  }
  const { tools } = rewrite;
  if (tools?.length === 0) body = without(body, ['tools']);
  else if (tools) body = { ...body, tools: name === 'gemini' ? [{ functionDeclarations: tools }] : tools };
  return withModel({ ...call, body }, typeof model === 'string' ? model : call.model);
}

function withTexts(holder: JsonObject, fields: string[], rewrite: Rewrite): JsonObject {
  const within = (value: Json): Json => {
    if (typeof value === 'string') return rewriteText(value, rewrite);
    if (Array.isArray(value)) return value.map(within);
    return isObject(value) ? withTexts(value, TEXT_FIELDS, rewrite) : value;
  };
  return Object.fromEntries(
    Object.entries(holder).map(([key, value]) => [key, fields.includes(key) ? within(value) : value]),
  );
}
