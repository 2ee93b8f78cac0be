// Draws the blocks that the comment and the terminal are also drawn from.
import { clip } from '../../../core/text.ts';
import type { Block, Cell, PromptRow, Table } from '../../blocks.ts';
import type { Text } from '../../text.ts';
import { badge, type DomChild, fold, h } from './dom.ts';

const LONGEST_QUOTATION = 2000;
/** The page draws its own signs, which look the same on every system. */
const LEADING_EMOJI = /^\p{Emoji}(?<![#*\d])\ufe0f? ?/u;

export function inline(text: Text): DomChild[] {
  if (typeof text === 'string') return [text];
  return 'code' in text ? [h('code', {}, clip(text.code, LONGEST_QUOTATION))] : text.flatMap(inline);
}

export function withoutEmoji(text: Text): DomChild[] {
  const [first, ...rest] = inline(text).filter(Boolean);
  return [typeof first === 'string' ? first.replace(LEADING_EMOJI, '') : first, ...rest];
}

export function drawBlocks(blocks: Block[]): DomChild[] {
  return blocks.map((block) => {
    switch (block.kind) {
      case 'heading':
        return h('h3', {}, inline(block.text));
      case 'paragraph':
        return h('p', {}, inline(block.text));
      case 'footer':
        return h('p', { class: 'muted' }, inline(block.text));
      case 'list':
        return h(
          'ul',
          { class: 'points' },
          block.items.map((item) => h('li', {}, inline(item))),
        );
      case 'diff':
        return h('pre', { class: 'patch' }, block.lines.map(patchLine));
      case 'prompt':
        return h('ol', { class: 'marked-prompt' }, block.rows.map(promptRow));
      case 'table':
        return table(block);
      case 'fold':
        return fold('more', h('span', {}, inline(block.title)), () => drawBlocks(block.blocks));
      default:
        return undefined;
    }
  });
}

export function patchLine(line: string): HTMLElement {
  return h(line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span', {}, line);
}

function promptRow({ line, mark, tone, tokens, text, note }: PromptRow): HTMLElement {
  return h(
    'li',
    { class: tone ?? 'muted' },
    h('span', { class: 'muted' }, String(line ?? '')),
    h('span', { class: 'wording', dir: 'auto' }, text),
    tone &&
      h(
        'span',
        { class: 'remark muted' },
        h('b', {}, mark),
        ' ',
        inline(note ?? ''),
        ` · ${tokens ?? ''} tokens`,
      ),
  );
}

function table({ header, align, rows }: Table): HTMLElement {
  const side = (column: number) => (align[column] === 'r' ? 'figure' : '');
  const titles = header.map((text, column) => h('th', { class: side(column), scope: 'col' }, inline(text)));
  const row = (cells: Cell[]) =>
    h(
      'tr',
      {},
      cells.map((cell, column) =>
        h('td', { class: side(column), 'data-title': titles[column]?.textContent }, cellContent(cell)),
      ),
    );
  return h(
    'div',
    { class: 'table', tabindex: 0 },
    h('table', {}, h('thead', {}, h('tr', {}, titles)), h('tbody', {}, rows.map(row))),
  );
}

function cellContent({ text, tone, isStrong }: Cell): DomChild | DomChild[] {
  if (tone && typeof text === 'string' && LEADING_EMOJI.test(text))
    return badge(tone, text.replace(LEADING_EMOJI, '') || (tone === 'good' ? 'pass' : 'fail'));
  return isStrong ? h('b', { class: tone }, inline(text)) : inline(text);
}
