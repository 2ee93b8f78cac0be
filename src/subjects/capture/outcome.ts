// What an app's model calls add to its reply, or why they void it.
import { CallError, type Failure } from '../../core/failure.ts';
import type { CapturedCall, Reply } from '../../core/reply.ts';
import type { ToolCall } from '../../core/request.ts';
import { sharedLength } from '../../core/text.ts';
import { totalUsage } from '../../core/transcript.ts';
import { redactAll } from '../../platform/secrets.ts';
import { someOrNone } from '../models/wire.ts';
import { NEVER_ANSWERED } from './read-response.ts';
import type { RecordedCall } from './recording.ts';

/** What the app says of its own tokens and tool calls stands, since it may have made calls that were not seen. */
export function withCalls(reply: Reply, recorded: RecordedCall[]): Reply {
  const calls = recorded.map(({ call }) => call);
  const answered = calls.filter(({ source }) => source);
  if (answered.length === 0) return { ...reply, calls };
  return {
    ...reply,
    stop: answeringCall(reply, answered)?.stop === 'truncated' ? 'truncated' : reply.stop,
    usage: reply.usage ?? totalUsage(answered.map(({ usage }) => usage)),
    toolCalls: reply.toolCalls ?? someOrNone(toolCallsIn(answered)),
    isReplay: recorded.find(({ isReplay }) => isReplay)?.isReplay,
    responseId: recorded.at(-1)?.responseId,
    calls,
  };
}

/** The call that wrote most of the answer, or else the last. A later one may be a one-token check of it. */
function answeringCall({ output }: Reply, calls: CapturedCall[]): CapturedCall | undefined {
  const share = (call: CapturedCall) =>
    call.output && output.includes(call.output) ? call.output.length : 0;
  return calls.toSorted((a, b) => share(a) - share(b)).at(-1);
}

/** A tool's result is in the messages of a later call: under the call's id or, with no ids, in the order of calling. */
function toolCallsIn(calls: CapturedCall[]): ToolCall[] {
  return calls.flatMap(({ toolCalls = [], messages }, step) => {
    const later = calls.slice(step + 1).map((call) => call.messages);
    const results = later.flat().filter(({ role }) => role === 'tool');
    const next = later[0]?.slice(messages.length).filter(({ role }) => role === 'tool') ?? [];
    return toolCalls.map(({ id, ...call }, index) => {
      const byId = (among: typeof results) => among.find(({ toolCallId }) => id && toolCallId === id);
      const result = byId(next) ?? byId(results) ?? (next[index]?.toolCallId ? undefined : next[index]);
      // A tool may read a secret without the app giving it away.
      return result ? { ...call, result: redactAll(result.content) } : call;
    });
  });
}

/** The failure of a call that the app did not make good. Whatever it answered then says nothing about the subject. */
export function unmendedFailure(recorded: RecordedCall[], ofEmbedding?: Failure): CallError | undefined {
  const answered = recorded.filter(({ call }) => call.source);
  const isMended = ({ call }: RecordedCall, failure: Failure, at: number) =>
    recorded
      .slice(at + 1)
      .some(
        ({ call: later, beside }) => later.source && !beside.includes(at) && isRetry(call, later, failure),
      );
  const failed = recorded.filter((each, at) => each.failure && !isMended(each, each.failure, at));
  const { call, failure } = failed.find((each) => each.failure?.kind === 'budget') ?? failed[0] ?? {};
  if (call && failure) return caseError(`call to ${call.model}`, failure);
  if (ofEmbedding) return caseError('request for embeddings', ofEmbedding);
  const gaveUp = answered.length === 0 && recorded.some((each) => each.call.error === NEVER_ANSWERED);
  return gaveUp ? new CallError('rejected', NEVER_ANSWERED) : undefined;
}

function caseError(what: string, failure: Failure): CallError {
  if (failure.kind === 'budget') return new CallError('budget', failure.message);
  // The scheduler runs the case again for a fault that may pass. Any other is this case's alone: both sides share
  // the app's endpoint, and need not share a provider.
  const kind = mayPass(failure) ? failure.kind : 'rejected';
  return new CallError(kind, `The app's ${what} failed. ${failure.message}`);
}

const mayPass = ({ kind }: Failure) => kind === 'transient' || kind === 'rate-limit';

/** After a refusal that would come every time, an app may well try another model or a shorter prompt. */
function isRetry(failed: CapturedCall, later: CapturedCall, failure: Failure): boolean {
  if (failure.kind === 'budget') return false;
  if (!mayPass(failure)) return [0, -1].every((at) => isSameButForAPiece(at, failed, later));
  return later.model === failed.model && JSON.stringify(later.messages) === JSON.stringify(failed.messages);
}

/** The message at this place in one call is the other's, perhaps with one piece cut out or put in. */
function isSameButForAPiece(at: number, ...calls: CapturedCall[]): boolean {
  const [one = '', other = ''] = calls.map(({ messages }) => messages.at(at)?.content);
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  return longer.endsWith(shorter.slice(sharedLength(shorter, longer)));
}
