// A prompt's text as the instructions that a person wrote: sentences, list items and code blocks.

export interface Instruction {
  text: string;
  /** Offsets in the whole text. Only white space lies between one instruction and the next. */
  start: number;
  end: number;
  /** The first and the last, from 1. */
  lines: [number, number];
  /** `markup` tells the model nothing by itself: a template's `{% if %}`, a rule of `---`, the quotes of a JSON string. */
  kind: 'sentence' | 'code' | 'markup';
}

type Span = Pick<Instruction, 'start' | 'end' | 'kind'>;

const CODE_BLOCK = /^[ \t]*(`{3,}|~{3,})[^`\n]*\n[^]*?^[ \t]*\1[`~]*[ \t]*$/;
const BLOCK_TAG = /\{%[^]*?%\}|\{#[^]*?#\}|\{\{!--[^]*?--\}\}|\{\{~?\s*(?:[#/!>^]|else\b|role\s)[^]*?\}\}/;
/** What surrounds a string in JSON or YAML. */
const QUOTING = /(?<=:[ \t]*)(?<!\\)"|(?<!\\)"(?=[ \t]*(?:[}\]]|,[ \t]*(?:"|$)|$))/;
/** No sentence ends within one of these. */
const UNBROKEN =
  /\{\{[^]*?\}\}|\$?\{[^{}\n]*\}|`[^`\n]+`|^[ \t]*(?:#+[ \t]*)?(?:\d+|[a-z])\.(?=[ \t])|\b(?:e\.g|i\.e|vs|Mrs?|Ms|Dr)\./gm;
/** Prose that an editor wrapped: a long line that ends no sentence, above one that starts no list item or key. */
const WRAPPED = /(?<=^[^\n#|]{60,}(?<![.!?:。>\s]))\n(?=[ \t]*(?![\w-]+:\s)\p{L})/gmu;

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/** With the name of a JSON or YAML file, the quotes and the `\n` of its strings are set apart too. */
export function splitInstructions(text: string, file = ''): Instruction[] {
  const patterns = [CODE_BLOCK, BLOCK_TAG, ...(/\.(json|ya?ml)$/i.test(file) ? [QUOTING, /(?:\\n)+/] : [])];
  const spans: Span[] = [];
  let from = 0;
  for (const match of text.matchAll(new RegExp(patterns.map(({ source }) => source).join('|'), 'gm'))) {
    const [start, end] = [match.index, match.index + match[0].length];
    spans.push(...sentencesIn(text, from, start), { start, end, kind: match[1] ? 'code' : 'markup' });
    from = end;
  }
  spans.push(...sentencesIn(text, from, text.length));

  let [line, counted] = [1, 0];
  const lineAt = (offset: number) => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return line;
  };
  return spans.flatMap(({ kind, ...span }): Instruction[] => {
    const padded = text.slice(span.start, span.end);
    const own = padded.trim();
    if (own === '') return [];
    const start = span.end - padded.trimStart().length;
    const end = start + own.length;
    const lines: Instruction['lines'] = [lineAt(start), lineAt(end)];
    return [{ text: own, start, end, lines, kind: /[\p{L}\p{N}]/u.test(own) ? kind : 'markup' }];
  });
}

function sentencesIn(text: string, from: number, to: number): Span[] {
  // Each replacement keeps the length, and so the offsets.
  const masked = text
    .slice(from, to)
    .replace(WRAPPED, ' ')
    .replace(UNBROKEN, (kept) => 'X'.repeat(kept.length));
  // Line by line, since the segmenter's time grows with the square of its text.
  return [...masked.matchAll(/.+/g)].flatMap((line) =>
    Array.from(SENTENCES.segment(line[0]), ({ index, segment }): Span => {
      const start = from + line.index + index;
      return { start, end: start + segment.length, kind: 'sentence' };
    }),
  );
}

/** The text without one of its instructions, and without the line if nothing else stood on it. */
export function withoutInstruction(text: string, { start, end }: Pick<Instruction, 'start' | 'end'>): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (!/^[ \t]*(\n|$)/.test(after)) return before + after.replace(/^[ \t]+/, '');
  const kept = before.replace(/[ \t]+$/, '');
  return kept + (/(^|\n)$/.test(kept) ? after.replace(/^[ \t]*\n?/, '') : after);
}
