import { tryGit } from '../../platform/git/git.ts';
import type { WorkingTree } from '../../platform/git/working-tree.ts';
import { DEFAULT_CONFIG } from '../job/options.ts';

export const ACTION = 'OWNER/prompt-ratchet@v1';

/** The workflow for the config in this tree's folder, with its path from that folder. */
export function draftWorkflow(
  tree: WorkingTree,
  keys: string[],
  steps: string[] = [],
): { file: string; text: string } {
  const suffix = tree.folder === '.' ? '' : `-${tree.folder.replace(/\W+/g, '-')}`;
  const inputs = suffix ? `\n  with:\n    config: ${JSON.stringify(tree.locate(DEFAULT_CONFIG))}` : '';
  const env =
    keys.length > 0 ? `\n  env:${keys.map((key) => `\n    ${key}: \${{ secrets.${key} }}`).join('')}` : '';
  const all = ['uses: actions/checkout@v7', ...steps, `uses: ${ACTION}${inputs}${env}`];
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
${all.map((step) => `- ${step}`.replace(/^/gm, '      ')).join('\n')}
`;
  return { file: tree.fromConfig(`.github/workflows/prompt-ratchet${suffix}.yml`), text };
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
