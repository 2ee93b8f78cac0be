// A Prompty file's front matter, in the first version (`configuration`, `parameters`) or the second (`id`, `options`).
import { posix } from 'node:path';
import * as z from 'zod';
import { parseYaml } from '../../../core/data-file.ts';
import {
  asText,
  isObject,
  objectOr,
  valueAt,
  without,
  type Json,
  type JsonObject,
} from '../../../core/json.ts';
import { InvalidValue, validate } from '../../../core/validate.ts';
import type { PromptFiles } from '../files.ts';
import { readTools } from '../tools.ts';
import type { CallSettings, NamedModel } from './format.ts';
import { mappingSchema, parametersOf, providerNamed } from './settings.ts';

const FROM_ENVIRONMENT = /\$\{env:/i;
const JSON_TYPES: Record<string, string> = { float: 'number' };

export function readPromptyMatter(
  written: Json,
  path: string,
  files: PromptFiles,
): { call: CallSettings; defaults: JsonObject; threads: string[] } {
  // The sample is for the editor's preview.
  const own = without(validate(mappingSchema, written), ['sample']);
  const matter = withLinkedFiles(own, posix.dirname(path), files) as JsonObject;
  const first = (...paths: string[]) =>
    paths
      .map((at) => valueAt(matter, at))
      .find((value) => typeof value === 'string' || typeof value === 'number')
      ?.toString();
  const mapping = (at: string) => validate(mappingSchema, valueAt(matter, at) ?? {});

  if (matter.base) throw unread('base', ['base']);
  const syntax = first('template', 'template.type', 'template.format', 'template.format.kind') ?? 'jinja2';
  if (!/^(jinja2?|nunjucks)$/i.test(syntax)) throw unread(`${syntax} template`, ['template']);
  const api = first('model.api', 'model.apiType') ?? 'chat';
  if (api !== 'chat' && api !== 'responses') throw unread(`${api} API`, ['model']);

  const options = without(mapping('model.options'), ['additionalProperties']);
  const all = {
    ...mapping('model.parameters'),
    ...options,
    ...mapping('model.options.additionalProperties'),
  };
  if (FROM_ENVIRONMENT.test(JSON.stringify(all))) throw unread('${env:…} in a setting', ['model']);
  const schema =
    valueAt(all, 'response_format.json_schema.schema') ?? objectSchema(matter.outputs ?? matter.outputSchema);
  const tools = all.tools ?? (Array.isArray(matter.tools) ? matter.tools.map(functionOf) : undefined);
  const inputs = propertiesOf(matter.inputs ?? matter.inputSchema);
  return {
    call: {
      model: modelOf(
        first(
          'model',
          'model.id',
          'model.configuration.azure_deployment',
          'model.configuration.name',
          'model.configuration.model',
        ),
        first('model.provider', 'model.configuration.type'),
      ),
      server: unlessFromEnvironment(
        first(
          'model.connection.endpoint',
          'model.configuration.azure_endpoint',
          'model.configuration.base_url',
          'model.configuration.endpoint',
        ),
      ),
      api: api === 'responses' ? api : undefined,
      apiVersion: unlessFromEnvironment(first('model.configuration.api_version')),
      parameters: parametersOf(without(all, ['tools', ...(isObject(schema) ? ['response_format'] : [])])),
      ...(isObject(schema) && { schema }),
      ...(tools && { tools: readTools(tools) }),
    },
    defaults: Object.fromEntries(
      inputs.flatMap((input) => (input.default === undefined ? [] : [[asText(input.name), input.default]])),
    ),
    threads: inputs.filter(({ kind }) => kind === 'thread').map(({ name }) => asText(name)),
  };
}

function unread(what: string, at: string[]): InvalidValue {
  return new InvalidValue(
    `Prompty's ${what} cannot be read here. Let your code build the messages: prompt: { command: … }.`,
    at,
  );
}

function unlessFromEnvironment(value: string | undefined): string | undefined {
  return FROM_ENVIRONMENT.test(value ?? '') ? undefined : value;
}

function modelOf(written: string | undefined, provider: string | undefined): NamedModel | undefined {
  if (written === undefined) return undefined;
  return {
    provider: provider && providerNamed(provider),
    name: unlessFromEnvironment(written),
    written,
  };
}

/** Replaces each `${file:PATH}` with that file's data. */
function withLinkedFiles(value: Json, folder: string, files: PromptFiles): Json {
  if (Array.isArray(value)) return value.map((item) => withLinkedFiles(item, folder, files));
  if (isObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, withLinkedFiles(item, folder, files)]),
    );
  const name = typeof value === 'string' ? /^\$\{file:(.+)\}$/i.exec(value.trim())?.[1] : undefined;
  if (name === undefined) return value;
  const path = posix.isAbsolute(name) ? name : posix.join(folder, name);
  return /\.(json|ya?ml)$/i.test(path)
    ? parseYaml(files.text(path), files.locate(path)).value
    : files.text(path);
}

/** Properties are a list, or a mapping by name in which a bare value is the default. */
function propertiesOf(written: Json | undefined): JsonObject[] {
  const properties = isObject(written) && written.properties ? written.properties : written;
  if (Array.isArray(properties)) return properties.filter(isObject);
  return Object.entries(objectOr(properties)).map(([name, value]): JsonObject =>
    isObject(value) ? { ...value, name } : { name, default: value },
  );
}

/** The first version's `outputs` have no `kind`, and only describe the answer. */
function objectSchema(written: Json | undefined, isStrict = true): JsonObject | undefined {
  const properties = propertiesOf(written).filter(({ kind }) => kind);
  if (properties.length === 0) return undefined;
  return {
    type: 'object',
    properties: Object.fromEntries(properties.map((property) => [asText(property.name), schemaOf(property)])),
    required: properties.filter(({ required }) => isStrict || required).map(({ name }) => asText(name)),
    ...(isStrict && { additionalProperties: false }),
  };
}

function schemaOf({ kind = 'string', description, enumValues, items, properties }: JsonObject): JsonObject {
  return {
    type: JSON_TYPES[asText(kind)] ?? kind,
    ...(description !== undefined && { description }),
    ...(enumValues !== undefined && { enum: enumValues }),
    ...(isObject(items) && { items: schemaOf(items) }),
    ...objectSchema(properties),
  };
}

function functionOf(written: Json): JsonObject {
  const tool = validate(
    z.looseObject({ name: z.string(), kind: z.string().default('function') }),
    written,
  ) as JsonObject;
  if (tool.kind !== 'function') throw unread(`${asText(tool.kind)} tool`, ['tools']);
  const { name = null, description = null, parameters = null } = tool;
  return { name, description, parameters: objectSchema(parameters, false) ?? parameters };
}
