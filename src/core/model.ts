import type { Attachment } from './attachment.ts';
import type { Json, JsonObject } from './json.ts';
import type { WorkspaceChanges } from './workspace.ts';

export interface ToolCall {
  id?: string;
  name: string;
  /** The raw text, where a model's arguments are not valid JSON. */
  arguments: Json;
  /** What the tool gave back, where the call was answered. */
  result?: string;
  isError?: true;
}

export interface TextPart {
  type: 'text';
  text: string;
}

export interface MediaPart extends Attachment {
  type: 'media';
}

export type ContentPart = TextPart | MediaPart;

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string | ContentPart[];
  toolCalls?: ToolCall[];
  /** On a `tool` message: the call that it answers. */
  toolCallId?: string;
  /** On a `tool` message: the tool failed. */
  isError?: true;
  /** On an `assistant` message: that of the reply which it repeats. */
  reasoningState?: JsonObject[];
}

export interface Tool {
  name: string;
  description?: string;
  parameters: JsonObject;
  /** The provider holds the arguments to the schema. */
  strict?: boolean;
}

export interface Request {
  messages: Message[];
  tools?: Tool[];
  /** A JSON Schema that the answer must follow (structured output). */
  schema?: JsonObject;
  /** What a prompt built in code chose beside the messages: `model`, `temperature` and the like. */
  settings?: JsonObject;
  /** In place of messages, for an app or recorded answers: the fields of the case that it is shown. */
  fields?: JsonObject;
  /**
   * Where further steps may follow: all that decides them, such as the later turns. It is never sent. It keeps
   * apart two transcripts that start alike, so that they share no step.
   */
  script?: JsonObject;
  /** For an app: what to change in its own model calls. */
  rewrite?: Rewrite;
}

/** Token counts. What a provider does not report stays undefined. */
export interface Usage {
  /** All input, cached or not. */
  input?: number;
  /** All output, reasoning included. */
  output?: number;
  cached?: number;
  cacheWrite?: number;
  reasoning?: number;
}

export interface Reply {
  output: string;
  /**
   * `malformed`: the model wrote a tool call or structured output that cannot be read. `unfinished`: the transcript
   * could not be played to its end. Either fails every check.
   */
  stop: 'complete' | 'truncated' | 'refused' | 'malformed' | 'unfinished';
  /** Why the answer is malformed or unfinished, or the provider's error where that is all there is of the answer. */
  cause?: string;
  toolCalls?: ToolCall[];
  /** Reasoning and signatures, in the provider's own form, which its API wants back in later steps. */
  reasoningState?: JsonObject[];
  /** On an app's first reply in a conversation: the id that it was given. */
  conversationId?: string;
  /** What an app retrieved to write its answer. */
  context?: Json;
  /** What else an app tells the scripts that score its answer. */
  metadata?: Json;
  /** Where a judge is the subject. */
  grading?: Grading;
  /** What an app did to its workspace. */
  workspace?: WorkspaceChanges;
  usage?: Usage;
  /** Only where the server measures it. */
  tokensPerSecond?: number;
  /** In ms, where the model knows better than a clock around the call (a mock's delay, an app's start-up). */
  latency?: number;
  /** The most calls that were in flight at the endpoint meanwhile, this one included. The scheduler sets it. */
  load?: number;
  /** The provider's id for the response. A cache that replays a response often repeats its id. */
  responseId?: string;
  /** A gateway said that the response came from its cache. A provider's caching of the prompt is no replay. */
  isReplay?: true;
  /** Of an app: the model calls that it was seen to make. Absent where nobody looked. */
  calls?: CapturedCall[];
  /** Of one such call: what the provider sent. */
  response?: RawResponse;
}

/** What a suite's checks made of a rated answer. */
export interface Grading {
  /** It passed them all. */
  pass: boolean;
  judges: { check: string; score: number; pass: boolean }[];
}

export interface RawResponse {
  status: number;
  contentType: string;
  /** The body is in one of these two. `gzip` is in base64. */
  text?: string;
  gzip?: string;
  /** It must not be stored. */
  holdsSecret?: true;
}

/** A message of an app's, for a reader. Media is named by a digest. */
export interface SentMessage extends Pick<Message, 'toolCalls' | 'toolCallId'> {
  role: string;
  content: string;
}

/** What an app sent to a provider in one call. */
export interface SentRequest {
  api: string;
  server: string;
  model: string;
  messages: SentMessage[];
  /** In the API's own form. */
  tools?: JsonObject[];
  settings: JsonObject;
  /** Of all that could change the answer. */
  digest: string;
}

/** Which stored answer a captured call got. */
export interface CallSource extends Pick<Answer, 'at' | 'run'> {
  key: string;
}

export interface CapturedCall
  extends SentRequest, Partial<Pick<Reply, 'output' | 'stop' | 'toolCalls' | 'usage' | 'latency'>> {
  cost?: number;
  /** Why there is no answer. */
  error?: string;
  /** The answer came from the store, or from the other side's call. */
  isStored?: true;
  source?: CallSource;
}

export interface Answer extends Reply {
  /** When it was given, in ms since the epoch. */
  at: number;
  /** The run that asked for it. Only answers of one run were taken side by side. */
  run: string;
}

/** One allowance that an endpoint announces in its headers. */
export interface Allowance {
  of: 'requests' | 'tokens';
  limit?: number;
  remaining: number;
  resetMs?: number;
}

export type FailureKind =
  /** Worth another try: a 5xx, a reset, a stall, a cut or malformed body. */
  | 'transient'
  | 'rate-limit'
  /** Nothing listens at the endpoint. */
  | 'unreachable'
  /** A missing or bad key, or a spent quota: no call to this endpoint can work. */
  | 'access'
  /** The model is unknown or retired: no call to this model can work. */
  | 'model'
  /** This request is refused and would be again: too long, a bad parameter. */
  | 'rejected'
  /** The user's own code threw, exited or ran out of time. */
  | 'crash'
  /** The run's `budget` is spent. */
  | 'budget';

export class CallError extends Error {
  readonly kind: FailureKind;
  readonly retryAfterMs: number | undefined;

  constructor(kind: FailureKind, message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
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

export interface Failure {
  kind: FailureKind;
  message: string;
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

/** A change to what a subject sends, for a prompt that stands in no file that we could edit. */
export interface Rewrite {
  /** In each message, the first `from` becomes `to`. */
  texts?: { from: string; to: string }[];
  /** Is taken out wherever it is a whole instruction, and stays where it is a part of one. */
  dropped?: string;
  /** By the name that the request gives them, `model` included. Null takes one away. */
  settings?: JsonObject;
  /** In place of all the request's own, and in their form. */
  tools?: JsonObject[];
}

/** One call, through the store, the scheduler and the budget. `role` is for a call that is part of the test. */
export type AskModel = (
  model: Model,
  request: Request,
  role?: Pick<Question, 'purpose' | 'objection'>,
) => Promise<Outcome>;
