// Tool calls as a reader sees them. This file also runs in the browser.
import type { ToolCall } from './request.ts';

export const callText = (call: ToolCall): string => `${call.name}(${JSON.stringify(call.arguments)})`;

/** An answer with its tool calls, one a line. */
export function answerText({ output, toolCalls = [] }: { output: string; toolCalls?: ToolCall[] }): string {
  return [output, ...toolCalls.map((call) => `→ ${callText(call)}`)].filter(Boolean).join('\n');
}
