import type { Model } from './model.ts';
import { sum } from './numbers.ts';
import { splitReasoning, type ReasonedText } from './reasoning.ts';
import type { Answer, Reply, Usage } from './reply.ts';
import type { Request } from './request.ts';
import type { StepResult } from './result/case.ts';

/** One request and its reply. A reply that no call gave, such as a recorded answer, has no time and no run. */
export interface TranscriptStep {
  request: Request;
  reply: Reply & Partial<Pick<Answer, 'at' | 'run'>>;
  /** In a conversation: the user's message, on the first step of each turn. */
  user?: string;
  /** By default the subject's. */
  model?: Model;
}

/** All that a subject did to answer one case. One reply to one request is its simplest form. */
export type Transcript = readonly [TranscriptStep, ...TranscriptStep[]];

const TOKEN_COUNTS = ['input', 'output', 'cached', 'cacheWrite', 'reasoning'] as const;

/** The transcript as one reply: the last step's text less its reasoning, with every step's tool calls, tokens and time. */
export function finalReply(transcript: Transcript): Reply & ReasonedText {
  const reply = mergedReply(transcript);
  const split = splitReasoning(reply.output);
  return split.output === reply.output ? reply : { ...reply, ...split };
}

/** The last step's text as it was given and stored, reasoning included. */
export function rawOutput(transcript: Transcript): string {
  return (transcript.at(-1) as TranscriptStep).reply.output;
}

/** Such an answer fails every check. */
export function isBrokenOff({ stop }: Pick<Reply, 'stop'>): boolean {
  return stop === 'malformed' || stop === 'unfinished';
}

function mergedReply(transcript: Transcript): Reply {
  if (transcript.length === 1) return transcript[0].reply;
  const replies = transcript.map(({ reply }) => reply);
  const last = replies.at(-1) as Reply;
  // A later step does not make up for a malformed one.
  const { stop, cause } = replies.find(isBrokenOff) ?? last;
  const toolCalls = replies.flatMap((reply) => reply.toolCalls ?? []);
  return {
    output: last.output,
    stop,
    cause,
    toolCalls: toolCalls.length > 0 ? toolCalls : undefined,
    calls: replies.some(({ calls }) => calls) ? replies.flatMap(({ calls }) => calls ?? []) : undefined,
    context: replies.findLast(({ context }) => context !== undefined)?.context,
    usage: totalUsage(replies.map(({ usage }) => usage)),
    latency: total(replies.map(({ latency }) => latency)),
  };
}

/** For a reader or a judge. Undefined where the final reply says it all. */
export function shownSteps(transcript: Transcript): StepResult[] | undefined {
  const [{ user, reply }] = transcript;
  const hasResults = reply.toolCalls?.some(({ result }) => result !== undefined);
  return transcript.length > 1 || user !== undefined || hasResults ? transcript.map(shownStep) : undefined;
}

export function shownStep({ user, reply: { output, toolCalls } }: TranscriptStep): StepResult {
  return { user, output: splitReasoning(output).output, toolCalls };
}

/** The steps of each turn. A transcript that is no conversation is one turn. */
export function turnsOf([first, ...later]: Transcript): Transcript[] {
  const turns: [TranscriptStep, ...TranscriptStep[]][] = [[first]];
  for (const step of later) {
    if (step.user === undefined) turns.at(-1)?.push(step);
    else turns.push([step]);
  }
  return turns;
}

/** The step that was answered first. If it is from an earlier run, so is the transcript. */
export function oldestStep(transcript: Transcript): TranscriptStep {
  return transcript.reduce((oldest, step) => ((step.reply.at ?? 0) < (oldest.reply.at ?? 0) ? step : oldest));
}

export function totalUsage(parts: readonly (Usage | undefined)[]): Usage | undefined {
  const counts = TOKEN_COUNTS.map((name) => [name, total(parts.map((usage) => usage?.[name]))]);
  return parts.every(Boolean) ? (Object.fromEntries(counts) as Usage) : undefined;
}

/** Unknown if any part is. */
export function total(parts: readonly (number | undefined)[]): number | undefined {
  return parts.every((part) => part !== undefined) ? sum(parts) : undefined;
}
