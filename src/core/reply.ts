// What comes back from a model, or from an app with the calls that it made.
import type { Json, JsonObject } from './json.ts';
import type { Message, ToolCall } from './request.ts';
import type { WorkspaceChanges } from './workspace.ts';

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
