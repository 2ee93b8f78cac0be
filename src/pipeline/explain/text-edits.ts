// The difference between two texts as edits of one instruction each, any of which can be taken back alone.
import { diffArrays } from 'diff';
import { splitInstructions, type Instruction } from '../../core/instructions.ts';
import type { Cause } from '../../core/result/cause.ts';
import { sharedLength } from '../../core/text.ts';

/** The share of their words that two instructions must have in common for one to be a rewording of the other. */
const ALIKE = 0.5;
/** Past this many added and removed instructions, the text was rewritten, and no edit is worth naming. */
const MAX_DIFFERENCES = 400;

export type TextEdit = Pick<Cause, 'change' | 'text' | 'was' | 'lines'>;

export interface TextEdits {
  edits: TextEdit[];
  /** The PR's text with these taken back. With all of them it is the base's. */
  revert: (reverted: ReadonlySet<TextEdit>) => string;
}

interface Piece extends Instruction {
  index: number;
  /** The white space on each side. */
  before: string;
  after: string;
}

/** One place in the order of both texts. */
interface Slot {
  base?: Piece;
  head?: Piece;
  edit?: TextEdit;
}

export function textEdits(base: string, head: string, file?: string): TextEdits {
  const slots = base === head ? undefined : align(piecesOf(base, file), piecesOf(head, file));
  if (!slots) return { edits: [], revert: () => head };
  const edits = markEdits(slots, head.trimEnd().split('\n').length);
  const respaced = assemble(slots, new Set(edits), false);
  const line = respaced.slice(0, sharedLength(base, respaced)).split('\n').length;
  const spacing: TextEdit = { change: 'spaced', text: '', lines: headLineNear(slots, line) };
  return {
    edits: respaced === base ? edits : [...edits, spacing],
    revert: (reverted) => assemble(slots, reverted, reverted.has(spacing)),
  };
}

/** With an empty piece at each end, so that all white space lies between two pieces. */
function piecesOf(text: string, file: string | undefined): Piece[] {
  const edge = (at: number): Instruction => ({ text: '', start: at, end: at, lines: [0, 0], kind: 'markup' });
  // In a quoted string, `\n` is white space too.
  const instructions = splitInstructions(text, file).filter((each) => !/^(\\n)+$/.test(each.text));
  const all = [edge(0), ...instructions, edge(text.length)];
  return all.map((each, index) => ({
    ...each,
    index,
    before: text.slice(all[index - 1]?.end ?? 0, each.start),
    after: text.slice(each.end, all[index + 1]?.start ?? each.end),
  }));
}

const unspaced = ({ text }: Piece) => text.replace(/\s+/g, ' ');

function align(base: Piece[], head: Piece[]): Slot[] | undefined {
  const inner = (pieces: Piece[]) => pieces.slice(1, -1).map(unspaced);
  const changes = diffArrays(inner(base), inner(head), { maxEditLength: MAX_DIFFERENCES });
  if (!changes) return undefined;
  const stays = (piece: Piece, others: Piece[]) =>
    others.some((other) => unspaced(other) === unspaced(piece));
  const slots: Slot[] = [];
  let [baseAt, headAt, baseFrom, headFrom] = [0, 0, 0, 0];
  for (const { added, removed, count } of [{ count: 1 }, ...changes, { count: 1 }] as typeof changes) {
    if (!added && !removed) {
      const [gone, come] = [base.slice(baseFrom, baseAt), head.slice(headFrom, headAt)];
      const mayPair = (old: Piece, now: Piece) =>
        old.kind === 'markup' || !(stays(old, head) || stays(now, base));
      slots.push(...pairUp(gone, come, mayPair));
      for (let at = 0; at < count; at++) slots.push({ base: base[baseAt + at], head: head[headAt + at] });
      [baseFrom, headFrom] = [baseAt + count, headAt + count];
    }
    if (!added) baseAt += count;
    if (!removed) headAt += count;
  }
  return slots;
}

