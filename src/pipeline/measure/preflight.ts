// Faults that can be known before the first paid call.
import { UserError } from '../../core/errors.ts';
import { isBound } from '../../core/metric.ts';
import { scriptIn } from '../../core/script.ts';
import type { Check } from '../../scoring/checks/check.ts';
import { modelOfUser } from '../../subjects/conversations/simulated-user.ts';
import { comparisonsOf, type Comparison, type Plan } from '../plan/plan.ts';
import { askingFor, withoutCalls, type RunContext } from './context.ts';
import { sampleNames } from './first-pass.ts';

export class MissingKey extends UserError {}

const checksOf = ({ cases }: Comparison): Check[] => [
  ...new Set(cases.flatMap(({ checks }) => checks.map(({ check }) => check))),
];

/** Why the PR's model or a judge cannot be called, such as a missing key. */
export function unavailableReasons({ own }: Plan): string[] {
  const users = own.cases.flatMap(({ source }) => scriptIn(source.fields)?.user ?? []);
  const models = [
    own.head.subject.model,
    ...users.map(modelOfUser),
    ...checksOf(own).map(({ judge }) => judge),
  ];
  return [...new Set(models.flatMap((model) => model?.unavailableReason ?? []))];
}

export function requirePrices({ head, base, criteria, group, gates: all }: Comparison): void {
  const isInComposite = criteria.composite?.parts.some(({ name }) => name === 'cost');
  const gates = all.filter(
    ({ metric }) => metric.name === 'cost' || (metric.name === 'composite' && isInComposite),
  );
  const suites = base && !gates.every(isBound) ? [head, base] : [head];
  const unpriced = suites.find(
    ({ subject: { model } }) => !model?.isCapturing && model?.cost({ input: 1, output: 1 }) === undefined,
  );
  if (gates.length === 0 || !unpriced) return;
  const { label } = unpriced.subject;
  throw new UserError(
    `The price of ${label}${unpriced === head ? '' : ", the base's model,"} is unknown, so the gate on cost cannot be applied. ` +
      `List it under "models" as { use: ${label}, price: { input: 0.10, output: 0.50 } }, or remove the gate${group ? ' in a PR of its own' : ''}.`,
    head.place,
  );
}

/** A key is needed only if some answer is not in the store. */
async function requireKeys(plan: Plan, context: RunContext): Promise<void> {
  const [reason] = unavailableReasons(plan);
  if (reason === undefined) return;
  for (const planned of plan.own.cases) {
    for (const name of sampleNames(plan.own)) {
      const { failure } = await plan.own.head.subject.respond(
        planned.head,
        askingFor(name, context, withoutCalls(context)),
      );
      if (failure) throw new MissingKey(`The suite "${plan.own.head.name}" needs new answers. ${reason}`);
    }
  }
}

export async function preflight(plans: readonly Plan[], context: RunContext): Promise<void> {
  plans.flatMap(comparisonsOf).forEach(requirePrices);
  for (const plan of plans.filter(({ enforce }) => enforce)) await requireKeys(plan, context);
  for (const check of plans.flatMap(comparisonsOf).flatMap(checksOf)) await check.prepare?.(context.signal);
}
