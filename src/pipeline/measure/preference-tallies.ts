// What the first pass's preferences add up to.
import type { Preference, PreferenceTally } from '../../core/result/preference.ts';
import type { MeasuredComparison } from './measured.ts';

export function preferenceTallies({ comparison, cases }: MeasuredComparison): PreferenceTally[] {
  const { criteria, metrics, group } = comparison;
  return criteria.checks.flatMap(({ name: check, compare, metrics: [own] }) => {
    if (!compare || !metrics.includes(own)) return [];
    const found = cases.flatMap(({ head }) =>
      head.flatMap(({ result }) => result.preferences?.[check] ?? []),
    );
    const count = (holds: (preference: Preference) => unknown) => found.filter(holds).length;
    return {
      check,
      question: compare.question,
      group,
      wins: count(({ outcome }) => outcome === 'win'),
      ties: count(({ outcome }) => outcome === 'tie'),
      losses: count(({ outcome }) => outcome === 'loss'),
      same: count(({ tie }) => tie === 'same'),
      byOrder: count(({ tie }) => tie === 'order'),
      longerWon: count(({ isToLonger }) => isToLonger),
    };
  });
}
