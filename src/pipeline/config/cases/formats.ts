// Cases as they stand in one file, whatever its format.
import { extname } from 'node:path';
import { parseJsonFile, parseYaml, type DataFile } from '../../../core/data-file.ts';
import { UserError } from '../../../core/errors.ts';
import { isObject, objectOr, type Json, type JsonObject } from '../../../core/json.ts';
import { LIMITS } from '../../../core/limits.ts';
import { refuseLfsPointer } from '../../../platform/files/decode.ts';
import type { Tree } from '../../../platform/git/tree.ts';
import { limitHeapGrowth } from '../../../platform/heap.ts';
import { parseCsv } from './csv.ts';
import { isTextInCase, rowOf, type CaseRecord } from './records.ts';
import type { IsKnownName } from './table.ts';

/** A path, relative to the config, and for a workbook perhaps one of its sheets. */
export interface CasesFile {
  path: string;
  sheet?: string;
}

/** Roughly what a run needs for each character of a file of short cases. */
const HEAP_BYTES_PER_CHARACTER = 50;
const TEXT_FORMATS = /\.([ct]sv|jsonl?|ndjson|ya?ml)$/i;
const BINARY_FORMATS = /\.(xlsx|parquet)$/i;

export async function readCasesFile(
  source: CasesFile,
  tree: Tree,
  isKnown: IsKnownName,
): Promise<CaseRecord[]> {
  const { path } = source;
  const file = tree.locate(path);
  if (!TEXT_FORMATS.test(path) && !BINARY_FORMATS.test(path)) {
    throw new UserError(
      `Cannot read cases from ${file}. Save them as .csv, .tsv, .json, .jsonl, .yaml, .xlsx or .parquet.`,
    );
  }
  const rows = TEXT_FORMATS.test(path)
    ? parseText(tree.text(path), file, isKnown)
    : await readBinary(source, tree, isKnown);
  if (rows.length > 0) return rows;
  throw new UserError('The file holds no cases. Add some, or take it out of the suite.', { file });
}

async function readBinary(
  { path, sheet }: CasesFile,
  tree: Tree,
  isKnown: IsKnownName,
): Promise<CaseRecord[]> {
  const file = tree.locate(path);
  const bytes = tree.bytes(path);
  refuseLfsPointer(bytes, file);
  limitHeapGrowth(bytes.length * HEAP_BYTES_PER_CHARACTER);
  if (/\.xlsx$/i.test(path)) {
    const { parseXlsx } = await import('./xlsx.ts');
    return tableRows(await parseXlsx(bytes, { file, sheet }, isKnown), file);
  }
  const { parseParquet } = await import('./parquet.ts');
  const rows = await parseParquet(bytes, file);
  return tableRows(
    rows.map((fields, index) => ({ fields, line: index + 1 })),
    file,
  );
}

function parseText(text: string, file: string, isKnown: IsKnownName): CaseRecord[] {
  if (text.startsWith('```'))
    throw new UserError('The cases are inside a Markdown code fence. Delete its lines.', { file, line: 1 });
  limitHeapGrowth(text.length * HEAP_BYTES_PER_CHARACTER);
  switch (extname(file).toLowerCase()) {
    case '.csv':
    case '.tsv':
      return tableRows(parseCsv(text, file, isKnown), file);
    case '.jsonl':
    case '.ndjson':
      return lineRows(text, file);
    case '.json':
      return listedRows(parseJsonFile(text, file), isKnown);
    default:
      return listedRows(
        parseYaml(text, file, (at) => isTextInCase(at.slice(at.findIndex(Number.isInteger) + 1))),
        isKnown,
      );
  }
}

function tableRows(rows: { fields: JsonObject; line: number }[], file: string): CaseRecord[] {
  return rows.map(({ fields, line }) => ({ fields, place: () => ({ file, line }), isTableRow: true }));
}

function lineRows(text: string, file: string): CaseRecord[] {
  if (text.startsWith('['))
    throw new UserError('JSONL has one case on each line, and this is a list. Rename the file to .json.', {
      file,
      line: 1,
    });
  const rows: CaseRecord[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const place = () => ({ file, line: index + 1 });
    if (line.trim() !== '') rows.push(rowOf(parseJsonFile(line, file, index + 1).value, place));
    if (rows.length > LIMITS.cases) break;
  }
  return rows;
}

/** A list of cases, alone or as the only list in a mapping such as `{ "cases": [...] }`, or else one case. */
function listedRows({ value, place }: DataFile, isKnown: IsKnownName): CaseRecord[] {
  if (value === null) return [];
  if (Array.isArray(value)) return value.map((item, index) => rowOf(item, () => place([index])));
  const [only, ...others] = Object.entries(objectOr(value)).filter(([, item]) => Array.isArray(item));
  if (only && others.length === 0 && (only[1] as Json[]).every(isObject)) {
    return (only[1] as Json[]).map((item, index) => rowOf(item, () => place([only[0], index])));
  }
  // Columns of values, as pandas writes them, have known names too, but no text under them.
  const isOneCase = Object.entries(objectOr(value)).some(
    ([name, item]) => name !== 'id' && isKnown(name) && typeof item === 'string',
  );
  if (isOneCase) return [rowOf(value, () => place([]))];
  throw new UserError(
    'The file must hold a list of cases, such as [{ "input": "…", "expected": "…" }].',
    place([]),
  );
}
