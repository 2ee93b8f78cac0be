// Parquet files, as pandas, pyarrow and Hugging Face's datasets write them.
import {
  parquetMetadata,
  parquetReadObjects,
  parquetSchema,
  type FileMetaData,
  type SchemaElement,
  type SchemaTree,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { messageOf, UserError } from '../../../core/errors.ts';
import type { Json, JsonObject } from '../../../core/json.ts';
import { inMib, LIMITS } from '../../../core/limits.ts';
import { count } from '../../../core/text.ts';

const PANDAS_INDEX = /^__index_level_\d+__$/;
const DAY_MS = 86_400_000;
const EXACT_DIGITS = 15;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

export async function parseParquet(bytes: Uint8Array, file: string): Promise<JsonObject[]> {
  try {
    const { buffer } = new Uint8Array(bytes);
    const metadata = parquetMetadata(buffer);
    refuseHugeTable(metadata, file);
    const columns = parquetSchema(metadata)
      .children.filter(({ element }) => !PANDAS_INDEX.test(element.name))
      .map((column) => ({ name: column.element.name, number: numberReader(leavesOf(column)) }));
    const rows = await parquetReadObjects({
      file: buffer,
      metadata,
      compressors,
      utf8: false,
      parsers: { dateFromDays: (days) => new Date(days * DAY_MS).toISOString().slice(0, 10) },
    });
    return rows.map((row) =>
      Object.fromEntries(columns.map((column) => [column.name, jsonOf(row[column.name], column)])),
    );
  } catch (error) {
    if (error instanceof UserError) throw error.place ? error : new UserError(error.message, { file });
    throw new UserError(`Cannot read this as Parquet (${messageOf(error)}). Write it again, or as JSONL.`, {
      file,
    });
  }
}

function refuseHugeTable({ num_rows: rows, row_groups: groups }: FileMetaData, file: string): void {
  if (rows > LIMITS.cases)
    throw new UserError(`A suite is limited to ${count(LIMITS.cases, 'case')}. Split it.`, { file });
  // A run of equal values packs into a few bytes, so each value counts for what it takes in memory.
  const size = groups
    .flatMap(({ columns }) => columns.flatMap(({ meta_data: chunk }) => chunk ?? []))
    .reduce(
      (sum, chunk) => sum + Math.max(Number(chunk.total_uncompressed_size), 8 * Number(chunk.num_values)),
      0,
    );
  if (size <= LIMITS.unpackedBytes) return;
  throw new UserError(
    `The file unpacks to more than ${inMib(LIMITS.unpackedBytes)}. Drop columns, or split it.`,
    { file },
  );
}

function leavesOf({ element, children }: SchemaTree): SchemaElement[] {
  return children.length > 0 ? children.flatMap(leavesOf) : [element];
}

/** Takes off the noise that a 32-bit float or a decimal gets on its way to a double: 0.1, not 0.10000000149. */
function numberReader(leaves: SchemaElement[]): (value: number) => number {
  if (leaves.some(({ type }) => type === 'DOUBLE')) return (value) => value;
  const isFloat = leaves.some(({ type }) => type === 'FLOAT');
  return (value) => {
    if (Number.isInteger(value)) return value;
    for (let digits = 1; isFloat && digits < EXACT_DIGITS; digits++) {
      const short = Number(value.toPrecision(digits));
      if (Math.fround(short) === value) return short;
    }
    return Number(value.toPrecision(EXACT_DIGITS));
  };
}

function jsonOf(value: unknown, column: { name: string; number: (value: number) => number }): Json {
  if (value === null || value === undefined || Number.isNaN(value)) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? column.number(value) : String(value);
  // Past 2^53 a number would lose its last digits.
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== 'object') return value as string | boolean;
  if (value instanceof Date) return value.toISOString().replace('.000Z', 'Z');
  if (value instanceof Uint8Array) return textOf(value, column.name);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (item) => jsonOf(item, column));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, jsonOf(item, column)]));
}

/** Older writers do not mark their text as text. */
function textOf(bytes: Uint8Array, column: string): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    throw new UserError(`The column "${column}" holds binary data, such as images. Drop it.`);
  }
}
