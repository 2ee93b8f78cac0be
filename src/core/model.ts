// Anything that answers, and how it is asked.
import type { Failure } from './failure.ts';
import type { JsonObject } from './json.ts';
import type { Answer, Reply, Usage } from './reply.ts';
import type { Request, Rewrite } from './request.ts';
import type { WorkspaceChanges } from './workspace.ts';

/** One allowance that an endpoint announces in its headers. */
export interface Allowance {
  of: 'requests' | 'tokens';
  limit?: number;
  remaining: number;
  resetMs?: number;
}

export interface CallOptions {
  signal: AbortSignal;
  /** Names this draw, so that a seeded mock can answer the same draw the same way. */
  sample: string;
  /** Receives what the response's rate-limit headers say, also when the call then fails. */
  onAllowance: (allowances: Allowance[]) => void;
  /** The prompt asks for the schema's form too, so a model with no structured output may be asked without it. */
  isSchemaOptional?: boolean;
  /** Called if the response's headers say that it came from a cache. */
  onReplay?: () => void;
  /** Given to a model that `isCapturing`. */
  relay?: Relay;
  /** That of an app's request, on its way to the gateway. */
  rewrite?: Rewrite;
}

/** Anything that answers: a provider's model, a mock, the user's app. */
export interface Model {
  /** As the user would write it, such as `openai:gpt-6-luna`. */
  label: string;
  /** All in the config and the repository that could change an answer. Holds no secret. */
  definition: JsonObject;
  /** What only the server knows and could also change an answer, such as a local model's digest. */
  revision?: () => Promise<string>;
  /** Models with the same endpoint share one rate limit. */
  endpoint: string;
  /** The user's ceiling on calls in flight. */
  concurrency?: number;
  /** How many calls it is known to work on at once, with none waiting for another. By default 1. */
  slots?: number;
  /** It answers many calls with one piece of work, so it is handed all of them at once. */
  isBatched?: boolean;
  /** How long one attempt may take before the scheduler aborts it. Absent if the model keeps its own time. */
  timeoutMs?: number;
  /** An app whose own model calls are seen. Those are what the budget counts, if it makes any. */
  isCapturing?: boolean;
  /** An app makes these calls, and decides how many are in flight and whether to retry. */
  isRelayed?: boolean;
  maxTokens?: number;
  /** Why no call can work, such as a missing key. Known without any traffic. */
  unavailableReason?: string;
  /** It can be sent images, and no PDF. */
  takesNoPdf?: boolean;
  /** Slow set-up, done once before the first call and outside any timing. Throws a CallError. */
  prepare?: (signal: AbortSignal) => Promise<void>;
  /** Of the base's app: the PR's app, run in a checkout like the base's. */
  control?: () => Model;
  /** Of an app with a workspace: does the work in a copy of a case's workspace as an answer left it. */
  inResult?: <T>(
    fields: JsonObject,
    changes: WorkspaceChanges,
    work: (folder: string) => Promise<T>,
  ) => Promise<T>;
  /** One attempt, with no retries. Throws a CallError. */
  call: (request: Request, options: CallOptions) => Promise<Reply>;
  /** A stored answer as a new reply would be read. Undefined if it is a fault that an older release took for an answer. */
  reread?: (stored: Answer) => Answer | undefined;
  /** In USD; undefined where the price is unknown. */
  cost: (usage: Usage) => number | undefined;
}

export interface Question {
  model: Model;
  request: Request;
  /** Names the draw: the same name gets the same stored answer, another name an independent one. */
  sample: string;
  purpose: 'subject' | 'judge';
  /** A stored answer older than this is not used. By default any age will do. */
  maxAgeMs?: number;
  /** The answer's time is gated, so it must not include a wait behind this run's other calls. */
  isTimed?: boolean;
  /** Why a reply is of no use, if so. Such a reply is asked for again and is never stored. */
  objection?: (reply: Reply) => string | undefined;
  /** Is handed on to the model. */
  relay?: Relay;
  /** Is asked before each of an app's own calls, which fails if there is a reason to. */
  refuseRelay?: () => Failure | undefined;
}

export type Outcome = { answer: Answer; failure?: undefined } | { answer?: undefined; failure: Failure };

export type Relayed = Outcome & { key: string };

/**
 * Asks on behalf of an app while it answers a case. Within that case and sample, the same name gets the same answer.
 * `owner` stands for the case, where one run of the app answers many.
 */
export type Relay = (model: Model, request: Request, name: string, owner?: Request) => Promise<Relayed>;

/** From the store, or else from the model. It rejects only when the run is interrupted. */
export type Ask = (question: Question) => Promise<Outcome>;

/** One call, through the store, the scheduler and the budget. `role` is for a call that is part of the test. */
export type AskModel = (
  model: Model,
  request: Request,
  role?: Pick<Question, 'purpose' | 'objection'>,
) => Promise<Outcome>;
