// Each provider's side of the wire, for loopback servers that stand in for the real services.
import type { MessageCreateParams } from '@anthropic-ai/sdk/resources/messages';
import type { ConverseRequest } from '@aws-sdk/client-bedrock-runtime';
import type { Reply } from '../../src/core/reply.ts';
import type { ServedRequest } from '../../testbed/server.ts';

interface Wire<Body> {
  /** A response that counts 100 input tokens, 30 of them cached, and 20 output tokens. */
  reply: (answer: {
    text: string;
    stop: Exclude<Reply['stop'], 'malformed' | 'unfinished'>;
    call?: boolean;
  }) => object;
  /** The request in the product's own terms. */
  read: (request: ServedRequest<Body>) => object;
  error: (message: string) => object;
}

interface FunctionTool {
  name: string;
  description?: string;
  parameters: object;
}

/** OpenAI sends a tool call's arguments as text, and Ollama as an object. */
interface ChatBody<Arguments> {
  messages: {
    role: string;
    content: string | null;
    tool_calls?: { id: string; function: { name: string; arguments: Arguments } }[];
    tool_call_id?: string;
  }[];
  tools?: { function: FunctionTool }[];
}

interface OpenAiChatBody extends ChatBody<string> {
  response_format?: { json_schema: { schema: object } };
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
}

interface OllamaChatBody extends ChatBody<object> {
  format?: object;
  options: { num_predict?: number; temperature?: number };
}

interface ResponsesBody {
  input: (
    | { type: 'function_call'; call_id: string; name: string; arguments: string }
    | { type: 'function_call_output'; call_id: string; output: string }
    | { type?: 'message' }
  )[];
  tools?: FunctionTool[];
  text?: { format: { schema: object } };
  max_output_tokens?: number;
  temperature?: number;
}

type MessagesBody = Pick<MessageCreateParams, 'system' | 'messages' | 'output_config' | 'max_tokens'> & {
  tools?: { input_schema: object }[];
  temperature?: number;
};

const CALL = { id: 'call_7', name: 'lookup', arguments: { order: 7 } };

const chat: Wire<OpenAiChatBody> = {
  reply: ({ text, stop, call }) => ({
    choices: [
      {
        finish_reason: {
          complete: call ? 'tool_calls' : 'stop',
          truncated: 'length',
          refused: 'content_filter',
        }[stop],
        message: {
          role: 'assistant',
          content: text || null,
          tool_calls: call && [
            {
              id: CALL.id,
              type: 'function',
              function: { name: CALL.name, arguments: JSON.stringify(CALL.arguments) },
            },
          ],
        },
      },
    ],
    usage: {
      prompt_tokens: 100,
      completion_tokens: 20,
      total_tokens: 120,
      prompt_tokens_details: { cached_tokens: 30 },
    },
  }),
  read: ({ body }) => ({
    messages: body.messages.map(({ role, content, tool_calls, tool_call_id }) => ({
      role,
      content: content ?? '',
      toolCalls: tool_calls?.map(({ id, function: call }) => ({
        id,
        name: call.name,
        arguments: JSON.parse(call.arguments) as unknown,
      })),
      toolCallId: tool_call_id,
    })),
    tools: body.tools?.map((tool) => tool.function),
    schema: body.response_format?.json_schema.schema,
    maxTokens: body.max_tokens ?? body.max_completion_tokens,
    temperature: body.temperature,
  }),
  error: (message) => ({ error: { message, type: 'error' } }),
};

const responses: Wire<ResponsesBody> = {
  reply: ({ text, stop, call }) => ({
    object: 'response',
    error: null,
    status: stop === 'complete' ? 'completed' : 'incomplete',
    incomplete_details:
      stop === 'complete' ? null : { reason: stop === 'refused' ? 'content_filter' : 'max_output_tokens' },
    output: [
      { type: 'reasoning', summary: [], content: [{ type: 'reasoning_text', text: 'Let me think.' }] },
      call
        ? {
            type: 'function_call',
            call_id: CALL.id,
            name: CALL.name,
            arguments: JSON.stringify(CALL.arguments),
          }
        : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] },
    ],
    usage: { input_tokens: 100, output_tokens: 20, input_tokens_details: { cached_tokens: 30 } },
  }),
  read: ({ body }) => ({
    messages: body.input.map((item) => {
      if (item.type === 'function_call_output')
        return { role: 'tool', content: item.output, toolCallId: item.call_id };
      if (item.type !== 'function_call') return item;
      const call = { id: item.call_id, name: item.name, arguments: JSON.parse(item.arguments) as unknown };
      return { role: 'assistant', content: '', toolCalls: [call] };
    }),
    tools: body.tools?.map(({ name, description, parameters }) => ({ name, description, parameters })),
    schema: body.text?.format.schema,
    maxTokens: body.max_output_tokens,
    temperature: body.temperature,
  }),
  error: chat.error,
};

