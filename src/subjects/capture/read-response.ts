// From a provider's response to a reply that can be stored.
import { brotliDecompressSync, gzipSync, unzipSync } from 'node:zlib';
import { CallError } from '../../core/failure.ts';
import { LIMITS } from '../../core/limits.ts';
import type { RawResponse, Reply } from '../../core/reply.ts';
import { oversized, statusFailure } from '../../platform/http/failure.ts';
import { secretsIn } from '../../platform/secrets.ts';
import { answerInError, requireAnswer } from '../models/answer-or-fault.ts';
import type { WireApi } from './apis/api.ts';
import { eventsIn } from './apis/stream.ts';
import type { Forwarded } from './forward.ts';

/** The gateway has no answer, and that is no fault of the provider's. */
export class Unread extends CallError {
  constructor(message: string) {
    super('rejected', message);
  }
}

export const NEVER_ANSWERED = 'The app hung up before the provider answered.';
export const LEFT_EARLY = 'The app hung up before the answer ended.';

const STOP_REASON = /"(finish|stop)_reason": ?"\w/;

/** Throws a CallError. */
export function readResponse(api: WireApi, forwarded: Forwarded): Reply {
  const { status, headers, isAbandoned } = forwarded;
  if (status === 0) throw new Unread(NEVER_ANSWERED);
  if (status >= 300 && status < 400) throw new Unread('The provider redirected the call.');
  const text = decoded(forwarded);
  const events = status < 300 ? eventsIn(text) : undefined;
  // Some clients hang up as soon as they have read the last event.
  if (isAbandoned && status < 300 && (events ? !api.lastEvent.test(text) : !text.trimEnd().endsWith('}')))
    throw new Unread(LEFT_EARLY);

  const whole = events ? JSON.stringify(api.assemble(events)) : text;
  const reply = replyIn(() => {
    if (status >= 400) throw statusFailure(status, text, headers);
    return api.reply(whole);
  });
  // Some servers send no last event, but they do say why the model stopped.
  if (events && reply.stop === 'complete' && !api.lastEvent.test(`${text}\n`) && !STOP_REASON.test(text))
    throw new CallError('transient', 'The stream ended before the answer did.');
  if (Buffer.byteLength(reply.output) > LIMITS.answerBytes) throw new Unread(oversized().message);
  const response: RawResponse = {
    status,
    contentType: String(headers['content-type'] ?? 'application/json'),
    // A stream spends some 200 bytes on each token.
    ...(events ? { gzip: gzipSync(text).toString('base64') } : { text }),
    // In a stream a secret comes in pieces, where it cannot be masked.
    ...(secretsIn([whole, text]).length > 0 && { holdsSecret: true }),
  };
  return { ...reply, response };
}

function replyIn(read: () => Reply): Reply {
  try {
    return requireAnswer(read());
  } catch (error) {
    const reported = answerInError(error);
    if (!reported) throw error;
    return reported;
  }
}

/** The gateway asks for no compression, which a server may ignore. */
function decoded({ headers, body }: Forwarded): string {
  const encoding = headers['content-encoding'] ?? 'identity';
  try {
    return (
      encoding === 'identity' ? body : encoding === 'br' ? brotliDecompressSync(body) : unzipSync(body)
    ).toString();
  } catch {
    throw new Unread('The response is compressed in a way that could not be read.');
  }
}
