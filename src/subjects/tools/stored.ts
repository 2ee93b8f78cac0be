// A tool that runs code is asked like a model. So its result is stored: a run that resumes gets the same one, and
// nothing that only reads the store runs the tool.
import { CallError } from '../../core/failure.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Model } from '../../core/model.ts';
import type { ToolCall } from '../../core/request.ts';
import { quote } from '../../core/text.ts';
import type { ToolHandler, ToolResult } from './handler.ts';

export interface ToolCode extends Pick<Model, 'label' | 'concurrency'> {
  /** All that could change what it returns. */
  definition: JsonObject;
  /** Throws a CallError. */
  run: (call: ToolCall, signal: AbortSignal) => Promise<ToolResult>;
}

export function storedHandler({ label, concurrency, definition, run }: ToolCode): ToolHandler {
  const model: Model = {
    label,
    concurrency,
    definition: { tool: definition },
    endpoint: label,
    // Its time is no part of the case's, so it need not run alone where that is gated.
    slots: Infinity,
    cost: () => 0,
    async call({ fields }, { signal }) {
      const call = fields as unknown as ToolCall;
      return { output: '', stop: 'complete', toolCalls: [{ ...call, ...(await run(call, signal)) }] };
    },
  };
  return async ({ name, arguments: given }, { ask, position }) => {
    const request = { messages: [], fields: { name, arguments: given }, script: { position } };
    const { answer, failure } = await ask(model, request);
    if (failure?.kind === 'budget') throw new CallError('budget', failure.message);
    if (failure) throw new CallError(failure.kind, `The tool ${quote(name)} failed. ${failure.message}`);
    const { result = '', isError } = answer.toolCalls?.[0] ?? {};
    return { result, ...(isError && { isError }) };
  };
}
