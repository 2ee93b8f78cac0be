// Ollama's native API. Its OpenAI-compatible one cannot be told to refuse a prompt that does not fit.
import * as z from 'zod';
import { mediaIn } from '../../../core/content.ts';
import { CallError } from '../../../core/failure.ts';
import type { Attempt } from '../../../platform/http/transport.ts';
import { variable } from '../../../platform/variable.ts';
import { sendJson } from '../http/send.ts';
import { findServer, type ModelServer } from '../http/server.ts';
import { chatBody, chatReply, explainOverflow, thinkingField } from '../ollama/chat.ts';
import { type Provider, SERVER_SETTINGS } from '../provider.ts';
import { withReasoningState } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { readBody } from '../wire.ts';

const LOOKUP_MS = 20_000;
/** Earlier versions ignore `truncate: false`. */
const OLDEST_VERSION = '0.12.6';

const tagsSchema = z.object({ models: z.array(z.object({ name: z.string(), digest: z.string() })) });
const versionSchema = z.object({ version: z.string() });
const showSchema = z.object({ capabilities: z.array(z.string()).optional() });

export const ollama: Provider = {
  settings: SERVER_SETTINGS,
  open(name, spec) {
    const server = ollamaServer(spec);
    let seesImages: boolean | undefined;
    return {
      ...server.facts,
      takesNoPdf: true,
      async revision() {
        const digest = await digestOf(server, name);
        await refuseIfOld(server);
        return digest;
      },
      connect: () => async (request, options) => {
        // A model without vision may drop an image and answer as if all were well.
        if (mediaIn(request).length > 0 && !(seesImages ??= await isCapable(server, name, 'vision')))
          throw new CallError('rejected', `${spec.use} cannot see images. Use a model with vision.`);
        return send(server, 'chat', chatBody(name, spec, request), options).then(
          (text) => withReasoningState(chatReply(text), request, text, thinkingField),
          explainOverflow,
        );
      },
    };
  },
  async list(spec) {
    const server = ollamaServer(spec);
    const names = [];
    for (const { name } of await installed(server)) {
      if (await isCapable(server, name, 'completion')) names.push(name.replace(/:latest$/, ''));
    }
    return names.sort();
  },
};

/** As in Ollama's own client, OLLAMA_HOST may leave out the scheme, the host or the port. */
function ollamaServer(spec: ModelSpec): ModelServer {
  const host = variable('OLLAMA_HOST') ?? '';
  const [, name, port] = /^(.*?)(?::(\d+))?\/?$/.exec(host) ?? [];
  const url = host.includes('://') ? host : `http://${name || '127.0.0.1'}:${port ?? 11434}`;
  return findServer(spec, { url, keys: [] });
}

function send(server: ModelServer, action: string, body?: object, attempt?: Attempt): Promise<string> {
  const native = { ...server, url: server.url.replace(/\/(v1|api)$/, '') };
  return sendJson(native, `/api/${action}`, body, attempt ?? { signal: AbortSignal.timeout(LOOKUP_MS) });
}

/** A gateway may not tell. */
async function isCapable(server: ModelServer, model: string, capability: string): Promise<boolean> {
  const { capabilities } = readBody(showSchema, await send(server, 'show', { model }));
  return capabilities?.includes(capability) ?? true;
}

async function installed(server: ModelServer) {
  return readBody(tagsSchema, await send(server, 'tags')).models;
}

async function digestOf(server: ModelServer, name: string): Promise<string> {
  const names = [name.toLowerCase(), `${name.toLowerCase()}:latest`];
  const model = (await installed(server)).find((model) => names.includes(model.name.toLowerCase()));
  if (!model) throw new CallError('model', `Ollama has no model "${name}". Run: ollama pull ${name}`);
  return model.digest;
}

async function refuseIfOld(server: ModelServer): Promise<void> {
  // A gateway may not tell, and a build from source says 0.0.0.
  const { version } = await send(server, 'version')
    .then((text) => readBody(versionSchema, text))
    .catch(() => ({ version: '0.0.0' }));
  if (version === '0.0.0' || version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) >= 0) return;
  const remedy = `Update it to ${OLDEST_VERSION} or later.`;
  throw new CallError('access', `Ollama ${version} cuts long prompts without saying so. ${remedy}`);
}
