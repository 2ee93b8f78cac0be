// A suite can move to Responses by itself, with `params` that were written for Chat Completions.
import { CallError } from '../../../core/failure.ts';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { ModelSpec } from '../spec.ts';
import { withParams } from '../wire.ts';

const TRANSLATIONS = new Map<string, (value: Json) => JsonObject>([
  ['reasoning_effort', (effort) => ({ reasoning: { effort } })],
  ['verbosity', (verbosity) => ({ text: { verbosity } })],
  ['response_format', (format) => ({ text: { format: flattened(format) } })],
  ['max_tokens', (cap) => ({ max_output_tokens: cap })],
  ['max_completion_tokens', (cap) => ({ max_output_tokens: cap })],
  ['tool_choice', (choice) => ({ tool_choice: flattened(choice) })],
  ['tools', (tools) => ({ tools: Array.isArray(tools) ? tools.map(responsesTool) : tools })],
]);

/** What only Chat has, each with the value at which it has no effect. */
const CHAT_ONLY = new Map<string, Json>([
  ['seed', null],
  ['stop', []],
  ['n', 1],
  ['frequency_penalty', 0],
  ['presence_penalty', 0],
  ['logit_bias', {}],
  ['logprobs', false],
  ['modalities', ['text']],
  ['audio', null],
  ['prediction', null],
  ['functions', null],
  ['function_call', null],
  ['web_search_options', null],
]);

/** The model's `params` as Responses spells them. Throws a CallError for one that it has no word for. */
export function responsesParams({ params = {}, api }: ModelSpec): JsonObject {
  return Object.entries(params).reduce<JsonObject>((all, [name, value]) => {
    // A server that the user chose this API for may take more than OpenAI does.
    if (!api && CHAT_ONLY.has(name)) {
      if (value === null || JSON.stringify(value) === JSON.stringify(CHAT_ONLY.get(name))) return all;
      const remedy = 'Remove it from params, or choose the API with "api".';
      throw new CallError(
        'rejected',
        `This request needs the Responses API, which has no "${name}". ${remedy}`,
      );
    }
    const translate = TRANSLATIONS.get(name);
    if (translate && value === null) return all;
    return withParams(all, translate?.(value) ?? { [name]: value });
  }, {});
}

/** Chat nests a thing's fields under the name of its type, and Responses puts them beside the type. */
function flattened(value: Json): Json {
  if (!isObject(value) || typeof value.type !== 'string') return value;
  const nested = value[value.type];
  if (!isObject(nested)) return value;
  const tools = Array.isArray(nested.tools) && { tools: nested.tools.map(flattened) };
  return { type: value.type, ...nested, ...tools };
}

/** Chat's functions are not strict unless they say so. Those of Responses are. */
function responsesTool(tool: Json): Json {
  return isObject(tool) && isObject(tool.function)
    ? { type: 'function', strict: false, ...tool.function }
    : flattened(tool);
}
