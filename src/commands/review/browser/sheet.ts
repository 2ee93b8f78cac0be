// One case with its answers, ready to be rated.
import { count, numeral } from '../../../core/text.ts';
import { askedPanel, requestFold } from '../../../report/html/browser/asked.ts';
import { stepList } from '../../../report/html/browser/cases/steps.ts';
import { badge, type DomChild, h, notice } from '../../../report/html/browser/dom.ts';
import { answerView, field } from '../../../report/html/browser/text.ts';
import type { ReviewView } from '../protocol.ts';

const SCALE = ['Unusable', 'Poor', 'Fair', 'Good', 'Excellent'];
const KEYS = [
  ['1–5', 'rate'],
  ['0', 'clear'],
  ['← →', 'choose an answer'],
  ['Enter', 'next unrated case'],
  ['P', 'previous'],
  ['N', 'next'],
] as const;

export interface Actions {
  rate: (answer: number, rating: number | null) => void;
  open: (index: number) => void;
}

export function sheet(view: ReviewView, actions: Actions): DomChild[] {
  const { suite, id, request } = view.question;
  return [
    view.next === null &&
      notice(
        'good',
        `All done: ${count(view.cases, 'case')} rated. Stop the command with Ctrl+C, commit ${view.file}, and run again to see the metric "rating".`,
      ),
    h(
      'section',
      { class: 'card stack' },
      h(
        'div',
        { class: 'row spread' },
        h('h1', {}, `Case ${view.index + 1}`),
        h('span', { class: 'muted' }, `${suite} · ${id}`),
      ),
      askedPanel(view.question),
      request && requestFold([{ label: '', parts: request }]),
    ),
    h(
      'div',
      { class: 'answers' },
      view.answers.map((answer, place) => answerCard(answer, place, actions)),
    ),
    navigation(view, actions),
    h(
      'p',
      { class: 'row keys muted' },
      KEYS.map(([key, does]) => h('span', {}, h('kbd', {}, key), ` ${does}`)),
    ),
    h(
      'p',
      { class: 'muted' },
      `Answers are shuffled, and equal ones are shown once. 4 and 5 count as a pass. Ratings are saved in ${view.file}.`,
    ),
  ];
}

export const answerTitle = (place: number): string =>
  `Answer ${place < 26 ? String.fromCharCode(65 + place) : place + 1}`;

function answerCard(answer: ReviewView['answers'][number], place: number, { rate }: Actions): HTMLElement {
  const title = answerTitle(place);
  // The page may have moved under the second click of a double click.
  const give = (rating: number | null) => (event: Event) => {
    if ((event as MouseEvent).detail < 2) rate(place, rating);
  };
  const buttons = SCALE.map((word, step) =>
    h(
      'button',
      { click: give(step + 1), 'aria-pressed': String(answer.rating === step + 1) },
      h('b', {}, String(step + 1)),
      word,
    ),
  );
  return h(
    'article',
    { class: 'answer', tabindex: -1, 'aria-label': title },
    h(
      'div',
      { class: 'row spread' },
      h('h2', {}, title),
      h(
        'div',
        { class: answer.rating === null ? 'row unrated' : 'row' },
        answer.rating !== null && badge('good', `Saved: ${numeral(answer.rating)}`),
        h('button', { click: give(null), 'aria-label': `Clear the rating of ${title}` }, 'Clear'),
      ),
    ),
    answer.steps ? stepList(answer.steps) : answerView(answer),
    field('Context', answer.context),
    field('Changed files', answer.diff),
    h('div', { class: 'scale', role: 'group', 'aria-label': `Rate ${title}` }, buttons),
  );
}

function navigation({ index, cases, next }: ReviewView, { open }: Actions): HTMLElement {
  const button = (text: string, to: number | null, kind?: string) =>
    h(
      'button',
      {
        class: kind,
        disabled: to === null || to < 0 || to >= cases || to === index,
        click: () => {
          open(to ?? index);
        },
      },
      text,
    );
  return h(
    'nav',
    { class: 'row spread', tabindex: -1 },
    h('div', { class: 'row' }, button('Previous', index - 1), button('Next', index + 1)),
    button('Next unrated', next, 'primary'),
  );
}
