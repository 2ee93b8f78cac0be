// The comment, the job summary and report.md.
import { markdownTable } from 'markdown-table';
import type { Result } from '../core/result/result.ts';
import { clip } from '../core/text.ts';
import { MAX_ROWS, shorten, type Block, type Cases, type Cell, type Noted, type Room } from './blocks.ts';
import { describe } from './content/document.ts';
import type { Reader } from './content/view.ts';
import { fenceFor, html, inCell, inline } from './markdown-text.ts';
import { plain } from './plain.ts';
import { code, join, plainText, type Text } from './text.ts';

export interface MarkdownOptions extends Reader {
  /** In UTF-16 units, each of which takes at most three bytes. The default fits a comment on GitHub. */
  maxLength?: number;
}

/** The first that fits is used. With no rows, only the titles of folds are left. */
const ROOMS: Room[] = [
  { cases: 50, rows: MAX_ROWS, suites: 100, quote: 400 },
  { cases: 20, rows: 50, suites: 100, quote: 240 },
  { cases: 10, rows: 25, suites: 30, quote: 160 },
  { cases: 5, rows: 10, suites: 15, quote: 120 },
  { cases: 3, rows: 5, suites: 10, quote: 80 },
  { cases: 3, rows: 0, suites: 10, quote: 80 },
  { cases: 0, rows: 0, suites: 3, quote: 60 },
  { cases: 0, rows: 0, suites: 0, quote: 40 },
];

/** Cases go in a table while a row's texts are no longer than this together. */
const TABLE_ROW_LENGTH = 330;

export function renderMarkdown(result: Result, { maxLength = 64_000, ...reader }: MarkdownOptions): string {
  const blocks = describe(result, reader);
  for (const room of ROOMS) {
    const markdown = `${draw(shorten(blocks, room), room.quote)}\n`;
    if (markdown.length <= maxLength) return markdown;
  }
  return `${draw([...blocks.slice(0, 1), { kind: 'paragraph', text: 'The rest is in the full report.' }], 30)}\n`;
}

function draw(blocks: Block[], quote: number): string {
  return blocks.map((block) => drawBlock(block, quote)).join('\n\n');
}

function drawBlock(block: Block, quote: number): string {
  const line = (text: Text) => inline(text, quote);
  switch (block.kind) {
    case 'verdict':
      return `### ${inline(block.text, Math.min(quote, 80))}`;
    case 'heading':
      return `#### ${line(block.text)}`;
    case 'paragraph':
      return line(block.text);
    case 'footer':
      return `<sub>${line(block.text)}${block.url ? ` · [full report](<${encodeURI(block.url)}>)` : ''}</sub>`;
    case 'list':
      return block.items.map((item) => `- ${line(item)}`).join('\n');
    case 'diff': {
      const text = block.lines.map((row) => plain(clip(row, quote * 2))).join('\n');
      return `${fenceFor(text, 3)}diff\n${text}\n${fenceFor(text, 3)}`;
    }
    case 'table': {
      const drawCell = ({ text, isStrong }: Cell) => (isStrong ? `**${line(text)}**` : line(text));
      return grid([block.header.map(line), ...block.rows.map((row) => row.map(drawCell))], block.align);
    }
    case 'prompt': {
      const rows = block.rows.map((row) => [
        String(row.line ?? ''),
        join([row.mark, row.note], ' '),
        row.tokens ?? '',
        code(row.text),
      ]);
      return grid([['Line', '', 'Tokens', 'Text'], ...rows.map((row) => row.map(line))], 'rlrl');
    }
    case 'cases':
      return drawCases(block, quote);
    case 'fold':
      return `<details><summary>${html(block.title, quote)}</summary>\n\n${draw(block.blocks, quote)}\n\n</details>`;
    case 'suites':
      return draw(block.groups.flat(), quote);
  }
}

function grid(rows: string[][], align: string): string {
  const cells = rows.map((row) => row.map(inCell));
  return markdownTable(cells, { align: align.split(''), alignDelimiters: false });
}

function drawCases({ labels, entries }: Cases, quote: number): string {
  const drawValue = (value: Noted | undefined, gap: string) =>
    inline(value?.text ?? '', quote) + (value?.note ? `${gap}<sub>${inline(value.note, quote)}</sub>` : '');
  const titles = ['Case', ...labels];
  const lengthOf = (entry: Cases['entries'][number]) =>
    plainText(
      entry.map((it) => it?.text ?? ''),
      quote,
    ).length;
  if (entries.every((entry) => lengthOf(entry) <= TABLE_ROW_LENGTH)) {
    const rows = entries.map((entry) => entry.map((value) => drawValue(value, '<br>')));
    return grid([titles, ...rows], 'l'.repeat(titles.length));
  }
  const fields = (entry: Cases['entries'][number]) =>
    entry.flatMap((value, index) => (value ? [[titles[index] ?? '', drawValue(value, ' ')]] : []));
  return entries.map((entry) => grid(fields(entry), 'll')).join('\n\n');
}
