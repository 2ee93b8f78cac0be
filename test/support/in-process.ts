// Runs a job on a project in this process, which is far quicker than starting the CLI.
import { check } from '../../src/commands/check/check.ts';
import type { RecordOptions } from '../../src/commands/job/options.ts';
import { record } from '../../src/commands/record/record.ts';
import type { Result } from '../../src/core/result/result.ts';
import type { Project } from '../../testbed/project.ts';

export function optionsFor(project: Project) {
  return {
    config: project.path('prompt-ratchet.yaml'),
    suites: [],
    stores: [project.path('.prompt-ratchet/store')] as [string],
    fresh: false,
    signal: new AbortController().signal,
  };
}

export function checkIn(project: Project, { accept = false, fresh = false } = {}): Promise<Result> {
  const given = accept ? () => Promise.resolve('given' as const) : undefined;
  return check({ ...optionsFor(project), fresh, base: 'HEAD', requireImprovement: false, accept: given });
}

export function recordIn(project: Project, options: Partial<RecordOptions> = {}): Promise<Result> {
  return record({ ...optionsFor(project), ...options });
}

/** Such as "base-tests pass-rate max-regression", for each gate that fails. */
export function breachesOf({ suites }: Result): string[] {
  return suites
    .flatMap(({ gates }) => gates)
    .filter(({ status }) => status === 'fail')
    .map(({ group, metric, rule }) =>
      [group, metric === rule ? undefined : metric, rule].filter(Boolean).join(' '),
    );
}
