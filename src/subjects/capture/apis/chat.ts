// OpenAI's Chat Completions, also on Azure and on compatible servers.
import { objectOr, without, type JsonObject } from '../../../core/json.ts';
import type { SentMessage } from '../../../core/reply.ts';
import { chatReply } from '../../models/openai/chat.ts';
import { parseArguments } from '../../models/wire.ts';
import { contentText, objectsIn, textOr, type WireApi } from './api.ts';
import { joined } from './stream.ts';

export const chat: WireApi = {
  name: 'openai-chat',
  providers: ['openai', 'azure', 'ollama'],
  path: /(?:\/deployments\/([^/]+))?\/chat\/completions$/,
  request: chatRequest,
  assemble(events) {
    const choices = events.flatMap((event) => objectsIn(event.choices)).filter(({ index }) => !index);
    const last = (key: string, among: JsonObject[]) => among.findLast((each) => each[key])?.[key] ?? null;
    const message = choices.map(({ delta }) => objectOr(delta)).reduce(joined, {});
    return {
      id: last('id', events),
      usage: last('usage', events),
      error: last('error', events),
      choices: [{ message, finish_reason: last('finish_reason', choices) }],
    };
  },
  lastEvent: /^data: ?\[DONE\]/m,
  reply: chatReply,
};

export function chatRequest(body: JsonObject): ReturnType<WireApi['request']> {
  return {
    messages: objectsIn(body.messages).map(chatMessage),
    tools: objectsIn(body.tools),
    settings: without(body, ['model', 'messages', 'tools']),
  };
}

function chatMessage({ role, content, images, tool_calls, tool_call_id }: JsonObject): SentMessage {
  const toolCalls = objectsIn(tool_calls).map(({ id, function: called }) => ({
    id: textOr(id) || undefined,
    name: textOr(objectOr(called).name),
    arguments: parseArguments(objectOr(called).arguments),
  }));
  // Ollama keeps a message's images beside its content.
  const media = [images ?? []].flat().map((data) => ({ type: 'image', data }));
  return {
    role: textOr(role),
    content: contentText([...[content ?? []].flat(), ...media]),
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(typeof tool_call_id === 'string' && { toolCallId: tool_call_id }),
  };
}
