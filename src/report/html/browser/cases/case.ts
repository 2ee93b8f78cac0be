// One case: a line in the list, which opens to the answers side by side.
import { clip } from '../../../../core/text.ts';
import { partingStep, stepsIn } from '../../../steps.ts';
import { askedPanel, requestFold } from '../asked.ts';
import { difference } from '../difference.ts';
import { badge, type DomChild, fold, h } from '../dom.ts';
import { answerText } from '../text.ts';
import { answerCard, statusOf } from './answer.ts';
import { OUTCOMES, type ListedCase } from './rows.ts';
import { stepList } from './steps.ts';

export function caseFold(
  row: ListedCase,
  { isOpen, isMarked }: { isOpen: boolean; isMarked: boolean },
): HTMLElement {
  const outcome = OUTCOMES.find(({ holds }) => holds(row));
  const signs = row.answers.map(({ label, side }) => {
    const { tone, word, sign } = statusOf(side);
    return h('span', { class: `sign ${tone}`, role: 'img', title: `${label}: ${word}` }, sign);
  });
  const summary = [
    h('span', { class: 'outcome' }, outcome && badge(outcome.tone, outcome.name)),
    h('span', { class: 'gist' }, h('bdi', {}, clip(row.input, 200) || row.id)),
    row.critical && badge('bad', 'Critical'),
    h('bdi', { class: 'muted id' }, clip(row.id, 100)),
    h('span', { class: 'signs' }, signs),
  ];
  return fold('case', summary, () => details(row, isMarked), isOpen);
}

function details(row: ListedCase, isMarked: boolean): DomChild[] {
  const facts = [
    `Suite ${row.suite}`,
    `Case ${row.id}`,
    row.category && `Category ${row.category}`,
    row.removed && 'Removed by this change, and still held to',
    askedAgain(row),
  ];
  const texts = transcripts(row) ?? (isMarked ? markedTexts(row) : []);
  const requests = row.answers.flatMap(({ label, request }) => {
    const parts = request();
    return parts ? [{ label, parts }] : [];
  });
  return [
    askedPanel(row),
    requestFold(requests),
    h(
      'div',
      { class: 'answers' },
      row.answers.map(({ label, side }, index) => answerCard(label, side, texts[index])),
    ),
    h('p', { class: 'muted' }, facts.filter(Boolean).join(' · ')),
  ];
}

/** Where any side took several steps. Two sides are marked at the step where they part. */
function transcripts({ answers }: ListedCase): DomChild[] | undefined {
  const sides = answers.map(({ side }) => side);
  if (!sides.some(({ steps }) => steps)) return undefined;
  const [base, head, third] = sides;
  const parting = base && head && !third ? partingStep(base, head) : undefined;
  return sides.map((side) => stepList(stepsIn(side), parting));
}

/** Each answer against the first. Among more than two, the first has no one rival, so it stays unmarked. */
function markedTexts({ answers }: ListedCase): DomChild[] {
  const [first = '', ...others] = answers.map(({ side }) => answerText(side));
  const pairs = others.map((other) => difference(first, other));
  return [pairs.length === 1 ? pairs[0]?.[0] : undefined, ...pairs.map(([, other]) => other)];
}

function askedAgain({ again, answers }: ListedCase): string | undefined {
  if (!again) return undefined;
  const tallies = [again.base, again.head]
    .slice(-answers.length)
    .flatMap(({ passed, asked }, index) =>
      asked > 0 ? [`${answers[index]?.label ?? ''} passed ${passed} of ${asked}`] : [],
    );
  return `Asked again: ${tallies.join(', ')}`;
}
