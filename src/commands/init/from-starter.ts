import { readFileSync } from 'node:fs';
import { assetPath } from '../../platform/assets.ts';
import { DEFAULT_CONFIG } from '../job/options.ts';
import type { ProjectDraft } from './draft.ts';
import type { Starter } from './starter-names.ts';

export function draftFromStarter(starter: Starter, model: string | undefined): ProjectDraft {
  const starters = JSON.parse(readFileSync(assetPath('starters.json'), 'utf8')) as Record<
    Starter,
    Record<string, string>
  >;
  const { [DEFAULT_CONFIG]: config = '', ...files } = starters[starter];
  const used = Object.entries(files).filter(([file]) => model === undefined || !file.endsWith('.mock.yaml'));
  const mock =
    'No provider key is set, so the model is a mock. Name a real one in the config, and give its key to the workflow.';
  return {
    folder: '.',
    config: model === undefined ? config : config.replace(/mock:\S+/, () => model),
    files: Object.fromEntries(used),
    notes: [`Starting from the example suite "${starter}".`],
    todo: [
      ...(model === undefined ? [mock] : []),
      `Make it yours: prompts/${starter}.md and the cases in evals are examples.`,
    ],
  };
}
