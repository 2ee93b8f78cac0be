// What report.html is drawn from: an outline, then the cases a few at a time, so that writing it streams.
import type { Interval, Unit } from '../../core/metric.ts';
import type { CaseResult } from '../../core/result/case.ts';
import type { RequestTable } from '../../core/shown-request.ts';
import type { Block, Tone } from '../blocks.ts';
import type { Text } from '../text.ts';

export interface Outline {
  verdict: { text: Text; tone: Tone };
  /** The job, the config and the time. */
  about: string;
  error?: string;
  /** Shown with the verdict. */
  notices: Block[];
  sections: Section[];
  sides: { base: string; head: string };
}

export interface Section {
  title: Text;
  tone?: Tone;
  isOpen: boolean;
  summary: Block[];
  charts: ChartData[];
  details: Block[];
}

export interface PageCase extends CaseResult {
  /** Which documents entered or left its context. */
  contextChange?: Text;
  /** Of a case behind a gate that did not pass: its place among those, and its own figure, such as "tokens 9 → 350". */
  lead?: { rank: number; figure?: string };
}

/** A part of a suite's cases, or of its requests and passages. Those of one suite follow each other, in order. */
export interface CaseBatch extends RequestTable {
  suite: string;
  candidate?: string;
  cases: PageCase[];
}

/** A side or a candidate. `color` names a variable of the style sheet. */
export interface Party {
  label: string;
  color: string;
}

export interface Bar {
  value: number | null;
  interval?: Interval;
}

export interface Bars {
  kind: 'bars';
  title: string;
  note?: string;
  unit: Unit;
  parties: Party[];
  /** Each has one bar for each party. In a single group with no label, the parties label the bars. */
  groups: { label?: string; bars: Bar[] }[];
}

export interface Scatter {
  kind: 'scatter';
  title: string;
  note: string;
  axes: Record<'x' | 'y', { title: string; unit: Unit }>;
  points: (Party & { x: number; y: number; isHollow: boolean })[];
}

export interface Lines {
  kind: 'lines';
  title: string;
  note: string;
  unit: Unit;
  steps: string[];
  lines: (Party & { values: (number | null)[] })[];
}

export type ChartData = Bars | Scatter | Lines;
