// The headers that a vendor's SDK takes from the environment.
import { validateHeaderName, validateHeaderValue } from 'node:http';
import { CallError } from '../../../core/failure.ts';
import { keepSecret } from '../../../platform/secrets.ts';
import { variable } from '../../../platform/variable.ts';
import type { ModelServer } from './server.ts';

/**
 * The variable `list` holds `Name: value` lines, and `singles` gives the variable of each further header. They are
 * meant for the vendor's server and may be secret, so one that the config chose gets none.
 */
export function withVendorHeaders(
  server: ModelServer,
  list: string,
  singles: Record<string, string> = {},
): ModelServer {
  if (server.isOwn) return server;
  const headers: Record<string, string> = {};
  const add = (name: string, value: string, source: string) => {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw new CallError('access', `${source} holds a header that is not valid. Correct it, or unset it.`);
    }
    headers[name.toLowerCase()] = value;
  };
  for (const [name, source] of Object.entries(singles)) {
    const value = variable(source);
    if (value) add(name, value, source);
  }
  for (const [, name = '', value = ''] of (variable(list) ?? '').matchAll(/^([^:\n]*):(.*)$/gm)) {
    keepSecret(value.replace(/^ *(Bearer +)?/i, ''));
    add(name.trim(), value.trim(), list);
  }
  return { ...server, headers: { ...headers, ...server.headers } };
}
