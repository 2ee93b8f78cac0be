import type { OpenAI } from 'openai';
import type { Model } from '../../../core/model.ts';
import type { Request } from '../../../core/request.ts';
import { sdkExchange } from '../http/sdk.ts';
import { withReasoningState } from '../reasoning-state.ts';
import type { ModelSpec } from '../spec.ts';
import { chatBody, chatReply, reasoningFields } from './chat.ts';
import { reasoningItems, responsesBody, responsesReply } from './responses.ts';

const OPENAI_MODEL = /^(gpt-(?!oss)|o\d|chatgpt-|codex-|computer-use)/;
const RESPONSES_ONLY = /-pro\b|codex|deep-research|computer-use|cyber|daybreak|rosalind|-law$|-healthcare$/;

/** `isVendor`: the server is OpenAI's or Azure's, whatever the model is called. */
export function openAiCaller(
  client: OpenAI,
  name: string,
  spec: ModelSpec,
  isVendor: boolean,
): Model['call'] {
  // OpenAI's newer models refuse `max_tokens`, and some compatible servers ignore its successor.
  const capName = isVendor || OPENAI_MODEL.test(name) ? 'max_completion_tokens' : 'max_tokens';
  return async (request, attempt) => {
    if (spec.api ? spec.api === 'responses' : needsResponses(name, spec, request, isVendor)) {
      const body = responsesBody(name, spec, request);
      const text = await sdkExchange(attempt, (options) => client.responses.create(body, options));
      return withReasoningState(responsesReply(text), request, text, reasoningItems);
    }
    const body = chatBody(name, spec, request, capName);
    const text = await sdkExchange(attempt, (options) => client.chat.completions.create(body, options));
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
