// Gives an app a stored response. One that came at once could never trip the app's own timeout, so a PR that shortens
// the timeout would pass. A response therefore takes as long as it first did, unless the app has waited out a slower one.
import type { RawResponse } from '../../core/reply.ts';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'node:zlib';

/** A stream's events are spread over its time in at most this many bursts. */
const MAX_BURSTS = 20;

/** `silent` and `cut` mean that the app hung up: before the response began, or during it. */
export type Delivery = 'whole' | 'silent' | 'cut';

export class Replayer {
  #longestWaitMs = 0;

  /** `sentAt` is when the app sent its request, by `performance.now()`. */
  async replay(
    stored: RawResponse,
    { latency = 0, sentAt }: { latency?: number; sentAt: number },
    response: ServerResponse,
  ): Promise<Delivery> {
    const { status, contentType, text = '', gzip } = stored;
    const body = gzip === undefined ? text : unzipSync(Buffer.from(gzip, 'base64')).toString();
    const isPaced = latency > this.#longestWaitMs;
    const pieces = isPaced && gzip !== undefined ? burstsOf(body) : [body];
    for (const [index, piece] of pieces.entries()) {
      const due = sentAt + (latency * (index + 1)) / pieces.length;
      if (isPaced) await untilDueOrClosed(due, response);
      if (response.destroyed) return index === 0 ? 'silent' : 'cut';
      if (index === 0) response.writeHead(status, { 'content-type': contentType });
      if (index < pieces.length - 1) response.write(piece);
      else response.end(piece);
    }
    this.#longestWaitMs = Math.max(this.#longestWaitMs, latency);
    return 'whole';
  }
}

function burstsOf(stream: string): string[] {
  const events = stream.split(/(?<=\n)(?=\S)/);
  const size = Math.ceil(events.length / MAX_BURSTS);
  return Array.from({ length: Math.ceil(events.length / size) }, (_, index) =>
    events.slice(index * size, (index + 1) * size).join(''),
  );
}

async function untilDueOrClosed(due: number, response: ServerResponse): Promise<void> {
  const ms = due - performance.now();
  if (ms < 1 || response.destroyed) return;
  const closed = new AbortController();
  const onClose = () => {
    closed.abort();
  };
  response.once('close', onClose);
  await sleep(ms, undefined, closed).catch(() => undefined);
  response.off('close', onClose);
}
