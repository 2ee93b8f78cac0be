// The list of cases. Only one page of it is ever in the document, so its length hardly matters.
import { count, numeral } from '../../../../core/text.ts';
import { fill, h } from '../dom.ts';
import { caseFold } from './case.ts';
import { filters } from './filters.ts';
import type { ListedCase } from './rows.ts';

const PAGE = 25;
const OPEN_AT_FIRST = 3;

export function caseList(rows: ListedCase[]): HTMLElement {
  let matching = rows;
  let start = 0;
  const list = h('div');
  const status = h('span', { class: 'muted', role: 'status', tabindex: -1 });
  const marks = h('input', { type: 'checkbox', checked: rows.some(({ base }) => base), change: redraw });
  const all = h('input', { type: 'checkbox', change: drawAnew });
  const [previous, next] = [turner('Previous', -PAGE), turner('Next', PAGE)];
  const pager = h('nav', { class: 'row spread', 'aria-label': 'Pages' }, previous, next);

  function draw(isOpen: (index: number) => boolean): void {
    const page = matching.slice(start, start + PAGE);
    const folds = page.map((row, index) => caseFold(row, { isOpen: isOpen(index), isMarked: marks.checked }));
    fill(list, folds);
    fill(status, position(start, matching.length));
    pager.hidden = matching.length <= PAGE;
    previous.disabled = start === 0;
    next.disabled = start + PAGE >= matching.length;
  }

  function drawAnew(): void {
    draw((index) => all.checked || (start === 0 && index < OPEN_AT_FIRST));
  }

  function redraw(): void {
    const wasOpen = [...list.children].map((fold) => fold.hasAttribute('open'));
    draw((index) => wasOpen[index] ?? false);
  }

  function turner(text: string, by: number): HTMLButtonElement {
    const click = () => {
      start += by;
      drawAnew();
      list.querySelector('summary')?.focus();
    };
    return h('button', { click }, text);
  }

  function show(found: ListedCase[]): void {
    [matching, start] = [found, 0];
    drawAnew();
  }

  const bar = filters(rows, show, () => {
    (list.querySelector('summary') ?? status).focus({ preventScroll: true });
  });
  const options = h(
    'div',
    { class: 'row options' },
    rows.some(({ answers }) => answers.length > 1) && h('label', {}, marks, 'Mark differences'),
    h('label', {}, all, 'Open all'),
  );
  const head = [h('h2', {}, 'Cases'), bar, h('div', { class: 'row spread' }, status, options)];
  return h('section', { class: 'card stack', id: 'cases' }, head, list, pager);
}

function position(start: number, total: number): string {
  if (total <= PAGE) return total > 0 ? count(total, 'case') : 'No case matches.';
  const range = [start + 1, Math.min(total, start + PAGE)].map(numeral);
  return `${range.join('–')} of ${count(total, 'case')}`;
}
