// What a case asks and what was sent for it. Both pages show these.
import type { CaseResult } from '../../../core/result/case.ts';
import type { RequestPart } from '../../../core/result/request.ts';
import {
  counterpartText,
  inputBesideAttachments,
  otherFields,
  partTitle,
} from '../../../core/shown-request.ts';
import { attachmentsField } from './attachments.ts';
import { difference } from './difference.ts';
import { badge, type DomChild, fold, h } from './dom.ts';
import { field, textBlock } from './text.ts';

export type AskedCase = Pick<
  CaseResult,
  'input' | 'conversation' | 'expected' | 'criterion' | 'fields' | 'attachments'
>;

export interface LabelledRequest {
  /** The side or candidate that sent it. */
  label: string;
  parts: RequestPart[];
}

/** The earlier turns, the input, what is expected and every other field. */
export function askedPanel(asked: AskedCase): HTMLElement {
  return h(
    'div',
    { class: 'asked' },
    field('Earlier turns', asked.conversation),
    field('Input', inputBesideAttachments(asked)),
    attachmentsField(asked.attachments),
    field('Expected', asked.expected),
    field('Criterion', asked.criterion),
    Object.entries(otherFields(asked)).map(([name, value]) => field(name, value)),
  );
}

/** The request once if all sent the same. Otherwise they stand side by side, each marked against the first. */
export function requestFold(requests: LabelledRequest[]): DomChild {
  const [first, second] = requests;
  if (!first) return undefined;
  const isSame = requests.every(({ parts }) => JSON.stringify(parts) === JSON.stringify(first.parts));
  if (isSame)
    return fold('more request', 'Request', () => partList(first.parts, ({ text }) => textBlock(text)));

  const column = (request: LabelledRequest) => {
    const marked = (part: RequestPart) => {
      const textIn = (other: LabelledRequest) => counterpartText(part, request.parts, other.parts) ?? '';
      if (request !== first) return difference(textIn(first), part.text)[1];
      if (!second || requests.length > 2) return textBlock(part.text);
      return difference(part.text, textIn(second))[0];
    };
    return h('article', { class: 'sent' }, h('h3', {}, request.label), partList(request.parts, marked));
  };
  return fold('more request', ['Requests', badge('plain', 'They differ')], () =>
    h('div', { class: 'answers' }, requests.map(column)),
  );
}

function partList(parts: RequestPart[], view: (part: RequestPart) => DomChild): HTMLElement[] {
  return parts.map((part) =>
    h('div', { class: 'field' }, h('div', { class: 'label' }, partTitle(part, parts)), view(part)),
  );
}
