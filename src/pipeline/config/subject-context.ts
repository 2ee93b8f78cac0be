import type { JsonObject } from '../../core/json.ts';
import type { Path } from '../../core/validate.ts';
import type { CodeContext } from '../../subjects/apps/files.ts';
import type { ModelSpec } from '../../subjects/models/spec.ts';
import type { Config } from './config.ts';
import type { ModelRef, SuiteSpec } from './schema.ts';

export interface SubjectContext {
  config: Config;
  path: Path;
  vars: JsonObject;
  code: () => CodeContext;
  /** In a check: this suite in the other side's config. */
  counterpart?: SuiteSpec;
  /** Stops an MCP server, and the code that builds a later turn's prompt. */
  signal: AbortSignal;
  /** The model is one that a scorecard tries in place of the suite's. */
  isCandidate?: boolean;
  /** Gives the model the price that counts, where that is another config's. */
  reprice?: (spec: ModelSpec, ref: ModelRef) => ModelSpec;
}
