// A line of a report, before it takes the form of Markdown or of terminal output.
import { clip, numeral } from '../core/text.ts';
import { plain } from './plain.ts';

/** A name or a quotation, which is set apart from the words around it. */
export interface Code {
  code: string;
}

/** No string is trusted, ours included: each renderer makes all of them harmless. */
export type Text = string | Code | readonly Text[];

export function code(text: string): Code {
  return { code: text };
}

/** A template whose values may be any `Text`. */
export function t(strings: TemplateStringsArray, ...values: Text[]): Text {
  return strings.flatMap((string, index) => [string, values[index] ?? '']);
}

/** Leaves out the parts that are absent. */
export function join(parts: readonly (Text | false | undefined)[], separator: string): Text {
  return parts
    .filter((part): part is Text => Boolean(part))
    .flatMap((part, index) => (index ? [separator, part] : [part]));
}

/** "a, b and c", or "a, b, c and 4 more". */
export function names(items: readonly string[], most = 3): Text {
  const shown: Text[] = items.slice(0, items.length > most + 1 ? most : undefined).map(code);
  const rest = items.length - shown.length;
  const last = rest ? `${numeral(rest)} more` : shown.pop();
  return join([shown.length > 0 && join(shown, ', '), last], ' and ');
}

/** Keeps the start and the end, where an answer's conclusion is. */
function abridge(text: string, length: number): string {
  if (text.length <= length) return text;
  const end = Math.floor(length / 3);
  return clip(text, length - end) + text.slice(text.length - end).replace(/^[\udc00-\udfff]/, '');
}

function flatten(text: Text): (string | Code)[] {
  if (typeof text === 'string' || 'code' in text) return [text];
  return text.flatMap(flatten);
}

/** Sentences such as a cause and its remedy get this many times the room of a quotation. */
const PROSE_ROOM = 4;

/** The text's parts, each free of line breaks and controls, with no quotation longer than about `length`. */
export function spans(text: Text, length: number): (string | Code)[] {
  const parts: (string | Code)[] = [];
  for (const part of flatten(text)) {
    const last = parts.at(-1);
    if (typeof part !== 'string') parts.push(code(quotation(part.code, length)));
    else if (typeof last === 'string') parts[parts.length - 1] = last + prose(part, length);
    else parts.push(prose(part, length));
  }
  return parts;
}

function prose(text: string, length: number): string {
  return plain(clip(text, length * PROSE_ROOM).replace(/[ \t\r\n]+/g, ' '));
}

function quotation(text: string, length: number): string {
  const line = plain(abridge(text, length))
    .replaceAll('\t', ' ')
    .replace(/\n+/g, (breaks) => ` ${'↵'.repeat(breaks.length)} `);
  return line.trim() === '' ? JSON.stringify(line) : line;
}

/** One line with no styling. */
export function plainText(text: Text, length = 80): string {
  const parts = spans(text, length).map((part) => (typeof part === 'string' ? part : part.code));
  return plain(parts.join(''));
}
