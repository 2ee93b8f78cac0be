import pLimit from 'p-limit';
import { digest, type JsonObject } from '../../core/json.ts';
import type { Request } from '../../core/request.ts';
import { once, withAdvice } from './checkout.ts';
import { withAttachmentData } from './code-attachments.ts';
import { holdsRequest, readRequest } from './code-request.ts';
import { defineCode } from './definition.ts';
import type { CodeContext } from './files.ts';
import { invoker } from './invoke.ts';
import { openCheckout } from './open-checkout.ts';
import { printedJson } from './reply.ts';
import { DEFAULT_CONCURRENCY, type CodePromptSpec } from './spec.ts';

export interface CodePrompt {
  /** Equal digests mean equal code. */
  digest: string;
  /** Throws a CallError. May be called for any number of cases at once. */
  render: (fields: JsonObject, signal: AbortSignal) => Promise<Request>;
}

/** Runs nothing and checks nothing out until the first `render`. */
export function openCodePrompt(spec: CodePromptSpec, context: CodeContext): CodePrompt {
  const ready = once(async (signal) => {
    const checkout = await openCheckout(spec, context, signal);
    return { checkout, invoke: invoker(spec, checkout, (printed) => printedJson(printed, holdsRequest)) };
  });
  // A case waits here, before its attachments are read.
  const take = pLimit(spec.concurrency ?? DEFAULT_CONCURRENCY);
  return {
    digest: digest(defineCode(spec, context)),
    async render(fields, signal) {
      const { checkout, invoke } = await ready(signal);
      return take(async () => {
        const { value } = await withAdvice(checkout, invoke(withAttachmentData(fields), signal));
        return readRequest(value, fields, signal);
      });
    },
  };
}
