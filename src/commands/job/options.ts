import { UserError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import type { Narrowing } from '../../pipeline/plan/narrow.ts';

export const DEFAULT_CONFIG = 'prompt-ratchet.yaml';
export const DEFAULT_STORE = '.prompt-ratchet/store';
export const DEFAULT_OUT = '.prompt-ratchet/report';

export interface Progress {
  /** Such as "Asking triage" or "Confirming". */
  step: string;
  done: number;
  total: number;
}

export interface JobOptions {
  /** The config file. */
  config: string;
  /** Only these suites; all if empty. */
  suites: string[];
  /** Folders of stored answers. The first is written to. */
  stores: [string, ...string[]];
  /** The report's folder, which gets copies of the cases' attachments. */
  out?: string;
  /** A ceiling on calls in flight at each endpoint. */
  concurrency?: number;
  /** Ignore stored answers. */
  fresh: boolean;
  /** On abort the job stops, keeps every finished answer and returns the verdict `error`. */
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Is given the result that the job fills in, for a host that may have to give up on the job. */
  onStart?: (result: Readonly<Result>) => void;
}

export interface CheckOptions extends JobOptions {
  /** A ref that is in the clone. By default the merge base with the default branch. */
  base?: string;

  /** Asked once when a gate is breached, with the digest that becomes `Result.subject`. */
  accept?: (subject: string) => Promise<'given' | 'outdated' | undefined>;
  requireImprovement: boolean;
  /** `index` counts from 1. */
  shard?: { index: number; total: number };
  narrowing?: Narrowing;
}

export interface RecordOptions extends JobOptions {
  /** An empty folder that becomes a store of just this baseline's answers. */
  exportTo?: string;
  /** Makes this commit the ratchet's mark, whatever it has lost. */
  resetsMarks?: boolean;
  /** Whether any of these commits merged a PR whose regression was accepted. */
  isAccepted?: (commits: string[]) => Promise<boolean | undefined>;
  /** Gets a commit that a shallow clone lacks. By default it is fetched from `origin`. */
  fetchCommit?: (commit: string) => void;
}

export interface RunOptions extends JobOptions {
  /** Candidates. If both are empty, those under `compare:` in the config, or else each suite's own. */
  models: string[];
  prompts: string[];
  /** Concurrencies at which to measure latency under load. */
  load: number[];
  /** Compares each skill's evals with the skill and without it. */
  lift?: boolean;
  narrowing?: Narrowing;
}

/** From `I/N`, as users write it. */
export function parseShard(text: string): NonNullable<CheckOptions['shard']> {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new UserError(`The shard cannot be "${text}". Write I/N with I from 1 to N, such as 1/4.`);
}