const messages: Wire<MessagesBody> = {
  reply: ({ text, stop, call }) => ({
    type: 'message',
    stop_reason: { complete: call ? 'tool_use' : 'end_turn', truncated: 'max_tokens', refused: 'refusal' }[
      stop
    ],
    content: [
      { type: 'thinking', thinking: 'Let me think.', signature: '' },
      call
        ? { type: 'tool_use', id: CALL.id, name: CALL.name, input: CALL.arguments }
        : { type: 'text', text },
    ],
    usage: {
      input_tokens: 70,
      output_tokens: 20,
      cache_read_input_tokens: 30,
      cache_creation_input_tokens: null,
    },
  }),
  read: ({ body }) => ({
    messages: [
      ...(body.system ? [{ role: 'system', content: body.system }] : []),
      ...body.messages.map(({ role, content }) => {
        if (typeof content === 'string') return { role, content };
        const [block] = content;
        if (block?.type === 'tool_result')
          return { role: 'tool', content: block.content, toolCallId: block.tool_use_id };
        if (block?.type !== 'tool_use') return { role, content };
        return { role, content: '', toolCalls: [{ id: block.id, name: block.name, arguments: block.input }] };
      }),
    ],
    tools: body.tools?.map(({ input_schema, ...tool }) => ({ ...tool, parameters: input_schema })),
    schema: body.output_config?.format?.schema,
    maxTokens: body.max_tokens,
    temperature: body.temperature,
  }),
  error: (message) => ({ type: 'error', error: { type: 'api_error', message } }),
};

const converse: Wire<ConverseRequest> = {
  reply: ({ text, stop, call }) => ({
    stopReason: {
      complete: call ? 'tool_use' : 'end_turn',
      truncated: 'max_tokens',
      refused: 'guardrail_intervened',
    }[stop],
    output: {
      message: {
        role: 'assistant',
        content: [
          { reasoningContent: { reasoningText: { text: 'Let me think.' } } },
          call ? { toolUse: { toolUseId: CALL.id, name: CALL.name, input: CALL.arguments } } : { text },
        ],
      },
    },
    usage: { inputTokens: 70, outputTokens: 20, totalTokens: 120, cacheReadInputTokens: 30 },
    metrics: { latencyMs: 5 },
  }),
  read: ({ body }) => ({
    messages: [
      ...(body.system ?? []).map(({ text }) => ({ role: 'system', content: text })),
      ...(body.messages ?? []).map(({ role, content }) => {
        const { text = '', toolUse, toolResult } = content?.[0] ?? {};
        if (toolResult)
          return { role: 'tool', content: toolResult.content?.[0]?.text, toolCallId: toolResult.toolUseId };
        const toolCalls = toolUse && [
          { id: toolUse.toolUseId, name: toolUse.name, arguments: toolUse.input },
        ];
        return { role, content: text, toolCalls };
      }),
    ],
    tools: body.toolConfig?.tools?.map(({ toolSpec }) => {
      const { inputSchema, ...tool } = toolSpec ?? {};
      return { ...tool, parameters: inputSchema?.json };
    }),
    schema:
      body.outputConfig &&
      (JSON.parse(body.outputConfig.textFormat?.structure?.jsonSchema?.schema ?? '') as unknown),
    ...body.inferenceConfig,
  }),
  error: (message) => ({ message }),
};

const ollama: Wire<OllamaChatBody> = {
  reply: ({ text, stop, call }) => ({
    done: true,
    done_reason: stop === 'truncated' ? 'length' : 'stop',
    message: {
      role: 'assistant',
      content: text,
      thinking: 'Let me think.',
      tool_calls: call && [
        { id: CALL.id, function: { index: 0, name: CALL.name, arguments: CALL.arguments } },
      ],
    },
    prompt_eval_count: 100,
    eval_count: 20,
    prompt_eval_duration: 100_000_000,
    eval_duration: 500_000_000,
    load_duration: 2_000_000_000,
    total_duration: 9_000_000_000,
  }),
  read: ({ body }) => ({
    messages: body.messages.map(({ role, content, tool_calls, tool_call_id }) => ({
      role,
      content,
      toolCalls: tool_calls?.map(({ id, function: call }) => ({ id, ...call })),
      toolCallId: tool_call_id,
    })),
    tools: body.tools?.map((tool) => tool.function),
    schema: body.format,
    maxTokens: body.options.num_predict,
    temperature: body.options.temperature,
  }),
  error: (error) => ({ error }),
};

export const WIRES = { chat, responses, messages, converse, ollama };
