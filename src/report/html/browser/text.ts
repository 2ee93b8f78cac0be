// Shows what users and models wrote.
import type { ToolCall } from '../../../core/model.ts';
import { readable } from '../../readable.ts';
import { clip } from '../../../core/text.ts';
import { type DomChild, fill, h } from './dom.ts';

/** Laying out megabytes of text stalls a browser, so the rest waits for a click. */
export const LONGEST_SHOWN = 20_000;

export function prose(content: DomChild[]): HTMLElement {
  return h('div', { class: 'text', dir: 'auto' }, content);
}

export function textBlock(text: string): HTMLElement {
  if (text.trim() === '') return h('div', { class: 'text muted' }, h('i', {}, 'Empty'));
  const click = () => {
    fill(block, text);
  };
  const block = prose([
    clip(text, LONGEST_SHOWN),
    text.length > LONGEST_SHOWN &&
      h('button', { click }, `Show all ${text.length.toLocaleString('en-US')} characters`),
  ]);
  return block;
}

export function field(label: string, value: unknown): DomChild {
  if (value === undefined) return undefined;
  return h('div', { class: 'field' }, h('div', { class: 'label' }, label), textBlock(readable(value)));
}

/** An answer with its tool calls, one a line. */
export function answerText({ output, toolCalls = [] }: { output: string; toolCalls?: ToolCall[] }): string {
  const calls = toolCalls.map((call) => `→ ${call.name}(${JSON.stringify(call.arguments)})`);
  return [output, ...calls].filter(Boolean).join('\n');
}
