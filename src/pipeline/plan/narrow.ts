// Cuts plans down to the cases that the user asked to see.
import { UserError } from '../../core/errors.ts';
import { sum } from '../../core/numbers.ts';
import type { Result } from '../../core/result/result.ts';
import { suggest } from '../../core/text.ts';
import type { Plan, PlannedCase } from './plan.ts';

/** A case is chosen if its id or its category is named. With no names, all are. */
export interface Narrowing {
  ids: string[];
  categories: string[];
  /** At most so many of each suite's chosen cases, from its first on. */
  limit?: number;
}

/** A few cases cannot speak for a suite, so the plans keep no gate. A suite with no chosen case is left out. */
export function narrowed(plans: Plan[], narrowing: Narrowing): { plans: Plan[]; extent: Result['narrowed'] } {
  const { ids, categories, limit } = narrowing;
  const all = plans.flatMap(({ own }) => own.cases);
  requireKnown('case', ids, new Set(all.map(({ source }) => source.id)));
  requireKnown('category', categories, new Set(all.flatMap(({ source }) => source.category ?? [])));

  const isChosen = ({ source: { id, category } }: PlannedCase) =>
    ids.length + categories.length === 0 ||
    ids.includes(id) ||
    (category !== undefined && categories.includes(category));
  const kept = plans
    .map((plan): Plan => {
      const own = { ...plan.own, cases: plan.own.cases.filter(isChosen).slice(0, limit), gates: [] };
      return { ...plan, own, groups: [], uncompared: [], isUnchanged: false, isNarrowed: true };
    })
    .filter(({ own }) => own.cases.length > 0);
  const cases = sum(kept.map(({ own }) => own.cases.length));
  return { plans: kept, extent: { cases, of: all.length } };
}

function requireKnown(kind: string, wanted: string[], known: Set<string>): void {
  const unknown = wanted.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw new UserError(`There is no ${kind} "${unknown}". ${suggest(unknown, [...known])}`);
}
