// What a check takes from the ratchet, and leaves for it.
import type { Json } from '../../../core/json.ts';
import type { SuiteResult } from '../../../core/result/result.ts';
import type { SuiteGate } from '../../../gate/contract.ts';
import { hasMark, usedAllowance } from '../../../gate/ratchet.ts';
import { withEachComparison, type Plan } from '../../../pipeline/plan/plan.ts';
import type { Session } from '../../job/session.ts';
import { Ledgers } from './ledger.ts';
import { askedDigest } from './level.ts';

/** Takes off each `max-regression` what the base has lost since the mark. */
export function withUsedAllowance(plan: Plan, session: Session): Plan {
  const { base } = plan.own;
  const commit = session.result.commits.base;
  const marks = base && commit && !plan.isUnchanged && new Ledgers(session, base.name).before(commit)?.marks;
  if (!marks) return plan;
  function withUsed(gate: SuiteGate): SuiteGate {
    const mark = hasMark(gate) && marks ? marks[gate.metric.name] : undefined;
    const used = mark ? usedAllowance(gate, mark) : 0;
    return mark && used > 0 ? { ...gate, used, mark: mark.commit } : gate;
  }
  // The other groups hold tests that the mark never ran.
  return withEachComparison(plan, (each) =>
    each.group === undefined || each.group === 'base-tests'
      ? { ...each, gates: each.gates.map(withUsed) }
      : each,
  );
}

const acceptanceTopic = ({ own }: Plan): Json => ['accepted', own.head.name, askedDigest(own)];

/** A `record` that shares this store then knows the PR by what it asks, whatever commit merges it. */
export function noteAcceptance(plan: Plan, { gates }: SuiteResult, { answers }: Session): void {
  if (gates.some(({ status }) => status === 'accepted')) answers.notes.add(acceptanceTopic(plan), true);
}

export function wasAccepted(plan: Plan, { answers }: Session): boolean {
  return answers.notes.latest(acceptanceTopic(plan)) === true;
}
