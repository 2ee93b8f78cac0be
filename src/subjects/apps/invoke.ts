import pLimit from 'p-limit';
import { CallError } from '../../core/failure.ts';
import type { JsonObject } from '../../core/json.ts';
import { quote } from '../../core/text.ts';
import { runCommandNow } from '../../platform/processes/command.ts';
import { openModule } from '../../platform/processes/module.ts';
import type { Timed } from '../../platform/processes/protocol.ts';
import type { Capture } from '../capture/capture.ts';
import type { Checkout } from './checkout.ts';
import { DEFAULT_CONCURRENCY, timeoutOf, type AppSpec } from './spec.ts';

/** `caseName` is the name under which the capture knows the case. */
export type Invoke = (fields: JsonObject, signal: AbortSignal, caseName?: string) => Promise<Timed>;

/** Calls the spec's module or command. `parse` reads what a command printed. */
export function invoker(
  spec: AppSpec,
  checkout: Checkout,
  parse: (printed: string) => Timed['value'],
  capture?: Capture,
): Invoke {
  const { module, command = '', concurrency = DEFAULT_CONCURRENCY } = spec;
  const options = { ...checkout, timeoutMs: timeoutOf(spec) };
  if (module !== undefined) {
    const envOf = capture && ((number: number) => capture.environment(String(number)));
    const { timedCall } = openModule(module.replaceAll('\\', '/'), { ...options, concurrency, envOf });
    return (fields, signal, caseName = '') =>
      timedCall([fields], signal, (number) => capture?.assign(String(number), caseName));
  }
  const take = pLimit(concurrency);
  return (fields, signal, caseName) =>
    take(async () => {
      const start = performance.now();
      const printed = await runCommandNow(command, {
        ...options,
        env: { ...options.env, ...capture?.environment(caseName) },
        input: `${JSON.stringify(fields)}\n`,
        signal,
      });
      if (printed === '') throw new CallError('crash', `The command ${quote(command)} printed nothing.`);
      const ms = performance.now() - start;
      return { ms, value: parse(printed.replaceAll('\r\n', '\n').replace(/\n$/, '')) };
    });
}