/** Pairs the two that are most alike, and then those on each side of them. */
function pairUp(gone: Piece[], come: Piece[], mayPair: (old: Piece, now: Piece) => boolean): Slot[] {
  let best: { likeness: number; old: number; now: number } | undefined;
  for (const [old, base] of gone.entries()) {
    for (const [now, head] of come.entries()) {
      const likeness = likenessOf(base.text, head.text);
      if (likeness >= ALIKE && likeness > (best?.likeness ?? 0) && mayPair(base, head))
        best = { likeness, old, now };
    }
  }
  if (!best) return [...gone.map((base) => ({ base })), ...come.map((head) => ({ head }))];
  const { old, now } = best;
  return [
    ...pairUp(gone.slice(0, old), come.slice(0, now), mayPair),
    { base: gone[old], head: come[now] },
    ...pairUp(gone.slice(old + 1), come.slice(now + 1), mayPair),
  ];
}

/** In a script that is written with no spaces, each character counts as a word. */
export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu) ?? [];

function likenessOf(one: string, other: string): number {
  const [first, second] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  const share = (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
  // The same key with another value, as in front matter.
  const key = /^[\w-]+:/.exec(one)?.[0];
  return key !== undefined && other.startsWith(key) ? Math.max(share, ALIKE) : share;
}

function markEdits(slots: Slot[], lastLine: number): TextEdit[] {
  for (const [at, slot] of slots.entries()) {
    const { base, head } = slot;
    if (base && head) {
      if (unspaced(base) !== unspaced(head))
        slot.edit = { change: 'changed', text: head.text, was: base.text, lines: head.lines };
    } else if (head) {
      const source = slots.find(
        (other) => !other.head && other.edit?.change !== 'moved' && other.base?.text === head.text,
      );
      slot.edit = { change: source ? 'moved' : 'added', text: head.text, lines: head.lines };
      if (source) source.edit = slot.edit;
    } else if (base) {
      const line = lineInPlaceOf(slots, at) ?? lastLine;
      slot.edit ??= { change: 'removed', text: base.text, lines: [line, line] };
    }
  }
  return [...new Set(slots.flatMap(({ edit }) => edit ?? []))];
}

/** The rest of its own line, if the PR keeps any, and otherwise the next line with text. */
function lineInPlaceOf(slots: Slot[], at: number): number | undefined {
  const previous = slots.slice(0, at).findLast(({ head }) => head);
  if (previous?.base?.lines[1] === slots[at]?.base?.lines[0]) return previous?.head?.lines[1];
  return slots.slice(at).find(({ head }) => head?.text)?.head?.lines[0];
}

function headLineNear(slots: Slot[], baseLine: number): [number, number] {
  const slot = slots.findLast(({ base, head }) => head?.text && base && base.lines[0] <= baseLine);
  return slot?.head?.lines ?? [1, 1];
}

function assemble(slots: Slot[], reverted: ReadonlySet<TextEdit>, isBaseSpacing: boolean): string {
  let text = '';
  let previous: Slot | undefined;
  for (const slot of slots) {
    const piece = (slot.edit ? reverted.has(slot.edit) : isBaseSpacing) ? slot.base : slot.head;
    if (!piece) continue;
    text += (previous ? gapBetween(previous, slot, isBaseSpacing) : '') + piece.text;
    previous = slot;
  }
  return text;
}

/** As a side has it on which the two are neighbours. */
function gapBetween(first: Slot, second: Slot, isBaseSpacing: boolean): string {
  for (const side of isBaseSpacing ? (['base', 'head'] as const) : (['head', 'base'] as const)) {
    const [one, next] = [first[side], second[side]];
    if (one && next?.index === one.index + 1) return one.after;
  }
  const [one, next] = [first.head ?? first.base, second.head ?? second.base] as [Piece, Piece];
  if (one.text === '') return one.after;
  if (next.text === '' || /\n|\\n/.test(next.before)) return next.before;
  return one.after || (one.kind === 'markup' || next.kind === 'markup' ? '' : ' ');
}
