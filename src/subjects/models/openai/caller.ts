// OpenAI's two APIs. The requests have its SDK's types and are tested against what that sends. They are not sent
// through it, which would add over a tenth to the time of the benchmark's runs.
import type { Model } from '../../../core/model.ts';
import type { Request } from '../../../core/request.ts';
import { sendJson } from '../http/send.ts';
import type { ModelServer } from '../http/server.ts';
import { withReasoningState } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { chatBody, chatReply, reasoningFields } from './chat.ts';
import { reasoningItems, responsesBody, responsesReply } from './responses.ts';

const OPENAI_MODEL = /^(gpt-(?!oss)|o\d|chatgpt-|codex-|computer-use)/;
const RESPONSES_ONLY = /-pro\b|codex|deep-research|computer-use|cyber|daybreak|rosalind|-law$|-healthcare$/;

interface Dialect {
  /** The server is OpenAI's or Azure's, whatever the model is called. */
  isVendor?: boolean;
  chatPath?: string;
}

export function openAiCaller(
  server: ModelServer,
  name: string,
  spec: ModelSpec,
  { isVendor = false, chatPath = '/chat/completions' }: Dialect = {},
): Model['call'] {
  // OpenAI's newer models refuse `max_tokens`, and some compatible servers ignore its successor.
  const capName = isVendor || OPENAI_MODEL.test(name) ? 'max_completion_tokens' : 'max_tokens';
  return async (request, attempt) => {
    if (spec.api ? spec.api === 'responses' : needsResponses(name, spec, request, isVendor)) {
      const text = await sendJson(server, '/responses', responsesBody(name, spec, request), attempt);
      return withReasoningState(responsesReply(text), request, text, reasoningItems);
    }
    const text = await sendJson(server, chatPath, chatBody(name, spec, request, capName), attempt);
    return withReasoningState(chatReply(text), request, text, reasoningFields);
  };
}

function needsResponses(name: string, spec: ModelSpec, request: Request, isVendor: boolean): boolean {
  if (!OPENAI_MODEL.test(name)) return false;
  if (RESPONSES_ONLY.test(name)) return true;
  if (!request.tools?.length) return false;
  // Azure spells GPT-3.5 as gpt-35.
  const version = Number(/^gpt-(\d(?:\.\d+)?)(?!\d)/.exec(name)?.[1]);
  if (version > 6 || name.includes('-astra')) return true;
  // From 5.4, Chat takes tools only without reasoning. A gateway may have no Responses API to move to.
  const effort = spec.params?.reasoning_effort;
  return version >= 5.4 && (effort === undefined ? isVendor : effort !== 'none');
}
