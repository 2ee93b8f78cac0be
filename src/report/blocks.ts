// What a report says, apart from how it looks. The comment and the terminal are both drawn from this.
import { count } from '../core/text.ts';
import type { Text } from './text.ts';

export type Tone = 'good' | 'bad' | 'warning';

export interface Cell {
  text: Text;
  isStrong?: boolean;
  tone?: Tone;
}

export interface Table {
  kind: 'table';
  header: Text[];
  /** One letter for each column: `l` or `r`. */
  align: string;
  rows: Cell[][];
  /** How many rows there are in all. Absent on a table that is the verdict's evidence, which is cut last. */
  total?: number;
}

/** A text with a remark in small print. */
export interface Noted {
  text: Text;
  note?: Text | undefined;
}

/** One entry for each case: a table where the texts are short, and else one under the other. */
export interface Cases {
  kind: 'cases';
  labels: string[];
  /** A title, and then one value for each label. */
  entries: [Noted, ...(Noted | undefined)[]][];
  total: number;
}

/** A sentence of a prompt. One that is no instruction has only its line and its text. */
export interface PromptRow {
  line?: number;
  text: string;
  mark?: string;
  tone?: Tone;
  tokens?: string;
  note?: Text;
}

export type Block =
  | { kind: 'verdict' | 'heading'; text: Text; tone?: Tone }
  | { kind: 'paragraph'; text: Text }
  | { kind: 'footer'; text: Text; url?: string }
  | { kind: 'list'; items: Text[]; total: number }
  | { kind: 'diff'; lines: string[]; total: number }
  /** It is the whole of what its report says, so it is never shortened. */
  | { kind: 'prompt'; rows: PromptRow[] }
  | Table
  | Cases
  /** A terminal, where nothing can be unfolded, shows a key fold whole and only the title of any other. */
  | { kind: 'fold'; title: Text; blocks: Block[]; isKey?: boolean }
  /** One group of blocks for each suite, the most important first. */
  | { kind: 'suites'; groups: Block[][]; total: number };

/** No report shows more rows than this in one place, so no more are described. */
export const MAX_ROWS = 100;

export const paragraph = (text: Text): Block => ({ kind: 'paragraph', text });
export const heading = (text: Text): Block => ({ kind: 'heading', text });
export const cell = (text: Text): Cell => ({ text });

// The builders below give no block where there is nothing to show.

export function list(items: Text[]): Block[] {
  return items.length ? [{ kind: 'list', items: items.slice(0, MAX_ROWS), total: items.length }] : [];
}

export function table<T>(header: Text[], align: string, items: T[], row: (item: T) => Text[]): Block[] {
  const rows = items.slice(0, MAX_ROWS).map((item) => row(item).map(cell));
  return rows.length ? [{ kind: 'table', header, align, rows, total: items.length }] : [];
}

export function fold(title: Text, blocks: Block[]): Block[] {
  return blocks.length ? [{ kind: 'fold', title, blocks }] : [];
}

export function keyFold(title: Text, blocks: Block[]): Block[] {
  return blocks.length ? [{ kind: 'fold', title, blocks, isKey: true }] : [];
}

/** How much of a report there is room for. */
export interface Room {
  cases: number;
  /** Of a table, a list or a diff. */
  rows: number;
  suites: number;
  /** The length of one quotation. */
  quote: number;
}

/** The blocks without what there is no room for, and with a count of that in its place. */
export function shorten(blocks: Block[], room: Room): Block[] {
  return blocks.flatMap((block): Block[] => {
    const cut = <T>(all: T[], most: number, total: number, noun: string, keep: (kept: T[]) => Block[]) => {
      const kept = all.slice(0, most);
      const rest = total - kept.length;
      const note = paragraph(`${count(rest, kept.length ? `more ${noun}` : noun)} not shown here.`);
      return [...(kept.length ? keep(kept) : []), ...(rest > 0 ? [note] : [])];
    };
    switch (block.kind) {
      case 'list':
        return cut(block.items, Math.max(room.rows, 3), block.total, 'item', (items) => [
          { ...block, items },
        ]);
      case 'diff':
        return cut(block.lines, room.rows * 2, block.total, 'line', (lines) => [{ ...block, lines }]);
      case 'cases':
        return cut(block.entries, room.cases, block.total, 'case', (entries) => [{ ...block, entries }]);
      case 'table': {
        const most = block.total === undefined ? Math.max(room.rows, 20) : room.rows;
        return cut(block.rows, most, block.total ?? block.rows.length, 'row', (rows) => [{ ...block, rows }]);
      }
      case 'fold':
        return [
          room.rows
            ? { ...block, blocks: shorten(block.blocks, room) }
            : paragraph([block.title, ' (not shown here)']),
        ];
      case 'suites':
        return cut(block.groups, room.suites, block.total, 'suite', (groups) => shorten(groups.flat(), room));
      default:
        return [block];
    }
  });
}
