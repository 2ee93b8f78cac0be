// One answer with its scores and reasons.
import type { SideResult } from '../../../../core/result/case.ts';
import { count } from '../../../../core/text.ts';
import { expenseOf } from '../../../expense.ts';
import { formatValue } from '../../../format.ts';
import { readable } from '../../../readable.ts';
import { patchLine } from '../blocks.ts';
import { badge, type DomChild, fold, h, notice, type DomTone } from '../dom.ts';
import { answerView, textBlock } from '../text.ts';
import { stepList } from './steps.ts';

const STOPS = { truncated: 'Cut off', refused: 'Refused', malformed: 'Malformed', unfinished: 'Unfinished' };

export function statusOf({ pass, error, isUntested }: SideResult): {
  tone: DomTone;
  word: string;
  sign: string;
} {
  if (pass === null) return { tone: 'warning', word: error === undefined ? 'Unscored' : 'Error', sign: '!' };
  if (isUntested) return { tone: 'plain', word: 'Answered', sign: '·' };
  return pass ? { tone: 'good', word: 'Pass', sign: '✓' } : { tone: 'bad', word: 'Fail', sign: '✗' };
}

/** `text` stands in for the answer's own, to show its differences from another. */
export function answerCard(
  label: string,
  side: SideResult,
  text: DomChild[] = side.steps ? [stepList(side.steps)] : answerView(side),
): HTMLElement {
  const { tone, word } = statusOf(side);
  const { error, stop, reasoning, context, diff, samples } = side;
  return h(
    'article',
    { class: 'answer' },
    h(
      'div',
      { class: 'row spread' },
      h('h3', {}, label),
      h('span', { class: 'row' }, stop && badge('warning', STOPS[stop]), badge(tone, word)),
    ),
    error !== undefined && notice('warning', error),
    (error === undefined || side.output !== '' || side.steps !== undefined) &&
      h('div', { class: 'passage' }, text),
    scores(side),
    diff === '' && h('p', { class: 'muted' }, 'No file changed.'),
    Boolean(diff) &&
      fold('more', 'Files changed', () => h('pre', { class: 'patch' }, diff?.split('\n').map(patchLine))),
    reasoning !== undefined && fold('more', 'Reasoning', () => textBlock(reasoning)),
    context !== undefined && fold('more', 'Retrieved context', () => textBlock(readable(context))),
    samples && samplesFold(samples),
    h('p', { class: 'muted' }, expenseOf(side)),
  );
}

function scores({ scores, reasons = {}, notes = {}, criteria = {}, preferences = {} }: SideResult): DomChild {
  // Maps, because a check may have a name that every object has, such as "constructor".
  const lost = Object.entries(preferences).flatMap(([check, { outcome }]) =>
    outcome === 'loss' ? check : [],
  );
  const failed = new Set([...Object.keys(reasons), ...lost]);
  const said = new Map(Object.entries({ ...notes, ...reasons }));
  const scored = new Map(Object.entries(scores));
  const judged = new Map(Object.entries(criteria));
  const items = [...new Set([...scored.keys(), ...said.keys()])].map((check) => {
    const score = scored.get(check);
    const { tone, sign } = statusOf({ output: '', scores, pass: score === null ? null : !failed.has(check) });
    return h(
      'li',
      { class: tone },
      h('b', {}, `${sign} ${check}`),
      h('span', {}, score !== undefined && formatValue(score, 'score')),
      judged
        .get(check)
        ?.map(({ criterion, pass, reason }) =>
          h(
            'p',
            { class: 'muted' },
            pass ? '✓ ' : '✗ ',
            h('bdi', {}, criterion),
            ' (',
            h('bdi', {}, reason),
            ')',
          ),
        ) ?? [said.has(check) && h('p', { class: 'muted', dir: 'auto' }, said.get(check))],
    );
  });
  return items.length > 0 && h('ul', { class: 'scores' }, items);
}

function samplesFold(samples: SideResult[]): HTMLElement {
  const passed = samples.filter(({ pass }) => pass).length;
  const all = count(samples.length, 'sample');
  return fold('more', samples[0]?.isUntested ? all : `${passed} of ${all} passed`, () =>
    samples.map((sample, index) => answerCard(`Sample ${index + 1}`, sample)),
  );
}
