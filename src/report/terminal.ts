// The report as terminal output: what the comment shows unfolded, its key folds, and the titles of the others.
import { styleText } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Result } from '../core/result/result.ts';
import { clip } from '../core/text.ts';
import {
  cell,
  shorten,
  type Block,
  type Cases,
  type Noted,
  type PromptRow,
  type Table,
  type Tone,
} from './blocks.ts';
import { describe } from './content/document.ts';
import type { Reader } from './content/view.ts';
import { plain, withoutCommands } from './plain.ts';
import { plainText, spans, type Text } from './text.ts';

export interface TerminalOptions {
  color: boolean;
  columns: number;
  /** By default `cli`. */
  host?: Reader['host'];
}

type Style = 'bold' | 'dim' | 'cyan' | 'green' | 'red' | 'yellow';

const ROOM = { cases: 6, rows: 12, suites: 50, quote: 200 };
const COLORS: Record<Tone, Style> = { good: 'green', bad: 'red', warning: 'yellow' };
const GAP = '  ';

export function renderTerminal(result: Result, options: TerminalOptions): string {
  const blocks = shorten(describe(result, { host: options.host ?? 'cli' }), ROOM);
  // The end is what stays on the screen, so a long report gives its verdict there too.
  const closing = blocks.length > 4 ? blocks.slice(0, 1) : [];
  return withoutCommands(`${new TerminalWriter(options).draw([...blocks, ...closing])}\n`);
}

class TerminalWriter {
  private readonly options: TerminalOptions;

  constructor(options: TerminalOptions) {
    this.options = options;
  }

  draw(blocks: Block[]): string {
    const isClosed = (block: Block | undefined) => block?.kind === 'fold' && !block.isKey;
    const gap = (index: number) => (isClosed(blocks[index - 1]) && isClosed(blocks[index]) ? '\n' : '\n\n');
    return blocks.map((block, index) => (index ? gap(index) : '') + this.block(block)).join('');
  }

  private block(block: Block): string {
    switch (block.kind) {
      case 'verdict':
      case 'heading':
        return this.wrap(this.paint(plainText(block.text), 'bold', block.tone && COLORS[block.tone]));
      case 'paragraph':
        return this.wrap(this.line(block.text));
      case 'footer':
        return this.wrap(this.paint(plainText(block.text, ROOM.quote), 'dim'));
      case 'list':
        return block.items.map((item) => this.wrap(this.line(item), '- ')).join('\n');
      case 'diff':
        return block.lines.map((row) => this.diffLine(row)).join('\n');
      case 'table':
        return this.table(block);
      case 'prompt':
        return this.prompt(block.rows);
      case 'cases':
        return this.cases(block);
      case 'fold':
        if (!block.isKey)
          return this.wrap(this.paint(`${plainText(block.title)} · see the report`, 'dim'), '▸ ');
        return `${this.wrap(this.paint(plainText(block.title), 'bold'))}\n${this.draw(block.blocks)}`;
      case 'suites':
        return this.draw(block.groups.flat());
    }
  }

  private paint(text: string, ...styles: (Style | false | undefined)[]): string {
    if (!this.options.color) return text;
    const apply = (inner: string, style: Style) => styleText(style, inner, { validateStream: false });
    return styles.filter((style) => typeof style === 'string').reduce(apply, text);
  }

  private line(text: Text): string {
    return spans(text, ROOM.quote)
      .map((span) => (typeof span === 'string' ? span : this.paint(span.code, 'cyan')))
      .join('');
  }

  /** Later lines are indented to the end of `lead`. */
  private wrap(text: string, lead = ''): string {
    const indent = stringWidth(lead);
    const lines = wrapAnsi(text, Math.max(20, this.options.columns - indent));
    return lead + lines.replaceAll('\n', `\n${' '.repeat(indent)}`);
  }

  private diffLine(row: string): string {
    const text = plain(clip(row, ROOM.quote * 2));
    return GAP + this.paint(text, row.startsWith('+') && 'green', row.startsWith('-') && 'red');
  }

  private prompt(rows: PromptRow[]): string {
    const all: PromptRow[] = [{ text: '', tokens: 'Tokens' }, ...rows];
    const widest = (of: (row: PromptRow) => string | number | undefined) =>
      Math.max(...all.map((row) => String(of(row) ?? '').length));
    const widths = {
      line: widest(({ line }) => line),
      mark: widest(({ mark }) => mark),
      tokens: widest(({ tokens }) => tokens),
    };
    const drawRow = ({ line, mark = '', tone, tokens = '', text, note }: PromptRow) => {
      const gutter = [
        this.paint(String(line ?? '').padStart(widths.line), 'dim'),
        this.paint(mark.padEnd(widths.mark), tone && COLORS[tone]),
        this.paint(tokens.padStart(widths.tokens), 'dim'),
      ];
      const remark = note ? this.paint(` · ${plainText(note)}`, 'dim') : '';
      return this.wrap(this.paint(plain(text), !mark && 'dim') + remark, gutter.join(GAP) + GAP).trimEnd();
    };
    return all.map(drawRow).join('\n');
  }

  /** Columns that do not fit go on in a further table, which repeats the first. */
  private table({ header, align, rows }: Table): string {
    const columns = header.map((title, index) => {
      const cells = [cell(title), ...rows.map((row) => row[index] ?? cell(''))];
      const texts = cells.map(({ text }) => plainText(text, 48));
      const width = Math.max(...texts.map((text) => stringWidth(text)));
      const lines = cells.map(({ isStrong, tone }, row) => {
        const text = texts[row] ?? '';
        const padding = ' '.repeat(width - stringWidth(text));
        const painted = this.paint(text, row === 0 && 'dim', isStrong && 'bold', tone && COLORS[tone]);
        return GAP + (align[index] === 'r' ? padding + painted : painted + padding);
      });
      return { width: width + GAP.length, lines };
    });
    const parts = [columns.slice(0, 2)];
    for (const column of columns.slice(2)) {
      const part = parts.at(-1) ?? [];
      const used = part.reduce((sum, { width }) => sum + width, 0);
      if (used + column.width <= this.options.columns) part.push(column);
      else parts.push([...columns.slice(0, 1), column]);
    }
    const drawRow = (part: typeof columns, row: number) => part.map(({ lines }) => lines[row]).join('');
    const drawPart = (part: typeof columns) =>
      [header, ...rows].map((_, row) => drawRow(part, row).trimEnd());
    return parts.map((part) => drawPart(part).join('\n')).join('\n\n');
  }

  private cases({ labels, entries }: Cases): string {
    const width = Math.max(...labels.map((label) => label.length));
    const remark = ({ note }: Noted) => (note ? this.paint(` · ${plainText(note)}`, 'dim') : '');
    const drawEntry = ([title, ...values]: Cases['entries'][number]) => [
      this.wrap(this.line(title.text) + remark(title), GAP),
      ...values.flatMap((value, index) => {
        const lead = GAP + GAP + this.paint((labels[index] ?? '').padEnd(width), 'dim') + GAP;
        return value ? [this.wrap(plainText(value.text, ROOM.quote) + remark(value), lead)] : [];
      }),
    ];
    return entries.flatMap(drawEntry).join('\n');
  }
}
