// Keeps a suite's requests in little room. The cases of one prompt share one entry, in which their fields are named,
// and a passage that several entries hold is kept once.
import type { CaseResult } from '../../core/result/case.ts';
import type { PackedRequest, RequestPart, TextPiece } from '../../core/result/request.ts';
import { fieldTexts, type RequestTable } from '../../core/shown-request.ts';
import { redactAll } from '../../platform/secrets.ts';

type Fields = ReadonlyMap<string, string>;
type TextOrField = string | { field: string };
type OpenRequest = RequestPart<TextOrField[]>[];

/** A shorter value would be found all over a prompt by chance. */
const MIN_FIELD_LENGTH = 4;
/** How many of the latest entries a request is tried against before it is taken apart. */
const MAX_RECENT = 8;
/** After a line, with the empty lines below it, or after a sentence. */
const PASSAGE_END = /(?<=\n)(?=[^\n])|(?<=[.?!] |。)/;

export class RequestPacker {
  readonly #requests: PackedRequest[] = [];
  readonly #passages: string[] = [];
  readonly #requestIndexes = new Map<string, number>();
  readonly #passageIndexes = new Map<string, number>();
  #recent: { index: number; request: OpenRequest }[] = [];
  #latestPair: CaseResult['request'];

  get table(): RequestTable {
    return this.#requests.length > 0 ? { requests: this.#requests, passages: this.#passages } : {};
  }

  /** Takes in both sides' requests, and returns what the case keeps of them. */
  add(
    asked: Pick<CaseResult, 'input' | 'fields'>,
    sides: Record<'base' | 'head', RequestPart[]>,
  ): CaseResult['request'] {
    const fields = fieldTexts(asked);
    const [base, head] = [this.#indexOf(sides.base, fields), this.#indexOf(sides.head, fields)];
    if (base === undefined && head === undefined) return undefined;
    // Most cases have the same pair, and so share one object.
    if (this.#latestPair?.base !== base || this.#latestPair?.head !== head) this.#latestPair = { base, head };
    return this.#latestPair;
  }

  #indexOf(parts: RequestPart[], fields: Fields): number | undefined {
    if (parts.length === 0) return undefined;
    const known = this.#recent.find(({ request }) => fits(request, parts, fields));
    if (known) return known.index;

    // Redaction would not find a secret once it is cut in two.
    const request = redactAll(parts).map((part) => ({ ...part, text: withFieldsNamed(part.text, fields) }));
    const packed = request.map((part) => ({
      ...part,
      text: part.text.flatMap((each) => this.#pieces(each)),
    }));
    const key = JSON.stringify(packed);
    const index = this.#requestIndexes.get(key) ?? this.#requests.push(packed) - 1;
    this.#requestIndexes.set(key, index);
    this.#recent = [{ index, request }, ...this.#recent.slice(0, MAX_RECENT - 1)];
    return index;
  }

  #pieces(text: TextOrField): TextPiece[] {
    if (typeof text !== 'string') return [text];
    const runs: [number, number][] = [];
    for (const passage of text.split(PASSAGE_END)) {
      const run = runs.at(-1);
      const index = run && this.#passages[run[1] + 1] === passage ? run[1] + 1 : this.#passageIndex(passage);
      if (run?.[1] === index - 1) run[1] = index;
      else runs.push([index, index]);
    }
    return runs;
  }

  #passageIndex(passage: string): number {
    const index = this.#passageIndexes.get(passage) ?? this.#passages.push(passage) - 1;
    this.#passageIndexes.set(passage, index);
    return index;
  }
}

/** Whether this case's fields turn the entry into this request. */
function fits(entry: OpenRequest, parts: RequestPart[], fields: Fields): boolean {
  const filled = (text: TextOrField[]) =>
    text.map((each) => (typeof each === 'string' ? each : (fields.get(each.field) ?? ''))).join('');
  return (
    entry.length === parts.length &&
    entry.every(({ label, call, text }, index) => {
      const part = parts[index];
      return part?.label === label && part.call === call && part.text === filled(text);
    })
  );
}

/** The longest values go first, since one may hold another. */
function withFieldsNamed(text: string, fields: Fields): TextOrField[] {
  const values = [...fields].filter(([, value]) => value.length >= MIN_FIELD_LENGTH);
  let pieces: TextOrField[] = [text];
  for (const [field, value] of values.sort(([, a], [, b]) => b.length - a.length)) {
    pieces = pieces.flatMap((piece) =>
      typeof piece === 'string'
        ? piece.split(value).flatMap((rest, index): TextOrField[] => (index > 0 ? [{ field }, rest] : [rest]))
        : [piece],
    );
  }
  return pieces.filter((piece) => piece !== '');
}
