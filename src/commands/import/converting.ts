import type { Json, JsonObject } from '../../core/json.ts';
import type { Variables } from './nunjucks.ts';
import type { Providers } from './providers.ts';
import type { PromptfooSource, SourceItem } from './source.ts';

/** What an assertion is converted with. */
export interface Converting {
  source: PromptfooSource;
  variables: Variables;
  providers: Providers;
  /** The provider that the test names for grading. */
  grader: SourceItem | undefined;
  /** The test's transform, which comes before an assertion's own. */
  transform: SourceItem | undefined;
  /** Collects the code by which the context assertions find what was retrieved: null for the variable `context`. */
  contextTransform: { code?: Json };
  /** The case's values by their new names, where the check is a case's own. */
  values?: JsonObject;
  /** Collects the variables that checks read. */
  reads: Set<string>;
}

/** Gives a check whose first key is its kind. */
export type Converter = (assertion: SourceItem, context: Converting) => JsonObject;
