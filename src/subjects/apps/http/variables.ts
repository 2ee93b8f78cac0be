import { CallError } from '../../../core/failure.ts';
import { keepSecret } from '../../../platform/secrets.ts';

const VARIABLE = /\$\{(\w+)\}|\$([A-Za-z_]\w*)/g;

/** Fills in `$NAME` and `${NAME}` from the environment. `onValue` sees each value. */
export function expand(text: string, onValue?: (value: string) => void): string {
  return text.replace(VARIABLE, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare ?? '';
    const value = process.env[name]?.trim();
    if (!value)
      throw new CallError('access', `The variable ${name} is not set, and the app's "http" needs it.`);
    onValue?.(value);
    return value;
  });
}

export function expandHeaders(headers: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, template]) => {
      const value = expand(template, keepSecret);
      if (/auth|key|token|secret|cookie/i.test(name)) keepSecret(value.replace(/^(bearer|basic) +/i, ''));
      return [name.toLowerCase(), value];
    }),
  );
}

/** Done here and not by the shell, so that the same command works on Windows. */
export function withPort(text: string, port: number): string {
  return text.replace(/\$\{PORT\}|\$PORT\b/g, String(port));
}
