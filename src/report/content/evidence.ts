// Which cases a report shows, and in what order.
import { isBound, runsToOne } from '../../core/metric.ts';
import type { CaseResult } from '../../core/result/case.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { count, numeral } from '../../core/text.ts';
import { fold, heading, paragraph, type Block } from '../blocks.ts';
import { casesWith, outcomeOf, type CaseOutcome } from '../outcomes.ts';
import { code, t, type Text } from '../text.ts';
import { casesBehindGates, figureOn, figureText, worstFirst, type GateCases } from './behind.ts';
import { caseList, type CaseColumn } from './cases.ts';
import { isLeak, mention } from './gates.ts';
import { hasBase, passesNothing } from './suite-status.ts';
import type { View } from './view.ts';
import { workspaceDiffs } from './workspaces.ts';

/** So many cases stand open; the rest are folded. */
const OPEN_CASES = 5;
const OPEN_LONG_CASES = 3;
const LONG_CASE = 300;

const [BROKE, FAULTS, FAILS] = ['What broke', 'What went wrong', 'What fails'];

interface CaseSection {
  title: Text;
  cases: CaseResult[];
  column?: CaseColumn;
  /** It stands unfolded, or else under a line of explanation, if it has one. */
  isOpen?: boolean;
  note?: string;
}

/** First the cases that explain the verdict, unfolded; then the others that moved or fail, folded. Each stands once. */
export function evidence(suite: SuiteResult, view: View): Block[] {
  const shown = new Set<CaseResult>();
  const sections = sectionsOf(suite, view).flatMap((section) => {
    const cases = section.cases.filter((it) => !shown.has(it));
    for (const it of cases) shown.add(it);
    return cases.length > 0 ? [{ ...section, cases }] : [];
  });
  const [opened, closed] = [
    sections.filter(({ isOpen }) => isOpen),
    sections.filter(({ isOpen }) => !isOpen),
  ];
  const edited = [...shown].filter((it) =>
    ['broke', 'now-fails', 'lost', 'worse', 'failing'].includes(outcomeOf(it)),
  );
  return [
    ...opened.flatMap((section) => open(section, view)),
    ...tallyLegend(opened),
    ...workspaceDiffs(edited, view),
    ...closed.flatMap((section) => folded(section, view)),
  ];
}

/** Explains the first count that a reader meets under an answer. */
function tallyLegend(sections: CaseSection[]): Block[] {
  const { passed = 0, asked = 0 } = sections[0]?.cases[0]?.again?.head ?? {};
  const meaning = `the case was asked ${count(asked, 'more time')}, and ${passed} of those answers passed`;
  return asked > 0 ? [paragraph(`"passes ${passed}/${asked}" means that ${meaning}.`)] : [];
}

function sectionsOf(suite: SuiteResult, view: View): CaseSection[] {
  const having = (outcome: CaseOutcome) => worstFirst(casesWith(suite.cases, outcome));
  const [broke, faulty, failing] = [having('broke'), having('unmeasured'), having('failing')];
  const behind = casesBehindGates(suite).map((each) => gateSection(each, broke, suite));
  const isUndecided = suite.verdict === 'error' || suite.verdict === 'partial';
  const chance = 'There are too few answers to each of these to tell a change from chance.';
  const drift = `The ${view.base.toLowerCase()} no longer gives its stored result on these, so the change is not blamed for them.`;
  const order = `In the judge's reasons, the first answer is the ${view.base.toLowerCase()}'s.`;
  const areFailuresOpen =
    behind.length === 0 &&
    (view.job === 'run' || suite.verdict === 'partial' || (suite.verdict === 'pass' && passesNothing(suite)));
  return [
    ...behind,
    { title: FAULTS, cases: isUndecided ? faulty : [], isOpen: true },
    { title: BROKE, cases: broke, isOpen: true },
    {
      title: 'What fails now (each could be chance)',
      cases: isUndecided ? having('now-fails') : [],
      isOpen: true,
    },
    {
      title: failing.length > 0 && failing.every(({ base }) => base) ? 'What fails on both sides' : FAILS,
      cases: areFailuresOpen ? failing : [],
      isOpen: true,
    },
    { title: 'Judged worse', cases: having('lost'), note: order },
    { title: 'Judged better', cases: having('won'), note: order },
    { title: 'Fixed', cases: having('fixed') },
    { title: 'Now failing', cases: having('now-fails'), note: chance },
    { title: 'Now passing', cases: having('now-passes'), note: chance },
    { title: 'Flaky', cases: having('flaky'), note: 'These pass only some of the time when asked again.' },
    { title: 'Drifted', cases: having('drifted'), note: drift },
    { title: 'Still failing', cases: failing.filter(({ base }) => base) },
    { title: 'Failing', cases: failing },
    { title: 'Left out', cases: faulty },
  ];
}

