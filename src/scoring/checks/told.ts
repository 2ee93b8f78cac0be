// A transcript as a judge or a script is told it. Calls' ids are left out, since they differ in every answer.
import type { JsonObject } from '../../core/json.ts';
import type { ToolCall } from '../../core/request.ts';
import { shownStep, type TranscriptStep } from '../../core/transcript.ts';

export function toldCall({ name, arguments: given, result, isError }: ToolCall): JsonObject {
  return { name, arguments: given, ...(result !== undefined && { [isError ? 'error' : 'result']: result }) };
}

/** The user's messages and the subject's replies, in order. */
export function toldSteps(steps: readonly TranscriptStep[]): JsonObject[] {
  return steps
    .map(shownStep)
    .flatMap(({ user, output, toolCalls }): JsonObject[] => [
      ...(user === undefined ? [] : [{ role: 'user', content: user }]),
      { role: 'assistant', content: output, ...(toolCalls && { 'tool-calls': toolCalls.map(toldCall) }) },
    ]);
}
