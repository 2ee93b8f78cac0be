// A gate on a win rate that no PR could fail.
import { UserError } from '../../core/errors.ts';
import { count } from '../../core/text.ts';
import { FALSE_ALARMS } from '../../gate/false-alarms.ts';
import type { Plan } from './plan.ts';

/** A harmless PR loses all of fewer cases too often, so not even that would confirm a loss. */
const MIN_CASES = Math.ceil(-Math.log2(FALSE_ALARMS));

export function requireEnoughPairs({ own: { head, cases, gates }, enforce }: Plan): void {
  for (const { metric } of gates.filter(({ metric }) => enforce && metric.isPairwise)) {
    const { length } = cases.filter(({ checks }) => checks.some(({ check }) => check.name === metric.name));
    if (length >= MIN_CASES) continue;
    throw new UserError(
      `"${metric.name}" compares ${count(length, 'case')}, and it takes at least ${MIN_CASES} lost cases to fail a PR, so it would pass them all. ` +
        `Add cases, or write gate: { ${metric.name}: off } to get only its figures.`,
      head.place,
    );
  }
}
