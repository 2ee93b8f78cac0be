// The plan for a suite that is compared with nothing.
import type { Case } from '../../core/case.ts';
import { at, UserError } from '../../core/errors.ts';
import { quote } from '../../core/text.ts';
import { refusePlaceholderCases } from '../config/placeholders.ts';
import { checksFor, type Suite } from '../config/suite.ts';
import type { BoundCheck, Plan, PlannedCase } from './plan.ts';
import { mapCases, requireInput } from './requests.ts';
import { refuseUnsentInput } from './unsent.ts';

export async function planAlone(suite: Suite, signal: AbortSignal): Promise<Plan> {
  const { subject, spec, metrics, gates, enforce } = suite;
  if (spec.robustness && !subject.model) {
    throw new UserError(
      'Robustness needs a model to ask, and recorded answers have none. Remove `robustness`.',
      suite.place,
    );
  }
  refusePlaceholderCases(suite.cases);
  const asking = { robustness: spec.robustness, signal };
  const cases = await mapCases(suite.cases, async (source): Promise<PlannedCase> => ({
    source,
    head: await requireInput(subject, source, asking),
    checks: requireChecks(suite, source),
  }));
  await refuseUnsentInput(suite, cases, signal);
  const own = { head: suite, criteria: suite, cases, metrics, gates };
  return { own, groups: [], enforce, uncompared: [], warnings: warningsOf(suite) };
}

export function bindChecks(suite: Suite, source: Case): BoundCheck[] {
  return checksFor(suite, source).map((check) => ({
    check,
    isOwn: !suite.checks.includes(check),
    score: check.bind(source),
  }));
}

function requireChecks(suite: Suite, source: Case): BoundCheck[] {
  const checks = at(source.place, () => bindChecks(suite, source));
  if (source.critical && checks.length > 0 && checks.every(({ check }) => check.compare)) {
    throw new UserError(
      `Case ${quote(source.id)} is critical, but its answers are only compared, so it cannot break. Give it a check that passes or fails.`,
      source.place(),
    );
  }
  if (checks.length > 0) return checks;
  if (suite.checks.length === 0 && suite.ownChecks.size === 0) {
    throw new UserError(
      `The suite "${suite.name}" has no checks, so it would measure nothing. Add some, as in checks: [equals].`,
      suite.place,
    );
  }
  throw new UserError(
    `No check applies to case ${quote(source.id)}. Give it one, or widen a check's categories.`,
    source.place(),
  );
}

function warningsOf({ subject, checks, ownChecks, warning }: Suite): string[] {
  const { label } = subject;
  const isOwnJudge = [...checks, ...[...ownChecks.values()].flat()].some(
    ({ judge }) => judge?.label === label,
  );
  return [
    ...(warning ? [warning] : []),
    ...(isOwnJudge
      ? [`${label} judges its own answers, and models tend to favour those. Use another model as the judge.`]
      : []),
    ...(subject.variables?.includes('expected') ? ['The prompt shows the model the expected answer.'] : []),
  ];
}
