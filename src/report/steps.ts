// The steps of a transcript as text, and where two sides' steps part.
import { callText } from '../core/call-text.ts';
import { firstDifference } from '../core/first-difference.ts';
import type { ToolCall } from '../core/request.ts';
import type { SideResult, StepResult } from '../core/result/case.ts';

/** An answer of one step is a transcript too, once the other side has several. */
export const stepsIn = (side: SideResult): StepResult[] => capturedSteps(side) ?? side.steps ?? [side];

/** An app's one reply holds the calls of its whole tool loop. Where its model calls were seen, each is a step. */
function capturedSteps({ steps, calls = [], toolCalls = [], output }: SideResult): StepResult[] | undefined {
  if (steps?.length !== 1 || steps[0]?.user !== undefined) return undefined;
  const answered = calls.filter(({ error }) => error === undefined);
  const names = (made: ToolCall[]) => made.map(({ name }) => name).join();
  if (answered.length < 2 || names(answered.flatMap((call) => call.toolCalls ?? [])) !== names(toolCalls))
    return undefined;
  const withResults = [...toolCalls];
  const seen = answered.map((call) => ({
    output: call.output ?? '',
    toolCalls: call.toolCalls && withResults.splice(0, call.toolCalls.length),
  }));
  // The app's answer need not be its model's last words.
  return seen.at(-1)?.output.trim() === output.trim() ? seen : [...seen, { output, toolCalls: undefined }];
}

/** The index of the first step whose calls or results differ or, if none does, whose words do. */
export function partingStep(base: SideResult, head: SideResult): number | undefined {
  if (!(base.steps ?? head.steps) || [base, head].some(({ error, output }) => error && !output))
    return undefined;
  return firstDifference(
    stepsIn(base),
    stepsIn(head),
    ({ toolCalls }) => toolCalls?.map((call) => ({ ...call, id: undefined })),
    ({ output }) => output,
  );
}

/** What the model did in a step, and what came of it. */
export function stepText({ output, toolCalls }: StepResult): string {
  const withResult = (call: ToolCall) =>
    callText(call) + (call.result === undefined ? '' : ` → ${call.isError ? 'error: ' : ''}${call.result}`);
  return toolCalls?.length ? toolCalls.map(withResult).join('\n') : output;
}
