// OpenAI's Responses API.
import { objectOr, without, type JsonObject } from '../../../core/json.ts';
import type { SentMessage } from '../../../core/reply.ts';
import { responsesReply } from '../../models/openai/responses.ts';
import { parseArguments } from '../../models/wire.ts';
import { contentText, objectsIn, systemMessages, textOr, type WireApi } from './api.ts';

const LAST_EVENT = /response\.(completed|incomplete|failed)/;

export const responses: WireApi = {
  name: 'openai-responses',
  providers: ['openai', 'azure'],
  path: /\/responses$/,
  request: (body) => ({
    messages: [
      ...systemMessages(body.instructions),
      ...objectsIn(typeof body.input === 'string' ? { role: 'user', content: body.input } : body.input).map(
        itemMessage,
      ),
    ],
    tools: objectsIn(body.tools),
    settings: without(body, ['model', 'instructions', 'input', 'tools']),
  }),
  assemble(events) {
    const error = events.find(({ type }) => type === 'error');
    const last = events.findLast(({ type }) => LAST_EVENT.test(textOr(type)));
    if (error || !last) return { error: error ?? null };
    // Some servers leave the items out of the last event.
    const items = events.flatMap(({ type, item }) =>
      type === 'response.output_item.done' ? objectsIn(item) : [],
    );
    const response = objectOr(last.response);
    return objectsIn(response.output).length > 0 ? response : { ...response, output: items };
  },
  lastEvent: /"type": ?"response\.(completed|incomplete|failed)".*\n/,
  reply: responsesReply,
};

function itemMessage(item: JsonObject): SentMessage {
  const id = textOr(item.call_id);
  if (item.type === 'function_call_output')
    return { role: 'tool', content: contentText(item.output), toolCallId: id };
  if (item.type === 'function_call') {
    const toolCalls = [{ id, name: textOr(item.name), arguments: parseArguments(item.arguments) }];
    return { role: 'assistant', content: '', toolCalls };
  }
  return item.role
    ? { role: textOr(item.role), content: contentText(item.content) }
    : { role: 'assistant', content: contentText(item) };
}
