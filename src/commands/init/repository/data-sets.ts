// Files of inputs, perhaps with expected answers, that could be a suite's cases.
import { isFaultOfFiles } from '../../../core/errors.ts';
import type { JsonObject } from '../../../core/json.ts';
import { fold } from '../../../pipeline/config/cases/field-names.ts';
import { readCasesFile } from '../../../pipeline/config/cases/formats.ts';
import { isAmongDocs, isAmongEvals, type Repository } from './repository.ts';

export interface DataSet {
  file: string;
  rows: JsonObject[];
  /** Those that every row has. */
  columns: string[];
  input: string | undefined;
  expected: string | undefined;
}

const TABLE = /\.([ct]sv|jsonl|ndjson)$/i;
const OTHER_DATA = /\.(json|ya?ml|xlsx|parquet)$/i;
const NAMED_FOR_CASES = /ground.?truth|golden|cases|dataset|test.?(set|data)|questions/i;
/** Folded, and the likeliest first. */
const EXPECTED = [
  /^expected/,
  /^(groundtruth|truth|ideal|gold|reference)(answer|response)?$/,
  /^(answer|label|target)$/,
];

/** Whether a column, a variable or a parameter is named like what a user says. */
export const isInputName = (name: string): boolean =>
  /^(user)?(input|question|query|prompt|text|message|msg|request)(text)?$/.test(fold(name));

export const isNamedForCases = (file: string): boolean => isAmongEvals(file) || NAMED_FOR_CASES.test(file);

export async function findDataSets(repository: Repository): Promise<DataSet[]> {
  const found: DataSet[] = [];
  for (const file of repository.files) {
    if (isAmongDocs(file) || !(TABLE.test(file) || (OTHER_DATA.test(file) && isNamedForCases(file))))
      continue;
    const rows = await rowsOf(file, repository);
    const columns = Object.keys(rows[0] ?? {}).filter((name) => rows.every((row) => name in row));
    const [expected] = EXPECTED.flatMap((pattern) => columns.filter((name) => pattern.test(fold(name))));
    const input = columns.find(isInputName);
    // A list of anything is read as inputs, so a file must name the column itself.
    const hasInputs =
      input !== undefined && isNamedForCases(file) && (columns.length > 1 || TABLE.test(file));
    if (rows.length > 1 && (expected !== undefined || hasInputs))
      found.push({ file, rows, columns, input, expected });
  }
  return found;
}

async function rowsOf(path: string, { tree }: Repository): Promise<JsonObject[]> {
  try {
    return (await readCasesFile({ path }, tree, isInputName)).map(({ fields }) => fields);
  } catch (error) {
    if (isFaultOfFiles(error)) return [];
    throw error;
  }
}
