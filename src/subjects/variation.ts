// A subject with some of its parts exchanged, to find out what each of them does.
import type { JsonObject } from '../core/json.ts';
import type { Rewrite } from '../core/request.ts';
import type { ModelSpec } from './models/spec.ts';
import type { Toolbox } from './tools/toolbox.ts';

/** What the user's files and config make a subject of. What a prompt file sets is part of its text. */
export interface SubjectParts {
  /** The whole text of each of the prompt's files, by path from the root. None for code. */
  texts: ReadonlyMap<string, string>;
  vars: JsonObject;
  model?: ModelSpec;
  toolbox?: Toolbox;
  /** Null where the suite has none. */
  schema?: JsonObject | null;
}

/** A part that is left out stays as it is, and so does a file that `texts` leaves out. */
export interface Variation extends Partial<SubjectParts> {
  /** Applies to each request that a prompt makes, and to each captured call of an app. */
  rewrite?: Rewrite;
}
