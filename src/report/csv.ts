// results.csv: one row for each case and side, for a spreadsheet.

import { asText } from '../core/json.ts';
import type { CaseResult, SideResult } from '../core/result/case.ts';
import type { Result, SuiteResult } from '../core/result/result.ts';
import { clip } from '../core/text.ts';
import { visible } from './plain.ts';
import { answerOf, reasonsOf } from './sides.ts';

type CsvValue = string | number | boolean | null | undefined;
type ExportRow = { suite: SuiteResult; item: CaseResult; name: 'base' | 'head'; side: SideResult };

/** Excel spills a cell of more than 32,767 characters into the next row, where its rest could be a formula. */
const LONGEST_CELL = 32_000;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^\t/;
/** Excel reads UTF-8 only after this mark. */
const BYTE_ORDER_MARK = '\ufeff';

const COLUMNS: Record<string, (row: ExportRow) => CsvValue> = {
  suite: ({ suite }) => suite.name,
  candidate: ({ suite }) => suite.candidate,
  id: ({ item }) => item.id,
  category: ({ item }) => item.category,
  side: ({ name }) => name,
  model: ({ suite, name }) => suite.model?.[name],
  movement: ({ item }) => item.movement,
  pass: ({ side }) => (side.isUntested ? null : side.pass),
  input: ({ item }) => item.input,
  expected: ({ item }) => (item.expected === undefined ? undefined : asText(item.expected)),
  output: ({ side }) => answerOf(side),
  reasons: ({ side }) => reasonsOf(side),
  error: ({ side }) => side.error,
  stop: ({ side }) => side.stop,
  'input-tokens': ({ side }) => side.usage?.input,
  'output-tokens': ({ side }) => side.usage?.output,
  'latency-ms': ({ side }) => side.latency,
  'cost-usd': ({ side }) => side.cost,
};

/** Other separators are quoted too, since a spreadsheet may be set to split on them. */
const NEEDS_QUOTES = /[",;\t\n]/;

function field(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = clip(visible(value), LONGEST_CELL);
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

const line = (values: CsvValue[]): string => `${values.map(field).join(',')}\r\n`;

function checkNames({ suites }: Result): string[] {
  const names = new Set<string>();
  for (const { cases } of suites)
    for (const { head } of cases) for (const name in head.scores) names.add(name);
  return [...names];
}

export function* renderCsv(result: Result): Iterable<string> {
  const checks = checkNames(result);
  const columns = Object.values(COLUMNS);
  const score = ({ scores }: SideResult, check: string) =>
    Object.hasOwn(scores, check) ? scores[check] : undefined;
  const cells = (row: ExportRow) => [
    ...columns.map((read) => read(row)),
    ...checks.map((it) => score(row.side, it)),
  ];
  yield BYTE_ORDER_MARK + line([...Object.keys(COLUMNS), ...checks.map((check) => `score:${check}`)]);
  for (const suite of result.suites) {
    for (const item of suite.cases) {
      if (item.base) yield line(cells({ suite, item, name: 'base', side: item.base }));
      yield line(cells({ suite, item, name: 'head', side: item.head }));
    }
  }
}
