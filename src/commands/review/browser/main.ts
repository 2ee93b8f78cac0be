import { messageOf } from '../../../core/errors.ts';
import { fill, h } from '../../../report/html/browser/dom.ts';
import { topBar } from '../../../report/html/browser/top-bar.ts';
import type { RateRequest, ReviewView } from '../protocol.ts';
import { answerTitle, sheet } from './sheet.ts';
import { troubleList } from './troubles.ts';

const bar = h('progress', { 'aria-label': 'Cases rated' });
const tally = h('span', { class: 'muted', role: 'status' });
const troubles = troubleList();
const content = h('div', { class: 'stack' });
const main = h('main', {}, troubles.element, content);
let view: ReviewView | undefined;
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Keys can come faster than they are saved. Each acts on the page as the one before it left it. */
function inTurn(action: () => unknown): void {
  waiting++;
  main.ariaBusy = 'true';
  queue = queue
    .then(action)
    .catch((error: unknown) => {
      troubles.add('page', `The case could not be opened. ${messageOf(error)}`);
    })
    .then(() => (main.ariaBusy = String(--waiting > 0)));
}

async function show(route: 'view' | 'rate', request: RateRequest | { index?: number }): Promise<ReviewView> {
  const response = await fetch(route, { method: 'POST', body: JSON.stringify(request) }).catch(() => {
    throw new Error('Start `prompt-ratchet review` again, and open the address that it prints.');
  });
  if (!response.ok) throw new Error(await response.text());
  view = (await response.json()) as ReviewView;
  const { index, cases, done } = view;
  Object.assign(bar, { max: cases, value: done });
  fill(tally, `${done} of ${cases} rated`);
  troubles.remove('page');
  const actions = {
    rate: (answer: number, rating: number | null) => {
      inTurn(() => view?.index === index && rate(view, answer, rating));
    },
    open: (other: number) => {
      inTurn(() => open(other));
    },
  };
  fill(content, sheet(view, actions));
  return view;
}

const cards = () => [...content.querySelectorAll<HTMLElement>('.answer')];

async function open(index?: number): Promise<void> {
  const { answers } = await show('view', { index });
  const unrated = answers.findIndex(({ rating }) => rating === null);
  cards()[Math.max(unrated, 0)]?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function rate(before: ReviewView, answer: number, rating: number | null): Promise<void> {
  const { index, answers } = before;
  const name = `Case ${index + 1}, ${answerTitle(answer)}`;
  const failed = (cause: string) => {
    troubles.add(name, `${name}: your ${rating ?? 'change'} was not saved. ${cause}`);
  };
  try {
    const { conflict } = await show('rate', { index, answer, rating, was: answers[answer]?.rating ?? null });
    if (conflict === undefined) troubles.remove(name);
    else failed(conflict);
  } catch (error) {
    failed(messageOf(error));
  }
  // Saved or not, the next key was meant for the next answer.
  const place = rating === null ? answer : following(before, answer);
  const away = content.querySelector<HTMLElement>('.primary:enabled') ?? content.querySelector('nav');
  (place === undefined ? away : cards()[place])?.focus();
}

/**
 * The next unrated answer or, in a case that was rated already, simply the next. The page never moves on to another
 * case by itself, so a stray key cannot rate an answer that is unread.
 */
function following({ answers }: ReviewView, answer: number): number | undefined {
  const unrated = answers.flatMap(({ rating }, place) => (rating === null ? [place] : []));
  if (unrated.length === 0) return answer + 1 < answers.length ? answer + 1 : undefined;
  return unrated.find((place) => place > answer) ?? unrated.find((place) => place < answer);
}

function press(key: string, shown: ReviewView): unknown {
  const { index, cases, next, answers } = shown;
  const active = cards().findIndex((card) => card.contains(document.activeElement));
  if (/^[0-5]$/.test(key) && active !== -1) return rate(shown, active, Number(key) || null);
  if (key === 'arrowright') cards()[(active + 1) % answers.length]?.focus();
  if (key === 'arrowleft')
    cards()
      .at(Math.max(active, 0) - 1)
      ?.focus();
  if (key === 'enter' && next !== null) return open(next);
  if (key === 'p' && index > 0) return open(index - 1);
  if (key === 'n' && index + 1 < cases) return open(index + 1);
  return undefined;
}

document.addEventListener('keydown', (event) => {
  const isClick =
    event.key === 'Enter' && event.target instanceof Element && event.target.matches('button, summary');
  if (isClick || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  inTurn(() => view && press(event.key.toLowerCase(), view));
});

document.body.append(topBar(bar, tally), main);
inTurn(() => open());
