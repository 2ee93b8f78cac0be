// The history of a config: one line of metrics for each recorded commit.
import * as z from 'zod';
import { digest, parseJson } from '../../../core/json.ts';
import type { Result, SuiteResult } from '../../../core/result/result.ts';

const MAX_ENTRIES = 500;

export type Baseline = z.infer<typeof entrySchema>;
const entrySchema = z.object({
  commit: z.string(),
  /** When the commit was made. This orders the history, because runs can end in any order. */
  at: z.iso.datetime(),
  suites: z.array(
    z.object({ name: z.string(), cases: z.string(), metrics: z.record(z.string(), z.number().nullable()) }),
  ),
});

/** Equal for two runs of a suite that asked the same cases and expected the same of them. */
function casesDigest(suite: SuiteResult): string {
  const cases = suite.cases.filter(({ removed }) => !removed);
  return digest(cases.map(({ id, expected }) => digest([id, expected])).sort());
}

export function entryOf(result: Result, commit: string, at: Date): Baseline {
  const suites = result.suites.map((suite) => ({
    name: suite.name,
    cases: casesDigest(suite),
    metrics: Object.fromEntries(Object.entries(suite.metrics).map(([name, { head }]) => [name, head])),
  }));
  return { commit, at: at.toISOString(), suites };
}

/** Oldest first. A commit that is recorded again keeps one line, and the oldest lines fall away. */
export function addBaseline(history: Baseline[], entry: Baseline): Baseline[] {
  return [...history.filter(({ commit }) => commit !== entry.commit), entry]
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .slice(-MAX_ENTRIES);
}

/** A damaged line costs only its own point of the trend. */
export function parseHistory(text: string): Baseline[] {
  return text.split('\n').flatMap((line) => entrySchema.safeParse(parseJson(line)).data ?? []);
}

export function formatHistory(history: Baseline[]): string {
  return history.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}
