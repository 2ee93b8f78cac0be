// Anthropic and Bedrock take only part of JSON Schema: closed objects, no recursion and no bounds.
import { CallError } from '../../core/failure.ts';
import { isObject, type Json, type JsonObject, without } from '../../core/json.ts';
import { hasType, mapSubschemas } from './schema-walk.ts';

const BOUNDS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'uniqueItems',
  'minProperties',
  'maxProperties',
];

/**
 * The schema with its objects closed, its bounds in descriptions and every reference pointing into `$defs`.
 * Throws a CallError where that would rule out the answers that the schema is there for.
 */
export function closedSchema(root: JsonObject): JsonObject {
  const names = new Map<string, string>();
  const definitions = new Map<string, JsonObject>();

  function define(reference: string): string {
    const known = names.get(reference);
    if (known !== undefined) {
      if (definitions.has(known)) return known;
      throw refusal(`"${reference}" refers to itself`, 'Write out as many levels as you need.');
    }
    const target = resolve(root, reference);
    let name = reference.slice(reference.lastIndexOf('/') + 1).replace(/[^\w.-]/g, '_');
    while ([...names.values()].includes(name)) name += '_';
    names.set(reference, name);
    definitions.set(name, adapt(target));
    return name;
  }

  function adapt(given: JsonObject): JsonObject {
    const { $ref } = given;
    const schema = without(given, ['$defs', 'definitions']);
    if (typeof $ref !== 'string') return closed(mapSubschemas(withoutBounds(schema), adapt));
    const beside = Object.keys(without(schema, ['$ref', '$schema', '$id', 'title', 'description']));
    return described({ ...schema, $ref: `#/$defs/${define($ref)}` }, beside);
  }

  const schema = adapt(root);
  return definitions.size === 0 ? schema : { ...schema, $defs: Object.fromEntries(definitions) };
}

function resolve(root: JsonObject, reference: string): JsonObject {
  const [start, ...steps] = reference.split('/');
  let target: Json | undefined = start === '#' ? root : undefined;
  for (const step of steps) {
    const key = decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~');
    if (Array.isArray(target)) target = target[Number(key)];
    else target = isObject(target) ? target[key] : undefined;
  }
  if (isObject(target)) return target;
  throw refusal(`"${reference}" is not a path within it`, 'Refer to a definition as "#/$defs/Name".');
}

function closed(schema: JsonObject): JsonObject {
  const { oneOf, allOf, properties, required, additionalProperties: others } = schema;
  // Each part would be closed against the fields of the rest.
  const parts = [schema, ...[allOf ?? []].flat()].filter(
    (part) => isObject(part) && (part.properties ?? part.$ref),
  );
  if (parts.length > 1) throw refusal('it joins objects with "allOf"', 'Write them as one object.');
  if (oneOf && !schema.anyOf) return closed({ ...without(schema, ['oneOf']), anyOf: oneOf });
  if (!hasType(schema, 'object') || (!properties && (schema.anyOf ?? allOf))) return schema;

  const fields = Object.keys(properties ?? {});
  const isMap =
    schema.patternProperties !== undefined ||
    (isObject(others) && Object.keys(others).length > 0) ||
    (others !== false && fields.length === 0);
  if (isMap)
    throw refusal('an object has keys that it does not list', 'List them, or use a list of key and value.');
  const unlisted = [required ?? []].flat().find((name) => typeof name === 'string' && !fields.includes(name));
  if (unlisted)
    throw refusal(
      `it requires ${JSON.stringify(unlisted)} and does not describe it`,
      'Add it to "properties".',
    );
  return { ...schema, additionalProperties: false };
}

function withoutBounds(schema: JsonObject): JsonObject {
  const isTaken = (keyword: string) => keyword === 'minItems' && Number(schema.minItems) <= 1;
  const bounds = Object.keys(schema).filter((keyword) => BOUNDS.includes(keyword) && !isTaken(keyword));
  return described(schema, bounds);
}

/** The model still reads these keywords, although the API does not enforce them. */
function described(schema: JsonObject, keywords: string[]): JsonObject {
  if (keywords.length === 0) return schema;
  const rules = keywords.map((keyword) => `${keyword}: ${JSON.stringify(schema[keyword])}`).join(', ');
  const before = typeof schema.description === 'string' ? `${schema.description}\n\n` : '';
  return { ...without(schema, keywords), description: `${before}{${rules}}` };
}

function refusal(cause: string, remedy: string): CallError {
  return new CallError('rejected', `This provider cannot follow the output-schema: ${cause}. ${remedy}`);
}
