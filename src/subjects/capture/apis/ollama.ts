// Ollama's own API for chat.
import { objectOr, without } from '../../../core/json.ts';
import { chatReply } from '../../models/ollama/chat.ts';
import { type WireApi } from './api.ts';
import { chatRequest } from './chat.ts';
import { joined } from './stream.ts';

export const ollama: WireApi = {
  name: 'ollama-chat',
  providers: ['ollama'],
  path: /\/api\/chat$/,
  request: (body) => chatRequest({ ...objectOr(body.options), ...without(body, ['options']) }),
  assemble: (events) => ({
    ...events.at(-1),
    message: events.map(({ message }) => objectOr(message)).reduce(joined, {}),
  }),
  lastEvent: /"done": ?true.*\n/,
  reply: chatReply,
};
