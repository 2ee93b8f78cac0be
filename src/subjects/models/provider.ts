import type { JsonObject } from '../../core/json.ts';
import type { Model } from '../../core/model.ts';
import type { Tree } from '../../platform/git/tree.ts';
import type { ModelSpec } from './spec.ts';

/** What is particular to one provider's model. `openModel` adds what all models share. */
export interface Backend extends Pick<Model, 'endpoint' | 'unavailableReason' | 'revision' | 'takesNoPdf'> {
  /** What could change an answer, beside the config's settings. */
  definition: JsonObject;
  /** Where the list price is found: the vendor's id in @pydantic/genai-prices, and the server's URL. */
  priceList?: { vendor: string; url: string | undefined };
  /** Gives the function that makes one attempt. It runs once, and only if a call is needed, so load an SDK here. */
  connect: () => Model['call'] | Promise<Model['call']>;
}

export interface Provider {
  /** The settings that it understands, beside those that every model has. */
  settings: readonly (keyof ModelSpec)[];
  /** Makes no traffic. `name` is what follows the colon in `use`. */
  open: (name: string, spec: ModelSpec, tree: Tree) => Backend;
  /** The names that `provider:*` stands for. */
  list?: (spec: ModelSpec) => Promise<string[]>;
}

/** The settings of every provider that calls a server. */
export const SERVER_SETTINGS = [
  'base-url',
  'api-key-env',
  'headers',
  'max-tokens',
  'temperature',
  'params',
] as const;
