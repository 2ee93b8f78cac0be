// A suite's `output-schema`: one for all cases, or a field of each.
import * as z from 'zod';
import { parseYaml, within } from '../../core/data-file.ts';
import type { Json } from '../../core/json.ts';
import type { Request } from '../../core/request.ts';
import { InvalidValue, validate, type Path } from '../../core/validate.ts';
import { schemaField } from '../../scoring/checks/schema.ts';
import type { CallSettings } from '../../subjects/prompts/formats/format.ts';
import type { Config } from './config.ts';
import type { SuiteSpec } from './schema.ts';

export interface OutputSchema {
  /** The one that every case has. */
  schema?: Request['schema'];
  /** The path of the field that holds each case's own. */
  field?: string;
}

/** From the prompt file, or written in the suite, or in a file of its own, or in a field. */
export function readOutputSchema(
  spec: SuiteSpec,
  call: CallSettings,
  config: Config,
  path: Path,
): OutputSchema {
  const value = spec['output-schema'];
  if (value === undefined) return { schema: call.schema };
  if (call.schema)
    throw new InvalidValue('The prompt file sets this too. Take "output-schema" out of the suite.', [
      'output-schema',
    ]);
  const field = within(config.data, [...path, 'output-schema'], () => schemaField(value));
  if (field !== undefined) return { field };
  const parse = (schema: Json) => ({ schema: validate(z.record(z.string(), z.json()), schema) });
  if (typeof value !== 'string') return within(config.data, [...path, 'output-schema'], () => parse(value));
  const data = parseYaml(config.tree.text(value), config.tree.locate(value));
  return within(data, [], () => parse(data.value));
}
