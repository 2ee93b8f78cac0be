// What the workflow must give the check so that every model can be reached.
import { isMap, parseDocument, visit } from 'yaml';
import { UNKNOWN_MODEL } from './model.ts';
import { isKnownProvider, providerOf, providersWithKeys, type ProviderName } from './providers.ts';
import type { Repository } from './repository/repository.ts';

export interface WorkflowVariables {
  /** The names of those that come from the repository's secrets. */
  secrets: string[];
  values: Record<string, string>;
}

const REGION = /\b(?:us|eu|ap|ca|sa|me|af|il)-(?:north|south|east|west|central)+-\d\b/;
/** For a Bedrock model whose id starts with the part of the world that serves it. */
const REGIONS = new Map([
  ['eu', 'eu-central-1'],
  ['apac', 'ap-northeast-1'],
]);

/** `called` are the providers of the user's own code. */
export function workflowVariables(
  config: string,
  called: ProviderName[],
  repository: Repository,
): WorkflowVariables {
  const { providers, keys } = namedIn(config);
  const known = [...new Set([...providers, ...called])];
  // A secret that is not set is empty, so the common keys do no harm where the user has yet to name the model.
  const common: ProviderName[] = config.includes(UNKNOWN_MODEL) ? ['openai', 'anthropic'] : [];
  const used = known.length + keys.length > 0 ? known : [...providersWithKeys(), ...common];
  return {
    secrets: [...new Set([...used.flatMap((name) => providerOf(name).variables), ...keys])],
    values: used.includes('bedrock') ? { AWS_REGION: regionOf(config, repository) } : {},
  };
}

/** Reads any YAML, since a config with placeholders does not load. */
function namedIn(config: string): { providers: ProviderName[]; keys: string[] } {
  const [providers, keys]: [ProviderName[], string[]] = [[], []];
  visit(parseDocument(config), {
    Map(_, map) {
      const key = map.get('api-key-env');
      if (typeof key === 'string' && /^\w+$/.test(key)) keys.push(key);
    },
    Scalar(_, { value }, path) {
      const provider = /(?:^|\) )(\w+):\S+$/.exec(String(value))?.[1];
      const owner = path.at(-2);
      const hasOwnKey =
        isMap(owner) && (owner.has('base-url') || owner.has('api-key-env')) && provider !== 'azure';
      if (isKnownProvider(provider) && !hasOwnKey) providers.push(provider);
    },
  });
  return { providers, keys };
}

function regionOf(config: string, repository: Repository): string {
  const inCode = repository.code
    .map((file) => repository.text(file))
    .filter((text) => providerOf('bedrock').sign.test(text));
  const { AWS_REGION = '', AWS_DEFAULT_REGION = '' } = process.env;
  const named = REGION.exec(
    [...inCode, repository.text('.env.example'), AWS_REGION, AWS_DEFAULT_REGION].join('\n'),
  );
  return named?.[0] ?? REGIONS.get(/bedrock:(\w+)\./.exec(config)?.[1] ?? '') ?? 'us-east-1';
}
