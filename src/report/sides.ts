// One side of a case as text.
import { asText } from '../core/json.ts';
import type { SideResult } from '../core/result/case.ts';

/** What the side answered, tool calls included. */
export function answerOf({ output, toolCalls }: SideResult): string {
  if (!toolCalls) return output;
  const calls = toolCalls.map((call) => `${call.name}(${asText(call.arguments)})`);
  return [output, ...calls].filter(Boolean).join('\n');
}

/** A line for each failed check, with its reason. */
export function reasonsOf({ reasons = {} }: SideResult): string {
  return Object.entries(reasons)
    .map(([check, reason]) => `${check}: ${reason}`)
    .join('\n');
}
