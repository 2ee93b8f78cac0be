// Candidates side by side.
import { PASS_RATE, runsToOne } from '../../core/metric.ts';
import type { Scorecard, ScorecardColumn, ScorecardTable } from '../../core/result/scorecard.ts';
import { count, numeral } from '../../core/text.ts';
import { costColumn, qualityColumn } from '../../gate/scorecard/dominance.ts';
import { CATEGORY, isThin } from '../../gate/scorecard/scorecard.ts';
import { cell, fold, heading, MAX_ROWS, paragraph, table, type Block, type Cell } from '../blocks.ts';
import { formatInterval, formatValue } from '../format.ts';
import { code, join, names, t, type Text } from '../text.ts';
import { decisionBlocks } from './decision.ts';
import { mention } from './gates.ts';
import { titleOf } from './metrics.ts';

const FEW_CATEGORIES = 5;
const LEGEND = '★ best · ≈ its gap to the best is within noise';

const isCategory = ({ name }: ScorecardColumn) => name.startsWith(CATEGORY);
const isQuality = ({ unit }: ScorecardColumn) => runsToOne(unit) || unit === 'percent';

const columnTitle = (column: ScorecardColumn) =>
  isCategory(column) ? code(column.title) : titleOf(column.name, column);

function marked({ cells, unit }: ScorecardColumn, candidate: number): Cell {
  const { value, isBest, isTied } = cells[candidate] ?? {};
  const text = formatValue(value, unit);
  // Where all are level, nobody stands out.
  if (cells.every((other) => other.isBest || other.value === null)) return cell(text);
  return isBest ? { text: `★ ${text}`, isStrong: true, tone: 'good' } : cell(isTied ? `≈ ${text}` : text);
}

const overall = ({ tables }: Scorecard) => tables.find(({ suite }) => suite === null) ?? tables[0];

const qualityName = (column: ScorecardColumn | undefined) => (column?.isPairwise ? 'win rate' : 'pass rate');

/** The candidates with the best answers, and those that these cases cannot tell from them. */
function leaders({ candidates }: Scorecard, columns: ScorecardColumn[]) {
  const quality = qualityColumn(columns);
  const cells = quality?.cells ?? [];
  return {
    measure: qualityName(quality),
    rate: formatValue(cells.find(({ isBest }) => isBest)?.value, 'share'),
    best: candidates.filter((_, index) => cells[index]?.isBest),
    close: candidates.filter((_, index) => cells[index]?.isTied),
  };
}

export function scorecardVerdict(scorecard: Scorecard): Text {
  const { columns = [], cases = 0, decision } = overall(scorecard) ?? {};
  const { measure, rate, best, close } = leaders(scorecard, columns);
  const top = decision?.rows[0]?.total;
  if (decision && typeof top === 'number') {
    const winners = decision.rows
      .filter(({ total }) => total !== null && top - total < 1e-9)
      .map((it) => it.candidate);
    const [winner = ''] = winners;
    if (winners.length > 1) return t`🏁 ${names(winners)} tie in the decision table`;
    const thin = columns.find((column) => decision.weights[column.name] && isThin(column, cases));
    if (thin) {
      const rated = `${thin.cases ?? 0} of ${count(cases, 'case')} ${thin.cases === 1 ? 'is' : 'are'} rated for all`;
      return t`🏁 ${code(winner)} wins the decision table, but only ${rated}`;
    }
    const isLucky =
      best.length === 1 && best[0] === winner && close.includes(decision.rows[1]?.candidate ?? '');
    const doubt = decision.upsets.length
      ? ', but slightly different weights would change that'
      : isLucky
        ? `, but its lead in ${measure} is within noise`
        : '';
    return t`🏆 ${code(winner)} wins the decision table${doubt}`;
  }
  if (scorecard.candidates.length === 1 && qualityColumn(columns)?.isPairwise)
    return t`✅ ${names(scorecard.candidates)} ran, and no answer was judged`;
  if (!best.length) return '🏁 No candidate could be measured';
  if (scorecard.candidates.length === 1) return t`✅ ${names(best)} ran: pass rate ${rate}`;
  const lead = t`${names(best)} ${best.length > 1 ? 'share' : 'has'} the best ${measure}, ${rate}`;
  if (close.length) return t`🏁 ${lead}, with ${names(close)} within noise of it`;
  return t`${best.length > 1 ? '🏁' : '🏆'} ${lead}`;
}

