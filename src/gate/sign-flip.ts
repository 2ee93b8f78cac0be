/**
 * The exact chance that these whole numbers would add up to as much or more, if each had taken its sign from a fair
 * coin. Where all are 1 or -1, this is the sign test: 3 to 0 gives 1 in 8.
 */
export function signFlipTest(values: readonly number[]): number {
  const sizes = values.map(Math.abs).filter((size) => size > 0);
  const positive = values.reduce((total, value) => total + Math.max(0, value), 0);
  // By total: the chance that the sizes which come up positive make it. The last holds all totals from `positive` up.
  const chances = new Float64Array(positive + 1);
  chances[0] = 1;
  for (const size of sizes) {
    for (let total = positive - 1; total >= 0; total--) {
      const half = (chances[total] ?? 0) / 2;
      const next = Math.min(positive, total + size);
      chances[total] = half;
      chances[next] = (chances[next] ?? 0) + half;
    }
  }
  return chances[positive] ?? 1;
}
