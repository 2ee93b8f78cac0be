import * as z from 'zod';
import { durationSchema, MAX_TIMER_MS, milliseconds } from '../../core/quantities.ts';
import { captureSchema, isCapturing } from '../capture/spec.ts';
import { modelSchema } from '../models/spec.ts';

const text = z.string().min(1, 'It must not be empty.');
const list = z.union([text, z.array(text).min(1, 'Name at least one, or leave the key out.')]);

const httpSchema = z
  .strictObject({
    start: text
      .optional()
      .describe('A command that starts the server on the port in $PORT. Each side starts its own.'),
    url: z
      .union([
        text,
        z.strictObject({
          base: text.describe('Where the base is deployed.'),
          head: text.describe('Where the pull request is deployed.'),
        }),
      ])
      .optional()
      .describe(
        'Where each case is posted: a path, with `start`, or else a URL for each side. May hold $VARIABLES.',
      ),
    ready: text
      .optional()
      .describe(
        'With `start`: a path that answers 2xx once the server is ready. Default: when the port is open.',
      ),
    headers: z
      .record(z.string(), z.string())
      .optional()
      .describe('Request headers. Values may hold $VARIABLES.'),
    body: z
      .json()
      .optional()
      .describe("The JSON to post; each string in it is a template. Default: the case's fields."),
    adapter: text
      .optional()
      .describe(
        'In place of `body` and `output`: a JS or TS file that words the request and reads the response.',
      ),
    output: text
      .optional()
      .describe('The path to the answer in a JSON response, such as choices.0.text, or "." for all of it.'),
    context: text.optional().describe('With `output`: the path to what the app retrieved.'),
    'tool-calls': text.optional().describe('With `output`: the path to the tool calls.'),
    usage: text.optional().describe('With `output`: the path to the token counts.'),
  })
  .refine(({ start, url }) => start ?? url, 'Give "start", or a "url" for each side.')
  .refine(
    ({ start, url }) => !start || !url || (typeof url === 'string' && /^\/|\$\{?PORT\b/.test(url)),
    'With "start", write "url" as a path such as /ask.',
  )
  .refine(
    ({ adapter, body, output }) => !adapter || (body ?? output) === undefined,
    '"adapter" takes the place of "body" and "output".',
  )
  .refine(({ start, ready }) => start ?? !ready, '"ready" needs "start".')
  .refine(
    (http) => http.output ?? !(http.context ?? http['tool-calls'] ?? http.usage),
    '"context", "tool-calls" and "usage" need "output".',
  );

const codeKeys = {
  module: text.optional().describe("A JS or TS file whose default export is called with the case's fields."),
  command: text
    .optional()
    .describe("A shell command that reads the case's fields as JSON and prints the result."),
  files: list
    .optional()
    .describe('Globs for the files whose change is a change to this code. Default: all tracked files.'),
  env: list.optional().describe('Environment variables whose values count as part of this code.'),
  setup: text.optional().describe("A command that readies the base's scratch checkout, such as npm ci."),
  harness: list.optional().describe('Globs for adapter files that both sides take from the pull request.'),
  share: list
    .optional()
    .describe('Globs for files that git ignores, such as an index. The base gets a copy.'),
  timeout: durationSchema.optional().describe('How long one case may take. Default: 2m.'),
  concurrency: z
    .int()
    .positive()
    .optional()
    .describe('The most cases in flight. Default: 8; for http, found by trial.'),
};

const hasOne = (...values: unknown[]) => values.filter((value) => value !== undefined).length === 1;

export const codePromptSchema = z
  .strictObject(codeKeys)
  .refine(({ module, command }) => hasOne(module, command), 'Give one of "module" and "command".');

export const appSchema = z
  .strictObject({
    ...codeKeys,
    price: modelSchema.shape.price.describe(
      "The price of the app's tokens, in place of each model's list price.",
    ),
    capture: captureSchema,
    workspace: text
      .optional()
      .describe('With `command`: a folder of which each case gets a fresh copy to work in.'),
    http: httpSchema.optional().describe('An app that answers HTTP POST requests.'),
  })
  .refine(
    ({ module, command, http }) => hasOne(module, command, http),
    'Give one of "module", "command" and "http".',
  )
  .refine(({ workspace, command }) => command ?? !workspace, '"workspace" needs "command".');

export type CodePromptSpec = z.infer<typeof codePromptSchema>;
export type AppSpec = z.infer<typeof appSchema>;
export type HttpSpec = z.infer<typeof httpSchema>;

export const DEFAULT_CONCURRENCY = 8;

export function timeoutOf(spec: AppSpec): number {
  // Node fires a longer timer at once.
  return Math.min(milliseconds(spec.timeout ?? '2m'), MAX_TIMER_MS);
}

export function listOf(value: string | string[] | undefined): string[] {
  return [value ?? []].flat();
}

/** A deployed app's calls are out of reach. */
export function isCaptured(spec: AppSpec): boolean {
  return !(spec.http && !spec.http.start) && isCapturing({ capture: spec.capture, command: commandOf(spec) });
}

/** The shell command that runs the code, if one does. */
export function commandOf(spec: AppSpec): string | undefined {
  return spec.command ?? spec.http?.start;
}
