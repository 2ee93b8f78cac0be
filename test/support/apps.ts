// The two sides of an app, opened as a job opens them: the last commit and the working tree.
import { expect } from 'vitest';
import type { JsonObject } from '../../src/core/json.ts';
import type { Model } from '../../src/core/model.ts';
import type { Reply } from '../../src/core/reply.ts';
import { openApp } from '../../src/subjects/apps/app.ts';
import type { AppSpec } from '../../src/subjects/apps/spec.ts';
import { CommitTree } from '../../src/platform/git/commit-tree.ts';
import { WorkingTree } from '../../src/platform/git/working-tree.ts';
import type { Project } from '../../testbed/project.ts';

export const { signal } = new AbortController();

export function contexts(project: Project, config = 'prompt-ratchet.yaml') {
  const head = new WorkingTree(project.path(config));
  const ignored = [config, 'cases.csv'];
  return {
    base: { tree: new CommitTree(head, head.head() as string), head, ignored },
    head: { tree: head, head, ignored },
  };
}

export async function sides(
  project: Project,
  spec: AppSpec,
  { baseSpec = spec, config }: { baseSpec?: AppSpec; config?: string } = {},
) {
  const { base, head } = contexts(project, config);
  return {
    base: await openApp(baseSpec, { ...base, counterpart: spec }),
    head: await openApp(spec, { ...head, counterpart: baseSpec }),
  };
}

/** The reply, or the error. */
export function ask(app: Model, fields: JsonObject = { input: 'hi' }): Promise<Reply | Error> {
  return app
    .call({ messages: [], fields }, { signal, sample: '0', onAllowance() {} })
    .catch((error: unknown) => error as Error);
}

/** The base's answer and the PR's. An error stands as its message. */
export async function answers(...args: Parameters<typeof sides>): Promise<string[]> {
  const { base, head } = await sides(...args);
  return [await ask(base), await ask(head)].map((reply) =>
    reply instanceof Error ? reply.message : reply.output,
  );
}

export const crash = (pattern: RegExp) => ({
  kind: 'crash',
  message: expect.stringMatching(pattern) as unknown,
});

/** Sets environment variables while the work runs. */
export async function withEnv<T>(variables: NodeJS.ProcessEnv, work: () => T): Promise<Awaited<T>> {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await work();
  } finally {
    for (const name of Object.keys(variables)) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, before);
  }
}
