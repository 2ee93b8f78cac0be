// A status does not settle whether the model answered. Some errors report its answer, and some successes hold none.
import { CallError } from '../../core/failure.ts';
import { isObject, type Json, parseJson } from '../../core/json.ts';
import type { Reply } from '../../core/reply.ts';
import { StatusError } from '../../platform/http/failure.ts';

/** Matched against an error's code and message alone: the rest of a body may quote the prompt. The first wins. */
const STOP_BY_ERROR: [RegExp, Reply['stop']][] = [
  [/max_tokens or model output limit was reached|finish the message because max_tokens/i, 'truncated'], // OpenAI
  [/max completion tokens reached before/i, 'truncated'], // Groq
  [/^(tool_use|json_validate|output_parse)_failed:/, 'malformed'], // Groq
  [/model produced invalid sequence|malformed_function_call/i, 'malformed'], // Nova, Gemini
  [/error parsing tool call|failed to parse tool call/i, 'malformed'], // Ollama, llama.cpp
  [/^(content_filter|content_policy_violation):|ContentPolicyViolationError/, 'refused'], // Azure, LiteLLM
  [/^invalid_prompt:.*(flagged|policy|safety)/i, 'refused'], // OpenAI, whose code also covers a badly formed prompt
  [/blocked by content filtering policy/i, 'refused'], // Anthropic
  [/requires moderation.*flagged/i, 'refused'], // OpenRouter
  [/^data_inspection_failed:|Content Exists Risk/, 'refused'], // Alibaba, DeepSeek
];

/** The answer that an error reports, if it reports one. Asking again would replace it with a luckier one. */
export function answerInError(error: unknown): Reply | undefined {
  if (!(error instanceof StatusError)) return undefined;
  const { code, failed_generation: written } = errorIn(parseJson(error.body));
  const said = `${typeof code === 'string' ? code : ''}: ${error.message}`;
  const stop = STOP_BY_ERROR.find(([pattern]) => pattern.test(said))?.[1];
  return stop && { output: typeof written === 'string' ? written : '', stop, cause: error.message };
}

function errorIn(body: Json | undefined): Partial<Record<string, Json>> {
  if (!isObject(body)) return {};
  return isObject(body.error) ? body.error : body;
}

/** Undefined for a reply with nothing in it and no tokens, which a gateway sends when no model ran. */
export function asAnswer<Given extends Reply>(reply: Given): Given | undefined {
  const { output, stop, toolCalls, usage } = reply;
  if (stop !== 'complete') return reply;
  if (!toolCalls?.length) return usage?.input || usage?.output || output.trim() ? reply : undefined;
  const broken = toolCalls.find((call) => typeof call.arguments === 'string');
  if (!broken) return reply;
  return { ...reply, stop: 'malformed', cause: 'The arguments of a tool call are not a JSON object.' };
}

/** As `asAnswer`, for a reply that has just come. Throws a CallError if it is none. */
export function requireAnswer(reply: Reply): Reply {
  const answer = asAnswer(reply);
  if (!answer) throw new CallError('transient', 'The response is empty and counts no tokens.');
  return answer;
}
