// What a judge finds when it compares the two sides' answers. This file also runs in the browser.
import type { CaseResult } from './result/case.ts';
import type { Preference } from './result/preference.ts';

export function hasOutcome({ head }: Pick<CaseResult, 'head'>, wanted: Preference['outcome']): boolean {
  return Object.values(head.preferences ?? {}).some(({ outcome }) => outcome === wanted);
}

/** The PR's reading of a pairwise metric. The base's is the rest of 1. */
export const READING_OF: Record<Preference['outcome'], number> = { win: 1, tie: 0.5, loss: 0 };

export type Choice = 'first' | 'second' | 'tie';

/** An answer wins only if the judge chose it in both orders, so a liking for one position gives ties. */
export function inBothOrders(withHeadFirst: Choice, withBaseFirst: Choice): Preference['outcome'] {
  if (withHeadFirst === 'first' && withBaseFirst === 'second') return 'win';
  return withHeadFirst === 'second' && withBaseFirst === 'first' ? 'loss' : 'tie';
}
