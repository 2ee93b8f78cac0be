// Requests and responses in the form of Bedrock's Converse API.
import type { ContentBlock, ConverseCommandInput, ImageFormat } from '@aws-sdk/client-bedrock-runtime';
import * as z from 'zod';
import { valueAt, type Json, type JsonObject } from '../../../core/json.ts';
import { PDF } from '../../../core/media-types.ts';
import type { Reply } from '../../../core/reply.ts';
import type { ContentPart, Request } from '../../../core/request.ts';
import { attachmentBytes } from '../../../platform/files/attachments.ts';
import { noAnswer } from '../../../platform/http/failure.ts';
import { closedSchema } from '../closed-schema.ts';
import { blocksIfAny } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { endingOf } from '../stops.ts';
import {
  allInput,
  alternate,
  argumentObject,
  lenient,
  nestOthers,
  readBody,
  someOrNone,
  tokenCount,
  type Turn,
  withParams,
} from '../wire.ts';

const REQUEST_FIELDS = [
  'additionalModelRequestFields',
  'additionalModelResponseFieldPaths',
  'guardrailConfig',
  'inferenceConfig',
  'outputConfig',
  'performanceConfig',
  'promptVariables',
  'requestMetadata',
  'serviceTier',
  'toolConfig',
] satisfies (keyof ConverseCommandInput)[];

const toolUseSchema = z.object({
  toolUseId: z.string().optional(),
  name: z.string(),
  input: z.custom<Json>(),
});
const responseSchema = z.object({
  stopReason: z.string(),
  output: lenient({
    message: z.object({
      content: z.array(z.object({ text: z.string().optional(), toolUse: toolUseSchema.optional() })),
    }),
  }),
  usage: lenient({
    inputTokens: tokenCount,
    outputTokens: tokenCount,
    cacheReadInputTokens: tokenCount,
    cacheWriteInputTokens: tokenCount,
  }),
});

export function converseInput(modelId: string, spec: ModelSpec, request: Request): ConverseCommandInput {
  const { system, turns } = alternate(request.messages, blocksOf);
  const tools = someOrNone(request.tools)?.map(({ parameters, ...tool }) => ({
    toolSpec: { ...tool, inputSchema: { json: parameters } },
  }));
  const jsonSchema = request.schema && {
    name: 'answer',
    schema: JSON.stringify(closedSchema(request.schema)),
  };
  const input: ConverseCommandInput = {
    modelId,
    system: system === undefined ? undefined : [{ text: system }],
    messages: turns,
    inferenceConfig: { maxTokens: spec['max-tokens'], temperature: spec.temperature },
    toolConfig: tools && { tools },
    outputConfig: jsonSchema && { textFormat: { type: 'json_schema', structure: { jsonSchema } } },
  };
  return withParams(input, nestOthers(spec.params, REQUEST_FIELDS, 'additionalModelRequestFields'));
}

export const reasoningBlocks = blocksIfAny('output.message.content', (block) => 'reasoningContent' in block);

/** The SDK takes bytes where the response has base64. */
function givenBlock(block: JsonObject): ContentBlock {
  const redacted = valueAt(block, 'reasoningContent.redactedContent');
  if (typeof redacted !== 'string') return block as unknown as ContentBlock;
  return { reasoningContent: { redactedContent: Buffer.from(redacted, 'base64') } };
}

function blocksOf({ role, content, parts, toolCalls, toolCallId, reasoningState }: Turn): ContentBlock[] {
  if (reasoningState) return reasoningState.filter(({ text }) => text !== '').map(givenBlock);
  if (parts) return parts.map(blockOf);
  if (role === 'tool') return [{ toolResult: { toolUseId: toolCallId, content: [{ text: content }] } }];
  const calls = (toolCalls ?? []).map((call) => ({
    toolUse: { toolUseId: call.id, name: call.name, input: argumentObject(call) },
  }));
  return toolCalls && !content.trim() ? calls : [{ text: content }, ...calls];
}

function blockOf(part: ContentPart): ContentBlock {
  if (part.type === 'text') return { text: part.text };
  const source = { bytes: attachmentBytes(part) };
  // The API wants a different name for each document.
  if (part.mediaType === PDF) return { document: { format: 'pdf', name: part.digest, source } };
  return { image: { format: part.mediaType.replace('image/', '') as ImageFormat, source } };
}

export function converseReply(text: string): Reply {
  const { output, stopReason, usage } = readBody(responseSchema, text);
  const ending = endingOf(stopReason);
  if (ending.stop === 'complete' && !output) throw noAnswer(text);
  const content = output?.message.content ?? [];
  const toolCalls = content.flatMap(({ toolUse }) =>
    toolUse ? [{ id: toolUse.toolUseId, name: toolUse.name, arguments: toolUse.input }] : [],
  );
  return {
    output: content.map((block) => block.text).join(''),
    ...ending,
    toolCalls: someOrNone(toolCalls),
    usage: usage && {
      input: allInput(usage.inputTokens, usage.cacheReadInputTokens, usage.cacheWriteInputTokens),
      output: usage.outputTokens,
      cached: usage.cacheReadInputTokens,
      cacheWrite: usage.cacheWriteInputTokens,
    },
  };
}
