/** The normal curve has 95% of its area within this many standard deviations. */
export const Z95 = 1.959964;

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** The sum of the squared distances from the mean. */
export function scatter(values: readonly number[]): number {
  const centre = mean(values);
  return values.reduce((total, value) => total + (value - centre) ** 2, 0);
}

/** 0 for fewer than two values. */
export function variance(values: readonly number[]): number {
  return values.length < 2 ? 0 : scatter(values) / (values.length - 1);
}

export function varies(values: readonly number[]): boolean {
  return values.some((value) => value !== values[0]);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Greater by more than rounding: `46/50 - 45/50` does not exceed 0.02. */
export function exceeds(value: number, limit: number): boolean {
  return value - limit > 1e-12 + 1e-9 * Math.abs(limit);
}

/** What takes the place of `Z95` when the spread is itself estimated from few values (Student's t). */
export function t95(freedom: number): number {
  return [12.706, 4.303, 3.182][Math.max(1, freedom) - 1] ?? Z95 + 2.372 / freedom + 3.57 / freedom ** 2;
}
