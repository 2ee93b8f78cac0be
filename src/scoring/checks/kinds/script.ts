import * as z from 'zod';
import { messageText } from '../../../core/content.ts';
import { asText, digest, isObject, parseJson, type Json, type JsonObject } from '../../../core/json.ts';
import { CallError, type Model } from '../../../core/model.ts';
import { durationSchema, milliseconds } from '../../../core/quantities.ts';
import { clip, count } from '../../../core/text.ts';
import { redact } from '../../../platform/secrets.ts';
import { shownSteps } from '../../../core/transcript.ts';
import type { Scoring } from '../check.ts';
import { CannotScore, kind, type Finding } from '../kind.ts';
import { jsonSchema, variablesOf } from '../target.ts';
import { toldCall, toldSteps } from '../told.ts';
import { openScript, scriptFiles, type Run } from '../user-script.ts';

export const script = kind({
  description: 'Your own code scores the answer: a JavaScript or TypeScript file, or `{ command: … }`.',
  argument: z.union([
    z
      .string()
      .regex(
        /\.[cm]?[jt]s$/,
        'Name a JavaScript or TypeScript file, or write { command: "python check.py" }.',
      ),
    z.strictObject({ command: z.string().min(1).describe('Reads JSON from stdin and prints its verdict.') }),
  ]),
  options: {
    with: jsonSchema.optional().describe('Passed to the script as written.'),
    store: z.boolean().optional().describe('Keep the scores in the store, for a script that calls a model.'),
    files: z
      .array(z.string())
      .optional()
      .describe('Further files, or globs, whose change changes the script.'),
    timeout: durationSchema
      .optional()
      .describe('How long the script may take for one answer. The default is 60s.'),
  },
  threshold: 0.5,
  canInvert: true,
  open(setup) {
    const { argument: source = '', options, context } = setup;
    const definition = { source, code: scriptFiles(source, context.tree, options.files ?? []) };
    const run = openScript(source, context, milliseconds(options.timeout ?? 60));
    const label = typeof source === 'string' ? source : source.command;
    const score = options.store ? stored(run, label, definition) : direct(run);
    return {
      definition,
      readsField: () => true,
      bind: (testCase) => async (output, scoring) => {
        const { answer, transcript } = scoring;
        const input: JsonObject = {
          output,
          input: testCase.fields.input ?? null,
          expected: testCase.fields.expected ?? null,
          vars: variablesOf(setup, testCase),
          with: options.with ?? null,
          messages: transcript[0].request.messages.map((message) => ({
            role: message.role,
            content: messageText(message),
          })),
          context: answer.context ?? null,
          ...(answer.metadata !== undefined && { metadata: answer.metadata }),
          'tool-calls': answer.toolCalls?.map(toldCall) ?? [],
          ...(shownSteps(transcript) && {
            transcript: toldSteps([...(scoring.earlier ?? []), ...transcript]),
          }),
          // So that a stored score is kept for these files.
          ...(answer.workspace && { workspace: digest([scoring.subject, answer.workspace.files]) }),
        };
        const returned = await score(input, scoring);
        const finding = findingIn(returned);
        if (finding) return finding;
        throw new CannotScore(complaint(returned));
      },
    };
  },
});

/** Where the answer has a workspace, the script runs in a copy of it as the app left it. */
function runFor(run: Run, input: JsonObject, scoring: Scoring, signal: AbortSignal): Promise<Json> {
  const { answer, transcript, inResult } = scoring;
  if (!answer.workspace || !inResult) return run(input, signal);
  const { omitted } = answer.workspace;
  if (omitted) {
    const cause = `The script cannot run, because ${count(omitted, 'changed file')} of the workspace could not be stored. The diff says which.`;
    return Promise.reject(new CallError('crash', cause));
  }
  return inResult(transcript[0].request.fields ?? {}, answer.workspace, (workspace) =>
    run({ ...input, workspace }, signal, workspace),
  );
}

type Caller = (input: JsonObject, scoring: Scoring) => Promise<Json>;

function direct(run: Run): Caller {
  return (input, scoring) =>
    runFor(run, input, scoring, scoring.signal).catch((error: unknown) => {
      if (!(error instanceof CallError)) throw error;
      throw new CannotScore(error.message, { kind: error.kind, message: error.message });
    });
}

/** Asked like a model, the script gets the store, the budget and the scheduler. */
function stored(run: Run, label: string, definition: JsonObject): Caller {
  const scorings = new WeakMap<JsonObject, Scoring>();
  const model: Model = {
    label: `script:${label}`,
    definition,
    endpoint: `script:${label}`,
    cost: () => undefined,
    async call({ fields = {} }, { signal }) {
      const returned = await runFor(run, fields, scorings.get(fields) as Scoring, signal);
      if (!findingIn(returned)) throw new CallError('crash', complaint(returned));
      return { output: JSON.stringify(returned), stop: 'complete' };
    },
  };
  return async (fields, scoring) => {
    const { ask, sample } = scoring;
    scorings.set(fields, scoring);
    const { answer, failure } = await ask({
      model,
      request: { messages: [], fields },
      sample,
      purpose: 'judge',
    });
    if (failure) throw new CannotScore(failure.message, failure);
    return parseJson(answer.output) ?? null;
  };
}

const verdictSchema = z.object({
  score: z.number().min(0).max(1).optional(),
  pass: z.boolean().optional(),
  reason: jsonSchema.optional(),
});

function findingIn(returned: Json): Finding | undefined {
  const verdict = isObject(returned)
    ? returned
    : { [typeof returned === 'boolean' ? 'pass' : 'score']: returned };
  const { score, pass, reason } = verdictSchema.safeParse(verdict).data ?? {};
  if (score === undefined && pass === undefined) return undefined;
  const value = score ?? Number(pass);
  return reason
    ? { value, pass, reason: asText(reason), isNotable: true }
    : { value, pass, reason: `The script returned ${shown(returned)}.` };
}

function complaint(returned: Json): string {
  return `The script returned ${shown(returned)}. Return true, false, a number from 0 to 1, or { score, pass, reason }.`;
}

/** Redacted first, since a cut could split a secret. */
function shown(returned: Json): string {
  return clip(redact(JSON.stringify(returned)), 80);
}
