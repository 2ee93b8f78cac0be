// Azure OpenAI. A model's name is its deployment's.
import { variable } from '../../../platform/variable.ts';
import { findServer } from '../http/server.ts';
import { openAiCaller } from '../openai/caller.ts';
import { type Provider, SERVER_SETTINGS } from '../provider.ts';

const KEY = 'AZURE_OPENAI_API_KEY';
const ENTRA_TOKEN = 'AZURE_OPENAI_AD_TOKEN';

export const azure: Provider = {
  settings: [...SERVER_SETTINGS, 'api', 'api-version'],
  open(name, spec) {
    const resource = spec['base-url'] ?? variable('AZURE_OPENAI_ENDPOINT');
    const server = findServer(spec, { url: resource ?? 'https://azure.invalid', keys: [KEY, ENTRA_TOKEN] });
    const apiVersion = spec['api-version'] ?? server.query['api-version'];
    // The portal shows a resource's address with any amount of the path after it.
    const url = `${server.url.replace(/\/openai(\/(v1|deployments|responses)\b.*)?$/, '')}/openai`;
    const isToken = !spec['api-key-env'] && !variable(KEY);
    const login =
      server.key && (isToken ? { authorization: `Bearer ${server.key}` } : { 'api-key': server.key });
    const target = {
      ...server,
      ...(apiVersion ? { url, query: { ...server.query, 'api-version': apiVersion } } : { url: `${url}/v1` }),
      // A key for Azure goes in a header of its own.
      key: undefined,
      headers: { ...login, ...server.headers },
    };
    const chatPath = apiVersion ? `/deployments/${encodeURIComponent(name)}/chat/completions` : undefined;
    return {
      ...server.facts,
      unavailableReason: resource
        ? server.facts.unavailableReason
        : `${spec.use} needs AZURE_OPENAI_ENDPOINT, which is empty or not set.`,
      priceList: { vendor: 'azure', url: server.url },
      connect: () => openAiCaller(target, name, spec, { isVendor: true, chatPath }),
    };
  },
};
