// A user's JSON Schema.
import type { ErrorObject } from 'ajv';
import { parse } from 'yaml';
import type { Case } from '../../core/case.ts';
import { messageOf, UserError, type Place } from '../../core/errors.ts';
import { isObject, parseJson, valueAt, type Json, type JsonObject } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { suggest } from '../../core/text.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { isDeeperThan } from './answer-json.ts';
import type { CheckContext } from './check.ts';
import { timeLimit } from './time-limit.ts';

/** Undefined if one of the values follows the schema. */
export type FaultFinder = (values: Json[]) => string | undefined;

const FIELD = /^\{\{\s*([^{}]+?)\s*\}\}$/;

/** The path of the field that holds each case's schema, if the source is written as "{{field}}". */
export function schemaField(source: Json): string | undefined {
  // YAML reads {{schema}} as a mapping, which as a schema would allow anything.
  if (isObject(source) && Object.keys(source).some((key) => key.startsWith('{')))
    throw new UserError('Put quotes around a field, as in "{{schema}}".');
  return typeof source === 'string' ? FIELD.exec(source.trim())?.[1] : undefined;
}

/** The field holds a schema, or its text, as a table's cell and `{ file: PATH }` give it. */
export function schemaIn(variables: JsonObject, field: string): JsonObject {
  const value = valueAt(variables, field) ?? '';
  if (value === '')
    throw new UserError(`The case has no schema in "${field}". ${suggest(field, Object.keys(variables))}`);
  const schema = typeof value === 'string' ? (parseJson(value) ?? parseSchema(value)) : value;
  if (isObject(schema)) return schema;
  throw new UserError(`"${field}" must hold a JSON Schema. To read one from a file, write { file: PATH }.`);
}

/** `definition` is absent where each case has its own. */
export async function openSchema(
  source: string | JsonObject,
  { tree, vars }: Pick<CheckContext, 'tree' | 'vars'>,
): Promise<{ definition?: { schema: JsonObject }; of: (testCase: Case) => FaultFinder }> {
  const { compileSchema } = await import('./schema-compiler.ts');
  const limited = timeLimit('A pattern in the schema');
  function compile(schema: JsonObject): FaultFinder {
    if (isDeeperThan(schema, LIMITS.nesting))
      throw new UserError(`The schema is nested more than ${LIMITS.nesting} levels deep.`);
    const follows = compileSchema(schema);
    return (values) =>
      limited(() => values.some((value) => follows(value))) ? undefined : describe(follows.errors?.at(-1));
  }
  const field = schemaField(source);
  if (field !== undefined) return { of: ({ fields }) => compile(schemaIn({ ...vars, ...fields }, field)) };
  const schema = typeof source === 'string' ? readSchema(source, tree) : source;
  const faultIn = compile(schema);
  return { definition: { schema }, of: () => faultIn };
}

function readSchema(path: string, tree: Tree): JsonObject {
  const place = { file: tree.locate(path) };
  const schema = parseSchema(tree.text(path), place);
  if (isObject(schema)) return schema;
  throw new UserError('Cannot read the schema: it holds no object. Write JSON or YAML.', place);
}

function parseSchema(text: string, place?: Place): Json {
  try {
    return parse(text, { maxAliasCount: LIMITS.yamlAliases, logLevel: 'error' }) as Json;
  } catch (error) {
    const [cause] = messageOf(error).split(':\n');
    throw new UserError(`Cannot read the schema: ${cause}. Write JSON or YAML.`, place);
  }
}

function describe(error: ErrorObject | undefined): string {
  const { additionalProperty, allowedValues } = (error?.params ?? {}) as JsonObject;
  const detail = additionalProperty ?? allowedValues;
  const where = error?.instancePath ? `The value at ${error.instancePath}` : 'The answer';
  return `${where} ${error?.message ?? 'breaks the schema'}${detail ? `: ${JSON.stringify(detail)}` : ''}.`;
}
