// Tools, in the shapes that teams keep them in: ours, OpenAI's (Chat and Responses), Anthropic's and MCP's.
import * as z from 'zod';
import { isObject, type Json } from '../../core/json.ts';
import type { Tool } from '../../core/request.ts';
import { InvalidValue, validate } from '../../core/validate.ts';

const jsonSchema = z.record(z.string(), z.json());

export const toolSchema = z.strictObject({
  name: z.string().describe('The name that the model calls.'),
  description: z.string().optional().describe('What the tool does.'),
  parameters: jsonSchema.optional().describe("A JSON Schema of the tool's arguments."),
  strict: z.boolean().optional().describe('The provider holds the arguments to the schema.'),
});

const SCHEMA_KEYS = ['input_schema', 'inputSchema'];
/** What other shapes hold beside what providers take. */
const UNSENT = [
  'type',
  'cache_control',
  'title',
  'annotations',
  'outputSchema',
  'icons',
  'execution',
  '_meta',
];

/** A list of tools, alone or as MCP's `tools/list` gives it. */
export function readTools(value: Json): Tool[] {
  const reply = isObject(value) && isObject(value.result) ? value.result : value;
  const list = validate(z.array(jsonSchema), isObject(reply) && reply.tools ? reply.tools : reply);
  const ours = list.map((written, index) => {
    const { type = 'function' } = written;
    if (type !== 'function' && type !== 'custom')
      throw new InvalidValue(
        `A tool of type ${JSON.stringify(type)} runs at the provider. List only functions.`,
        [index],
      );
    const entries = Object.entries(isObject(written.function) ? written.function : written)
      .filter(([key, item]) => item !== null && !UNSENT.includes(key))
      .map(([key, item]) => [SCHEMA_KEYS.includes(key) ? 'parameters' : key, item] as const);
    return Object.fromEntries(entries);
  });
  return validate(z.array(toolSchema), ours).map(({ strict, ...tool }) => ({
    ...tool,
    ...(strict && { strict }),
    parameters: tool.parameters ?? { type: 'object', properties: {} },
  }));
}
