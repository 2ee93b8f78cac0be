// Figures as people read them. This file also runs in the browser.
import type { Interval, Metric, Unit } from '../core/metric.ts';
import type { GateResult } from '../core/result/gate.ts';

type Figure = number | null | undefined;

const UNKNOWN = 'unknown';
/** The cost of one case is too small to read. */
const CASES_PER_COST = 1000;
const MAX_DIGITS = 6;

const isKnown = (value: Figure): value is number => Number.isFinite(value);

/** Making a format takes far longer than using it. */
const formats: Record<string, Intl.NumberFormat> = {};

/** At most one decimal, or as many as two significant digits need. `extra` adds to both. */
function decimal(value: number, extra = 0, least = 0): string {
  const needed = value === 0 ? 0 : 1 - Math.floor(Math.log10(Math.abs(value)));
  const digits = Math.min(12, Math.max(least, Math.abs(value) >= 1000 ? 0 : 1, needed) + extra);
  const key = `${least} ${digits}`;
  formats[key] ??= new Intl.NumberFormat('en-US', {
    minimumFractionDigits: least,
    maximumFractionDigits: digits,
  });
  return formats[key].format(value).replace('-', '−');
}

const WRITERS: Record<Unit, (value: number, extra: number) => string> = {
  share: (value, extra) => `${decimal(value * 100, extra)}%`,
  score: (value, extra) => decimal(value, extra, 2),
  percent: (value, extra) => `${decimal(value, extra)}%`,
  tokens: decimal,
  usd: (value, extra) => formatUsd(value * CASES_PER_COST, extra),
  ms: (value, extra) =>
    value >= 1000
      ? `${decimal(value / 1000, extra, 2)} s`
      : `${decimal(value >= 10 && !extra ? Math.round(value) : value, extra)} ms`,
  rate: (value, extra) => decimal(value, extra, value < 10 ? 2 : 0),
};

/** Drops floating-point dust, so that 0.92 − 0.9 is two points. */
const tidy = (value: number): number => Number(value.toFixed(12));

/** With as many digits as it takes to tell the value from the others. */
function distinct(write: (value: number, extra: number) => string, value: number, others: Figure[]): string {
  const rivals = others.filter(isKnown).filter((other) => Math.abs(other - value) > 1e-9);
  let extra = 0;
  while (extra < MAX_DIGITS && rivals.some((other) => write(other, extra) === write(value, extra))) extra++;
  return write(value, extra);
}

/** An amount of money as it is, where `formatValue` would give it per 1,000 cases. */
export function formatUsd(amount: Figure, extra = 0): string {
  return isKnown(amount) ? `$${decimal(amount, extra, 2)}` : UNKNOWN;
}

/** A cost is per 1,000 cases. The value never rounds to 100% or to `limit` unless it is that. */
export function formatValue(value: Figure, unit: Unit, limit?: number): string {
  if (!isKnown(value)) return UNKNOWN;
  return distinct(WRITERS[unit], tidy(value), [limit, unit === 'share' ? 1 : undefined]);
}

export function formatInterval([low, high]: Interval, unit: Unit): string {
  return `${formatValue(low, unit)} to ${formatValue(high, unit)}`;
}

function signed(difference: number, write: (size: number, extra: number) => string, limit?: number): string {
  const size = Math.abs(tidy(difference));
  return `${size === 0 ? '' : difference < 0 ? '−' : '+'}${distinct(write, size, [limit])}`;
}

/** "−10 pt", "+0.05", "+120 ms". */
function formatDifference(difference: number, unit: Unit, limit?: number): string {
  const isPoints = unit === 'share' || unit === 'percent';
  const write = (size: number, extra: number) => WRITERS[unit](size, extra);
  const text = signed(difference, write, limit);
  return isPoints ? text.replace('%', ' pt') : text;
}

/** In the terms of the gate, if there is one. Otherwise points on a fixed scale, and else a percentage. */
export function formatChange(
  base: Figure,
  head: Figure,
  unit: Unit,
  gate?: Pick<GateResult, 'limit' | 'isRelative'>,
): string {
  if (!isKnown(base) || !isKnown(head)) return UNKNOWN;
  const isRelative = gate ? gate.isRelative : !['share', 'score', 'percent'].includes(unit);
  if (!isRelative || base === 0) return formatDifference(head - base, unit, gate?.limit);
  return signed((head - base) / Math.abs(base), WRITERS.share, gate?.limit);
}

/** "≥ 90%" for a bound; for a change, the furthest it may go or the least it must, such as "−2 pt". */
export function formatLimit(
  { rule, limit, isRelative }: Pick<GateResult, 'rule' | 'limit' | 'isRelative'>,
  { unit, better }: Pick<Metric, 'unit' | 'better'>,
): string {
  if (rule === 'min' || rule === 'max') return `${rule === 'min' ? '≥' : '≤'} ${formatValue(limit, unit)}`;
  const isGain = rule === 'min-improvement';
  const change = isGain === (better === 'higher') ? limit : -limit;
  const text = isRelative ? signed(change, WRITERS.share) : formatDifference(change, unit);
  return isGain ? `${text} or better` : text;
}

/** A metric's title, with the scale on which `formatValue` shows it. */
export function formatTitle({ title, unit }: Pick<Metric, 'title' | 'unit'>): string {
  return unit === 'usd' ? `${title.replace(/ per .*$/, '')} per 1,000 cases` : title;
}
