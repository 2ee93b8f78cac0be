import { count, numeral } from '../../../core/text.ts';
import type { CaseBatch, ChartData, Outline, Section } from '../data.ts';
import { drawBlocks, inline, withoutEmoji } from './blocks.ts';
import { caseList } from './cases/list.ts';
import {
  ANSWERS_DIFFER,
  answersDiffer,
  labelOf,
  type ListedCase,
  ROW_OUTCOMES,
  rowsOf,
} from './cases/rows.ts';
import { barChart } from './charts/bars.ts';
import { lineChart, scatterChart } from './charts/plots.ts';
import { type DomChild, fold, h, notice } from './dom.ts';
import { topBar } from './top-bar.ts';

function verdictCard({ verdict, error, notices }: Outline, rows: ListedCase[]): HTMLElement {
  return h(
    'section',
    { class: `card stack verdict ${verdict.tone}` },
    h('h1', { class: 'signed' }, h('span', {}, withoutEmoji(verdict.text))),
    error !== undefined && notice('bad', error),
    rows.length > 0 && h('nav', { class: 'row', 'aria-label': 'Cases by outcome' }, tallies(rows)),
    drawBlocks(notices),
  );
}

/** The outcomes add up to all cases. How many answers differ is another count, so it stands apart. */
function tallies(rows: ListedCase[]): DomChild[] {
  const link = (kind: string, outcome: string, cases: ListedCase[], words: string) => {
    const href = `#${new URLSearchParams({ outcome }).toString()}`;
    // The address may be this one already, and then the browser reports no change.
    const click = () => location.hash === href && dispatchEvent(new Event('hashchange'));
    const figure = h('b', {}, numeral(cases.length));
    return cases.length > 0 && h('a', { class: kind, href, click }, figure, ` ${words}`);
  };
  const differing = rows.filter(answersDiffer);
  return [
    h('span', { class: 'total' }, `${count(rows.length, 'case')}:`),
    ...ROW_OUTCOMES.map((outcome) => {
      const { name, tone } = labelOf(outcome);
      return link(
        `tally ${tone}`,
        name,
        rows.filter((row) => row.outcome === outcome),
        name.toLowerCase(),
      );
    }),
    link(
      'muted differing',
      ANSWERS_DIFFER,
      differing,
      `of them ${differing.length === 1 ? 'has' : 'have'} answers that differ`,
    ),
  ];
}

function sectionCard({ title, tone, isOpen, summary, charts, details }: Section): HTMLElement {
  const heading = h('h2', { class: tone && `signed ${tone}` }, h('span', {}, inline(title)));
  const content = () => [
    ...drawBlocks(summary),
    charts.length > 0 && h('div', { class: 'charts' }, charts.map(chart)),
    ...drawBlocks(details),
  ];
  return fold('card', heading, content, isOpen);
}

function chart(data: ChartData): HTMLElement {
  if (data.kind === 'bars') return barChart(data);
  return data.kind === 'lines' ? lineChart(data) : scatterChart(data);
}

const [outline, ...batches] = Array.from(
  document.querySelectorAll('script[type="application/json"]'),
  ({ textContent }): unknown => JSON.parse(textContent),
) as [Outline, ...CaseBatch[]];
const rows = rowsOf(batches, outline.sides);

document.body.append(
  topBar(h('span', { class: 'muted about' }, outline.about)),
  h(
    'main',
    {},
    verdictCard(outline, rows),
    outline.sections.map(sectionCard),
    rows.length > 0 && caseList(rows),
  ),
);
// An address with filters is about its cases.
if (location.hash.length > 1) {
  history.scrollRestoration = 'manual';
  dispatchEvent(new Event('hashchange'));
}
