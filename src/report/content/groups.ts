// The groups of tests on which a PR is gated apart.
import type { GroupName } from '../../core/result/gate.ts';
import type { SuiteResult } from '../../core/result/result.ts';

const TITLES: Record<GroupName, string> = {
  'base-tests': "the base's tests",
  corrected: 'the corrected tests',
  added: 'the added tests',
  reworded: 'the reworded cases',
};

const ADVICE: Record<GroupName, string> = {
  'base-tests':
    'This PR changes the tests too, so it must also pass them as they were on the base. If those tests are out of date, change them in a separate PR, or accept this one.',
  corrected:
    'This PR does worse than the base on the tests that it corrects. Fix those answers, or accept the PR.',
  added: 'This PR does worse than the base on the tests that it adds. Fix those answers, or accept the PR.',
  reworded:
    'This PR rewords instructions or expected answers in some cases, and fewer of them pass than before. Fix the wording, or accept the PR.',
};

/** " on the base's tests", or nothing for the whole suite. */
export const onGroup = (group: GroupName | undefined): string => (group ? ` on ${TITLES[group]}` : '');

export function metricsIn(
  { metrics, groups }: SuiteResult,
  group: GroupName | undefined,
): SuiteResult['metrics'] {
  return groups?.find(({ name }) => name === group)?.metrics ?? metrics;
}

/** The way out, for each group in which a gate failed. */
export function groupAdvice({ gates }: SuiteResult): string[] {
  return [
    ...new Set(gates.flatMap(({ group, status }) => (group && status === 'fail' ? ADVICE[group] : []))),
  ];
}
