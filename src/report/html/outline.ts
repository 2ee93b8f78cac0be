// All of report.html but the cases. The words and tables are those of the comment, with charts between them.
import type { Result, SuiteResult } from '../../core/result/result.ts';
import type { Scorecard, ScorecardTable } from '../../core/result/scorecard.ts';
import { type Block, fold, MAX_ROWS, paragraph, shorten } from '../blocks.ts';
import { agreementBlocks } from '../content/agreement.ts';
import { breakdowns } from '../content/breakdowns.ts';
import { changes } from '../content/changes.ts';
import { coverageBlocks } from '../content/coverage.ts';
import { notices } from '../content/document.ts';
import { footer } from '../content/footer.ts';
import { statistics } from '../content/metrics.ts';
import { overallFirst, scorecardBlocks } from '../content/scorecard.ts';
import { isQuiet, nameOf, type SuiteStatus, suiteStatuses, STATES } from '../content/suite-status.ts';
import { suiteSummary } from '../content/suite.ts';
import { verdictOf } from '../content/verdict.ts';
import { reportedSuites, type View, viewOf } from '../content/view.ts';
import { code, names, t } from '../text.ts';
import { loadCharts, scorecardCharts, suiteCharts } from './charts.ts';
import type { Outline, Section } from './data.ts';

const ROOM = { rows: MAX_ROWS, suites: MAX_ROWS, cases: 0, quote: 0 };
/** Past so many, suites start folded. */
const OPEN_SUITES = 3;

export function outlineOf(found: Result): Outline {
  // Like report.json, this file is not published, and it is where private text can be read.
  const result = { ...found, isPrivate: false };
  const view = viewOf(result);
  const sides = { base: view.base, head: view.head === 'Value' ? 'Answer' : view.head };
  const all = suiteStatuses(reportedSuites(result), view);
  const own = all.filter((it) => it.suite.candidate === undefined || !isQuiet(it));
  const unchanged = result.suites.filter(({ verdict }) => verdict === 'unchanged').map(({ name }) => name);
  const sections = [
    ...own.map((status, rank) =>
      result.job === 'coverage'
        ? coverageSection(status, view)
        : suiteSection(status, rank, own.length, view, sides),
    ),
    ...(result.scorecard ? scorecardSections(result.scorecard, all, view) : []),
    ...plainSection('The judge and the ratings', (result.agreement ?? []).flatMap(agreementBlocks)),
  ];
  return {
    verdict: verdictOf(result),
    about: `${result.job} · ${result.config} · ${result.at.slice(0, 16).replace('T', ' ')} UTC`,
    error: result.error?.message,
    notices: [
      ...notices(result),
      ...(found.isPrivate ? [paragraph('The data is private, and this file holds all of it.')] : []),
      ...(unchanged.length > 0 ? [paragraph(t`Unchanged: ${names(unchanged, MAX_ROWS)}.`)] : []),
      footer(result, { host: 'cli' }),
    ],
    sections: sections.map((it) => ({
      ...it,
      summary: shorten(it.summary, ROOM),
      details: shorten(it.details, ROOM),
    })),
    sides,
  };
}

function suiteDetails(suite: SuiteResult, view: View): Block[] {
  return [...changes(suite.changes, view), ...breakdowns(suite, view), ...statistics(suite, view)];
}

function suiteSection(
  status: SuiteStatus,
  rank: number,
  suites: number,
  view: View,
  sides: Outline['sides'],
): Section {
  const { suite, state, text } = status;
  return {
    // The verdict has already said how a lone suite did.
    title: suites === 1 && suite.candidate === undefined ? nameOf(suite) : text,
    tone: STATES[state].tone,
    isOpen: suites === 1 || (rank < OPEN_SUITES && !isQuiet(status)),
    summary: suiteSummary(suite, view),
    charts: suiteCharts(suite, sides),
    details: suiteDetails(suite, view),
  };
}

function coverageSection({ suite }: SuiteStatus, view: View): Section {
  const title = t`Coverage of ${nameOf(suite)}`;
  return { title, isOpen: true, summary: coverageBlocks(suite, view), charts: [], details: [] };
}

function scorecardSections(scorecard: Scorecard, all: SuiteStatus[], view: View): Section[] {
  const { candidates, tables } = scorecard;
  const shown = overallFirst(tables);
  const section = (table: ScorecardTable, rank: number): Section => {
    const runs = all.filter(({ suite }) => suite.name === table.suite && suite.candidate !== undefined);
    const blocks = shorten(scorecardBlocks({ candidates, tables: [table] }), ROOM).filter(
      ({ kind }) => kind !== 'heading',
    );
    const isLong = (block: Block) => block.kind === 'fold' || 'total' in block;
    return {
      title: table.suite === null ? 'Scorecard over all suites' : t`Scorecard of ${code(table.suite)}`,
      isOpen: rank === 0,
      summary: blocks.filter((block) => !isLong(block)),
      charts: scorecardCharts(
        table,
        candidates,
        runs.map(({ suite }) => suite),
      ),
      details: [
        ...blocks.filter(isLong),
        ...runs
          .filter(isQuiet)
          .flatMap(({ suite }) =>
            fold(nameOf(suite), [...suiteSummary(suite, view), ...breakdowns(suite, view)]),
          ),
      ],
    };
  };
  const load = shorten(scorecardBlocks({ ...scorecard, tables: [] }), ROOM);
  return [...shown.map(section), ...plainSection('Under load', load, loadCharts(scorecard))];
}

function plainSection(title: string, summary: Block[], charts: Section['charts'] = []): Section[] {
  return summary.length > 0 ? [{ title, isOpen: true, summary, charts, details: [] }] : [];
}
