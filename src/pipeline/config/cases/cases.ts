import { CRITERIA_FIELDS, identityOf, mainInput, shownInput, type Case } from '../../../core/case.ts';
import { parseYaml } from '../../../core/data-file.ts';
import { at, UserError } from '../../../core/errors.ts';
import { asText, isObject, without, type Json, type JsonObject } from '../../../core/json.ts';
import { quote } from '../../../core/text.ts';
import type { Tree } from '../../../platform/git/tree.ts';
import { withConversation } from './conversation.ts';
import { withExpected } from './expected.ts';
import { fieldOf, fold, type FieldNames } from './field-names.ts';
import { isTextInCase, type CaseRecord } from './records.ts';

const OPTIONAL = ['id', 'prompt', 'messages', ...CRITERIA_FIELDS];
const YES = ['true', 'yes', 'y', '1', 'x'];
const NO = ['false', 'no', 'n', '0'];
const NO_CHECKS: Json[] = [];

/** `answerField` holds a recorded answer, which is no part of a case's identity. */
export function buildCases(
  rows: CaseRecord[],
  names: FieldNames,
  tree: Pick<Tree, 'text'>,
  {
    answerField,
    isForCode,
    variables,
  }: { answerField?: string; isForCode?: boolean; variables?: string[] } = {},
): Case[] {
  const unread = variables?.includes('attachments') ? ['checks'] : ['checks', 'attachments'];
  const named = new Map<string, CaseRecord>();
  const copies = new Map<string, number>();
  const categories = new Map<string, string>();

  /** The first spelling stands for all, or a check that is confined to a category would skip the others. */
  function categoryOf(name: string): string {
    const first = categories.get(fold(name)) ?? name;
    categories.set(fold(name), first);
    return first;
  }

  function identify(row: CaseRecord, fields: JsonObject): string {
    if (fields.id === undefined) {
      // Beside a recorded answer may stand other models' answers, so there the input alone counts.
      const input = answerField === undefined ? undefined : mainInput(fields);
      const id = identityOf(
        input === undefined ? without(fields, [fieldOf(fields, answerField ?? '')]) : { input },
      );
      const copy = (copies.get(id) ?? 0) + 1;
      copies.set(id, copy);
      return copy === 1 ? id : `${id}-${copy}`;
    }
    const id = asText(fields.id).trim();
    const first = named.get(id)?.place();
    if (first)
      throw new UserError(
        `The id ${quote(id)} is taken at ${first.file}:${first.line ?? 1}. Give each case its own.`,
      );
    named.set(id, row);
    return id;
  }

  return rows.map((row) =>
    at(row.place, () => {
      const renamed = names.rename(row.fields);
      const written = withoutBlanks(renamed);
      const read = withFiles(written, tree, unread);
      if (typeof read.messages === 'string') read.messages = parseCell(read.messages, 'messages');
      const judged = Object.hasOwn(renamed, 'expected') ? read : withExpected(read, names.mayBeExpected);
      const fields = isForCode ? judged : withConversation(judged, row.isTableRow ?? false);
      const checks = typeof fields.checks === 'string' ? parseCell(fields.checks, 'checks') : fields.checks;
      return {
        // From the fields as they are written: ratings files hold these ids.
        id: identify(row, written),
        fields,
        category: fields.category === undefined ? undefined : categoryOf(asText(fields.category).trim()),
        critical: isYes(fields.critical),
        writtenChecks: Array.isArray(checks) ? checks : checks === undefined ? NO_CHECKS : [checks],
        place: row.place,
        ...(fields !== read && shownInput(fields) !== shownInput(read) && { writtenInput: shownInput(read) }),
      };
    }),
  );
}

/** Replaces each `{ file: PATH }` with the file's text. */
export function withFiles(values: JsonObject, tree: Pick<Tree, 'text'>, unread = ['checks']): JsonObject {
  const read = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(read);
    const isFile = isObject(value) && Object.keys(value).length === 1;
    return isFile && typeof value.file === 'string' ? tree.text(value.file) : value;
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, unread.includes(name) ? value : read(value)]),
  );
}

function withoutBlanks(fields: JsonObject): JsonObject {
  const isBlank = (value: Json | undefined) =>
    value === null || (typeof value === 'string' && value.trim() === '');
  const blank = OPTIONAL.filter((name) => isBlank(fields[name]));
  return blank.length === 0 ? fields : without(fields, blank);
}

/** A table's cell holds a list as YAML or JSON. */
export function parseCell(text: string, field: string): Json {
  try {
    return parseYaml(text, field, (path) => isTextInCase([field, ...path])).value;
  } catch {
    throw new UserError(`"${field}" cannot be ${quote(text)}. Write a list in JSON or YAML.`);
  }
}

function isYes(value: Json | undefined): boolean {
  const word = asText(value ?? false)
    .trim()
    .toLowerCase();
  if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
  throw new UserError(`"critical" cannot be ${quote(word)}. Write true or false.`);
}
