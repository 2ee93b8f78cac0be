// From a promptfoo provider's id and config to an entry of `models`.
import { UserError } from '../../core/errors.ts';
import { asText, isObject, type JsonObject } from '../../core/json.ts';
import { COMPATIBLE_URLS } from '../../subjects/models/openai/compatible.ts';
import type { SourceItem, PromptfooSource } from './source.ts';

const KEYS: Record<string, string> = {
  openai: 'OPENAI_API_KEY',
  anthropic: 'ANTHROPIC_API_KEY',
  azure: 'AZURE_API_KEY',
};

/** By promptfoo's name: the URL, and the variable from which it takes the key. */
const COMPATIBLE = new Map([
  ['openrouter', [COMPATIBLE_URLS.openrouter, 'OPENROUTER_API_KEY']],
  ['google', [COMPATIBLE_URLS.gemini, 'GOOGLE_API_KEY']],
  ['groq', [COMPATIBLE_URLS.groq, 'GROQ_API_KEY']],
  ['mistral', [COMPATIBLE_URLS.mistral, 'MISTRAL_API_KEY']],
  ['deepseek', [COMPATIBLE_URLS.deepseek, 'DEEPSEEK_API_KEY']],
  ['togetherai', [COMPATIBLE_URLS.together, 'TOGETHER_API_KEY']],
  ['xai', [COMPATIBLE_URLS.xai, 'XAI_API_KEY']],
]);
const ID =
  /^(\w+):(?:(chat|messages|responses|converse|completion|embeddings?|assistant|image|realtime|agents?|kb):)?(.+)$/;

/** Settings that have a key of their own here. */
const RENAMED = new Map(
  Object.entries({
    apiBaseUrl: 'base-url',
    apiKeyEnvar: 'api-key-env',
    apiVersion: 'api-version',
    region: 'region',
    headers: 'headers',
    temperature: 'temperature',
    max_tokens: 'max-tokens',
    max_completion_tokens: 'max-tokens',
    max_output_tokens: 'max-tokens',
    maxOutputTokens: 'max-tokens',
    maxTokens: 'max-tokens',
    num_predict: 'max-tokens',
  }),
);
/** Settings that promptfoo puts in the request as they are. */
const PARAMS =
  /^(top_[pk]|seed|stop|stop_sequences|(frequency|presence)_penalty|response_format|reasoning(_effort)?|verbosity|thinking|service_tier|num_ctx)$/;
const REASONING = /(^|\/|^ft:)(o\d|gpt-([5-9]|\d\d(?!-turbo)))/;
const TAKES_TEMPERATURE = /^claude-(3|\w+-4(-[0-6])?(-\d{8})?$)/;

/** These change no request and no verdict. */
const HARMLESS = /^(omitDefaults|apiKeyRequired|maxRetries|maxConcurrency|timeout|stream|showThinking)$/;
/** Named like models, but agents or other services. */
const NO_MODEL =
  /^(claude-(agent-sdk|code)|codex(-sdk|-app-server|-desktop)?|chatkit|moderation|transcription|tts|video)(:|$)/;

/** Whether a model's request depends on a setting of this name. */
export function isModelSetting(name: string): boolean {
  return (
    RENAMED.has(name) ||
    PARAMS.test(name) ||
    /^(passthrough|tools|tool_choice|functions?(_call)?)$/.test(name)
  );
}

export function modelOf(id: string, config: SourceItem, source: PromptfooSource): JsonObject {
  const [, prefix = '', mode, name = ''] = ID.exec(id) ?? [];
  const vendor = prefix === 'azureopenai' ? 'azure' : prefix;
  const [url, key = KEYS[vendor]] = COMPATIBLE.get(vendor) ?? [];
  if (!url && !['openai', 'anthropic', 'azure', 'bedrock', 'ollama'].includes(vendor))
    throw new UserError(
      'There is no such provider. Your own code or server can answer as the suite\'s "app".',
    );
  const isGenerate = vendor === 'ollama' && (mode ?? 'completion') === 'completion';
  if (isGenerate) source.notes.add(`${id} is called through Ollama's chat API.`);
  if (vendor === 'google')
    source.notes.add(
      'Gemini is called through its OpenAI-compatible API, with the settings as written. promptfoo leaves out the temperature for newer models.',
    );
  if (NO_MODEL.test(name))
    throw new UserError(
      'It is no chat model. An agent can answer as the suite\'s "app": see docs/reference/workspaces.md.',
    );
  if (mode && !isGenerate && !/chat|messages|responses|converse/.test(mode))
    throw new UserError('Only chat models are supported.');
  if (id.includes('{{')) throw new UserError('A model cannot be named by a template.');

  const spec: JsonObject = {
    use: `${url ? 'openai' : vendor}:${name}`,
    ...(url && { 'base-url': url }),
    ...(/openai|azure/.test(vendor) && mode && { api: mode }),
    ...(config.get('omitDefaults').value ? {} : defaultsOf(vendor, name, config)),
  };
  for (const setting of config.keys.filter((name) => name !== 'apiKey')) {
    const item = config.get(setting);
    if (item.value !== undefined)
      source.carry(setting, item, () => [Object.assign(spec, settingOf(setting, item, spec, source))]);
  }
  if (config.get('apiKey').text) return { ...spec, ...keyFor(spec, config.get('apiKey'), source) };
  // A server of one's own gets a key only when one is named.
  if (key && spec['base-url'] && config.get('apiKeyRequired').value !== false) spec['api-key-env'] ??= key;
  return spec;
}

