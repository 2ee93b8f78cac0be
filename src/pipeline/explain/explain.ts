// Says which of a PR's edits broke a suite's cases. It runs once the verdict stands, and changes nothing of it.
import pMap from 'p-map';
import type { CaseResult } from '../../core/result/case.ts';
import type { Cause, RevertResult } from '../../core/result/cause.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import type { BlameCase, FoundCause, Probe, RevertTrial } from '../../gate/blame/contract.ts';
import { Prober } from '../../gate/blame/prober.ts';
import { findCauses } from '../../gate/blame/search.ts';
import { tryRevert } from '../../gate/blame/trial.ts';
import type { Variation } from '../../subjects/variation.ts';
import type { SuitePair } from '../config/suite.ts';
import type { RunContext } from '../measure/context.ts';
import type { DecidedComparison } from '../measure/decided.ts';
import { sampleNames } from '../measure/first-pass.ts';
import type { MeasuredCase } from '../measure/measured.ts';
import { measure } from '../measure/measurement.ts';
import { isOutage } from '../measure/score.ts';
import { varyHead, type VariedCase } from '../measure/varied.ts';
import type { Comparison } from '../plan/plan.ts';
import { CASES_AT_ONCE } from '../plan/requests.ts';
import { allowanceOf, callsFor, CallShare } from './calls.ts';
import { configEdits, varsEdits } from './config-edits.ts';
import type { Edit, PartEdits } from './edit.ts';
import { fileEdits } from './file-edits.ts';
import { locator, type Configs } from './locate.ts';
import { patchFor } from './patch.ts';
import { sentEdits } from './sent-edits.ts';

/** With more, the prompt was rewritten. */
const MAX_EDITS = 200;

export interface ExplainedSuite {
  causes: Cause[];
  revert: Omit<RevertResult, 'isOffered'>;
  /** The prompt's files with the causes taken back, if that is all of the revert and every case passed with it. */
  fixedTexts?: ReadonlyMap<string, string>;
}

interface CaseToAsk extends BlameCase {
  id: string;
  comparison: Comparison;
  measured: MeasuredCase;
}

/** Undefined where no cause is found. The first comparison is the suite's own. */
export async function explainSuite(
  result: SuiteResult,
  comparisons: readonly DecidedComparison[],
  configs: Configs,
  context: RunContext,
): Promise<ExplainedSuite | undefined> {
  const { base, head } = (comparisons[0] as DecidedComparison).comparison;
  const cases = casesOf(result, comparisons);
  if (!base || !cases.some(({ movement }) => movement === 'broke')) return undefined;
  const parts = await editsOf({ base, head }, cases, context.signal);
  const edits = parts.flatMap((part) => part.edits);
  if (edits.length > MAX_EDITS) return undefined;

  const variationOf = (reverted: readonly number[], id: string): Variation => {
    const chosen = new Set(reverted.map((index) => edits[index] as Edit));
    return parts.reduce((variation, part) => ({ ...variation, ...part.revert(chosen, id) }), {});
  };
  const fixedTextsOf = (reverted: readonly number[]) => {
    const { texts } = reverted.every((index) => edits[index]?.file !== undefined)
      ? variationOf(reverted, '')
      : {};
    return texts && patchFor(texts, configs.head.tree) !== undefined ? texts : undefined;
  };
  const allowance = allowanceOf(comparisons);
  const { causes, trial } = await findCauses(
    {
      edits: edits.length,
      cases,
      allowance,
      canPatch: (reverted) => fixedTextsOf(reverted) !== undefined,
    },
    probeAsker(cases, variationOf, allowance, context),
  );
  if (!trial) return undefined;

  const locate = locator({ base, head }, configs);
  const describe = ({ edits: own, isJoint, cases: broken }: FoundCause) =>
    own.map((index, at): Cause => {
      const edit = edits[index] as Edit;
      const withNext = at + 1 < own.length ? (isJoint ? 'together' : 'either') : undefined;
      return { ...edit, ...locate(edit), cases: idsOf(broken, cases), withNext };
    });
  return {
    causes: causes.flatMap(describe),
    revert: revertResult(trial, cases),
    fixedTexts: hasPassed(trial) ? fixedTextsOf(trial.reverted) : undefined,
  };
}

/** Whether the cases that pass on the PR still do with these texts for the prompt's files. */
export async function staysPassing(
  result: SuiteResult,
  comparisons: readonly DecidedComparison[],
  texts: ReadonlyMap<string, string>,
  context: RunContext,
): Promise<boolean> {
  const cases = casesOf(result, comparisons).filter(({ movement }) => ['kept', 'fixed'].includes(movement));
  const input = { edits: 1, cases, allowance: allowanceOf(comparisons), canPatch: () => true };
  const ask = probeAsker(
    cases,
    (reverted) => (reverted.length > 0 ? { texts } : {}),
    input.allowance,
    context,
  );
  return hasPassed(await tryRevert([0], [], input, new Prober(input, ask)));
}

