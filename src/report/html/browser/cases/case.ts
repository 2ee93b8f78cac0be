// One case: a line in the list, which opens to the answers side by side.
import { clip } from '../../../../core/text.ts';
import { partingStep, stepsIn } from '../../../steps.ts';
import { askedPanel, requestFold } from '../asked.ts';
import { inline } from '../blocks.ts';
import { callsSideBySide, sideBySide } from '../difference.ts';
import { badge, type DomChild, fold, h } from '../dom.ts';
import { answerCard, statusOf } from './answer.ts';
import { labelOf, type ListedCase } from './rows.ts';
import { stepList } from './steps.ts';

export function caseFold(
  row: ListedCase,
  { isOpen, isMarked }: { isOpen: boolean; isMarked: boolean },
): HTMLElement {
  const outcome = labelOf(row.outcome);
  const signs = row.answers.map(({ label, side }) => {
    const { tone, word, sign } = statusOf(side);
    return h('span', { class: `sign ${tone}`, role: 'img', title: `${label}: ${word}` }, sign);
  });
  const summary = [
    h('span', { class: 'outcome' }, badge(outcome.tone, outcome.name)),
    h('span', { class: 'gist' }, h('bdi', {}, clip(row.input, 200) || row.id)),
    row.lead?.figure && h('span', { class: 'muted lead' }, row.lead.figure),
    row.critical && badge('bad', 'Critical'),
    h('bdi', { class: 'muted id' }, clip(row.id, 100)),
    h('span', { class: 'signs' }, signs),
  ];
  return fold('case', summary, () => details(row, isMarked), isOpen);
}

function details(row: ListedCase, isMarked: boolean): DomChild[] {
  const facts = [
    ['Suite ', h('bdi', {}, row.suite), ' · Case ', h('bdi', {}, row.id)],
    row.category ? [' · Category ', h('bdi', {}, row.category)] : [],
    [
      row.removed &&
        ` · This change ${row.replaced ? 'edits the case, but its old version' : 'removes the case, but it'} still counts`,
      askedAgain(row),
    ],
  ];
  const texts = transcripts(row) ?? answerTexts(row, isMarked);
  const requests = row.answers.flatMap(({ label, request }) => {
    const parts = request();
    return parts ? [{ label, parts }] : [];
  });
  return [
    askedPanel(row),
    requestFold(requests),
    row.contextChange && h('p', {}, h('b', {}, 'Context'), ' · ', inline(row.contextChange)),
    h(
      'div',
      { class: 'answers' },
      row.answers.map(({ label, side }, index) => answerCard(label, side, texts[index])),
    ),
    laterCards(row),
    h('p', { class: 'muted' }, facts.flat()),
  ];
}

/** Where any side took several steps. Two sides are marked at the step where they part. */
function transcripts({ answers }: ListedCase): DomChild[][] | undefined {
  const sides = answers.map(({ side }) => side);
  if (!sides.some(({ steps }) => steps)) return undefined;
  const [base, head, third] = sides;
  const parting = base && head && !third ? partingStep(base, head) : undefined;
  return sides.map((side) => [stepList(stepsIn(side), parting)]);
}

function answerTexts({ answers }: ListedCase, isMarked: boolean): DomChild[][] {
  const outputs = answers.map(({ side }) => side.output);
  const calls = callsSideBySide(
    answers.map(({ side }) => side.toolCalls ?? []),
    isMarked,
  );
  return sideBySide(outputs, isMarked).map((words, index) => [
    (outputs[index] !== '' || !calls[index]) && words,
    calls[index],
  ]);
}

function laterCards({ later, answers }: ListedCase): DomChild {
  if (!later) return undefined;
  const cards = [later.base, later.head].map(
    (side, index) => side && answerCard(`${answers[index]?.label ?? ''}, asked again`, side),
  );
  return h('div', { class: 'answers' }, cards);
}

function askedAgain({ again, answers }: ListedCase): string | undefined {
  if (!again) return undefined;
  const tallies = [again.base, again.head]
    .slice(-answers.length)
    .flatMap(({ passed, asked }, index) =>
      asked > 0 ? [`${answers[index]?.label ?? ''} passed ${passed} of ${asked}`] : [],
    );
  return ` · Asked again: ${tallies.join(', ')}`;
}
