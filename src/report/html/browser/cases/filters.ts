// The search box and the filters. Their state is in the address, so that a view can be reloaded and shared.
import { answerText } from '../../../../core/call-text.ts';
import type { SideResult } from '../../../../core/result/case.ts';
import { numeral } from '../../../../core/text.ts';
import { readable } from '../../../readable.ts';
import { h } from '../dom.ts';
import { ordersFor, sorted } from './order.ts';
import { ANSWERS_DIFFER, answersDiffer, labelOf, type ListedCase } from './rows.ts';

interface Facet {
  name: string;
  any: string;
  values: (row: ListedCase) => string[];
}

const FACETS: Facet[] = [
  {
    name: 'outcome',
    any: 'All outcomes',
    values: (row) => [labelOf(row.outcome).name, ...(answersDiffer(row) ? [ANSWERS_DIFFER] : [])],
  },
  { name: 'suite', any: 'All suites', values: (row) => [row.suite] },
  { name: 'category', any: 'All categories', values: (row) => (row.category ? [row.category] : []) },
  {
    name: 'check',
    any: 'All checks',
    values: (row) => [...new Set(row.answers.flatMap(({ side }) => Object.keys(side.reasons ?? {})))],
  },
];

/** Calls `show` with the rows that match, now and whenever the filters change, and `enter` once a choice is made. */
export function filters(
  rows: ListedCase[],
  show: (matching: ListedCase[]) => void,
  enter: () => void,
): HTMLElement {
  const search = h('input', {
    type: 'search',
    name: 'search',
    placeholder: 'Search cases and answers',
    'aria-label': 'Search',
  });
  const selects = FACETS.map((facet) => ({ facet, select: selectFor(facet, rows) }));
  const orders = ordersFor(rows);
  const order = h(
    'select',
    { name: 'order', 'aria-label': 'Order', hidden: orders.length === 0 },
    option('', 'Worst first'),
    orders.map(({ title }) => option(title, title)),
  );
  const controls = [search, ...selects.map(({ select }) => select), order];

  const apply = () => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const chosen = selects.filter(({ select }) => select.value);
    const matching = rows
      .filter((row) => chosen.every(({ facet, select }) => facet.values(row).includes(select.value)))
      .filter((row) => words.every((word) => textOf(row).includes(word)));
    const by = orders.find(({ title }) => title === order.value);
    show(by ? sorted(matching, by) : matching);
  };
  const readAddress = () => {
    const state = new URLSearchParams(location.hash.slice(1));
    for (const control of controls) control.value = state.get(control.name) ?? '';
    apply();
  };
  const input = () => {
    apply();
    const state = new URLSearchParams(
      controls.filter(({ value }) => value).map(({ name, value }) => [name, value]),
    );
    history.replaceState(null, '', `#${state.toString()}`);
  };

  // An arrow key changes a closed menu at once, and the next one must still reach it.
  let isKeyDown = false;
  const keydown = (event: Event) => {
    isKeyDown = true;
    if (event.target !== search || (event as KeyboardEvent).key !== 'Enter') return;
    event.preventDefault();
    enter();
  };
  const release = () => (isKeyDown = false);
  const change = ({ target }: Event) => {
    if (target !== search && !isKeyDown) enter();
  };

  const listeners = { input, change, keydown, keyup: release, focusout: release, pointerdown: release };
  const bar = h('div', { class: 'row filters', role: 'search', ...listeners }, controls);
  addEventListener('hashchange', () => {
    readAddress();
    bar.scrollIntoView();
    enter();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  readAddress();
  return bar;
}

const option = (value: string, text: string) => h('option', { value }, text);

/** Hidden where it could not narrow the list. */
function selectFor({ name, any, values }: Facet, rows: ListedCase[]): HTMLSelectElement {
  const counts = new Map<string, number>();
  for (const row of rows) for (const value of values(row)) counts.set(value, (counts.get(value) ?? 0) + 1);
  const options = [...counts];
  if (name === 'category') options.sort(([a], [b]) => a.localeCompare(b));
  return h(
    'select',
    { name, 'aria-label': `Filter by ${name}`, hidden: options.every(([, cases]) => cases === rows.length) },
    option('', any),
    options.map(([value, cases]) =>
      option(value, `${name === 'check' ? 'Failed ' : ''}${value} (${numeral(cases)})`),
    ),
  );
}

const texts = new WeakMap<ListedCase, string>();

function textOf(row: ListedCase): string {
  const known = texts.get(row);
  if (known !== undefined) return known;
  const said = (side: SideResult) => [
    answerText(side),
    side.error,
    side.context,
    ...Object.values({ ...side.notes, ...side.reasons }),
    ...(side.steps ?? []).flatMap(({ user, output, toolCalls = [] }) => [
      user,
      output,
      ...toolCalls.map(({ result }) => result),
    ]),
  ];
  const { id, input, conversation, expected, criterion, category, fields = {}, answers } = row;
  const text = [
    ...[id, input, conversation, expected, criterion, category, ...Object.values(fields)],
    ...answers.flatMap(({ side }) => side.samples ?? [side]).flatMap(said),
  ]
    .flatMap((value) => (value === undefined ? [] : readable(value)))
    .join('\n')
    .toLowerCase();
  texts.set(row, text);
  return text;
}
