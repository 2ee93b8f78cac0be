// The providers that are the user's own code or server. Each becomes a suite's `app`.
import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { asText, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { CODE_FILE, codeAt, commandIn, transformAt } from './adapters.ts';
import { refuseRunVariables } from './nunjucks.ts';
import { slug, type PromptfooSource, type SourceItem } from './source.ts';

export interface ImportedApp {
  name: string;
  /** What the adapter is told. */
  provider: JsonObject;
  /** For a server: the suite's `http`, but for the adapter. */
  http?: JsonObject;
}

const SERVER = /^https?(:|$)/;
const SECRET_NAME =
  /(^key|auth(orization)?|(api|access|secret|private|subscription|functions)[-_]?key|token|secret|password|cookie)$/i;
const ENV = /\{\{\s*env(?:\.(\w+)|\[["'](\w+)["']\])\s*\}\}/g;
const HTTP_KEYS = [
  'url',
  'method',
  'headers',
  'body',
  'queryParams',
  'transformRequest',
  'transformResponse',
];
const UNSENDABLE = ['request', 'multipart', 'session', 'signatureAuth', 'tls', 'tools', 'tool_choice'];

export function isApp(id: string): boolean {
  return (
    SERVER.test(id) ||
    /^(echo$|exec:|python:)/.test(id) ||
    (/^(file:\/\/|[^:]+$)/.test(id) && CODE_FILE.test(id))
  );
}

export function readApp(id: string, options: SourceItem, source: PromptfooSource): ImportedApp {
  const config = options.get('config');
  const [label, transform] = [options.get('label').text, options.get('transform').text];
  const common = { ...(label && { label }), ...(transform && { transform: transformAt(transform, source) }) };
  if (SERVER.test(id)) {
    const { http, request } = readServer(config.get('url').text ?? id, config, source);
    return { name: slug(label ?? 'http'), provider: { id: 'http', ...common, http: request }, http };
  }
  const settings = config.keys.length > 0 && { config: withoutSecrets(config, source) };
  const provider = { id, ...common, ...settings };
  if (id === 'echo') return { name: slug(label ?? id), provider };
  source.notes.add(
    'Each side of a check runs its own version of the provider. If that only asks a server that is already running, both get the same answers: give the suite an "http" app with "start".',
  );
  if (id.startsWith('exec:'))
    return { name: slug(label ?? 'exec'), provider: { ...provider, command: commandIn(id) } };
  const code = codeAt(id.replace(/^python:/, ''), source, 'call_api');
  const python = config.get('pythonExecutable').text;
  return {
    name: slug(label ?? posix.parse(asText(code.file)).name),
    provider: { ...provider, code: { ...code, ...(python && { python }) } },
  };
}

function readServer(url: string, config: SourceItem, source: PromptfooSource) {
  const unsendable = UNSENDABLE.find((key) => config.keys.includes(key));
  if (unsendable)
    throw new UserError(`Its "${unsendable}" has no equivalent. Write the call as an app of your own.`);
  source.dropKnown(config, [...HTTP_KEYS, 'responseParser', 'maxRetries', 'timeout', 'validateStatus'], {
    sessionParser: 'Each case is asked on its own. Write a conversation as one case, with "turns".',
    tokenEstimation: 'Have the adapter return "usage".',
    auth: 'Write its header under "headers", with the secret as $NAME.',
  });
  source.notes.add(
    '"run" asks the server at "url", and a status other than 2xx is an error. "check" needs a server for each side: give "http" a "start" command, or url: { base, head }.',
  );
  refuseRunVariables(url + asText(config.value));
  const { home, path } = splitUrl(url, config, source);
  const { value: body } = config.get('body');
  const headers = Object.entries(withoutSecrets(config.get('headers'), source) ?? {}).map(
    ([name, value]) => [name.toLowerCase(), asText(value as Json)] as const,
  );
  // A header that does not depend on the case stands in the config, where its secrets are known for such.
  const isFixed = ([name, value]: (typeof headers)[number]) =>
    name !== 'content-type' && !isTemplate(fromEnv(value));
  const fixed = headers.filter(isFixed).map(([name, value]) => [name, fromEnv(value)] as const);
  const type =
    isObject(body) || Array.isArray(body) ? 'application/json' : 'application/x-www-form-urlencoded';
  const transforms = Object.entries({
    transformRequest: config.get('transformRequest').text,
    transformResponse: config.get('transformResponse').text ?? config.get('responseParser').text,
  }).flatMap(([key, text]) => (text ? [[key, transformAt(text, source)] as const] : []));
  const request: JsonObject = {
    method: config.get('method').text ?? 'GET',
    ...(path && { path }),
    ...(config.get('queryParams').keys.length > 0 && {
      query: withoutSecrets(config.get('queryParams'), source),
    }),
    headers: {
      ...(body !== undefined && { 'content-type': type }),
      ...Object.fromEntries(headers.filter((header) => !isFixed(header))),
    },
    ...(body !== undefined && { body: withoutSecrets(config.get('body'), source) }),
    ...Object.fromEntries(transforms),
  };
  return { request, http: { url: home, ...(fixed.length > 0 && { headers: Object.fromEntries(fixed) }) } };
}

/** A path that depends on the case is the adapter's to fill in. */
function splitUrl(written: string, config: SourceItem, source: PromptfooSource) {
  const url = written
    .trim()
    .replace(/(?<=[?&])([\w-]+)=([^&{]+)/g, (whole, name: string) =>
      SECRET_NAME.test(name) ? `${name}=${secretFrom(name, config, source)}` : whole,
    );
  if (/^https?:\/\/[^/{]*@/.test(url))
    throw new UserError('A password is never copied. Take it out of the URL, or write it as {{ env.NAME }}.');
  if (/^(https?:\/\/|\$)/.test(fromEnv(url)) && !isTemplate(fromEnv(url))) return { home: fromEnv(url) };
  const [, origin = '', path] = /^((?:https?:\/\/)?[^/]+)(\/.*)$/s.exec(url) ?? [];
  if (path && !isTemplate(fromEnv(origin))) return { home: fromEnv(origin), path };
  throw new UserError('Write the host of its URL out, or as {{ env.NAME }}, and import again.');
}

const isTemplate = (text: string) => /\{[{%]/.test(text);

const fromEnv = (text: string) =>
  text.replace(ENV, (_, dotted?: string, quoted?: string) => `\${${dotted ?? quoted ?? ''}}`);

/** A secret that the config spells out is read from the environment instead. */
function withoutSecrets(item: SourceItem, source: PromptfooSource, name = ''): Json {
  const { text, value = null } = item;
  if (Array.isArray(value)) return item.items.map((each) => withoutSecrets(each, source, name));
  if (isObject(value))
    return Object.fromEntries(item.keys.map((key) => [key, withoutSecrets(item.get(key), source, key)]));
  if (!text) return value;
  if (SECRET_NAME.test(name) && !isTemplate(text))
    return `${/^(bearer|basic) /i.exec(text)?.[0] ?? ''}${secretFrom(name, item, source)}`;
  return text.replace(/"([\w-]+)"(\s*:\s*)"[^"{]+"/g, (whole, key: string, colon: string) =>
    SECRET_NAME.test(key) ? `"${key}"${colon}"${secretFrom(key, item, source)}"` : whole,
  );
}

function secretFrom(name: string, { place }: SourceItem, source: PromptfooSource): string {
  const variable = `APP_${name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W/g, '_')
    .toUpperCase()}`;
  source.drop(name, place, `A secret is never copied. Put it in the environment variable ${variable}.`);
  return `{{ env.${variable} }}`;
}
