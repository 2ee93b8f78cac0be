// A line that only one side sent, such as "Be brief", would let a reader match the answers to the sides.
import type { RequestPart } from '../../core/result/request.ts';
import { counterpartText } from '../../core/shown-request.ts';

const WITHHELD = '[…] (differs between the answers)';

/** The lines that every request has. It does not depend on their order. Undefined unless all are known. */
export function blindRequest(requests: (RequestPart[] | undefined)[]): RequestPart[] | undefined {
  if (!requests.every((parts) => parts !== undefined)) return undefined;
  const [first = [], ...others] = requests.toSorted((a, b) =>
    JSON.stringify(a) < JSON.stringify(b) ? -1 : 1,
  );
  return first.flatMap((part) => {
    const texts = others.map((parts) => counterpartText(part, first, parts));
    return texts.every((text) => text !== undefined) ? { ...part, text: sharedText(part.text, texts) } : [];
  });
}

function sharedText(text: string, others: string[]): string {
  if (others.every((other) => other === text)) return text;
  const lines = others.map((other) => new Set(other.split('\n')));
  const shared = text.split('\n').filter((line) => lines.every((own) => own.has(line)));
  return [shared.join('\n').trim(), WITHHELD].filter(Boolean).join('\n');
}
