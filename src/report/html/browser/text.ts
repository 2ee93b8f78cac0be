// Shows what users and models wrote.
import { answerText } from '../../../core/call-text.ts';
import type { ToolCall } from '../../../core/request.ts';
import { clip, numeral } from '../../../core/text.ts';
import { readable } from '../../readable.ts';
import { type DomChild, fill, h } from './dom.ts';

/** Laying out megabytes of text stalls a browser, so the rest waits for a click. */
export const LONGEST_SHOWN = 20_000;

const LONG_FIELD = 160;

export function prose(content: DomChild[]): HTMLElement {
  return h('div', { class: 'text', dir: 'auto' }, content);
}

export function textBlock(text: string): HTMLElement {
  if (text.trim() === '') return h('div', { class: 'text muted' }, h('i', {}, 'Empty'));
  if (text.length <= LONGEST_SHOWN) return prose([text]);
  const click = () => {
    fill(passage, prose([text]));
  };
  // Outside the text, so that our words do not take its direction.
  const button = h('button', { click }, `Show all ${numeral(text.length)} characters`);
  const passage = h('div', { class: 'passage' }, prose([clip(text, LONGEST_SHOWN)]), button);
  return passage;
}

export function field(label: string, value: unknown): DomChild {
  if (value === undefined) return undefined;
  const text = readable(value);
  const isLong = text.length > LONG_FIELD || text.includes('\n');
  return h(
    'div',
    { class: isLong ? 'field long' : 'field' },
    h('div', { class: 'label' }, label),
    textBlock(text),
  );
}

/** Tool calls, one a line, in pieces of which each quoted value is one. */
export function callTokens(toolCalls: Pick<ToolCall, 'name' | 'arguments'>[]): string[] {
  const text = clip(answerText({ output: '', toolCalls }), LONGEST_SHOWN);
  return text.match(/"(?:[^"\\\n]|\\.)*"|[\p{L}\p{N}_.]+|[^]/gu) ?? [];
}

/** A quoted value keeps its own direction, and moves nothing around it. */
export const isolated = (token: string): DomChild => (token.startsWith('"') ? h('bdi', {}, token) : token);

/** Calls read from left to right, whatever the language of the answer beside them. */
export function callBlock(content: DomChild[]): HTMLElement {
  return h('div', { class: 'text calls', dir: 'ltr' }, content);
}

/** An answer's words, with its tool calls set apart below them. */
export function answerView({
  output,
  toolCalls = [],
}: {
  output: string;
  toolCalls?: ToolCall[];
}): DomChild[] {
  if (toolCalls.length === 0) return [textBlock(output)];
  return [output !== '' && textBlock(output), callBlock(callTokens(toolCalls).map(isolated))];
}
