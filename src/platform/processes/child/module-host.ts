// The process in which a user's module runs. See ../module.ts for the other end.
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Json } from '../../../core/json.ts';
import { inMib, LIMITS } from '../../../core/limits.ts';
import type { HostReply } from '../protocol.ts';

type Exported = { default?: Exported } | ((...args: Json[]) => unknown) | undefined;

// The module sees neither our argument nor our channel, so it does not take itself for a script or a worker.
const [file = ''] = process.argv.splice(2);
const send = process.send?.bind(process) as (returned: HostReply) => void;
delete process.send;

class Unusable extends Error {}

async function load(): Promise<(...args: Json[]) => unknown> {
  let exported = (await (/\.[cm]?tsx?$/.test(file)
    ? importTypeScript()
    : import(pathToFileURL(file).href))) as Exported;
  // Compiled CommonJS has its default export one level further down.
  for (let depth = 0; depth < 2 && typeof exported === 'object'; depth++) exported = exported.default;
  if (typeof exported === 'function') return exported;
  throw new Unusable('has no default export that is a function.');
}

async function importTypeScript(): Promise<unknown> {
  const loader = new URL('typescript-loader.mjs', import.meta.url).href;
  return ((await import(loader)) as typeof import('./typescript-loader.ts')).importTypeScript(file);
}

function asJson(value: unknown): Json {
  const text = JSON.stringify(value ?? null, (_, item: unknown) => {
    // JSON would quietly make these null.
    if (typeof item === 'number' && !Number.isFinite(item)) throw new Unusable(`returned ${item}.`);
    return item;
  }) as string | undefined;
  if (text === undefined) throw new Unusable(`returned a ${typeof value}.`);
  if (Buffer.byteLength(text) <= LIMITS.answerBytes) return JSON.parse(text) as Json;
  throw new Unusable(`returned more than ${inMib(LIMITS.answerBytes)}.`);
}

function faultOf(error: unknown): HostReply {
  if (error instanceof Unusable) return { fault: error.message };
  if (!(error instanceof Error)) return { fault: `threw ${inspect(error).slice(0, 16_000)}` };
  const frame = /^ +(at (?!.*(node:|module-host|typescript-loader)).*:\d+:\d+\)?)$/m.exec(
    error.stack ?? '',
  )?.[1];
  return { fault: `threw ${String(error).slice(0, 16_000)}${frame ? `\n${frame}` : ''}` };
}

async function answer(run: (...args: Json[]) => unknown, args: Json[]): Promise<HostReply> {
  const start = performance.now();
  const value = await run(...args);
  return { ms: performance.now() - start, value: asJson(value) };
}

const loading = load();
process.on('message', (args: Json[]) => {
  void loading
    .then((run) => answer(run, args))
    .catch(faultOf)
    .then(send);
});
send(await loading.then(() => ({ value: null, ms: 0 }), faultOf));