function grid(title: string, candidates: string[], columns: ScorecardColumn[]): Block[] {
  if (!columns.length) return [];
  const header = [title, ...columns.map(columnTitle)];
  const rows = candidates.map((name, index) => [cell(code(name)), ...columns.map((it) => marked(it, index))]);
  return [{ kind: 'table', header, align: `l${'r'.repeat(columns.length)}`, rows }];
}

/** For what may have more columns than a page is wide. */
function transposed(title: string, candidates: string[], columns: ScorecardColumn[], draw = marked): Block[] {
  const rows = columns
    .slice(0, MAX_ROWS)
    .map((column) => [cell(columnTitle(column)), ...candidates.map((_, index) => draw(column, index))]);
  const [header, align] = [[title, ...candidates.map(code)], `l${'r'.repeat(candidates.length)}`];
  return rows.length ? [{ kind: 'table', header, align, rows, total: columns.length }] : [];
}

function byCategory(candidates: string[], columns: ScorecardColumn[]): Block[] {
  const title = 'Pass rate by category';
  return columns.length > FEW_CATEGORIES
    ? transposed(title, candidates, columns)
    : grid(title, candidates, columns);
}

function withInterval({ cells, unit }: ScorecardColumn, candidate: number): Cell {
  const { value, interval } = cells[candidate] ?? {};
  return cell(`${formatValue(value, unit)}${interval ? ` (${formatInterval(interval, unit)})` : ''}`);
}

function oneTable(scored: ScorecardTable, candidates: string[]): Block[] {
  const metrics = scored.columns.filter((column) => !isCategory(column));
  const passRate = metrics.find(({ name }) => name === PASS_RATE);
  const isNews = (column: ScorecardColumn) =>
    column === passRate || column.cells.some(({ value }, index) => value !== passRate?.cells[index]?.value);
  const known = metrics.filter(({ cells, unit }) =>
    cells.some(({ value }) => (unit === 'ms' ? value : value !== null)),
  );
  const shown = known.filter((it) => (!it.isDetail || it.name === 'tokens-per-second') && isNews(it));
  const cost = costColumn(metrics);
  const beaten = scored.dominated.map(({ candidate, by }) => t`${code(by)} beats ${code(candidate)}`);
  const grounds = cost && cost.name !== 'cost' ? mention(cost.name, cost) : 'cost';
  return [
    ...decisionBlocks(scored),
    ...grid('Candidate', candidates, [
      ...shown.filter(isQuality),
      ...shown.filter((column) => !isQuality(column)),
    ]),
    ...byCategory(candidates, scored.columns.filter(isCategory)),
    paragraph(LEGEND),
    ...(shown.some(({ isPairwise }) => isPairwise)
      ? [paragraph(t`A win rate is against ${code(candidates[0] ?? '')}, and counts a tie as half a win.`)]
      : []),
    ...(beaten.length
      ? [paragraph(t`On both ${qualityName(qualityColumn(metrics))} and ${grounds}, ${join(beaten, ', ')}.`)]
      : []),
    ...fold('All figures, with 95% intervals', transposed('Metric', candidates, known, withInterval)),
  ];
}

export const overallFirst = (tables: ScorecardTable[]): ScorecardTable[] =>
  tables.toSorted((a, b) => Number(b.suite === null) - Number(a.suite === null));

export function scorecardBlocks({ candidates, tables, load = [] }: Scorecard): Block[] {
  const shown = overallFirst(tables);
  const groups = shown
    .slice(0, MAX_ROWS)
    .map((it) => [heading(it.suite === null ? 'All suites' : code(it.suite)), ...oneTable(it, candidates)]);
  const header = ['Under load', 'At once', 'Median', 'p95', 'Answers a second', 'Errors'];
  return [
    { kind: 'suites', groups, total: shown.length },
    ...table(header, 'lrrrrr', load, (row) => [
      code(row.candidate),
      numeral(row.concurrency),
      formatValue(row.median, 'ms'),
      formatValue(row.p95, 'ms'),
      formatValue(row.answersPerSecond, 'rate'),
      numeral(row.errors),
    ]),
  ];
}
