// Why a model stopped. One table serves every API, because gateways pass on the reasons of the provider behind them.
import { CallError } from '../../core/failure.ts';
import type { Reply } from '../../core/reply.ts';

const REASONS: Record<Exclude<Reply['stop'], 'unfinished'>, string[]> = {
  complete: [
    'stop',
    'stop_sequence',
    'end_turn',
    'complete',
    'completed',
    'eos',
    'eos_token',
    'tool_calls',
    'tool_use',
    'function_call',
  ],
  truncated: [
    'length',
    'model_length',
    'max_tokens',
    'max_output_tokens',
    'max_messages',
    'model_context_window_exceeded',
    'reasoning_deadline_exceeded',
    'pause_turn',
  ],
  refused: [
    'refusal',
    'content_filter',
    'content_filtered',
    'guardrail_intervened',
    'safety',
    'recitation',
    'sensitive',
    'prohibited_content',
    'blocklist',
    'spii',
  ],
  malformed: [
    'malformed_tool_use',
    'malformed_model_output',
    'malformed_function_call',
    'function_call_filter',
    'unexpected_tool_call',
    'schema_enforcement_failed',
  ],
};

const STOPS = Object.keys(REASONS) as (keyof typeof REASONS)[];

export function knownStop(reason: string | null | undefined): Reply['stop'] | undefined {
  // Gemini adds a detail after a colon.
  const name = reason?.split(':')[0]?.toLowerCase() ?? '';
  return STOPS.find((stop) => REASONS[stop].includes(name));
}

/** A reason that is not listed means that the server gave up, and its text is no answer. */
export function endingOf(reason: string | null | undefined): Pick<Reply, 'stop' | 'cause'> {
  if (!reason) return { stop: 'complete' };
  const stop = knownStop(reason);
  const given = reason.slice(0, 80);
  if (!stop) throw new CallError('transient', `The model stopped without an answer (${given}).`);
  return stop === 'malformed' ? { stop, cause: `The provider reported ${given}.` } : { stop };
}
