import { closest, distance } from 'fastest-levenshtein';

/** "1,200", whatever the machine's locale. */
export const numeral = (amount: number): string => amount.toLocaleString('en-US');

/** "1 case", "1,200 cases". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${numeral(amount)} ${amount === 1 ? one : many}`;
}

/** At most `length` UTF-16 units, ending in an ellipsis if cut, and never cut inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** A short, one-line quotation for a message. */
export function quote(text: string, length = 60): string {
  return JSON.stringify(clip(text, length));
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

/** The remedy for a name that is not among the known ones: the nearest, or else the list. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const nearest = closest(name.toLowerCase(), known);
  const isNear = distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 3);
  return isNear ? `Did you mean "${nearest}"?` : `Choose from: ${clip(known.join(', '), 600)}.`;
}

/** The length of the start that two texts have in common. */
export function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
