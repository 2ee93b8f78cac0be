// What a comparison takes from earlier runs, and what it leaves for later ones.
import pMap from 'p-map';
import * as z from 'zod';
import { digest, type Json } from '../../../core/json.ts';
import type { Steadiness } from '../../../gate/contract.ts';
import type { Comparison } from '../../plan/plan.ts';
import type { DecidedComparison } from '../decided.ts';
import type { RunContext } from '../context.ts';
import { pairOf } from '../draw.ts';
import type { MeasuredCase, MeasuredComparison } from '../measured.ts';
import { listDraws, listingsOf, pastReadings } from './past-answers.ts';
import { readSteadiness, steadinessSchema, updateSteadiness } from './steadiness.ts';

/** In a larger suite, one answer to each case says enough, and a history would only take room. */
const MAX_CASES = 2000;
const CASES_SCORED_AT_ONCE = 50;

/** What the first run of a PR was given. A re-run gets the same, so it makes the same draws and finds them stored. */
interface Recollection {
  runs: ReadonlySet<string>;
  steadiness: ReadonlyMap<string, Steadiness>;
}

const recollectionSchema = z.object({ runs: z.array(z.string()), steadiness: steadinessSchema });

export function hasHistory({ head, cases }: Comparison): boolean {
  return head.subject.model !== undefined && cases.length <= MAX_CASES;
}

function isCompared(suite: readonly MeasuredComparison[]): boolean {
  return suite.every(
    ({ comparison, error }) =>
      error === undefined && comparison.base?.subject.model !== undefined && hasHistory(comparison),
  );
}

/** Gives the cases of one suite's comparisons the base's further answers, and their steadiness. */
export async function recall(
  suite: readonly MeasuredComparison[],
  context: RunContext,
  { isDryRun = false } = {},
): Promise<readonly MeasuredComparison[]> {
  if (!isCompared(suite)) return suite;
  const topic = ['recollection', suite.map(identityOf)];
  const kept = context.fresh
    ? undefined
    : recollectionSchema.safeParse(context.answers.notes.latest(topic)).data;
  const recollection = kept
    ? { runs: new Set(kept.runs), steadiness: new Map(kept.steadiness) }
    : recollect(suite, context);
  if (!kept && !isDryRun)
    context.answers.notes.add(topic, {
      runs: [...recollection.runs],
      steadiness: [...recollection.steadiness] as Json,
    });
  return pMap(suite, async (measured) => ({
    ...measured,
    cases: await pMap(measured.cases, (each) => withPast(measured.comparison, each, recollection, context), {
      concurrency: CASES_SCORED_AT_ONCE,
    }),
  }));
}

function identityOf({ comparison }: MeasuredComparison): string {
  return digest(comparison.cases.map((planned) => pairOf(comparison, planned)).sort());
}

function recollect(suite: readonly MeasuredComparison[], context: RunContext): Recollection {
  const base = suite[0]?.comparison.base;
  if (context.fresh || !base) return { runs: new Set(), steadiness: new Map() };
  const listings = suite.flatMap(({ comparison }) =>
    comparison.cases.flatMap((planned) => listingsOf({ comparison, planned, side: 'base' }, context)),
  );
  return { runs: new Set(listings.map(({ run }) => run)), steadiness: readSteadiness(base, context) };
}

async function withPast(
  comparison: Comparison,
  measured: MeasuredCase,
  { runs, steadiness }: Recollection,
  context: RunContext,
): Promise<MeasuredCase> {
  const { planned, base } = measured;
  if (base.length === 0) return measured;
  const target = { comparison, planned, side: 'base' } as const;
  const listings = planned.isShared ? [] : listingsOf(target, context).filter(({ run }) => runs.has(run));
  const history = await pastReadings(target, listings, base[0], context);
  return { ...measured, recalled: { history, steadiness: steadiness.get(planned.source.id) } };
}

/** A run with no verdict, or whose base was of no use, may have had a broken set-up, and leaves nothing. */
export function remember(suite: readonly DecidedComparison[], context: RunContext): void {
  const [own] = suite;
  if (!own?.decision || !isCompared(suite) || own.isBaseUseless || suite.some(({ fixedBase }) => fixedBase))
    return;
  listDraws(suite, context);
  const isNew = [
    ...own.cases.flatMap(({ head }) => head),
    ...own.draws.flatMap(({ head }) => head ?? []),
  ].some(({ run }) => run === context.answers.run);
  if (isNew) updateSteadiness(own.comparison.head, own.decision.steadiness, context);
}

/** Reads all that later checks would recall of this baseline, since a store's export holds only what was read. */
export async function keepHistory(
  { comparison, cases }: MeasuredComparison,
  context: RunContext,
): Promise<void> {
  if (!hasHistory(comparison)) return;
  readSteadiness(comparison.head, context);
  for (const { planned, head } of cases) {
    const target = { comparison, planned, side: 'head' } as const;
    await pastReadings(target, listingsOf(target, context), head[0], context);
  }
}
