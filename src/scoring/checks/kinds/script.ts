import * as z from 'zod';
import { messageText } from '../../../core/content.ts';
import { messageOf } from '../../../core/errors.ts';
import { CallError } from '../../../core/failure.ts';
import { digest, parseJson, type Json, type JsonObject } from '../../../core/json.ts';
import { scoreMetric } from '../../../core/metric.ts';
import type { Model } from '../../../core/model.ts';
import { durationSchema, milliseconds } from '../../../core/quantities.ts';
import { count } from '../../../core/text.ts';
import { shownSteps } from '../../../core/transcript.ts';
import { InvalidValue } from '../../../core/validate.ts';
import type { Scoring } from '../check.ts';
import { CannotScore, kind } from '../kind.ts';
import { findingIn, type VerdictRules } from '../script-verdict.ts';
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
    scale: z
      .union([z.number().positive(), z.tuple([z.number(), z.number()])])
      .refine((scale) => typeof scale === 'number' || scale[0] < scale[1], 'Write the lowest score first.')
      .optional()
      .describe("The script's highest score, or its lowest and highest, such as [1, 5]. The default is 1."),
    scores: z
      .array(z.string().regex(/^\S.*$/, 'Write a name.'))
      .min(1, 'List at least one name.')
      .optional()
      .describe('The names of the scores that the script returns under `scores`. Each is a metric.'),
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
    const { argument: source = '', options, context, name, threshold } = setup;
    if (options.scores && setup.isInverted)
      throw new InvalidValue('A script with several scores takes no "not-".', ['scores']);
    const rules: VerdictRules = {
      scale: typeof options.scale === 'number' ? [0, options.scale] : options.scale,
      named: [...new Set(options.scores)].map((score) => ({ score, metric: `${name}-${score}` })),
      metric: name,
      threshold,
    };
    const beside = rules.named.map(({ score }) => scoreMetric(name, score));
    const definition = { source, code: scriptFiles(source, context.tree, options.files ?? []) };
    const run = openScript(source, context, milliseconds(options.timeout ?? 60));
    const label = typeof source === 'string' ? source : source.command;
    const score = options.store ? stored(run, label, definition, rules) : direct(run);
    return {
      definition,
      ...(options.scores && {
        metrics: [scoreMetric(name), ...beside],
        gated: { metric: name, isGuard: false, also: beside.map((each) => each.name) },
      }),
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
        return findingIn(await score(input, scoring), rules);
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
function stored(run: Run, label: string, definition: JsonObject, rules: VerdictRules): Caller {
  const scorings = new WeakMap<JsonObject, Scoring>();
  const model: Model = {
    label: `script:${label}`,
    definition,
    endpoint: `script:${label}`,
    cost: () => undefined,
    async call({ fields = {} }, { signal }) {
      const returned = await runFor(run, fields, scorings.get(fields) as Scoring, signal);
      try {
        findingIn(returned, rules);
      } catch (error) {
        throw new CallError('crash', messageOf(error));
      }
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
