// Anthropic's Messages API.
import { objectOr, without, type JsonObject } from '../../../core/json.ts';
import { messageReply } from '../../models/providers/anthropic.ts';
import { parseArguments } from '../../models/wire.ts';
import { contentText, objectsIn, systemMessages, textOr, turnMessages, type WireApi } from './api.ts';
import { joined } from './stream.ts';

export const messages: WireApi = {
  name: 'anthropic-messages',
  providers: ['anthropic'],
  // OpenAI's Assistants API has such a path too.
  path: /(?<!\/threads\/[^/]+)\/messages$/,
  request: (body) => ({
    messages: [
      ...systemMessages(body.system),
      ...objectsIn(body.messages).flatMap(({ role, content }) =>
        turnMessages(textOr(role), content, toolBlock),
      ),
    ],
    tools: objectsIn(body.tools),
    settings: without(body, ['model', 'system', 'messages', 'tools']),
  }),
  assemble(events) {
    let message: JsonObject = {};
    const blocks = new Map<unknown, JsonObject>();
    for (const { type, index, delta, ...event } of events) {
      if (type === 'error') return event;
      if (type === 'message_start') message = objectOr(event.message);
      if (type === 'message_delta')
        message = joined(message, { ...objectOr(delta), usage: event.usage ?? null });
      if (type === 'content_block_start') blocks.set(index, objectOr(event.content_block));
      if (type === 'content_block_delta')
        blocks.set(index, joined(blocks.get(index) ?? {}, without(objectOr(delta), ['type'])));
    }
    const content = [...blocks.values()].map(({ partial_json: input, ...block }) =>
      input ? { ...block, input: parseArguments(input) } : block,
    );
    return { ...message, content };
  },
  lastEvent: /"type": ?"message_stop".*\n/,
  reply: messageReply,
};

function toolBlock({ type, id, name, input = {}, tool_use_id, content }: JsonObject) {
  if (type === 'tool_use') return { call: { id: textOr(id), name: textOr(name), arguments: input } };
  if (type !== 'tool_result') return undefined;
  return { result: { role: 'tool', content: contentText(content), toolCallId: textOr(tool_use_id) } };
}
