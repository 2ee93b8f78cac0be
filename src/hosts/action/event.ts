// What the workflow's event asks for.
import { context } from '@actions/github';
import * as z from 'zod';
import { UserError } from '../../core/errors.ts';
import type { ActionJob } from './inputs.ts';

const label = z.object({ name: z.string() });
const repository = z.object({
  full_name: z.string().optional(),
  default_branch: z.string().optional(),
  private: z.boolean().optional(),
});

const payloadSchema = z.object({
  action: z.string().optional(),
  label: label.nullish(),
  repository: repository.optional(),
  pull_request: z
    .object({
      number: z.number(),
      merged: z.boolean().nullish(),
      updated_at: z.string().optional(),
      labels: z.array(label).nullish(),
      head: z.object({ sha: z.string(), repo: repository.nullish() }),
      base: z.object({ ref: z.string() }),
    })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string(), base_sha: z.string() }).optional(),
});

export const payload = payloadSchema.parse(context.payload);

const JOBS: Record<string, ActionJob> = {
  pull_request: 'check',
  merge_group: 'check',
  push: 'record',
  schedule: 'watch',
  workflow_dispatch: 'run',
};

const REFUSALS: Record<string, string> = {
  pull_request_target:
    "It checks out the default branch, which would be compared with itself, and checking out the PR there would hand your secrets to the PR's code.",
  workflow_run:
    "It checks out the default branch and not the PR, and checking out the PR there would hand your secrets to the PR's code.",
};

export function jobOfEvent(command: ActionJob | undefined): ActionJob {
  const { eventName } = context;
  const refusal = REFUSALS[eventName];
  if (refusal)
    throw new UserError(`Prompt Ratchet does not run on ${eventName}. ${refusal} Use pull_request instead.`);
  const job = command ?? JOBS[eventName];
  if (job) return job;
  throw new UserError(
    `Prompt Ratchet has no job for the event ${eventName}. Run it on ${Object.keys(JOBS).join(', ')}, or set the input "command".`,
  );
}

/** A merge group names its PR only in its branch: gh-readonly-queue/main/pr-12-SHA. */
export function pullNumber(): number | undefined {
  if (context.eventName === 'pull_request') return payload.pull_request?.number;
  const queued = /\/pr-(\d+)-[0-9a-f]+$/.exec(payload.merge_group?.head_ref ?? '')?.[1];
  return queued ? Number(queued) : undefined;
}

export function isDefaultBranch(): boolean {
  // A schedule always runs there, and its payload may name no repository.
  return (
    context.eventName === 'schedule' ||
    context.ref === `refs/heads/${payload.repository?.default_branch ?? ''}`
  );
}

export function runUrl(): string {
  const { owner, repo } = context.repo;
  return `${context.serverUrl}/${owner}/${repo}/actions/runs/${context.runId}`;
}

/** What a maintainer can do where GitHub itself withheld the secrets. */
export function missingKeyAdvice(): string {
  const pull = payload.pull_request;
  if (context.actor === 'dependabot[bot]')
    return (
      'Dependabot runs get no Actions secrets. A maintainer can add the key under Settings > Secrets and variables > Dependabot ' +
      'and run this again, or push a commit to this branch.'
    );
  if (pull && pull.head.repo?.full_name !== payload.repository?.full_name)
    return (
      'Pull requests from forks get no secrets, so this change has not been measured. A maintainer can read the change, ' +
      `then push it to a branch of this repository and open a PR from there: git fetch origin pull/${pull.number}/head && ` +
      `git push origin FETCH_HEAD:refs/heads/pr-${pull.number}`
    );
  return 'Add the key as a repository secret, and pass it to this step under "env:".';
}
