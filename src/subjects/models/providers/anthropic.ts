import type {
  ContentBlockParam,
  MessageCreateParamsNonStreaming,
} from '@anthropic-ai/sdk/resources/messages';
import * as z from 'zod';
import type { Json } from '../../../core/json.ts';
import { PDF } from '../../../core/media-types.ts';
import type { Reply } from '../../../core/reply.ts';
import type { ContentPart, Request } from '../../../core/request.ts';
import { attachmentBase64 } from '../../../platform/files/attachments.ts';
import { variable } from '../../../platform/variable.ts';
import { closedSchema } from '../closed-schema.ts';
import { findServer } from '../http/server.ts';
import { withVendorHeaders } from '../http/vendor-headers.ts';
import { type Provider, SERVER_SETTINGS } from '../provider.ts';
import { blocksIfAny, withReasoningState } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { endingOf } from '../stops.ts';
import {
  allInput,
  alternate,
  argumentObject,
  lenient,
  readBody,
  responseId,
  someOrNone,
  tokenCount,
  type Turn,
  withParams,
} from '../wire.ts';

/** The API demands a cap. This one leaves room for thinking. */
const DEFAULT_MAX_TOKENS = 16_000;
/** The SDK's own version of the API refuses every sampling setting, even for the models that have them. */
const VERSION_WITH_SAMPLING = '2023-06-01';

const messageSchema = z.object({
  id: responseId,
  stop_reason: z.string(),
  content: z.array(
    z.object({
      type: z.string(),
      text: z.string().optional(),
      id: z.string().optional(),
      name: z.string().optional(),
      input: z.custom<Json>().optional(),
    }),
  ),
  usage: lenient({
    input_tokens: tokenCount,
    output_tokens: tokenCount,
    cache_read_input_tokens: tokenCount,
    cache_creation_input_tokens: tokenCount,
    output_tokens_details: lenient({ thinking_tokens: tokenCount }),
  }),
});

const thinkingBlocks = blocksIfAny(
  'content',
  ({ type }) => type === 'thinking' || type === 'redacted_thinking',
);

export const anthropic: Provider = {
  settings: SERVER_SETTINGS,
  open(name, spec) {
    const server = findServer(spec, {
      url: variable('ANTHROPIC_BASE_URL') ?? 'https://api.anthropic.com',
      keys: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
    });
    const { temperature = spec.temperature, top_p, top_k } = spec.params ?? {};
    if ((temperature ?? top_p ?? top_k) !== undefined)
      server.headers['anthropic-version'] ??= VERSION_WITH_SAMPLING;
    return {
      ...server.facts,
      priceList: { vendor: 'anthropic', url: server.url },
      async connect() {
        const { AnthropicClient, transformJSONSchema } = await import('../anthropic/client.ts');
        const client = new AnthropicClient(withVendorHeaders(server, 'ANTHROPIC_CUSTOM_HEADERS'));
        return async (request, attempt) => {
          const schema = request.schema && transformJSONSchema(closedSchema(request.schema));
          const body = messageBody(name, spec, { ...request, schema });
          const text = await client.send(body, attempt);
          return withReasoningState(messageReply(text), request, text, thinkingBlocks);
        };
      },
    };
  },
};

function messageBody(model: string, spec: ModelSpec, { messages, tools, schema }: Request) {
  const { system, turns } = alternate(messages, blocksOf);
  const body: MessageCreateParamsNonStreaming & { temperature?: number } = {
    model,
    system,
    messages: turns.map(({ role, content }) => ({ role, content: plainText(content) ?? content })),
    max_tokens: spec['max-tokens'] ?? DEFAULT_MAX_TOKENS,
    temperature: spec.temperature,
    tools: someOrNone(tools)?.map(({ parameters, ...tool }) => ({
      ...tool,
      input_schema: { ...parameters, type: 'object' },
    })),
    output_config: schema && { format: { type: 'json_schema', schema } },
  };
  return withParams(body, spec.params);
}

function blocksOf(turn: Turn): ContentBlockParam[] {
  const { role, content, parts, toolCalls, toolCallId, isError, reasoningState } = turn;
  if (reasoningState) return reasoningState as unknown as ContentBlockParam[];
  if (parts) return parts.map(blockOf);
  if (role === 'tool') return [{ type: 'tool_result', tool_use_id: toolCallId, content, is_error: isError }];
  const calls = (toolCalls ?? []).map((call) => ({
    type: 'tool_use' as const,
    id: call.id,
    name: call.name,
    input: argumentObject(call),
  }));
  return toolCalls && !content.trim() ? calls : [{ type: 'text', text: content }, ...calls];
}

function blockOf(part: ContentPart): ContentBlockParam {
  if (part.type === 'text') return { type: 'text', text: part.text };
  const source = { type: 'base64' as const, data: attachmentBase64(part) };
  if (part.mediaType === PDF) return { type: 'document', source: { ...source, media_type: PDF } };
  return { type: 'image', source: { ...source, media_type: part.mediaType } };
}

function plainText([block, ...more]: ContentBlockParam[]): string | undefined {
  return block?.type === 'text' && more.length === 0 ? block.text : undefined;
}

export function messageReply(text: string): Reply {
  const { id: messageId, content, stop_reason: reason, usage } = readBody(messageSchema, text);
  const {
    input_tokens: uncached,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: cacheWrite,
  } = usage ?? {};
  const toolCalls = content
    .filter(({ type }) => type === 'tool_use')
    .map(({ id, name = '', input = {} }) => ({ id, name, arguments: input }));
  return {
    output: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    ...endingOf(reason),
    toolCalls: someOrNone(toolCalls),
    responseId: messageId,
    usage: usage && {
      input: allInput(uncached, cached, cacheWrite),
      output: usage.output_tokens,
      cached,
      cacheWrite,
      reasoning: usage.output_tokens_details?.thinking_tokens,
    },
  };
}
