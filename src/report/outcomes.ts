// The one grouping of cases behind the comment, the terminal and the page. This file also runs in the browser.
import { PASS_RATE } from '../core/metric.ts';
import { hasOutcome } from '../core/preference.ts';
import type { CaseFigure, CaseResult, SideResult } from '../core/result/case.ts';

/** The gravest first. Each case has exactly one, so their counts add up. */
export const OUTCOME_NAMES = {
  broke: 'Broke',
  unmeasured: 'Not measured',
  'now-fails': 'Now failing',
  lost: 'Judged worse',
  worse: 'Got worse',
  flaky: 'Flaky',
  drifted: 'Drifted',
  fixed: 'Fixed',
  'now-passes': 'Now passing',
  failing: 'Failing',
  won: 'Judged better',
  tied: 'Judged equal',
  passing: 'Passing',
  answered: 'Answered',
} as const;

export type CaseOutcome = keyof typeof OUTCOME_NAMES;

/** The gated metrics, other than the pass rate, on which the case lost against the base. */
export const lossesOf = ({ behind = [] }: CaseResult): CaseFigure[] =>
  behind.filter(({ metric, rule }) => rule === 'max-regression' && metric !== PASS_RATE);

/**
 * `now-fails`, `now-passes`: the sides differ, on too few answers to tell a change from chance. `worse`: it passes or
 * fails as it did, and lost on a metric whose gate did not pass. `tied`, `answered`: it has no check to pass.
 */
export function outcomeOf(it: CaseResult): CaseOutcome {
  const { movement, base, head } = it;
  if (movement === 'broke') return movement;
  if (head.pass === null || base?.pass === null) return 'unmeasured';
  if (movement !== undefined && movement !== 'unconfirmed') return movement;
  if (movement ?? (base && base.pass !== head.pass)) return head.pass ? 'now-passes' : 'now-fails';
  if (hasOutcome(it, 'loss')) return 'lost';
  if (lossesOf(it).length > 0) return 'worse';
  if (!head.pass) return 'failing';
  if (hasOutcome(it, 'win')) return 'won';
  return !head.isUntested ? 'passing' : hasOutcome(it, 'tie') ? 'tied' : 'answered';
}

/** How one answer fared with the checks that score it alone. */
export function statusOfSide({ pass, isUntested }: SideResult): string {
  return pass === null ? 'not measured' : isUntested ? 'answered' : pass ? 'passed' : 'failed';
}

export function casesWith(cases: readonly CaseResult[], ...outcomes: CaseOutcome[]): CaseResult[] {
  return cases.filter((it) => outcomes.includes(outcomeOf(it)));
}
