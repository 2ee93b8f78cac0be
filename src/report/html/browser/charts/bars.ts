import type { Plugin } from 'chart.js';
import { runsToOne, type Unit } from '../../../../core/metric.ts';
import { clip } from '../../../../core/text.ts';
import { formatInterval, formatValue } from '../../../format.ts';
import type { Bar, Bars } from '../../data.ts';
import { color, figure, valueAxis } from './figure.ts';

const THICKNESS = 15;
const LABEL_HEIGHT = 26;
const LINE_HEIGHT = 14;
/** A longer label may not fit a phone's width, so it gets room for a second line. */
const SHORT_LABEL = 36;

const reach = ({ value, interval }: Bar) => Math.max(0, value ?? 0, interval?.[1] ?? 0);

function say({ value, interval }: Bar, unit: Unit): string {
  return formatValue(value, unit) + (interval ? ` (${formatInterval(interval, unit)})` : '');
}

export function barChart({ title, note, unit, parties, groups }: Bars): HTMLElement {
  const isGrouped = groups[0]?.label !== undefined;
  const labels = (isGrouped ? groups : parties).map(({ label = '' }) => label);
  const series = isGrouped
    ? parties.map((_, party) => groups.map(({ bars }) => bars[party] as Bar))
    : groups.map(({ bars }) => bars);
  const legend = isGrouped && parties.length > 1 ? parties : undefined;
  const captions = series.map((bars, set) =>
    bars.map((bar) => [legend?.[set]?.label, say(bar, unit)].filter(Boolean).join(' ')),
  );
  const description = labels.map((label, row) => `${label}: ${captions.map((all) => all[row]).join(', ')}`);
  const extra = labels.some((label) => label.length > SHORT_LABEL) ? LINE_HEIGHT : 0;
  const height = 36 + extra + labels.length * (LABEL_HEIGHT + extra + series.length * THICKNESS);
  const furthest = Math.max(runsToOne(unit) ? 1 : 0, ...series.flat().map(reach));

  return figure<'bar'>({ title, note, legend, height, description: description.join('; ') }, () => ({
    type: 'bar',
    data: {
      labels,
      datasets: series.map((bars, set) => ({
        data: bars.map(({ value }) => value),
        backgroundColor: parties
          .slice(set, isGrouped ? set + 1 : undefined)
          .map((party) => color(party.color)),
        barThickness: THICKNESS,
        borderRadius: 2,
      })),
    },
    options: {
      indexAxis: 'y',
      layout: { padding: { top: 6 + extra, right: 56 } },
      scales: { x: { ...valueAxis(unit), suggestedMax: furthest }, y: { display: false } },
      plugins: { tooltip: { callbacks: { label: (item) => captions[item.datasetIndex]?.[item.dataIndex] } } },
    },
    plugins: [annotations(labels, series, unit)],
  }));
}

/** Draws the intervals as whiskers, each value after its bar, and the labels above, where long names fit. */
function annotations(labels: string[], series: Bar[][], unit: Unit): Plugin<'bar'> {
  const ink = color('ink');
  return {
    id: 'annotations',
    afterDatasetsDraw(chart) {
      const { ctx, scales, chartArea } = chart;
      const across = (value: number) => Math.max(chartArea.left, scales.x?.getPixelForValue(value) ?? 0);
      ctx.save();
      Object.assign(ctx, { fillStyle: ink, textBaseline: 'middle', textAlign: 'left' });
      for (const [set, bars] of series.entries()) {
        for (const [row, bar] of bars.entries()) {
          const y = Math.round(chart.getDatasetMeta(set).data[row]?.y ?? 0);
          if (set === 0)
            drawLabel(ctx, labels[row] ?? '', chartArea.left + 2, y - THICKNESS - 1, chart.width);
          if (bar.interval) whisker(ctx, across(bar.interval[0]), across(bar.interval[1]), y);
          ctx.fillText(formatValue(bar.value, unit), across(reach(bar)) + 6, y + 1);
        }
      }
      ctx.restore();
    },
  };
}

/** Model names often differ only at their end, so a long one takes two lines, the last of them at `y`. */
function drawLabel(
  canvas: CanvasRenderingContext2D,
  label: string,
  x: number,
  y: number,
  right: number,
): void {
  const text = clip(label, 3 * SHORT_LABEL);
  const isTooWide = text.length > SHORT_LABEL && canvas.measureText(text).width > right - x;
  const characters = Array.from(text);
  const first = isTooWide ? characters.splice(0, Math.ceil(characters.length / 2)) : [];
  canvas.fillText(first.join(''), x, y - LINE_HEIGHT, right - x);
  canvas.fillText(characters.join(''), x, y, right - x);
}

function whisker(canvas: CanvasRenderingContext2D, from: number, to: number, y: number): void {
  if (to - from < 1) return;
  canvas.fillRect(from, y, to - from, 1);
  for (const end of [from, to - 1]) canvas.fillRect(Math.round(end), y - 3, 1, 7);
}
