// What every job starts and ends with.
import { setMaxListeners } from 'node:events';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { openAnswers } from '../../answers/answers.ts';
import { messageOf, UserError } from '../../core/errors.ts';
import { milliseconds } from '../../core/quantities.ts';
import type { Result, SuiteResult, Verdict } from '../../core/result/result.ts';
import { readConfig, type Config } from '../../pipeline/config/config.ts';
import type { RunContext } from '../../pipeline/measure/context.ts';
import { WorkingTree } from '../../platform/git/working-tree.ts';
import { withRunScope } from '../../platform/run-scope.ts';
import { keepEnvironmentSecret, redactAll, redactError } from '../../platform/secrets.ts';
import { loadRatings, ratingsFile } from '../../scoring/ratings/ratings.ts';
import { blankResult, errorOf } from './failed.ts';
import type { JobOptions } from './options.ts';
import { copyAttachments } from './report-attachments.ts';

const DEFAULT_MAX_AGE = '14d';
const INTERRUPTED =
  'The run was interrupted. Every finished answer is stored, so the next run goes on from here.';

export interface Session extends RunContext {
  tree: WorkingTree;
  config: Config;
  /** The job fills this in as it goes, so that what it knew survives a fault. */
  result: Result;
}

/**
 * Opens the config and the store for the work, in a scope of its own, so that no process or scratch folder is
 * left behind. What the work returns or throws is redacted.
 */
export function withSession<T>(
  result: Result,
  options: JobOptions,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  return withRunScope(() =>
    openSession(result, options, work).then(redactAll, (error: unknown) => {
      throw redactError(error);
    }),
  );
}

/**
 * Never rejects: any fault, and an interruption, is the verdict `error`. `afterVerdict` only adds to the report, so
 * the verdict stands if that is interrupted or fails.
 */
export function runJob(
  job: Result['job'],
  options: JobOptions,
  work: (session: Session) => Promise<void>,
  afterVerdict?: (session: Session) => Promise<void>,
): Promise<Result> {
  return withRunScope(async () => {
    const result = blankResult(job, options.config);
    options.onStart?.(result);
    try {
      await openSession(result, options, async (session) => {
        await work(session);
        options.signal.throwIfAborted();
        await afterVerdict?.(session).catch((error: unknown) => {
          const reason = options.signal.aborted ? 'The run was interrupted.' : messageOf(error);
          result.warnings.push(`The verdict stands, but its explanation was cut short. ${reason}`);
        });
      });
      result.verdict = overallVerdict(result);
    } catch (error) {
      result.error = options.signal.aborted ? { message: INTERRUPTED } : errorOf(error);
    }
    if (options.out !== undefined) result.warnings.push(...copyAttachments(result, options.out));
    return redactAll(result);
  });
}

async function openSession<T>(
  result: Result,
  options: JobOptions,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  keepEnvironmentSecret();
  // Not 0, which also means no limit, but makes Node 20's fetch refuse the signal.
  setMaxListeners(Infinity, options.signal);
  const { tree, config } = openConfig(options.config, result);
  const ratings = loadRatings(ratingsFile(options.config));
  const answers = await openAnswers({ ...options, budget: config.spec.budget });
  const maxAgeMs = milliseconds(config.spec['baseline-max-age'] ?? DEFAULT_MAX_AGE);
  try {
    const context = {
      answers,
      ask: answers.ask,
      ratings,
      maxAgeMs,
      fresh: options.fresh,
      signal: options.signal,
      samplePrefix: '',
      progress: progressOf(options),
    };
    return await work({ ...context, tree, config, result });
  } finally {
    answers.close();
    addSpend(result, answers.spend());
    result.warnings.push(...answers.warnings);
  }
}

export function addSpend({ spend }: Result, more: Result['spend']): void {
  for (const purpose of ['subject', 'judge'] as const) {
    const [sum, { calls, stored, cost }] = [spend[purpose], more[purpose]];
    spend[purpose] = {
      calls: sum.calls + calls,
      stored: sum.stored + stored,
      cost: sum.cost === null || cost === null ? null : sum.cost + cost,
    };
  }
}

function openConfig(file: string, result: Result): { tree: WorkingTree; config: Config } {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(
      `There is no config file ${file}. Write one with "prompt-ratchet init", or name yours with --config.`,
    );
  }
  const tree = new WorkingTree(file);
  result.config = tree.locate(basename(file));
  result.commits.head = tree.head() ?? null;
  const config = readConfig(basename(file), tree);
  result.isPrivate = config.spec.private === true;
  return { tree, config };
}

function overallVerdict({ suites, shard, narrowed }: Result): Verdict {
  const isAny = (verdict: SuiteResult['verdict']) =>
    suites.some((suite) => suite.enforced && suite.verdict === verdict);
  if (isAny('error')) return 'error';
  if (shard ?? narrowed) return 'partial';
  return isAny('fail') ? 'fail' : 'pass';
}

/** Suites that are at the same step count as one. */
function progressOf({ onProgress }: JobOptions): RunContext['progress'] {
  const steps = new Map<string, { done: number; total: number }>();
  return (step, cases) => {
    const counts = steps.get(step) ?? { done: 0, total: 0 };
    steps.set(step, counts);
    counts.total += cases;
    return () => onProgress?.({ step, done: ++counts.done, total: counts.total });
  };
}