function gateSection(
  { gate, metric, cases }: GateCases,
  broke: CaseResult[],
  suite: SuiteResult,
): CaseSection {
  const isOpen = true;
  const isScore = !metric || runsToOne(metric.unit);
  if (gate.rule === 'errors') return { title: FAULTS, cases, isOpen };
  if (isLeak(gate)) return { title: 'What gives away a secret', cases, isOpen };
  if (isScore && cases.every((it) => outcomeOf(it) === 'broke'))
    return { title: BROKE, cases: [...new Set([...cases, ...broke])], isOpen };
  if (metric?.isPairwise)
    return { title: t`What ${code(gate.metric)} found worse ("first" is the base)`, cases, isOpen };
  if (gate.rule === 'base') return { title: 'What could not be compared', cases, isOpen };
  const isLoss = !isBound(gate) && gate.rule !== 'min-improvement';
  if (!metric)
    return { title: isLoss ? 'What passes less often (each could be chance)' : FAILS, cases, isOpen };

  const start = isLoss
    ? 'What got worse'
    : isBound(gate)
      ? 'What is beyond the limit'
      : 'What did not improve';
  const figure = (it: CaseResult) => {
    const own = figureOn(it, gate);
    return own && { text: figureText(own, metric) };
  };
  const column: CaseColumn = [hasBase(suite) ? 'Change' : 'Value', figure];
  return { title: t`${start} on ${mention(gate.metric, metric)}`, cases, column, isOpen };
}

/** Cases with long texts take several lines each, so fewer of them stand open. */
function roomFor(cases: CaseResult[]): number {
  const isLong = ({ input, base, head }: CaseResult) =>
    input.length + head.output.length + (base?.output.length ?? 0) > LONG_CASE;
  return cases.slice(0, OPEN_CASES).some(isLong) ? OPEN_LONG_CASES : OPEN_CASES;
}

/** An outage gives every case the same cause, so one case of each cause stands open. */
function causesFirst(cases: CaseResult[]): { ordered: CaseResult[]; most: number } {
  const byCause = new Map(cases.toReversed().map((it) => [it.head.error ?? it.base?.error ?? it.id, it]));
  const examples = new Set([...byCause.values()].slice(0, OPEN_CASES));
  return { ordered: [...examples, ...cases.filter((it) => !examples.has(it))], most: examples.size };
}

const withLaterAnswers = (it: CaseResult): CaseResult => ({
  ...it,
  base: it.later?.base ?? it.base,
  head: it.later?.head ?? it.head,
});

function open({ title, cases, column }: CaseSection, view: View): Block[] {
  const { ordered, most } = title === FAULTS ? causesFirst(cases) : { ordered: cases, most: roomFor(cases) };
  // A column's figure is that of the first answers, so it stands beside those.
  const list = (some: CaseResult[]) =>
    column ? caseList(some, view, column) : caseList(some.map(withLaterAnswers), view);
  const shown = cases.length > most + 1 ? most : cases.length;
  const rest = ordered.slice(shown);
  return [
    heading(title),
    ...list(ordered.slice(0, shown)),
    ...fold(`${numeral(rest.length)} more`, list(rest)),
  ];
}

function folded({ title, cases, note }: CaseSection, view: View): Block[] {
  const lead = note === undefined ? [] : [paragraph(note)];
  return fold(t`${title} (${numeral(cases.length)})`, [
    ...lead,
    ...caseList(cases.map(withLaterAnswers), view),
  ]);
}