/** A server that had a key of its own must not get the vendor's in its place. */
function keyFor(spec: JsonObject, { text, place }: SourceItem, source: PromptfooSource): JsonObject {
  const named = variableIn(text);
  if (named) return { 'api-key-env': named };
  const host = /^https?:\/\/([^/:]+)/.exec(asText(spec['base-url']))?.[1];
  if (host === 'localhost' || host === '127.0.0.1') {
    source.notes.add(`A key is never copied. If the server on ${host} needs one, name it in "api-key-env".`);
    return {};
  }
  const variable = spec['api-key-env'] ?? (host && `${host.replace(/\W/g, '_').toUpperCase()}_KEY`);
  const where = variable ? asText(variable) : 'that the model reads';
  source.drop('apiKey', place, `A key is never copied. Put it in the environment variable ${where}.`);
  return variable ? { 'api-key-env': variable } : {};
}

/** What promptfoo sends when the config is silent. */
function defaultsOf(vendor: string, name: string, config: SourceItem): JsonObject {
  if (vendor === 'bedrock' || vendor === 'ollama' || vendor === 'google') return {};
  if (vendor !== 'anthropic') return REASONING.test(name) ? {} : { 'max-tokens': 1024, temperature: 0 };
  if (!TAKES_TEMPERATURE.test(name) || config.keys.includes('thinking')) return {};
  return { 'max-tokens': 1024, ...(!config.keys.includes('top_p') && { temperature: 0 }) };
}

function settingOf(setting: string, item: SourceItem, spec: JsonObject, source: PromptfooSource): JsonObject {
  if (setting === 'showThinking' && item.value !== false)
    throw new UserError('Checks see the answer without the reasoning.');
  if (HARMLESS.test(setting)) return {};
  if (setting === 'headers') return { headers: headersOf(item, source) };
  const { value = null } = source.resolved(item);
  if (/\{\{|"file:\/\//.test(JSON.stringify(value)))
    throw new UserError('A setting cannot hold a template or a nested file. Write its value out.');
  const renamed = RENAMED.get(setting);
  if (renamed) return { [renamed]: value };
  if (setting === 'apiHost')
    return { 'base-url': `https://${asText(value)}${asText(spec.use).startsWith('azure:') ? '' : '/v1'}` };
  if (/^(cost|inputCost|outputCost)$/.test(setting)) {
    const rate = Number((Number(value) * 1e6).toPrecision(12));
    const price = { input: rate, output: rate, ...(isObject(spec.price) && spec.price) };
    return { price: { ...price, ...(setting !== 'cost' && { [setting.replace('Cost', '')]: rate }) } };
  }
  const added = setting === 'passthrough' ? value : PARAMS.test(setting) && { [setting]: value };
  if (isObject(added)) return { params: { ...(isObject(spec.params) && spec.params), ...added } };
  throw new UserError(
    setting === 'tools'
      ? 'Give the suite "tools", and check them with "tool-calls".'
      : 'It has no equivalent. If the API takes it, put it under the model\'s "params".',
  );
}

function headersOf(headers: SourceItem, source: PromptfooSource): JsonObject {
  return Object.fromEntries(
    headers.keys.flatMap((name) =>
      source.carry(`header ${name}`, headers.get(name), () => {
        const text = asText(headers.get(name).value);
        const env = variableIn(text);
        if (env || !(/auth|key|token|secret|cookie/i.test(name) || text.includes('{{')))
          return [[name, env ? { env } : text] as const];
        throw new UserError('A secret or a template is not copied. Write { env: NAME } under "headers".');
      }),
    ),
  );
}

function variableIn(text = ''): string | undefined {
  return /^\{\{\s*env\.(\w+)\s*\}\}$/.exec(text)?.[1];
}
