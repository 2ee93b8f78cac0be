// Sorts whatever goes wrong in a call into the kinds that the scheduler acts on.
import { messageOf } from '../../core/errors.ts';
import { CallError, type FailureKind } from '../../core/failure.ts';
import { isObject, type Json, parseJson } from '../../core/json.ts';
import { inMib, LIMITS } from '../../core/limits.ts';
import { clip } from '../../core/text.ts';
import { redact } from '../secrets.ts';
import { type HeaderValues, retryAfterIn, waitMs } from './allowance.ts';

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

/** Where the status alone would mislead: a 429 that no waiting mends, a 400 that every request would get. */
const KIND_BY_BODY: [RegExp, FailureKind][] = [
  [
    anyOf(
      'insufficient_quota',
      'credit_balance_exhausted',
      '(spend|usage)_limit_(exceeded|reached)',
      'credit balance is too low',
      'reached your specified (\\w+ )?API usage limits',
      'invalid_api_key',
      'API[ _]key[ _](not valid|invalid|expired)',
      'pass a valid API key',
    ),
    'access',
  ],
  [
    anyOf(
      'model_(not_found|decommissioned)',
      'not a valid model ID',
      'model identifier is invalid',
      'on-demand throughput isn.t supported',
      'don.t have access to the model',
      'does not support chat',
    ),
    'model',
  ],
  [anyOf('Request too large for', 'context_length_exceeded', 'requires moderation'), 'rejected'],
];

const KIND_BY_STATUS: Record<number, FailureKind> = {
  401: 'access',
  402: 'access',
  403: 'access',
  404: 'model',
  405: 'access',
  407: 'access',
  408: 'transient',
  409: 'transient',
  410: 'model',
  424: 'transient',
  429: 'rate-limit',
  501: 'rejected',
};

/** An error that a server sent. The body is for telling its meaning: it is not redacted, so never show it. */
export class StatusError extends CallError {
  readonly #body: string;

  constructor(kind: FailureKind, message: string, body: string, retryAfterMs?: number) {
    super(kind, message, retryAfterMs);
    this.#body = body;
  }

  get body(): string {
    return this.#body;
  }
}

export function statusFailure(status: number, body: string, headers: HeaderValues = {}): CallError {
  if (status >= 300 && status < 400) {
    const target = brief(String(headers.location).split('?')[0] ?? '');
    return new CallError(
      'access',
      `HTTP ${status}: the server redirects to ${target}. Correct the base URL.`,
    );
  }
  const start = body.slice(0, 4000);
  const kind =
    KIND_BY_BODY.find(([pattern]) => pattern.test(start))?.[1] ??
    KIND_BY_STATUS[status] ??
    (status >= 400 && status < 500 ? 'rejected' : 'transient');
  // Gemini gives the wait in the body.
  const retryAfterMs = retryAfterIn(headers) ?? waitMs(/"retryDelay":\s*"([\d.]+s)"/.exec(start)?.[1]);
  const detail = brief(messageIn(parseJson(body)) ?? body) || 'no reason given';
  return new StatusError(kind, `HTTP ${status}: ${detail}`, body, retryAfterMs);
}

/** An error inside a response with status 200, which gateways send once they have begun to answer. */
export function embeddedFailure(error: Json): CallError {
  const code = isObject(error) ? Number(error.code) : NaN;
  return statusFailure(code >= 400 && code < 600 ? code : 200, JSON.stringify(error));
}

/** No connection was made, so the server has seen nothing of the request. */
export function isConnectError(error: unknown): boolean {
  const { code = '', syscall } = error as { code?: string; syscall?: string };
  return (
    syscall === 'connect' ||
    /REFUSED|NOTFOUND|EAI_|UNREACH|CONNECT_TIMEOUT/.test(code) ||
    messageOf(error).startsWith('Proxy ')
  );
}

export function networkFailure(error: unknown, url: URL): CallError {
  if (error instanceof CallError) return error;
  const { code = '' } = error as { code?: string };
  // When each of a host's addresses fails, the error has a code and no message.
  const cause = brief(messageOf(error)) || code;
  if (/CERT|_TLS_|_SSL_|EPROTO|UNABLE_TO_/.test(code)) {
    const remedy = 'Check the URL, or name a private authority in NODE_EXTRA_CA_CERTS.';
    return new CallError('access', `No secure connection to ${url.origin} (${cause}). ${remedy}`);
  }
  if (isConnectError(error)) {
    const remedy = 'Check the URL and that the server is running.';
    return new CallError('unreachable', `Cannot connect to ${url.origin} (${cause}). ${remedy}`);
  }
  return new CallError(
    'transient',
    `The connection to ${url.origin} ended before the answer did (${cause}).`,
  );
}

export function noAnswer(body: string): CallError {
  return new CallError('transient', `The response holds no answer: ${brief(body) || 'it is empty'}`);
}

export function oversized(): CallError {
  const limit = inMib(LIMITS.answerBytes);
  return new CallError('rejected', `The answer is over the limit of ${limit}. Set max-tokens.`);
}

/** The transport throws only CallErrors, so any other error is an SDK's objection to the request. */
export function asCallError(error: unknown): CallError {
  return error instanceof CallError ? error : new CallError('rejected', brief(messageOf(error)));
}

function messageIn(body: Json | undefined): string | undefined {
  if (Array.isArray(body)) return messageIn(body[0]);
  if (isObject(body)) return messageIn(body.error ?? body.message ?? body.Message ?? body.detail);
  return typeof body === 'string' ? body : undefined;
}

/** Redacted before it is cut, since half a key would no longer be recognised. */
function brief(text: string): string {
  return clip(redact(text).slice(0, 4000).replace(/\s+/g, ' ').trim(), 400);
}
