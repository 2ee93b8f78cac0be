import { asText, type JsonObject } from '../../core/json.ts';
import { isApp, readApp, type ImportedApp } from './apps.ts';
import { modelOf } from './model-spec.ts';
import { claim, slug, type SourceItem, type PromptfooSource } from './source.ts';

const CARRIED = ['id', 'label', 'config', 'delay'];
const LOST = {
  prompts: 'Each prompt has a suite with this provider. Delete the suites that you do not want.',
  transform: 'Give the checks "extract".',
  env: 'Set these in the environment, or in a .env file.',
};

export interface ImportedProvider extends ImportedApp {
  /** Then `name` is its name under `models`. */
  isModel: boolean;
}

export class Providers {
  /** The `models` of the new config. */
  readonly models = new Map<string, JsonObject>();
  /** Which kinds are among those that are tested. */
  readonly tested = { app: false, model: false };
  readonly #source: PromptfooSource;

  constructor(source: PromptfooSource) {
    this.#source = source;
  }

  /** Those that could be carried over. */
  addAll(list: SourceItem): ImportedProvider[] {
    const source = this.#source;
    return list.items.flatMap((item) =>
      source.carry(`provider ${idOf(item)}`, item, () => {
        if (/^file:\/\/.*\.(ya?ml|json)$/.test(item.text ?? '')) return this.addAll(source.resolved(item));
        const [id, options] = [idOf(item), optionsOf(item)];
        const isModel = !isApp(id);
        const label = options.get('label').text;
        if (!isModel) source.dropKnown(options, [...CARRIED, 'transform'], LOST);
        const provider = isModel
          ? { name: this.addModel(item), provider: { id, ...(label && { label }) } }
          : readApp(id, options, source);
        this.tested[isModel ? 'model' : 'app'] = true;
        return [{ ...provider, isModel }];
      }),
    );
  }

  /** Returns its name under `models`. */
  addModel(item: SourceItem): string {
    const options = optionsOf(item);
    const spec = modelOf(idOf(item), options.get('config'), this.#source);
    this.#source.dropKnown(options, CARRIED, LOST);
    const known = [...this.models].find(([, other]) => asText(other) === asText(spec));
    const name = slug(options.get('label').text ?? '') || slug(asText(spec.use).replace(/^\w+:/, ''));
    const free = known?.[0] ?? claim(name, new Set(this.models.keys()));
    this.models.set(free, spec);
    return free;
  }
}

function optionsOf(item: SourceItem): SourceItem {
  return item.keys.includes(idOf(item)) ? item.get(idOf(item)) : item;
}

function idOf(item: SourceItem): string {
  return item.text ?? item.get('id').text ?? item.keys[0] ?? '';
}
