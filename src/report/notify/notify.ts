import { messageOf } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { quote } from '../../core/text.ts';
import { fetchWithRetries } from '../../platform/http/client.ts';
import { redact, redactAll } from '../../platform/secrets.ts';
import { SERVICES } from './services.ts';
import { summary } from './summary.ts';

const TIMEOUT_MS = 15_000;

/** Sends a short summary to each service that the environment names. Returns a warning for each that did not get it. */
export async function notify(found: Result): Promise<string[]> {
  const result = redactAll(found);
  const notification = {
    result,
    text: summary(result),
    url: process.env.PROMPT_RATCHET_RUN_URL || undefined,
  };
  const warnings = Object.entries(SERVICES).map(async ([name, service]) => {
    try {
      const request = service(notification);
      if (request) await post(request.url, request.body);
      return [];
    } catch (error) {
      return [redact(`Could not notify ${name}. ${messageOf(error)}`)];
    }
  });
  return (await Promise.all(warnings)).flat();
}

async function post(url: string, body: unknown): Promise<void> {
  const headers = { 'content-type': 'application/json' };
  const { ok, status, reply } = await fetchWithRetries(
    { url, method: 'POST', headers, body: JSON.stringify(body), timeoutMs: TIMEOUT_MS },
    async (response) => ({ ok: response.ok, status: response.status, reply: await response.text() }),
  ).catch((error: unknown) => {
    throw new Error(`No answer came: ${messageOf(error)}`);
  });
  if (!ok) throw new Error(`It answered ${status}: ${quote(redact(reply), 200)}`);
}
