import type { Classification } from '../../core/result/result.ts';
import type { SideName } from '../../gate/contract.ts';
import type { MeasuredCase } from './measured.ts';

interface LabelCounts {
  /** By label. With `repeat`, each sample counts as its share of a case. */
  expected: Map<string, number>;
  found: Map<string, number>;
  right: Map<string, number>;
  /** By the JSON of the expected and the found label. */
  confusions: Map<string, number>;
}

const NO_LABEL = '(no label)';

function tally(check: string, cases: MeasuredCase[], side: SideName): LabelCounts {
  const sums: LabelCounts = {
    expected: new Map(),
    found: new Map(),
    right: new Map(),
    confusions: new Map(),
  };
  for (const samples of cases.map((each) => each[side])) {
    const add = (map: Map<string, number>, keys: string[]) => {
      for (const key of keys) map.set(key, (map.get(key) ?? 0) + 1 / samples.length);
    };
    for (const { expected, found } of samples.flatMap(({ labels }) => labels?.[check] ?? [])) {
      // An answer that hedges with a wrong label beside the right one gets credit for neither.
      const right = found.every((label) => expected.includes(label)) ? found : [];
      add(sums.expected, expected);
      add(sums.found, found);
      add(sums.right, right);
      if (right.length !== expected.length)
        add(sums.confusions, [JSON.stringify([expected.join(' + '), found.join(' + ') || NO_LABEL])]);
    }
  }
  return sums;
}

/** Precision and recall for each label, and the confusions. Undefined for a check that gives no labels. */
export function classificationOf(check: string, cases: MeasuredCase[]): Classification | undefined {
  if (!cases.some(({ head }) => head[0]?.labels?.[check])) return undefined;
  const [base, head] = [tally(check, cases, 'base'), tally(check, cases, 'head')];
  const share = (sums: LabelCounts, of: 'expected' | 'found', label: string) => {
    const total = sums[of].get(label);
    return total ? (sums.right.get(label) ?? 0) / total : null;
  };
  const tidy = (amount = 0) => Number(amount.toFixed(2));
  const labels = [...new Set([...head.expected.keys(), ...head.found.keys()])].sort().map((label) => ({
    label,
    cases: tidy(head.expected.get(label)),
    precision: { base: share(base, 'found', label), head: share(head, 'found', label) },
    recall: { base: share(base, 'expected', label), head: share(head, 'expected', label) },
  }));
  const confusions = [...head.confusions].map(([key, amount]) => {
    const [expected, found] = JSON.parse(key) as [string, string];
    return {
      expected,
      found,
      base: base.expected.size > 0 ? tidy(base.confusions.get(key)) : null,
      head: tidy(amount),
    };
  });
  const added = (confusion: (typeof confusions)[number]) => confusion.head - (confusion.base ?? 0);
  return { check, labels, confusions: confusions.sort((a, b) => added(b) - added(a)) };
}
