// Dotprompt: front matter, then one Handlebars template in which `{{role "system"}}` starts a message.
import { randomUUID } from 'node:crypto';
import { picoschema } from 'dotprompt';
import type { HelperOptions } from 'handlebars';
import * as z from 'zod';
import { within } from '../../../core/data-file.ts';
import { messageOf } from '../../../core/errors.ts';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { Message } from '../../../core/request.ts';
import { InvalidValue, validate } from '../../../core/validate.ts';
import type { PromptFiles } from '../files.ts';
import { handlebarsTemplate, type Helpers } from '../syntax/handlebars.ts';
import { lineAt, placedTemplate } from '../syntax/template.ts';
import { parseMessages } from './chat.ts';
import type { CallSettings, PromptTemplate } from './format.ts';
import { splitFrontMatter } from './front-matter.ts';
import { mappingSchema, modelNamed, parametersOf } from './settings.ts';

const matterSchema = z.looseObject({
  model: z.string().optional(),
  config: mappingSchema.nullish(),
  input: z.looseObject({ schema: z.json().optional(), default: mappingSchema.optional() }).nullish(),
  output: z
    .looseObject({ format: z.enum(['text', 'json']).optional(), schema: z.json().optional() })
    .nullish(),
  tools: z.array(z.string()).nullish(),
});

/** Stands on both sides of a role. No case can hold it, so no case's text starts a message. */
const MARK = randomUUID();
const HISTORY = 'history';
const ROLES = new Map<unknown, Message['role']>([
  ['system', 'system'],
  ['user', 'user'],
  ['model', 'assistant'],
]);

const helpers: Helpers = {
  role(name: unknown) {
    const role = ROLES.get(name);
    if (!role) throw new Error('{{role}} takes "system", "user" or "model"');
    return MARK + role + MARK;
  },
  history: () => MARK + HISTORY + MARK,
  json(value: unknown, { hash }: HelperOptions) {
    if (value === undefined) throw new Error('{{json}} is given an unknown variable');
    return JSON.stringify(value, null, (hash as { indent?: number }).indent);
  },
  ifEquals(this: unknown, a: unknown, b: unknown, options: HelperOptions) {
    return a === b ? options.fn(this) : options.inverse(this);
  },
  unlessEquals(this: unknown, a: unknown, b: unknown, options: HelperOptions) {
    return a === b ? options.inverse(this) : options.fn(this);
  },
  // Where Genkit would describe the schema to a model that has no structured output.
  section: () => '',
  media() {
    throw new Error("Dotprompt's {{media}} cannot be read here");
  },
};

export async function readDotprompt(path: string, files: PromptFiles): Promise<PromptTemplate> {
  const { matter, body, placeInBody } = splitFrontMatter(files.text(path), files.locate(path));
  const { model, config, input, output, tools } = within(matter, [], () =>
    validate(matterSchema, matter.value),
  );
  const schema = await within(matter, ['output', 'schema'], () => jsonSchemaOf(output?.schema));
  const format = output?.format === 'json' && !schema && { response_format: { type: 'json_object' } };
  const { version, ...parameters } = config ?? {};
  const named = model === undefined ? undefined : modelNamed(model);
  const call: CallSettings = {
    model:
      named && typeof version === 'string'
        ? { ...named, name: version, written: `${named.written} ${version}` }
        : named,
    parameters: within(matter, ['config'], () => parametersOf({ ...parameters, ...format })),
    ...(schema && { schema }),
    ...(tools && { toolNames: tools }),
  };

  const above = lineAt(body, body.search(/\S/)) - 1;
  let called: ReadonlySet<string> = new Set();
  const { variables, fill } = placedTemplate(
    (line) => placeInBody(above + line),
    () => {
      const template = handlebarsTemplate(body.trim(), { path, files, helpers });
      called = template.called;
      return template;
    },
  );
  return {
    variables: called.has(HISTORY) ? [...variables, 'messages'] : variables,
    defaults: {
      ...Object.fromEntries(optionalInputs(input?.schema).map((name) => [name, null])),
      ...input?.default,
    },
    isBareText: !called.has('role') && !called.has(HISTORY),
    fill: (values) => messagesOf(fill(values), values),
    place: placeInBody(1),
    call,
  };
}

function messagesOf(text: string, values: JsonObject): Message[] {
  const pieces = ['user', ...text.split(MARK)];
  return pieces.flatMap((piece, index): Message[] => {
    if (index % 2 === 0) return piece === HISTORY ? parseMessages(values.messages ?? []) : [];
    const role = pieces[index - 1] === HISTORY ? 'assistant' : (pieces[index - 1] as Message['role']);
    return piece.trim() === '' ? [] : [{ role, content: piece }];
  });
}

/** From Picoschema, where `name?` is optional, or from JSON Schema. */
function optionalInputs(schema: Json | undefined): string[] {
  if (!isObject(schema)) return [];
  const { properties, required } = schema;
  if (!isObject(properties)) return Object.keys(schema).flatMap((key) => /^([^(?]+)\?/.exec(key)?.[1] ?? []);
  return Object.keys(properties).filter((name) => !(Array.isArray(required) && required.includes(name)));
}

async function jsonSchemaOf(written: Json | undefined): Promise<JsonObject | undefined> {
  try {
    const schema: unknown = await picoschema(written);
    // The round trip drops the keys that it leaves undefined.
    return schema ? (JSON.parse(JSON.stringify(schema)) as JsonObject) : undefined;
  } catch (error) {
    throw new InvalidValue(`${messageOf(error)} A schema that your code defines must be written out here.`);
  }
}
