import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { messageOf, UserError } from '../../core/errors.ts';
import { parseJson } from '../../core/json.ts';
import type { MediaType } from '../../core/media-types.ts';
import { validate } from '../../core/validate.ts';
import { starsSchema } from '../../scoring/ratings/file.ts';
import { copyAt } from './attachments.ts';
import type { ReviewSession } from './session.ts';

const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const MAX_BODY_LENGTH = 1024;
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

const viewSchema = z.strictObject({ index: z.int().optional() });
const rateSchema = z.strictObject({
  index: z.int(),
  answer: z.int(),
  rating: starsSchema.nullable(),
  was: z.number().nullable().default(null),
});

type HttpReply = [
  status: number,
  type: 'text/plain' | 'text/html' | 'application/json' | MediaType,
  body: string | Buffer,
];

/** Serves the page under a path that cannot be guessed, which keeps out the machine's other users too. */
export async function serveReview(page: string, session: ReviewSession, port: number, out: string) {
  const root = `/${randomUUID()}/`;

  async function answer(request: IncomingMessage): Promise<HttpReply> {
    if (!isOwn(request) || !request.url?.startsWith(root))
      return [403, 'text/plain', 'Open the address that `prompt-ratchet review` printed.'];
    const route = `${request.method ?? ''} /${request.url.slice(root.length)}`;
    if (route === 'GET /') return [200, 'text/html', page];
    if (route === 'POST /view') {
      const { index } = validate(viewSchema, await bodyOf(request));
      return [200, 'application/json', JSON.stringify(session.view(index))];
    }
    if (route === 'POST /rate') {
      const view = await session.rate(validate(rateSchema, await bodyOf(request)));
      return [200, 'application/json', JSON.stringify(view)];
    }
    const copy = request.method === 'GET' && copyAt(out, request.url.slice(root.length));
    return copy ? [200, ...copy] : [404, 'text/plain', 'There is no such page.'];
  }

  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: unknown): HttpReply => [
        error instanceof UserError ? 400 : 500,
        'text/plain',
        messageOf(error),
      ])
      .then(([status, type, body]) => {
        const charset = typeof body === 'string' ? '; charset=utf-8' : '';
        response.writeHead(status, { ...HEADERS, 'content-type': type + charset }).end(body);
      });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot listen on port ${port} (${messageOf(error)}). Choose another with --port.`);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${root}`,
    close() {
      server.close().closeAllConnections();
    },
  };
}

/** A site that points its own name at this machine still sends that name as the host, and any site its origin. */
function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOCAL_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  if (!(Number(request.headers['content-length']) <= MAX_BODY_LENGTH))
    throw new UserError(`Send at most ${MAX_BODY_LENGTH} bytes, and state their length.`);
  return parseJson(await text(request));
}
