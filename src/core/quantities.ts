// Quantities as users write them in a config.
import * as z from 'zod';

const MS_PER = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION = /^(\d+(?:\.\d+)?) ?(ms|s|m|h|d)$/;
const PERCENT = /^(\d+(?:\.\d+)?) ?%$/;

export type Duration = z.infer<typeof durationSchema>;
export const durationSchema = z.union(
  [
    z.number().positive(),
    z.string().regex(DURATION, 'Write a time with its unit, such as 500ms, 30s, 5m or 14d.'),
  ],
  'Write a time with its unit, such as 500ms, 30s, 5m or 14d.',
);

/** A bare number is in seconds. */
export function milliseconds(duration: Duration): number {
  if (typeof duration === 'number') return duration * 1000;
  const [, amount, unit] = DURATION.exec(duration) ?? [];
  return Number(amount) * MS_PER[unit as keyof typeof MS_PER];
}

export type Amount = z.infer<typeof amountSchema>;
export const amountSchema = z.union(
  [
    z.number().nonnegative(),
    z.string().regex(PERCENT, 'Write a number or a percentage, such as 0.02 or 2%.'),
  ],
  'Write a number or a percentage, such as 0.02 or 2%.',
);

/** `2%` is 0.02; a number is itself. */
export function amountOf(amount: Amount): number {
  return typeof amount === 'number' ? amount : Number(`${PERCENT.exec(amount)?.[1] ?? ''}e-2`);
}

/** Node fires a timer at once if it is set for longer. */
export const MAX_TIMER_MS = 2 ** 31 - 1;
