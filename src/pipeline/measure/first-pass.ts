// The first pass: each case is answered once on each side, or `repeat` times.
import pMap from 'p-map';
import type { Failure } from '../../core/failure.ts';
import type { SideName } from '../../gate/contract.ts';
import { subjectOf, type Comparison, type PlannedCase } from '../plan/plan.ts';
import { CASES_AT_ONCE } from '../plan/requests.ts';
import type { RunContext } from './context.ts';
import { requireDiscerningJudges } from './judge-probe.ts';
import { callFailure, type MeasuredCase, type MeasuredComparison } from './measured.ts';
import { measure } from './measurement.ts';
import { withPreferences } from './preferences.ts';
import { failed, type CaseSide, type Measurement } from './score.ts';

export const sampleNames = ({ criteria: { repeat } }: Comparison): string[] =>
  Array.from({ length: repeat }, (_, index) => String(index));

export function measureRepeats(target: CaseSide, context: RunContext): Promise<Measurement[]> {
  return Promise.all(sampleNames(target.comparison).map((name) => measure(target, name, context)));
}

/** No further call to this endpoint can work. */
const isFatal = ({ kind }: Failure): boolean =>
  kind === 'access' || kind === 'unreachable' || kind === 'budget';

/** Whether this failure is the base's own, so that a PR which leaves that model or code behind can still be judged. */
export function isBaseOwn(comparison: Comparison, { kind }: Failure): boolean {
  if (kind === 'model' || kind === 'rejected' || kind === 'crash') return true;
  const [base, head] = [subjectOf(comparison, 'base').model, subjectOf(comparison, 'head').model];
  return (
    (kind === 'access' || kind === 'unreachable') &&
    (base?.endpoint !== head?.endpoint || base?.unavailableReason !== head?.unavailableReason)
  );
}

/** Asks both sides at once. Each goes first half of the time, since a busy server makes the second wait. */
export async function sideBySide<T>(
  turn: number,
  ask: (side: SideName) => Promise<T>,
): Promise<Record<SideName, T>> {
  if (turn % 2 === 0) return Promise.all([ask('base'), ask('head')]).then(([base, head]) => ({ base, head }));
  return Promise.all([ask('head'), ask('base')]).then(([head, base]) => ({ base, head }));
}

export async function firstPass(comparison: Comparison, context: RunContext): Promise<MeasuredComparison> {
  const done = context.progress('Asking', comparison.cases.length);
  let error: string | undefined;
  let fixedBase: MeasuredComparison['fixedBase'] =
    comparison.base && !comparison.base.subject.model ? 'given' : undefined;

  async function take(planned: PlannedCase, turn: number): Promise<MeasuredCase[]> {
    if (error !== undefined) return [];
    const asked = await measureCase(comparison, planned, turn, context);
    const old = await storedBase(comparison, asked, context);
    if (old?.some(({ run }) => run !== context.answers.run)) fixedBase ??= 'retired';
    const measured = await withPreferences(old ? { ...asked, base: old } : asked, context);
    error ??= fatalCause(comparison, measured);
    return [measured];
  }
  const cases = await pMap(comparison.cases, (planned, turn) => take(planned, turn).finally(done), {
    concurrency: CASES_AT_ONCE,
  });
  return requireDiscerningJudges(
    { comparison, cases: cases.flat(), error, fixedBase, breaches: [] },
    context,
  );
}

async function measureCase(
  comparison: Comparison,
  planned: PlannedCase,
  turn: number,
  context: RunContext,
): Promise<MeasuredCase> {
  const ask = (side: SideName) => measureRepeats({ comparison, planned, side }, context);
  if (planned.base && !planned.isShared) {
    const { base, head } = await sideBySide(turn, ask);
    return { planned, base, head };
  }
  const head = await ask('head');
  return {
    planned,
    head,
    base: planned.isShared ? head : planned.baseFailure ? [failed(planned.baseFailure)] : [],
  };
}

/** Where the base fails for a cause of its own, stored answers of any age stand for it. */
async function storedBase(
  comparison: Comparison,
  { planned, base }: MeasuredCase,
  context: RunContext,
): Promise<Measurement[] | undefined> {
  const failure = callFailure(base);
  if (!planned.base || planned.isShared || !failure || !isBaseOwn(comparison, failure)) return undefined;
  const old = await measureRepeats({ comparison, planned, side: 'base' }, { ...context, maxAgeMs: Infinity });
  return callFailure(old) ? undefined : old;
}

function fatalCause(comparison: Comparison, { base, head }: MeasuredCase): string | undefined {
  const fatal =
    head.find(({ failure }) => failure && isFatal(failure)) ??
    base.find(
      ({ failure, transcript }) =>
        failure && isFatal(failure) && (transcript ?? !isBaseOwn(comparison, failure)),
    );
  return fatal?.result.error;
}
