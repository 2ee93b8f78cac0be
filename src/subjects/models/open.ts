import * as providers from './providers/index.ts';
import { mediaIn } from '../../core/content.ts';
import { UserError } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Model } from '../../core/model.ts';
import { milliseconds } from '../../core/quantities.ts';
import { suggest } from '../../core/text.ts';
import { InvalidValue } from '../../core/validate.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { asCallError } from '../../platform/http/failure.ts';
import { asAnswer } from './answer-or-fault.ts';
import { withOptionalSchema, withSortedOutcome } from './call.ts';
import { mediaRefusal } from './media.ts';
import { openPrice } from './price.ts';
import type { Provider } from './provider.ts';
import { RECORDED, refuseOtherSettings, splitUse, type ModelSpec } from './spec.ts';

const PROVIDERS = new Map<string, Provider>(Object.entries(providers));

const ANSWER_SETTINGS = ['use', 'api', 'api-version', 'max-tokens', 'temperature', 'params'];

/** Makes no traffic and loads no SDK. A missing key is the model's `unavailableReason`. */
export async function openModel(spec: ModelSpec, tree: Tree): Promise<Model> {
  const { provider, name } = providerOf(spec);
  if (name === '*') throw new InvalidValue(`${spec.use} stands for several models. Name one here.`, ['use']);
  const { connect, priceList, ...backend } = provider.open(name, spec, tree);
  const settings = Object.entries(spec).filter(([key]) => ANSWER_SETTINGS.includes(key));
  const definition = { ...(Object.fromEntries(settings) as JsonObject), ...backend.definition };

  let connection: Promise<Model['call']> | undefined;
  const connected = () => {
    if (backend.unavailableReason) throw new CallError('access', backend.unavailableReason);
    return (connection ??= Promise.resolve()
      .then(connect)
      .catch((error: unknown) => {
        throw asCallError(error);
      }));
  };
  const call = withSortedOutcome(async (request, options) => {
    const refusal = mediaRefusal({ ...backend, label: spec.use }, mediaIn(request));
    if (refusal) throw new CallError('rejected', refusal);
    return (await connected())(request, options);
  });
  return {
    ...backend,
    label: spec.use,
    definition,
    concurrency: spec.concurrency,
    slots: spec.concurrency ?? (isUnqueued(spec, backend.endpoint) ? Infinity : 1),
    timeoutMs: milliseconds(spec.timeout ?? '10m'),
    maxTokens: spec['max-tokens'],
    cost: await openPrice(name, spec.price, priceList),
    prepare: async () => {
      await connected();
    },
    call: withOptionalSchema(call, definition),
    reread: asAnswer,
  };
}

/** The vendors' own services, whose capacity no single run fills. */
const VENDOR_URL =
  /^https:\/\/(api\.(openai|anthropic)\.com|[\w-]+\.(openai|cognitiveservices|services\.ai)\.azure\.com|bedrock[\w.-]*\.amazonaws\.com)(\/| |$)/;

function isUnqueued(spec: ModelSpec, endpoint: string): boolean {
  return spec.use.startsWith('mock:') || VENDOR_URL.test(endpoint);
}

/** `ollama:*` becomes one spec for each installed model. Any other spec stands for itself. */
export async function expandModel(spec: ModelSpec): Promise<ModelSpec[]> {
  if (splitUse(spec).name !== '*') return [spec];
  const { provider } = providerOf(spec);
  if (!provider.list) throw new UserError(`Cannot use ${spec.use}. Name each model, or use ollama:*.`);
  const names = await provider.list(spec).catch((error: unknown) => {
    throw new UserError(`Cannot list the models for ${spec.use}. ${asCallError(error).message}`);
  });
  if (names.length === 0) throw new UserError(`${spec.use} matches no model. Install one that can chat.`);
  return names.map((name) => ({ ...spec, use: spec.use.replace('*', () => name) }));
}

function providerOf(spec: ModelSpec): { provider: Provider; name: string } {
  const { provider: id, name } = splitUse(spec);
  const provider = PROVIDERS.get(id);
  if (!provider) {
    const remedy = `${suggest(id, [...PROVIDERS.keys(), RECORDED])} For an OpenAI-compatible server, use openai: with base-url.`;
    throw new InvalidValue(`Unknown provider "${id}". ${remedy}`, ['use']);
  }
  refuseOtherSettings(spec, provider.settings);
  return { provider, name };
}
