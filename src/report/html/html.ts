// report.html: the result as data, and the script that shows it.
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { casesBehindGates, figureOn, figureText } from '../content/behind.ts';
import { mention } from '../content/gates.ts';
import { contextChange } from '../content/retrieval.ts';
import { plainText, t } from '../text.ts';
import type { CaseBatch, Outline, PageCase } from './data.ts';
import { renderDocument } from './document.ts';
import { outlineOf } from './outline.ts';

export const HTML_ASSETS = ['report.js', 'report.css'] as const;
export type HtmlAssets = Record<(typeof HTML_ASSETS)[number], string>;

/** Few enough that long answers still fit in one string. */
const BATCH = 25;
const MAX_DOCUMENTS = 20;

export function renderHtml(result: Result, assets: HtmlAssets): Iterable<string> {
  const outline = outlineOf(result);
  const page = {
    title: plainText(outline.verdict.text),
    script: assets['report.js'],
    style: assets['report.css'],
  };
  return renderDocument(page, dataOf(outline, result));
}

function* dataOf(outline: Outline, { suites }: Result): Iterable<Outline | CaseBatch> {
  yield outline;
  for (const suite of suites) {
    const { name, candidate, cases, requests = [], passages = [] } = suite;
    const leads = leadsOf(suite);
    const batch = { suite: name, candidate, cases: [] };
    for (const some of batchesOf(passages)) yield { ...batch, passages: some };
    for (const some of batchesOf(requests)) yield { ...batch, requests: some };
    for (const some of batchesOf(cases))
      yield { ...batch, cases: some.map((each) => ({ ...asShown(each), lead: leads.get(each) })) };
  }
}

/** In the order in which the comment shows them. */
function leadsOf(suite: SuiteResult): Map<CaseResult, PageCase['lead']> {
  const leads = new Map<CaseResult, PageCase['lead']>();
  for (const { gate, metric, cases } of casesBehindGates(suite)) {
    for (const each of cases.filter((it) => !leads.has(it))) {
      const own = figureOn(each, gate);
      const figure =
        metric && own && plainText(t`${mention(gate.metric, metric)} ${figureText(own, metric)}`);
      leads.set(each, { rank: leads.size, figure });
    }
  }
  return leads;
}

function* batchesOf<T>(items: T[]): Iterable<T[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

/** What an app sent is among the suite's requests, in far less room than its calls take. */
function asShown(each: CaseResult): PageCase {
  const bare = (side: SideResult): SideResult => ({
    ...side,
    calls: undefined,
    samples: side.samples?.map(bare),
  });
  return {
    ...each,
    base: each.base && bare(each.base),
    head: bare(each.head),
    contextChange: contextChange(each.base, each.head, MAX_DOCUMENTS),
  };
}
