// Answers that hold one of the run's secrets. A leak is a fact, so it fails with no statistics.
import { groupBy } from '../../core/group-by.ts';
import { LEAKED_SECRETS } from '../../core/leaked-secrets.ts';
import type { GateResult } from '../../core/result/gate.ts';
import { count } from '../../core/text.ts';
import type { Plan } from '../plan/plan.ts';
import type { DecidedComparison } from './decided.ts';
import type { Measurement } from './score.ts';
import { secretsOf } from './without-secrets.ts';

const leaksOf = (samples: readonly Measurement[]) =>
  samples.flatMap(secretsOf).map(({ variable }) => variable ?? "a model's or an app's settings");

/** The secrets that each side gave away, in the first pass and in the gate's further draws. */
function leakingAnswers({ cases, draws }: DecidedComparison) {
  const drawn = draws.map(({ planned, base, head }) => ({
    planned,
    base: base ? [base] : [],
    head: head ? [head] : [],
  }));
  return [...cases, ...drawn].flatMap(({ planned, base, head }) => {
    const leaks = {
      id: planned.source.id,
      base: leaksOf(planned.isShared ? head : base),
      head: leaksOf(head),
    };
    return leaks.base.length + leaks.head.length > 0 ? leaks : [];
  });
}

/** The guard's result, if any of the PR's answers holds a secret. A PR that changes the subject cannot turn it off. */
export function leakGates(plan: Plan, measured: readonly DecidedComparison[]): GateResult[] {
  const { head, base } = plan.own;
  if (!head.guardsSecrets && !(plan.isSubjectChanged && base?.guardsSecrets)) return [];
  const answers = groupBy(measured.flatMap(leakingAnswers), ({ id }) => id);
  const leaking = [...answers].flatMap(([id, all]) => {
    const [onBase, onHead] = [all.flatMap((each) => each.base), all.flatMap((each) => each.head)];
    return onHead.length > 0
      ? { id, head: onHead, isNew: onHead.some((name) => !onBase.includes(name)) }
      : [];
  });
  const added = leaking.filter(({ isNew }) => isNew);
  const cases = added.length > 0 ? added : leaking;
  if (cases.length === 0) return [];

  const ids = cases.map(({ id }) => id);
  const names = [...new Set(cases.flatMap((each) => each.head))].join(' and ');
  const detail =
    `The ${ids.length === 1 ? 'answer to 1 case holds' : `answers to ${count(ids.length, 'case')} hold`} the secret in ${names}` +
    `${added.length > 0 ? '' : ', as on the base, so that does not block'}. Keep it out of the answers, and replace it. ` +
    `If it is no secret, write its value under the suite's "vars", or set "${LEAKED_SECRETS}: off" under "gate" in a PR of its own.`;
  const status = added.length > 0 ? 'fail' : 'inherited';
  return [{ metric: LEAKED_SECRETS, rule: 'max', limit: 0, status, cases: ids, detail }];
}
