// Writes a config, cases and a workflow. It runs none of the repository's code, and overwrites nothing.
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { PLACEHOLDER } from '../../pipeline/config/placeholders.ts';
import { assetPath } from '../../platform/assets.ts';
import { WorkingTree } from '../../platform/git/working-tree.ts';
import { openModel } from '../../subjects/models/open.ts';
import { DEFAULT_CONFIG } from '../job/options.ts';
import { chooseDraft, type Dialogue, type SubjectOptions } from './choose.ts';
import type { ProjectDraft } from './draft.ts';
import { draftFromStarter } from './from-starter.ts';
import { starterModel } from './providers.ts';
import { shellWord } from './repository/packages.ts';
import { isAmongTests, Repository } from './repository/repository.ts';
import type { Starter } from './starter-names.ts';
import { workflowVariables } from './workflow-variables.ts';
import { ACTION, draftWorkflow } from './workflow.ts';

export interface InitOptions extends SubjectOptions {
  starter?: Starter;
}

const SCHEMA = 'evals/prompt-ratchet.schema.json';
const HEADER = `# yaml-language-server: $schema=${SCHEMA}

# A run that reaches this stops, and never passes. \`usd\` caps dollars.
budget: { calls: 5000 }

`;

const exists = (file: string) => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

export async function init(options: InitOptions, dialogue: Dialogue): Promise<void> {
  const repository = new Repository(new WorkingTree(DEFAULT_CONFIG));
  const { tree } = repository;
  if (options.model !== undefined) await openModel({ use: options.model }, tree);

  const draft = await draftOf(options, repository, dialogue);
  const inFolder = (file: string) => posix.join(draft.folder, file);
  const own = Object.entries({
    ...(draft.config && { [DEFAULT_CONFIG]: HEADER + draft.config }),
    ...draft.files,
  }).map(([file, text]) => [inFolder(file), text] as const);
  const taken = own.find(([file]) => exists(file));
  if (taken)
    throw new UserError(
      `${taken[0]} already exists, and init would have to replace it. Move it away, or run init in another folder. Nothing was written.`,
    );

  const config = draft.config ?? repository.text(inFolder(DEFAULT_CONFIG));
  const variables = workflowVariables(config, draft.providers ?? [], repository);
  const workflow = draftWorkflow(repository, draft, variables);
  const files = [
    ...own,
    [inFolder(SCHEMA), readFileSync(assetPath('schema.json'), 'utf8')],
    [workflow.file, workflow.text],
  ] as const;
  const written = files.map(([file, text]) => `${writeIfNew(file, text) ? 'Wrote' : 'Kept '} ${file}`);

  const unfinished = own.filter(([, text]) => text.includes(PLACEHOLDER)).map(([file]) => file);
  const steps = [
    unfinished.length > 0 &&
      `Replace each ${PLACEHOLDER} in ${unfinished.join(' and ')}. Until then, no run passes.`,
    ...(draft.todo ?? []),
    `Try it: ${draft.folder === '.' ? '' : `cd ${shellWord(draft.folder)} && `}prompt-ratchet run`,
    `In ${workflow.file}, replace OWNER in ${ACTION} with the account that hosts the Action.`,
    variables.secrets.length > 0 &&
      `Add the Actions ${variables.secrets.length > 1 ? 'secrets that you use among' : 'secret'} ${variables.secrets.join(', ')} to the repository.`,
    'Commit. From then on, "prompt-ratchet check" and every pull request compare a change with the default branch.',
  ].filter((step) => typeof step === 'string');
  dialogue.say(
    [
      ...draft.notes,
      '',
      ...written,
      '',
      'Next:',
      ...steps.map((step, index) => `${index + 1}. ${step}`),
    ].join('\n'),
  );
}

async function draftOf(
  options: InitOptions,
  repository: Repository,
  dialogue: Dialogue,
): Promise<ProjectDraft> {
  const { starter, app, prompt, choose, model } = options;
  // A second run must not add a second gate, unless the user says what it is for.
  const [flag] =
    Object.entries({ starter, app, prompt, choose }).find(([, value]) => value !== undefined) ?? [];
  const below = flag ? [] : repository.files;
  const kept = exists(DEFAULT_CONFIG)
    ? DEFAULT_CONFIG
    : below.find((file) => posix.basename(file) === DEFAULT_CONFIG && !isAmongTests(file));
  if (kept !== undefined)
    return {
      folder: posix.dirname(kept),
      config: undefined,
      files: {},
      notes: [
        `Kept ${kept}, which already exists.`,
        ...(flag
          ? [`So --${flag} was not used. Add a suite to that file, or run init in another folder.`]
          : []),
      ],
    };
  if (starter) return draftFromStarter(starter, model ?? starterModel());
  return chooseDraft(options, repository, dialogue);
}

function writeIfNew(file: string, text: string): boolean {
  if (exists(file)) return false;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { flag: 'wx' });
  return true;
}
