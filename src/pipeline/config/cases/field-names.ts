// From the names in a file to the names that the suite uses.
import { distance } from 'fastest-levenshtein';
import { CRITERIA_FIELDS } from '../../../core/case.ts';
import { UserError } from '../../../core/errors.ts';
import { keysOf, valueAt, type JsonObject } from '../../../core/json.ts';
import { suggest } from '../../../core/text.ts';
import { InvalidValue } from '../../../core/validate.ts';

const KNOWN_FIELDS = ['id', 'input', 'prompt', 'messages', 'attachments', ...CRITERIA_FIELDS];
const BEDROCK_EXPECTED = 'referenceResponse';
/** Of `ideal`, `expected_output` and `ground_truth`, folded. */
const OTHER_EXPECTED = ['ideal', 'expectedoutput', 'groundtruth'];

export const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** Whether a case's field of this name can be read as more than a variable. */
export function hasOwnMeaning(name: string): boolean {
  return [...KNOWN_FIELDS, 'turns', BEDROCK_EXPECTED, ...OTHER_EXPECTED].map(fold).includes(fold(name));
}

/** The field that holds a column, which may be a path into it. */
export function fieldOf(fields: JsonObject, column: string): string {
  return Object.hasOwn(fields, column) ? column : (keysOf(column)[0] ?? column);
}

/** Matches names whatever their case and spacing, and applies a suite's `columns`. */
export class FieldNames {
  readonly #columns: [ours: string, theirs: string][];
  readonly #byFolded: Map<string, string>;
  readonly #otherExpected: string[];
  readonly #spellings = new Map<string, string>();
  readonly #usedColumns = new Set<string>();

  /** `variables` are the names that the suite's prompt and checks read. */
  constructor(columns: Record<string, string>, variables: string[]) {
    this.#columns = Object.entries(columns);
    const wanted = [...variables, ...KNOWN_FIELDS, BEDROCK_EXPECTED, ...Object.values(columns)];
    this.#byFolded = new Map(wanted.map((name) => [fold(name), name]));
    // A field that the suite itself names is a field of its own.
    const named = [...wanted, ...Object.keys(columns)].map((name) => fold(/^[^.[]*/.exec(name)?.[0] ?? name));
    this.#otherExpected = 'expected' in columns ? [] : OTHER_EXPECTED.filter((name) => !named.includes(name));
  }

  readonly isKnown = (name: string): boolean => this.#byFolded.has(fold(name)) || this.mayBeExpected(name);

  readonly mayBeExpected = (name: string): boolean => this.#otherExpected.includes(fold(name));

  rename(row: JsonObject): JsonObject {
    const spelt = new Map(Object.entries(row).map(([name, value]) => [this.#spell(name), value]));
    if (spelt.size < Object.keys(row).length) {
      throw new UserError('Two fields have names that differ only in case or spacing. Rename one.');
    }
    if (this.#columns.length === 0 && !spelt.has(BEDROCK_EXPECTED)) return Object.fromEntries(spelt);

    const source = Object.fromEntries(spelt);
    const bedrock = spelt.has('expected') ? [] : [['expected', BEDROCK_EXPECTED] as const];
    const mapped = [...bedrock, ...this.#columns].flatMap(([ours, theirs]) => {
      const value = valueAt(source, theirs);
      if (value === undefined) return [];
      this.#usedColumns.add(theirs);
      // Left in place, a column that is read as `expected` would reach an app and the case's identity.
      // One that is read as `attachments` may hold a file's bytes.
      if (CRITERIA_FIELDS.includes(ours) || ours === 'attachments' || KNOWN_FIELDS.includes(fold(theirs)))
        spelt.delete(fieldOf(source, theirs));
      return [[ours, value] as const];
    });
    return Object.fromEntries([...spelt, ...mapped]);
  }

  /** After every row: a mapping that found nothing, or a near miss of a known field, would be silently ignored. */
  requireAllFound(): void {
    const names = [...this.#spellings.keys()].filter(
      (name) => !this.#columns.some(([, theirs]) => theirs === name),
    );
    for (const [ours, theirs] of this.#columns) {
      if (this.#usedColumns.has(theirs)) continue;
      throw new InvalidValue(`No case has a column "${theirs}". ${suggest(theirs, names)}`, [
        'columns',
        ours,
      ]);
    }
    const present = new Set([...this.#spellings.values(), ...this.#columns.map(([ours]) => ours)]);
    for (const name of names.filter((other) => !this.isKnown(other))) {
      const meant = CRITERIA_FIELDS.find(
        (field) => !present.has(field) && distance(fold(name), field) <= Math.floor(field.length / 4),
      );
      if (!meant) continue;
      throw new InvalidValue(
        `The cases have a field "${name}". If that means "${meant}", rename it. ` +
          `If it is a field of its own, add columns: { ${name}: ${name} }.`,
        ['cases'],
      );
    }
  }

  #spell(name: string): string {
    let spelling = this.#spellings.get(name);
    if (spelling === undefined) {
      spelling = this.#byFolded.get(fold(name)) ?? name.trim();
      this.#spellings.set(name, spelling);
    }
    return spelling;
  }
}
