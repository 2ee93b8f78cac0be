// An `input` that is a list of messages. It becomes the case's earlier `messages` and its last user message.
import { UserError } from '../../../core/errors.ts';
import { asText, isObject, parseJson, without, type Json, type JsonObject } from '../../../core/json.ts';
import { quote } from '../../../core/text.ts';
import { mediaUrlOf } from '../../../subjects/prompts/media-parts.ts';

const ROLES = new Map([
  ...['system', 'user', 'assistant', 'tool'].map((role) => [role, role] as const),
  ['developer', 'system'],
  ['human', 'user'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
]);
/** OpenAI's evals write the turns of an example as system messages with these names. */
const EXAMPLE_NAME = /^example_(user|assistant)$/;
/** As Python prints a list of messages, which pandas does in a table's cell. */
const PRINTED_MESSAGES = /^\[\s*\{\s*(["'])(role|content)\1\s*:/;

/** The fields themselves, unless `input` is a conversation. In a table's cell, that is written as JSON. */
export function withConversation(fields: JsonObject, isTableRow: boolean): JsonObject {
  const { input, messages } = fields;
  const list = isTableRow && typeof input === 'string' ? listInCell(input.trim()) : input;
  if (!Array.isArray(list) || !list.some(isMessage)) return fields;
  const turns = list.map(readTurn);
  const last = turns.at(-1);
  const question = last?.role === 'user' ? last.content : undefined;
  const earlier = [messages ?? []].flat().concat(question === undefined ? turns : turns.slice(0, -1));
  return {
    ...without(fields, ['input']),
    ...(earlier.length > 0 && { messages: earlier }),
    ...(question !== undefined && { input: question }),
    ...(question !== undefined &&
      last?.attachments && { attachments: [fields.attachments ?? [], last.attachments].flat() }),
  };
}

function listInCell(text: string): Json | undefined {
  const list = text.startsWith('[') ? parseJson(text) : undefined;
  if (list !== undefined || !PRINTED_MESSAGES.test(text)) return list;
  throw new UserError(
    '"input" looks like a list of messages, but is not valid JSON. In Python, write it with json.dumps.',
  );
}

/** LangChain calls the role `type`, and Gemini calls the content `parts`. */
const roleOf = ({ role, type }: JsonObject) => ROLES.get(asText(role ?? type).toLowerCase());

/** A list of people with their roles is no conversation. */
function isMessage(item: Json): boolean {
  return isObject(item) && roleOf(item) !== undefined && ('content' in item || 'parts' in item);
}

function readTurn(item: Json, index: number): JsonObject {
  const where = `Message ${index + 1} of "input"`;
  const role = isObject(item) ? roleOf(item) : undefined;
  if (!isObject(item) || role === undefined)
    throw new UserError(`${where} needs one of the roles system, user, assistant and tool.`);
  const calls = item.tool_calls ?? item['tool-calls'];
  const callId = item.tool_call_id ?? item['tool-call-id'];
  const hasCalls = Array.isArray(calls) && calls.length > 0;
  if (item.content === undefined && item.parts === undefined && !hasCalls)
    throw new UserError(`${where} has no "content".`);
  const content = item.content ?? item.parts ?? '';
  const attachments = [item.attachments ?? []]
    .flat()
    .concat((Array.isArray(content) ? content : []).flatMap((part) => mediaUrlOf(part) ?? []));
  return {
    role: EXAMPLE_NAME.exec(asText(item.name))?.[1] ?? role,
    content: contentOf(content, where),
    ...(attachments.length > 0 && { attachments }),
    ...(hasCalls && { 'tool-calls': calls.map(readCall) }),
    ...(callId ? { 'tool-call-id': callId } : {}),
  };
}

function contentOf(content: Json, where: string): string {
  if (!Array.isArray(content)) return asText(content);
  const texts = content
    .filter((part) => !mediaUrlOf(part))
    .map((part) => {
      const text = isObject(part) ? part.text : part;
      if (typeof text === 'string') return text;
      const type = asText(isObject(part) ? part.type : part);
      throw new UserError(
        `${where} has a part of the type ${quote(type)}. Only text, images and PDFs can be read there.`,
      );
    });
  return texts.join('\n');
}

/** OpenAI puts the name under `function`, and the arguments there as JSON text. */
function readCall(call: Json): Json {
  if (!isObject(call) || !isObject(call.function)) return call;
  const { name = null, arguments: given = {} } = call.function;
  return {
    ...(call.id ? { id: call.id } : {}),
    name,
    arguments: typeof given === 'string' ? (parseJson(given) ?? given) : given,
  };
}
