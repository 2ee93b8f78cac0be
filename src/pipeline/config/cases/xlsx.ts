// Excel workbooks. A cell is the text that Excel shows for it.
import { unzipSync } from 'fflate';
import { dateToSerial, readXlsx, type Cell, type CellValue, type Sheet } from 'hucre';
import { format } from 'numfmt';
import { messageOf, UserError } from '../../../core/errors.ts';
import { inMib, LIMITS } from '../../../core/limits.ts';
import { quote, suggest } from '../../../core/text.ts';
import {
  filled,
  MAX_TITLE_ROWS,
  namedRows,
  withoutTitle,
  type IsKnownName,
  type NamedRow,
  type TableRow,
} from './table.ts';

/** Excel shows these two in the order of the reader's country, so they have no one text. */
const LOCAL_DATES: Record<string, string> = { 'm/d/yyyy': 'yyyy-mm-dd', 'm/d/yyyy h:mm': 'yyyy-mm-dd hh:mm' };
const DURATION = /\[[hms]+\]/i;
const EXCEL_DIGITS = 15;

/** The rows below the header, in the sheet of this name or else in the only one that holds cases. */
export async function parseXlsx(
  bytes: Uint8Array,
  { file, sheet: wanted }: { file: string; sheet: string | undefined },
  isKnown: IsKnownName,
): Promise<NamedRow[]> {
  const { sheets, is1904, isCalculated } = await openWorkbook(bytes, file);
  const sheet = wanted === undefined ? sheetOfCases(sheets, file, isKnown) : sheetNamed(sheets, wanted, file);
  if (!sheet) return [];
  const rows = withoutTitle(shownRows(sheet, is1904), file, isKnown);
  refuseUnknownValues(sheet, { file, from: rows[0]?.line ?? 1, isCalculated });
  return namedRows(rows, file, 'Name its column.');
}

async function openWorkbook(
  bytes: Uint8Array,
  file: string,
): Promise<{ sheets: Sheet[]; is1904: boolean; isCalculated: boolean }> {
  try {
    let size = 0;
    const { 'xl/workbook.xml': settings } = unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        if (size <= LIMITS.unpackedBytes) return name === 'xl/workbook.xml';
        const limit = inMib(LIMITS.unpackedBytes);
        throw new UserError(`The workbook unpacks to more than ${limit}. Save the cases as CSV.`, { file });
      },
    });
    const { sheets, dateSystem } = await readXlsx(bytes, { readStyles: true });
    // Libraries that write formulas cannot work them out. They leave that to whoever opens the file.
    return {
      sheets,
      is1904: dateSystem === '1904',
      isCalculated: !/fullCalcOnLoad="(1|true)"/.test(new TextDecoder().decode(settings)),
    };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `This is not an .xlsx workbook, or it has a password (${messageOf(error)}). Save it as "Excel Workbook" with none.`,
      { file },
    );
  }
}

function sheetNamed(sheets: Sheet[], wanted: string, file: string): Sheet {
  const sheet = sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => name);
  throw new UserError(`There is no sheet ${quote(wanted)}. ${suggest(wanted, names)}`, { file });
}

function sheetOfCases(sheets: Sheet[], file: string, isKnown: IsKnownName): Sheet | undefined {
  const isUsed = (row: CellValue[]) => row.some((value) => value !== null);
  const shown = sheets.filter(({ hidden, veryHidden, rows }) => !hidden && !veryHidden && rows.some(isUsed));
  const headed = shown.filter(({ rows }) =>
    rows
      .filter(isUsed)
      .slice(0, MAX_TITLE_ROWS)
      .some((row) => row.some((value) => typeof value === 'string' && isKnown(value))),
  );
  const candidates = headed.length > 0 ? headed : shown;
  if (candidates.length <= 1) return candidates[0];
  const names = candidates.map(({ name }) => name);
  throw new UserError(
    `The cases could be in any of the sheets ${names.map((name) => quote(name)).join(', ')}. ` +
      `Name each one that you want after the path, as in "${file.replace(/.*\//, '')}#${names[0] ?? ''}".`,
    { file },
  );
}

function shownRows({ rows: values, cells: details, merges = [] }: Sheet, is1904: boolean): TableRow[] {
  const rows = values.map((row, y) => ({
    cells: Array.from(row, (value, x) => shown(value, details?.get(`${y},${x}`), is1904)),
    line: y + 1,
  }));
  const used = rows.filter(({ cells }) => filled(cells) > 0);
  // A cell that is merged down belongs to each of its rows. One that is merged across, as a title is, counts once.
  for (const { startRow, endRow, startCol } of merges) {
    for (const { cells } of rows.slice(startRow + 1, endRow + 1))
      cells[startCol] = rows[startRow]?.cells[startCol] ?? '';
  }
  // A table need not start in the first column.
  const margin = used.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return used.map(({ cells, line }) => ({
    cells: Array.from(cells.slice(margin), (cell?: string) => cell ?? ''),
    line,
  }));
}

function shown(value: CellValue | undefined, cell: Cell | undefined, is1904: boolean): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return value.replace(/\r\n?/g, '\n');
  if (typeof value === 'boolean') return String(value).toUpperCase();
  const pattern = cell?.style?.numFmt ?? (value instanceof Date ? 'm/d/yyyy' : 'General');
  // Old Macs count days from 1904. A duration stays as it is stored, and a date is counted anew from 1900.
  const number = value instanceof Date ? dateToSerial(value, is1904 && DURATION.test(pattern)) : value;
  // How many digits these show depends on the column's width.
  if (/^(General|@)$/i.test(pattern)) return String(Number(number.toPrecision(EXCEL_DIGITS)));
  return format(LOCAL_DATES[pattern] ?? pattern, number, { nbsp: false }).trim();
}

function refuseUnknownValues(
  { cells = new Map<string, Cell>() }: Sheet,
  { file, from, isCalculated }: { file: string; from: number; isCalculated: boolean },
): void {
  for (const [key, { type, value, formula }] of cells) {
    const line = Number.parseInt(key) + 1;
    if (line < from) continue;
    if (type === 'error')
      throw new UserError(`A cell holds the error ${String(value)}. Mend its formula.`, { file, line });
    if (formula !== undefined && (isCalculated ? value === null : !value)) {
      throw new UserError(
        `The formula ${quote(`=${formula}`)} has no saved value. Open the workbook in a spreadsheet, recalculate it and save it.`,
        { file, line },
      );
    }
  }
}
