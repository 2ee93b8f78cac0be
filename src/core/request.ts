// What goes to a model in one call.
import type { Attachment } from './attachment.ts';
import type { Json, JsonObject } from './json.ts';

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
