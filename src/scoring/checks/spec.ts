// One item of `checks:`, as users write it.
import * as z from 'zod';
import { isObject, type Json, type JsonObject } from '../../core/json.ts';
import { amountOf, amountSchema } from '../../core/quantities.ts';
import { suggest } from '../../core/text.ts';
import { InvalidValue, validate } from '../../core/validate.ts';
import { extractSchema } from './extract.ts';
import type { Kind } from './kind.ts';
import * as kinds from './kinds.ts';

/** Every kind of check, by the name that users write. */
export const KINDS: Record<string, Kind> = { ...kinds };

const nameSchema = z
  .string()
  .regex(/^[\p{L}\p{N}].*$/u, 'Write one line that starts with a letter or a digit.')
  .optional();

const sharedOptions = {
  name: nameSchema.describe(
    "The name of the check's metric, in reports and under `gate`. By default, its kind.",
  ),
  metric: nameSchema.describe(
    "A further metric that it counts toward, with all the checks that name it, a case's own too.",
  ),
  threshold: amountSchema
    .refine((amount) => !(amountOf(amount) > 1), 'Write a score from 0 to 1, such as 0.7.')
    .optional()
    .describe('The score, from 0 to 1, at which an answer passes.'),
  categories: z
    .array(z.union([z.string(), z.number()]))
    .min(1, 'List at least one category.')
    .optional()
    .describe('Run the check only on cases of these categories.'),
  extract: extractSchema.optional().describe('Score only this part of the answer.'),
};

export interface CheckSpec extends z.output<z.ZodObject<typeof sharedOptions>> {
  /** The kind as written, with any `not-`. */
  key: string;
  kind: Kind;
  isInverted: boolean;
  argument: NonNullable<Json> | undefined;
  options: JsonObject;
}

/** One spelling of a kind: with `not-`, or without. */
class Form {
  readonly key: string;
  readonly kind: Kind;
  #schema: z.ZodType<JsonObject> | undefined;

  constructor(key: string, kind: Kind) {
    this.key = key;
    this.kind = kind;
  }

  get isInverted(): boolean {
    return this.key.startsWith('not-');
  }

  get canBeBare(): boolean {
    return this.kind.argument.safeParse(undefined).success;
  }

  /** Built on first use, since a config names few of the kinds. */
  get schema(): z.ZodType<JsonObject> {
    const { argument, description, options } = this.kind;
    const value = argument instanceof z.ZodOptional ? (argument.unwrap() as z.ZodType).nullable() : argument;
    const meaning = this.isInverted
      ? `The opposite of \`${this.key.slice(4)}\`. ${description}`
      : description;
    const { name, categories } = sharedOptions;
    const shared = this.kind.isPairwise ? { name, categories } : sharedOptions;
    const shape: z.ZodRawShape = { [this.key]: value.describe(meaning), ...options, ...shared };
    return (this.#schema ??= z.strictObject(shape) as z.ZodType<JsonObject>);
  }
}

const FORMS = new Map(
  Object.entries(KINDS).flatMap(([name, kind]) => {
    const takesNot = kind.canInvert ?? (kind.threshold === undefined && !kind.isPairwise);
    const keys = takesNot ? [name, `not-${name}`] : [name];
    return keys.map((key) => [key, new Form(key, kind)] as const);
  }),
);

export const checkSchema = z.lazy(() => {
  const forms = [...FORMS.values()];
  const bare = z.enum(forms.filter((form) => form.canBeBare).map((form) => form.key));
  return z.union([bare, ...forms.map((form) => form.schema)]);
});

/** Whether this key names a check whose value is text. */
export function takesText(key: string): boolean {
  return FORMS.get(key)?.kind.takesText === true;
}

export function readCheckSpec(item: unknown): CheckSpec {
  const written = typeof item === 'string' ? { [item]: null } : item;
  if (!isObject(written))
    throw new InvalidValue('Write a check as its kind, such as `equals`, or as `contains: some text`.');
  const form = formOf(written);
  const { key, kind, isInverted } = form;
  if (written[key] === null && !form.canBeBare)
    throw new InvalidValue(`The check "${key}" needs a value. ${kind.description}`, [key]);
  refuseMisindented(form, written[key]);
  const { name, metric, threshold, categories, extract, ...rest } = validate(form.schema, written);
  const { [key]: argument, ...options } = rest;
  const shared = { name, metric, threshold, categories, extract } as Pick<
    CheckSpec,
    keyof typeof sharedOptions
  >;
  return { ...shared, key, kind, isInverted, argument: argument ?? undefined, options };
}

function formOf(written: JsonObject): Form {
  const keys = Object.keys(written);
  const [form, second] = keys.flatMap((key) => FORMS.get(key) ?? []);
  if (form && second) {
    const message = `"${form.key}" and "${second.key}" are two checks. Give each its own item in the list.`;
    throw new InvalidValue(message, [second.key]);
  }
  if (form) return form;
  const unknown = keys.find((key) => !Object.values(KINDS).some((kind) => isOption(kind, key)));
  if (unknown === undefined)
    throw new InvalidValue(`This check names no kind. Add one of: ${Object.keys(KINDS).join(', ')}.`);
  const problem = FORMS.get(unknown.replace(/^not-/, ''))?.kind.threshold
    ? `"${unknown.slice(4)}" gives a graded score, so it takes no "not-". Set its "threshold" instead.`
    : `Unknown check "${unknown}". ${suggest(unknown, [...FORMS.keys()])}`;
  throw new InvalidValue(problem, [unknown]);
}

function isOption(kind: Kind, key: string): boolean {
  return Object.hasOwn(sharedOptions, key) || Object.hasOwn(kind.options ?? {}, key);
}

/** Two slips of YAML give a mapping that some checks would take for the JSON to expect. */
function refuseMisindented({ key, kind }: Form, argument: Json | undefined): void {
  if (!isObject(argument)) return;
  const keys = Object.keys(argument);
  const [first = ''] = keys;
  if (first.startsWith('{') && argument[first] === null)
    throw new InvalidValue('Put quotes around a value that starts with {{.', [key]);
  const isDataKey = (name: string) => ['name', 'metric', 'categories'].includes(name);
  if (keys.every((name) => isOption(kind, name)) && !keys.every(isDataKey))
    throw new InvalidValue(`"${first}" belongs beside "${key}", not under it: { ${key}, ${first}: … }.`, [
      key,
    ]);
}