/** A case with no answer may be one that the revert keeps from being asked at all. */
const hasPassed = ({ failed, unasked }: RevertTrial) => failed.length + unasked.length === 0;

function casesOf(result: SuiteResult, comparisons: readonly DecidedComparison[]): CaseToAsk[] {
  const byGroup = new Map(
    comparisons.map(({ comparison, cases }) => [
      comparison.group,
      { comparison, cases: new Map(cases.map((each) => [each.planned.source.id, each])) },
    ]),
  );
  return result.cases.flatMap((each) => {
    const { id, group, again } = each;
    const [movement, { comparison, cases } = {}] = [movementOf(each), byGroup.get(group)];
    const measured = cases?.get(id);
    if (!movement || !comparison || !measured) return [];
    const calls = callsFor(measured.planned, measured.base[0], measured.head[0]);
    return { id, movement, again, comparison, measured, calls };
  });
}

function movementOf({ movement, base, head }: CaseResult): BlameCase['movement'] | undefined {
  if (movement === 'broke' || movement === 'fixed') return movement;
  if (movement === 'flaky' || head.isUntested) return undefined;
  if (head.pass) return 'kept';
  return movement === 'unconfirmed' && base?.pass ? 'doubtful' : undefined;
}

/** Those to the prompt's files come last, since the later of two that break together is the one taken back. */
async function editsOf(suites: SuitePair, cases: CaseToAsk[], signal: AbortSignal): Promise<PartEdits[]> {
  const [base, head] = [suites.base.subject.parts, suites.head.subject.parts];
  if (!base || !head) return [];
  const broken = cases.filter(({ movement }) => movement === 'broke');
  const { comparison, measured } = broken[0] as CaseToAsk;
  const configured = configEdits(base, head);
  if (base.texts.size > 0 && head.texts.size > 0) {
    const works = async (variation: Variation) =>
      (await (await varyHead(comparison, variation, signal))(measured.planned)) !== undefined;
    return [...configured, varsEdits(base.vars, head.vars), await fileEdits(base.texts, head.texts, works)];
  }
  const sent = sentEdits(
    new Map(cases.map((each) => [each.id, each.measured])),
    broken.map(({ id }) => id),
    [base, head],
  );
  // Where the requests can be seen, they show what the `vars` did.
  return [...configured, sent.edits.length > 0 ? sent : varsEdits(base.vars, head.vars)];
}

function probeAsker(
  cases: CaseToAsk[],
  variationOf: (reverted: readonly number[], id: string) => Variation,
  allowance: number,
  context: RunContext,
) {
  const subjects = new Map<string, Promise<VariedCase>>();
  let left = allowance;
  let isOut = false;

  async function ask(
    { case: index, reverted, number }: Probe,
    share: CallShare,
  ): Promise<boolean | undefined> {
    if (isOut) return undefined;
    const { id, comparison, measured } = cases[index] as CaseToAsk;
    const variation = variationOf(reverted, id);
    const key = JSON.stringify([comparison.group, reverted, variation.rewrite]);
    const varied = subjects.get(key) ?? varyHead(comparison, variation, context.signal);
    subjects.set(key, varied);
    const target = await (await varied)(measured.planned);
    if (!target) return undefined;
    // Under the first pass's name, the check that follows the patch finds the answer stored.
    const sample = number === undefined ? (sampleNames(comparison)[0] as string) : `explain ${id}:${number}`;
    const { result, failure } = await measure(
      target,
      sample,
      { ...context, ask: share.limit(context.ask) },
      false,
    );
    // Another probe may still have calls, or a stored answer.
    isOut ||= isOutage(failure) && failure?.kind !== 'budget';
    return result.pass ?? undefined;
  }
  return async (probes: Probe[]) => {
    const done = context.progress('Explaining', probes.length);
    const callsOf = (probe: Probe) => (cases[probe.case] as CaseToAsk).calls;
    const planned = probes.reduce((sum, probe) => sum + callsOf(probe), 0);
    const shares = probes.map((probe) => new CallShare(Math.floor((left * callsOf(probe)) / planned)));
    const passes = await pMap(probes, (probe, at) => ask(probe, shares[at] as CallShare).finally(done), {
      concurrency: CASES_AT_ONCE,
    });
    for (const { used } of shares) left -= used;
    return passes;
  };
}

function revertResult(
  { passed, failed, unasked }: RevertTrial,
  cases: CaseToAsk[],
): ExplainedSuite['revert'] {
  const having = (movement: BlameCase['movement']) =>
    passed.filter((index) => cases[index]?.movement === movement).length;
  return {
    passed: { broke: having('broke'), fixed: having('fixed'), kept: having('kept') + having('doubtful') },
    failed: idsOf(failed, cases),
    unasked: unasked.length,
  };
}

const idsOf = (indexes: number[], cases: CaseToAsk[]) =>
  indexes.map((index) => (cases[index] as CaseToAsk).id);
