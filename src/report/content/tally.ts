// How many cases moved, and how many could not be counted.
import type { CaseResult } from '../../core/result/case.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { count, numeral } from '../../core/text.ts';
import { lossesOf, outcomeOf, type CaseOutcome } from '../outcomes.ts';
import { join, t, type Text } from '../text.ts';
import { mention } from './gates.ts';
import { lengthRemarks, preferenceSummary } from './preferences.ts';
import { hasBase } from './suite-status.ts';
import type { View } from './view.ts';

const some = (amount: number, one: string, many?: string) => amount > 0 && count(amount, one, many);

type Tallied = Exclude<CaseOutcome, Unmoved> | 'same' | 'alone';
type Unmoved = 'passing' | 'failing' | 'tied' | 'answered';

function talliedAs(it: CaseResult): Tallied {
  const outcome = outcomeOf(it);
  const isUnmoved =
    outcome === 'passing' || outcome === 'failing' || outcome === 'tied' || outcome === 'answered';
  return isUnmoved ? (it.base ? 'same' : 'alone') : outcome;
}

/** The metrics on which cases got worse without breaking. */
function lostOn({ cases, metrics }: SuiteResult): Text {
  const lost = new Set(
    cases.flatMap((it) => (outcomeOf(it) === 'worse' ? lossesOf(it).map(({ metric }) => metric) : [])),
  );
  const named = Object.entries(metrics).filter(([name]) => lost.has(name));
  if (named.length === 0 || named.length > 2) return 'a gated metric';
  return join(
    named.map(([name, metric]) => mention(name, metric)),
    ' or ',
  );
}

/** How the cases fared with their checks, and then before a judge that compared the sides. */
export function movementSummary(suite: SuiteResult, view: View): Text | undefined {
  const isTested = suite.cases.some(({ head }) => !head.isUntested);
  const sentences = [isTested && movedCases(suite, view), ...preferenceSummary(suite, view)];
  return sentences.some(Boolean) ? join(sentences, ' ') : undefined;
}

/** "5 cases broke, 1 is flaky, 44 stayed the same." The parts add up to the suite's cases. */
function movedCases(suite: SuiteResult, view: View): Text | undefined {
  const tallied = suite.cases.map(talliedAs);
  if (suite.isSameSubject || tallied.every((kind) => kind === 'alone' || kind === 'unmeasured'))
    return undefined;
  const base = view.base.toLowerCase();
  const phrases: Record<Tallied, [one: Text, many?: Text]> = {
    broke: ['broke'],
    worse: [t`got worse on ${lostOn(suite)}`],
    lost: ['was judged worse', 'were judged worse'],
    won: ['was judged better', 'were judged better'],
    fixed: ['was fixed', 'were fixed'],
    'now-fails': ['now fails (unconfirmed)', 'now fail (unconfirmed)'],
    'now-passes': ['now passes (unconfirmed)', 'now pass (unconfirmed)'],
    flaky: ['is flaky', 'are flaky'],
    drifted: [`drifted (the ${base} has changed too)`],
    same: ['stayed the same'],
    unmeasured: ['could not be measured'],
    alone: [`has no ${base}`, `have no ${base}`],
  };
  const parts = Object.entries(phrases)
    .map(([kind, phrase]) => [tallied.filter((each) => each === kind).length, phrase] as const)
    .filter(([amount]) => amount > 0)
    .map(
      ([amount, [one, many = one]], index) =>
        t`${index ? numeral(amount) : count(amount, 'case')} ${amount === 1 ? one : many}`,
    );
  return t`${join(parts, ', ')}.`;
}

/** What a reader must know before trusting the figures. */
export function caveats(suite: SuiteResult, view: View): Text[] {
  const { errors, unscored, withoutBase, truncated, empty } = suite.counts;
  const flagged = [
    some(truncated, 'answer was cut off at the token limit', 'answers were cut off at the token limit'),
    some(empty, 'answer was empty', 'answers were empty'),
  ].filter(Boolean);
  const edited = suite.changes?.passesFromEdits ?? 0;
  const sentences = [
    edited > 0 &&
      `Edits to expected answers or rubrics turned ${count(edited, 'failure into a pass', 'failures into passes')}.`,
    errors > 0 && `The figures leave out ${count(errors, 'case')} whose call failed.`,
    unscored > 0 && `A check could not score ${count(unscored, 'case')}. Only the other checks count there.`,
    withoutBase > 0 &&
      hasBase(suite) &&
      `${count(withoutBase, 'case has', 'cases have')} no ${view.base.toLowerCase()} to compare with.`,
    flagged.length > 0 && `${flagged.join(' and ')}.`,
  ];
  return [...sentences.filter((sentence) => typeof sentence === 'string'), ...lengthRemarks(suite)];
}
