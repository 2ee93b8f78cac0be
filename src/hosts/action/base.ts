// Finds the commit to compare with, and fetches it into a checkout that may be one commit deep.
import { messageOf, UserError } from '../../core/errors.ts';
import { shortCommit } from '../../core/text.ts';
import { scratchFolder } from '../../platform/files/scratch.ts';
import { commitAt } from '../../platform/git/base.ts';
import { git, isShallow, tryGit } from '../../platform/git/git.ts';
import { promisorRemote } from '../../platform/git/partial-clone.ts';
import { payload } from './event.ts';
import { openOrigin, remoteOf } from './remote.ts';

export interface WorkflowCheckout {
  cwd: string;
  token: string;
}

export function fetchBase(checkout: WorkflowCheckout, named: string | undefined): string {
  if (!tryGit(['rev-parse', '--verify', '--quiet', 'HEAD'], checkout))
    throw new UserError(
      'There is no git checkout here. Put actions/checkout before this step, with git installed.',
    );
  openOrigin(checkout.cwd, checkout.token);
  const ref = named ?? baseOfEvent(checkout);
  const present = commitAt(ref, checkout);
  if (present) return present;
  // A depth would cut the history of a full clone, which later steps may need.
  fetch(checkout, checkout.cwd, isShallow(checkout.cwd) ? ['--depth=1'] : [], [ref.replace(/^origin\//, '')]);
  return git(['rev-parse', 'FETCH_HEAD^{commit}'], checkout);
}

/** Whether the checkout is exactly this commit, or the test merge of it. */
export function isCheckoutOf(head: string, cwd: string): boolean {
  return tryGit(['rev-parse', 'HEAD'], { cwd }) === head || parents(cwd)[1] === head;
}

function baseOfEvent(checkout: WorkflowCheckout): string {
  const { pull_request: pull, merge_group: group } = payload;
  if (group) {
    refuseUnlessContains(group.head_sha, 'HEAD', checkout.cwd);
    return group.base_sha;
  }
  if (!pull) throw new UserError('This event has no base to compare with. Set the input "base".');
  // The payload's base.sha can lag what was merged, and main's changes would then be blamed on the PR.
  const [first, second] = parents(checkout.cwd);
  return first && second === pull.head.sha ? first : mergeBase(checkout, pull.base.ref, pull.head.sha);
}

/** A shallow clone hides its parents from `git log`, but the commit itself still names them. */
function parents(cwd: string): string[] {
  const [header = ''] = (tryGit(['cat-file', 'commit', 'HEAD'], { cwd }) ?? '').split('\n\n', 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

/** A cut history can give a wrong merge base, so a shallow clone's is found in a copy of all commits, without files. */
function mergeBase(checkout: WorkflowCheckout, branch: string, pullHead: string): string {
  const head = git(['rev-parse', 'HEAD'], checkout);
  const ref = `refs/heads/${branch}`;
  let { cwd } = checkout;
  if (isShallow(checkout.cwd)) {
    cwd = scratchFolder();
    git(['init', '--quiet'], { cwd });
    fetch(checkout, cwd, ['--filter=tree:0'], [ref, head]);
  } else {
    fetch(checkout, cwd, [], [ref]);
  }
  refuseUnlessContains(pullHead, head, cwd);
  const base = tryGit(['merge-base', 'FETCH_HEAD', head], { cwd });
  if (base) return base;
  throw new UserError(`This branch shares no history with ${branch}. Set the input "base".`);
}

/** A checkout of another branch would be compared with itself, and pass. */
function refuseUnlessContains(commit: string, head: string, cwd: string): void {
  if (tryGit(['merge-base', '--is-ancestor', commit, head], { cwd }) !== undefined) return;
  throw new UserError(
    `The checkout does not hold the commit that this run is for (${shortCommit(commit)}). Remove "ref:" from the checkout step.`,
  );
}

function fetch(checkout: WorkflowCheckout, cwd: string, flags: string[], refs: string[]): void {
  try {
    // Only a fetch by the remote's name leaves out the files that a partial clone leaves out.
    const { url, env } =
      promisorRemote(cwd) === 'origin' ? { url: 'origin', env: {} } : remoteOf(checkout.cwd, checkout.token);
    const args = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--refmap=', ...flags];
    git([...args, '--', url, ...refs], { cwd, env });
  } catch (error) {
    throw new UserError(
      `Cannot fetch the base (${refs[0] ?? ''}). Check that it exists and that the job has "contents: read". ${messageOf(error)}`,
    );
  }
}
