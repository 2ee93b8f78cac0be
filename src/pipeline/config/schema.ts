// The config file, assembled from the schemas of the parts that it configures.
import * as z from 'zod';
import { budgetSchema } from '../../answers/budget.ts';
import { amountSchema, durationSchema } from '../../core/quantities.ts';
import { taskSchema } from '../../scoring/checks/open.ts';
import { compositeSchema } from '../../scoring/metrics/composite.ts';
import { robustnessSchema } from '../../scoring/robustness/robustness.ts';
import { appSchema, codePromptSchema } from '../../subjects/apps/spec.ts';
import { modelSchema } from '../../subjects/models/spec.ts';
import { SYNTAXES } from '../../subjects/prompts/syntax/template.ts';
import { toolSchema } from '../../subjects/prompts/tools.ts';
import { agentSchema, skillsSchema } from '../../subjects/skills/spec.ts';
import { testsSchema } from '../../subjects/tests/spec.ts';
import { mcpSchema } from '../../subjects/tools/mcp.ts';
import { casesSchema } from './cases/spec.ts';
import { gatesSchema, offSchema } from './gates.ts';
import { copiedFromSchema } from './originals.ts';

const MAX_REPEATS = 100;

const object = z.record(z.string(), z.json());
const modelRef = z.union([z.string(), modelSchema]);
const toggle = z.union([z.literal(['on', true]), offSchema]);

const answeredToolSchema = toolSchema.extend({
  returns: z
    .json()
    .optional()
    .describe('What answers a call: a value, a template over the arguments, `{ module }` or `{ command }`.'),
});

const messageFilesSchema = z.strictObject({
  system: z.string().describe('The file that holds the system message.'),
  user: z
    .string()
    .optional()
    .describe("The file that holds the user's message. Default: the case's `input`."),
});

/** `check` is the schema of one check. A run leaves checks to `openCheck`, which explains a fault better. */
export function configSchemaWith<Check extends z.ZodType>(check: Check) {
  const suite = z.strictObject({
    prompt: z
      .union([z.string(), codePromptSchema, messageFilesSchema])
      .optional()
      .describe(
        "A prompt file, `{ system, user }` files, or the code that builds the messages. With none, each case's own `prompt` is sent.",
      ),
    syntax: z
      .enum(SYNTAXES)
      .optional()
      .describe(
        'How a text or a list of messages is filled in. Default: jinja for a Jinja file, or else liquid.',
      ),
    model: modelRef
      .optional()
      .describe(
        'provider:model, a name from `models`, or a model with its settings. Default: the one in the prompt file.',
      ),
    app: appSchema.optional().describe('Your own code, which answers in place of `prompt` and `model`.'),
    tests: testsSchema
      .optional()
      .describe('Your own evals, in place of a subject, cases and checks. Each test is a case.'),
    skills: skillsSchema.optional(),
    agent: agentSchema.optional(),
    cases: casesSchema.default([]),
    columns: z
      .record(z.string(), z.string())
      .optional()
      .describe("Our name for a field, and the file's name for it."),
    vars: object.optional().describe('Values that every case shares. `{ file: PATH }` reads a file.'),
    'copied-from': copiedFromSchema
      .optional()
      .describe(
        'The files that hold [the originals](prompts.md#values-copied-from-your-code) of these settings.',
      ),
    tools: z
      .union([z.string(), z.array(z.union([answeredToolSchema, object])), mcpSchema])
      .optional()
      .describe(
        'The tools that the model may call, or a file that lists them, in our shape or that of OpenAI, Anthropic or MCP. `{ mcp: COMMAND }` takes them from a server.',
      ),
    'max-steps': z
      .int()
      .positive()
      .optional()
      .describe('The most replies in a tool loop, for each turn. Running out fails the case. Default: 10.'),
    'user-model': modelRef.optional().describe('The model that plays the user in cases with a `goal`.'),
    'max-turns': z
      .int()
      .positive()
      .optional()
      .describe('The most messages that the simulated user sends. Default: 10.'),
    'output-schema': z
      .union([z.string(), object])
      .optional()
      .describe(
        'A JSON Schema for structured output, its file, or a field of the case such as `"{{schema}}"`.',
      ),
    task: taskSchema.optional().describe('Adds the accuracy check that fits this kind of task.'),
    checks: z.array(check).optional().describe('What every answer must pass.'),
    ratings: z
      .string()
      .min(1)
      .optional()
      .describe(
        "The column that holds people's verdicts on the recorded answers. The suite then tests its judge, with the metric `agreement`.",
      ),
    robustness: robustnessSchema.optional().describe('Also ask each case with small changes to its input.'),
    composite: compositeSchema.optional().describe('A weighted score of other metrics, by name.'),
    gate: gatesSchema.optional().describe('Limits by metric, added to the defaults. `off` removes one.'),
    repeat: z
      .int()
      .min(1)
      .max(MAX_REPEATS)
      .optional()
      .describe('Answers for each case and side. Default: 1.'),
    confirm: toggle
      .optional()
      .describe('`off` applies the limits to the first answers, with no re-asking. Default: on.'),
    enforce: toggle.optional().describe('`false` reports the verdict without blocking. Default: true.'),
    explain: toggle.optional().describe("Overrides the config's `explain` for this suite."),
  });

  return z.strictObject({
    $schema: z.string().optional().describe('For editors: the JSON Schema of this file.'),
    models: z
      .record(z.string(), modelRef)
      .optional()
      .describe('Models with their settings, under names of your own.'),
    judge: modelRef.optional().describe('The model that scores `judge` checks.'),
    suites: z
      .record(z.string(), suite)
      .refine((suites) => Object.keys(suites).length > 0, 'Add at least one suite.')
      .describe('The suites, by name.'),
    budget: budgetSchema.optional().describe('Caps on one run.'),
    explain: toggle
      .optional()
      .describe(
        '`false` keeps a failed check from [searching for the edit that broke it](blame.md). Default: true.',
      ),
    'baseline-max-age': durationSchema
      .optional()
      .describe('Stored answers older than this are asked again. Default: 14d.'),
    private: z
      .boolean()
      .optional()
      .describe('Keep all text of cases and answers out of comments, logs and notifications.'),
    compare: z
      .strictObject({
        models: z.array(modelRef).optional().describe("Models to try in place of each suite's own."),
        prompts: z.array(z.string()).optional().describe("Prompt files to try in place of each suite's own."),
        load: z.array(z.int().positive()).optional().describe('Concurrencies at which to measure latency.'),
      })
      .optional()
      .describe('The candidates of the scorecard that `run` and `watch` give.'),
    weights: z
      .record(z.string(), amountSchema)
      .optional()
      .describe("Each metric's weight in the scorecard's decision table."),
  });
}

export const configSchema = configSchemaWith(z.json());
export const suiteSchema = configSchema.shape.suites.valueType;
export type ConfigSpec = Omit<z.infer<typeof configSchema>, 'suites'> & { suites: Record<string, SuiteSpec> };
export type SuiteSpec = z.infer<typeof suiteSchema> & {
  /** It is a part of the suite `of`, which has `skills`: the evals of the skill in `folder`, or else the trigger cases. */
  part?: { of: string; folder?: string };
  /** For `--lift`: the part's skill is not offered. */
  isWithoutSkill?: boolean;
};
export type ModelRef = z.infer<typeof modelRef>;

export const isOn = (value: z.infer<typeof toggle> | undefined): boolean =>
  value !== 'off' && value !== false;
