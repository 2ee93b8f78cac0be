// What a PR took from the base's tests and is still held to, for a reader.
import type { Gate } from '../../core/metric.ts';
import { count } from '../../core/text.ts';
import type { SuitePair } from '../config/suite.ts';
import { describeGate } from './changes.ts';
import { baseVersionOf, matchChecks } from './match-checks.ts';
import type { Comparison, PlannedCase } from './plan.ts';

export function describeHeld({ base, head }: SuitePair, groups: readonly Comparison[]): string[] {
  const ofBase = groups.filter(({ criteria }) => criteria === base);
  if (ofBase.length === 0) return [];
  const cases = ofBase.flatMap((group) => group.cases);
  const critical = new Set(head.cases.filter((each) => each.critical).map(({ id }) => id));
  const some = (isHeld: (planned: PlannedCase) => unknown, text: (cases: string) => string) => {
    const number = new Set(cases.filter(isHeld).map(({ source }) => source.id)).size;
    return number > 0 ? [text(count(number, 'case'))] : [];
  };
  const checks = cases.flatMap((each) => each.checks.filter(({ isHeld, isOwn }) => isHeld && !isOwn));
  const versions = matchChecks(base.checks, head.checks);
  const gates = base.gates.filter((gate) => {
    const isOfRemovedCheck = base.checks.some(
      (check) => check.metrics.includes(gate.metric) && !versions.has(check),
    );
    return (
      !isOfRemovedCheck &&
      !head.gates.some((other) => baseVersionOf(other, { base, head }) === gate && isAsStrict(other, gate))
    );
  });
  return [
    ...some(
      ({ isRemoved }) => isRemoved,
      (them) => `${them} that it removed or replaced`,
    ),
    ...new Set(checks.map(({ check }) => `check ${check.name} as the base wrote it`)),
    ...some(
      (each) => !each.isRemoved && each.checks.some(({ isHeld, isOwn }) => isHeld && isOwn),
      (them) => `the checks that it took from ${them}`,
    ),
    ...some(
      ({ source, isRemoved }) => !isRemoved && source.critical && !critical.has(source.id),
      (them) => `critical on ${them}`,
    ),
    ...gates.map((gate) => `${gate.metric.name} ${gate.rule} ${describeGate(gate)}`),
    ...(base.repeat > head.repeat ? [`repeat ${base.repeat}`] : []),
    ...(!base.confirm && head.confirm ? ['confirm off'] : []),
  ];
}

function isAsStrict(gate: Gate, other: Gate): boolean {
  if (gate.isRelative !== other.isRelative) return false;
  return gate.rule === 'min' || gate.rule === 'min-improvement'
    ? gate.limit >= other.limit
    : gate.limit <= other.limit;
}
