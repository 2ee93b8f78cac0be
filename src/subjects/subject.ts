// What is being tested: a prompt with its model, an app, or recorded answers. Each side's comes from its own commit.
import type { Failure } from '../core/failure.ts';
import type { JsonObject } from '../core/json.ts';
import type { AskModel, Model } from '../core/model.ts';
import type { Request } from '../core/request.ts';
import type { Transcript } from '../core/transcript.ts';
import type { Pairing } from './tests/checkout.ts';
import type { SubjectParts, Variation } from './variation.ts';

/** A case as one subject takes it. */
export interface CaseInput {
  fields: JsonObject;
  /** The first request. It is worked out before any call, so that a fault in the user's files costs nothing. */
  request: Request;
}

export type SubjectResponse =
  { transcript: Transcript; failure?: undefined } | { transcript?: undefined; failure: Failure };

export interface Subject {
  /** As the user would write it, such as `openai:gpt-6-luna`. */
  label: string;
  /** Subjects with the same definition answer the same request alike. */
  definition: JsonObject;
  /** Subjects with the same key turn the same case into the same request. */
  key: string;
  /** The model that it calls, if it calls one. Only then can it be asked again, or be asked a new case. */
  model?: Model;
  /** The fields that it reads. Undefined for the user's code, which could read any. */
  variables: string[] | undefined;
  /** The column of the cases that holds its answers, if one does. */
  column?: string;
  /** It is a suite's checks, which judge recorded answers that people have rated. */
  isJudge?: boolean;
  prompt?: { file: string; text: string };
  /** It has no prompt of its own, so each case's text is the prompt. */
  isCasePrompt?: boolean;
  /** Of the user's code: each file's content id, by path. */
  files?: () => ReadonlyMap<string, string>;
  /** Whether one of `files` is by all signs a test, or a helper of one. */
  isTestLike?: (file: string) => boolean;
  /** Of the user's own tests: whose code runs, and whose tests. */
  tests?: Pairing;
  /** The name of the skill whose evals it answers. */
  skill?: string;
  /** Whatever else makes the subject, for a reader. */
  settings: JsonObject;
  /** The settings that its prompt file names and its calls do not use, such as another model. */
  untested?: string[];
  /** The tools that its model is offered, and whether the suite answers any of them. */
  tools?: { names: string[]; isAnswering: boolean; maxSteps: number };
  /** For a subject of several calls: the same, with another model in place of its own. */
  withModel?: (model: Model) => Subject;
  /** Of a prompt with its model, and of an app. */
  parts?: SubjectParts;
  /** The same with some parts exchanged. It starts no further process. Throws a UserError if they make no subject. */
  vary?: (variation: Variation) => Promise<Subject>;
  /** Throws a UserError if the case cannot fill the prompt, and a CallError if the user's code fails. */
  request: (fields: JsonObject, signal: AbortSignal) => Request | Promise<Request>;
  /** Every call that it needs goes through `ask`, so each is stored, scheduled and budgeted alone. */
  respond: (input: CaseInput, ask: AskModel) => Promise<SubjectResponse>;
}

/** What the subjects share that answer with one call to a model. */
export function singleCall(model: Model): Pick<Subject, 'label' | 'definition' | 'model' | 'respond'> {
  return {
    model,
    label: model.label,
    definition: model.definition,
    async respond({ request }, ask) {
      const { answer, failure } = await ask(model, request);
      return answer ? { transcript: [{ request, reply: answer }] } : { failure };
    },
  };
}
