// What `init` knows of each provider: how a repository shows that it uses it, and what a workflow must pass on.
import { COMPATIBLE_URLS } from '../../subjects/models/openai/compatible.ts';

export interface KnownProvider {
  /** In code that calls it. */
  sign: RegExp;
  /** The variables that a call needs. The first shows that the user has an account. */
  variables: [string, ...string[]];
  /** A cheap model, for a repository that names none. */
  starter?: string;
  /** It is called through `openai:` at this address. */
  baseUrl?: string;
}

const KNOWN_PROVIDERS = {
  openai: {
    sign: /\b(?:Async|Chat|create)?OpenAI\(|@ai-sdk\/openai['"]|api\.openai\.com|(?<!AZURE_)OPENAI_API_KEY/,
    variables: ['OPENAI_API_KEY'],
    starter: 'gpt-6-luna',
  },
  anthropic: {
    sign: /Anthropic\(|@ai-sdk\/anthropic|api\.anthropic\.com|ANTHROPIC_API_KEY/,
    variables: ['ANTHROPIC_API_KEY'],
    starter: 'claude-haiku-5-5',
  },
  azure: {
    sign: /Azure(?:Chat)?OpenAI|@ai-sdk\/azure|AZURE_OPENAI_/,
    variables: ['AZURE_OPENAI_API_KEY', 'AZURE_OPENAI_ENDPOINT'],
  },
  bedrock: {
    sign: /bedrock-runtime|(?:Anthropic|Chat)Bedrock|@ai-sdk\/amazon-bedrock/,
    variables: ['AWS_BEARER_TOKEN_BEDROCK'],
    starter: 'us.amazon.nova-lite-v1:0',
  },
  gemini: {
    sign: /google[./_]gen(?:ai|erative)|google import genai|google\.adk|@ai-sdk\/google|GEMINI_API_KEY/,
    variables: ['GEMINI_API_KEY'],
    baseUrl: COMPATIBLE_URLS.gemini,
  },
  openrouter: {
    sign: /openrouter\.ai|@openrouter\/|OPENROUTER_API_KEY/,
    variables: ['OPENROUTER_API_KEY'],
    baseUrl: COMPATIBLE_URLS.openrouter,
  },
  ollama: { sign: /(?:import|from) ['"]?ollama|ChatOllama|:11434/, variables: ['OLLAMA_HOST'] },
} satisfies Record<string, KnownProvider>;

export type ProviderName = keyof typeof KNOWN_PROVIDERS;

const PROVIDER_NAMES = Object.keys(KNOWN_PROVIDERS) as ProviderName[];

export const providerOf = (name: ProviderName): KnownProvider => KNOWN_PROVIDERS[name];

export const isKnownProvider = (name: string | undefined): name is ProviderName =>
  PROVIDER_NAMES.includes(name as ProviderName);

/** Those whose signs are in these texts, the most used first. */
export function providersIn(texts: string[]): ProviderName[] {
  return PROVIDER_NAMES.map((name) => ({
    name,
    uses: texts.filter((text) => providerOf(name).sign.test(text)).length,
  }))
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => b.uses - a.uses)
    .map(({ name }) => name);
}

export const providersWithKeys = (): ProviderName[] =>
  PROVIDER_NAMES.filter((name) => name !== 'ollama' && process.env[providerOf(name).variables[0]]?.trim());

/** A cheap model of the first provider whose key is set. */
export function starterModel(): string | undefined {
  return providersWithKeys().flatMap((name) => {
    const { starter } = providerOf(name);
    return starter ? `${name}:${starter}` : [];
  })[0];
}
