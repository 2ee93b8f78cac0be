// Texts side by side: they open where they first differ, and what differs is marked.
import { diffArrays } from 'diff';
import type { ToolCall } from '../../../core/request.ts';
import { numeral, sharedLength } from '../../../core/text.ts';
import { type DomChild, h } from './dom.ts';
import { callBlock, callTokens, isolated, LONGEST_SHOWN, prose, textBlock } from './text.ts';

/** The work grows with the square of the edits, and past this many the marks would not help a reader. */
const MAX_EDITS = 600;
/** A shared start that is longer than this would push the first difference out of sight. */
const ROOM = { characters: 400, lines: 8 };
/** What stays of it: the rest of a line or two, from the start of a word. */
const LEAD_IN = /(?<=\s)[^\n]{0,80}\n?[^\n]{0,80}$/u;
const LONGEST_LEAD_IN = 170;

// Splits words in scripts that have no spaces too.
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const words = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

type Pair<T> = [T, T];

/** Both texts, with the words that only the first has and those that only the second has marked. */
export function difference(before: string, after: string): Pair<DomChild> {
  return sideBySide([before, after], true) as Pair<DomChild>;
}

export function sideBySide(texts: string[], isMarked: boolean): DomChild[] {
  const start = skippedStart(texts);
  const rests = texts.map((text) => text.slice(start.length));
  const blocks = isMarked ? againstFirst(rests, markedTexts, textBlock) : rests.map(textBlock);
  return start === '' ? blocks : blocks.map((block) => withStart(start, block));
}

/** Each answer's tool calls, if it has any. */
export function callsSideBySide(calls: ToolCall[][], isMarked: boolean): DomChild[] {
  const plain = (tokens: string[]) => callBlock(tokens.map(isolated));
  const markedPair = (before: string[], after: string[]) =>
    (marks(before, after, isolated)?.map(callBlock) ?? [plain(before), plain(after)]) as Pair<HTMLElement>;
  const all = calls.map(callTokens);
  const blocks = isMarked ? againstFirst(all, markedPair, plain) : all.map(plain);
  return blocks.map((block, index) => Boolean(calls[index]?.length) && block);
}

/** Among more than two, the first has no one rival, so it stays unmarked. */
function againstFirst<T>(
  [first, ...others]: T[],
  marked: (before: T, after: T) => Pair<HTMLElement>,
  plain: (value: T) => HTMLElement,
): HTMLElement[] {
  if (first === undefined) return [];
  const pairs = others.map((other) => marked(first, other));
  return [
    (pairs.length === 1 ? pairs[0]?.[0] : undefined) ?? plain(first),
    ...pairs.map(([, other]) => other),
  ];
}

function skippedStart([first = '', ...others]: string[]): string {
  const differing = others.filter((other) => other !== first);
  if (differing.length === 0) return '';
  const shared = first.slice(0, Math.min(...differing.map((other) => sharedLength(first, other))));
  if (shared.length <= ROOM.characters && shared.split('\n').length <= ROOM.lines) return '';
  const end = shared.slice(-LONGEST_LEAD_IN);
  const leadIn = LEAD_IN.exec(end)?.[0] ?? end.replace(/^[\udc00-\udfff]/, '');
  return shared.slice(0, shared.length - leadIn.length);
}

function withStart(start: string, rest: HTMLElement): HTMLElement {
  const click = () => {
    button.replaceWith(textBlock(start));
  };
  const label = `Show the first ${numeral(start.length)} characters, which are the same`;
  const button = h('button', { class: 'skipped', click }, label);
  return h('div', { class: 'passage' }, button, rest);
}

function markedTexts(before: string, after: string): Pair<HTMLElement> {
  if (before === after || !before.trim() || !after.trim()) return [textBlock(before), textBlock(after)];
  const isShort = Math.max(before.length, after.length) <= LONGEST_SHOWN;
  const marked = isShort ? marks(words(before), words(after), (word) => word) : undefined;
  if (marked) return [prose(marked[0]), prose(marked[1])];
  const note = h(
    'p',
    { class: 'muted note' },
    `Too ${isShort ? 'different' : 'long'} to compare word by word.`,
  );
  return [textBlock(before), h('div', { class: 'passage' }, note, textBlock(after))];
}

function marks(
  before: string[],
  after: string[],
  draw: (token: string) => DomChild,
): Pair<DomChild[]> | undefined {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return undefined;
  const marked = (tag: 'del' | 'ins') => {
    const own = parts.filter(({ added, removed }) => (tag === 'ins' ? !removed : !added));
    const isChanged = own.map(({ added, removed }) => added || removed);
    return own.flatMap(({ value }, index) => {
      // A phrase reads better as one mark than as one for each word.
      const isInPhrase = value.join('') === ' ' && isChanged[index - 1] && isChanged[index + 1];
      return isChanged[index] || isInPhrase ? h(tag, {}, value.map(draw)) : value.map(draw);
    });
  };
  return [marked('del'), marked('ins')];
}
