// What reading a prompt file gives, whatever its format.
import type { Place } from '../../../core/errors.ts';
import type { JsonObject } from '../../../core/json.ts';
import type { Message, Request } from '../../../core/request.ts';

/** The model that a prompt file names. */
export interface NamedModel {
  /** In our spelling, where we have that provider. */
  provider?: string;
  /** As the provider knows it. Undefined where the file leaves it to the environment. */
  name?: string;
  /** As a gateway knows it, if that is another name, such as `openai/gpt-4o`. */
  gatewayName?: string;
  /** As the file has it, for a message and to notice a change. */
  written: string;
}

/** What a prompt file says about the call, beside the messages. */
export interface CallSettings extends Pick<Request, 'tools' | 'schema'> {
  model?: NamedModel;
  /** The server that the file names. It is never called. */
  server?: string;
  /** Tools that the file only names, since the app's code defines them. */
  toolNames?: string[];
  api?: 'responses';
  apiVersion?: string;
  /** Spelt as OpenAI's API spells them: `temperature`, `max_tokens`, `top_p` and so on. */
  parameters?: JsonObject;
}

export interface PromptTemplate {
  /** The top-level variables that it reads. */
  variables: string[];
  /** The file's own values, for variables that a case may leave out. */
  defaults?: JsonObject;
  /** It names no role, so it is the system message if it uses nothing of the case. */
  isBareText?: boolean;
  fill: (values: JsonObject) => Message[];
  place: Place;
  call?: CallSettings;
}
