import { posix } from 'node:path';
import { stringify } from 'yaml';
import { tryGit } from '../../platform/git/git.ts';
import type { WorkingTree } from '../../platform/git/working-tree.ts';
import { DEFAULT_CONFIG } from '../job/options.ts';
import type { ProjectDraft } from './draft.ts';
import type { Repository } from './repository/repository.ts';
import type { WorkflowVariables } from './workflow-variables.ts';

export const ACTION = 'OWNER/prompt-ratchet@v1';

const workflowFile = (suffix: string) => `.github/workflows/prompt-ratchet${suffix}.yml`;

/** The workflow for the draft's config, with its path from the current folder. */
export function draftWorkflow(
  repository: Repository,
  { folder, setup }: ProjectDraft,
  { secrets, values }: WorkflowVariables,
): { file: string; text: string } {
  const { tree } = repository;
  const config = tree.locate(posix.join(folder, DEFAULT_CONFIG));
  const suffix = suffixFor(config, repository);
  const env = { ...Object.fromEntries(secrets.map((name) => [name, `\${{ secrets.${name} }}`])), ...values };
  const installIn = tree.locate(setup?.folder ?? '.');
  const steps = [
    { uses: 'actions/checkout@v7' },
    ...(setup?.tools ?? []),
    ...(setup?.install
      ? [{ run: setup.install, ...(installIn !== '.' && { 'working-directory': installIn }) }]
      : []),
    {
      uses: ACTION,
      ...(config !== DEFAULT_CONFIG && { with: { config } }),
      ...(Object.keys(env).length > 0 && { env }),
    },
  ];
  const text = `name: Prompt Ratchet
# No path filter: an untouched suite costs nothing, and a required check that is skipped blocks the merge.
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(defaultBranch(tree))}]
permissions:
  contents: read
  pull-requests: write
jobs:
  evals${suffix}:
    runs-on: ubuntu-latest
    steps:
${stringify(steps, { lineWidth: 0 }).replace(/^(?=.)/gm, '      ')}`;
  return { file: tree.fromConfig(workflowFile(suffix)), text };
}

/** Empty, unless the usual workflow is there and runs another config. Each required check needs a name of its own. */
function suffixFor(config: string, repository: Repository): string {
  const usual = repository.text(repository.tree.fromConfig(workflowFile('')));
  const itsConfig = /^\s*config: *["']?([^"'#\n]*[^"'#\s])/m.exec(usual)?.[1] ?? DEFAULT_CONFIG;
  if (!usual || posix.normalize(itsConfig) === config) return '';
  return `-${posix.dirname(config).replace(/^\.$/, 'root').replace(/\W+/g, '-')}`;
}

function defaultBranch({ root: cwd }: WorkingTree): string {
  const remote = tryGit(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'], { cwd })?.replace(
    /^origin\//,
    '',
  );
  const local = ['main', 'master'].find((name) =>
    tryGit(['rev-parse', '--verify', `refs/heads/${name}`], { cwd }),
  );
  return remote ?? local ?? tryGit(['symbolic-ref', '--short', 'HEAD'], { cwd }) ?? 'main';
}
