// Runs the gate with the mark's commit as the base, on the tests that both commits have.
import { messageOf, UserError } from '../../../core/errors.ts';
import type { Gate } from '../../../core/metric.ts';
import type { SuiteResult } from '../../../core/result/result.ts';
import type { MarkComparison } from '../../../gate/ratchet.ts';
import { assess, firstPasses } from '../../../pipeline/measure/assess.ts';
import { REPLAYED } from '../../../pipeline/measure/replays.ts';
import type { Plan } from '../../../pipeline/plan/plan.ts';
import { git, isShallow, tryGit } from '../../../platform/git/git.ts';
import { planCheck } from '../../check/plan.ts';
import type { RecordOptions } from '../../job/options.ts';
import type { Session } from '../../job/session.ts';

export interface MarkQuestion {
  suite: string;
  commit: string;
  gates: Gate[];
  /** False reads only the two baselines, however old the mark's is. */
  confirm: boolean;
}

/** `gone`: that commit can never be compared again. `fault`: why it cannot be now. */
export type MarkOutcome = { result: SuiteResult } | { gone: string } | { fault: string };

export async function compareWithMark(
  question: MarkQuestion,
  session: Session,
  options: RecordOptions,
): Promise<MarkOutcome> {
  try {
    if (!obtain(question.commit, session, options)) return { gone: 'This repository no longer has it.' };
    const plan = await planAgainst(question, session, options);
    if (!plan) return { gone: 'It has too few tests in common with this commit.' };
    const context = question.confirm ? session : { ...session, maxAgeMs: Infinity };
    const [assessed] = await assess(await firstPasses([plan], context), context);
    const result = assessed?.result as SuiteResult;
    if (result.error !== undefined) return { fault: result.error };
    return result.gates.some(({ rule }) => rule === 'base') ? { gone: 'It no longer runs.' } : { result };
  } catch (error) {
    if (error instanceof UserError) return { fault: messageOf(error) };
    throw error;
  }
}

/** False if a whole clone lacks the commit, as after history is rewritten. */
function obtain(commit: string, { tree }: Session, { fetchCommit }: RecordOptions): boolean {
  const options = { cwd: tree.root };
  if (tryGit(['cat-file', '-e', `${commit}^{commit}`], options) !== undefined) return true;
  if (!isShallow(tree.root)) return false;
  if (fetchCommit) fetchCommit(commit);
  else
    git(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--depth=1', 'origin', commit], options);
  return true;
}

async function planAgainst(
  { suite, commit, gates, confirm }: MarkQuestion,
  session: Session,
  options: RecordOptions,
): Promise<Plan | undefined> {
  const apart = { ...session, result: structuredClone(session.result) };
  const choice = { ...options, suites: [suite], base: commit, requireImprovement: false };
  const [plan] = (await planCheck(apart, choice)).plans;
  if (!plan?.own.base) return undefined;

  // On added and corrected tests the mark would do badly, and that gain would hide a loss on the others.
  const corrected = new Set(plan.edited?.map(({ id }) => id));
  const common = plan.own.cases.filter(
    ({ base, isAdded, source }) => base && !isAdded && !corrected.has(source.id),
  );
  if (2 * common.length < plan.own.base.cases.length) return undefined;
  // Each PR has answered for its critical cases and its categories.
  const cases = common.map((planned) => ({
    ...planned,
    source: { ...planned.source, critical: false, category: undefined },
  }));
  // Whatever the suite's own `confirm`: a plain threshold would blame merges for drift and for chance.
  const criteria = { ...plan.own.criteria, confirm };
  const own = { ...plan.own, cases, criteria, gates: confirm ? gates : [] };
  return { own, groups: [], enforce: plan.own.head.enforce, uncompared: [], warnings: [] };
}

/** What the comparison says of one gate's metric: 'gone' if it has no figure, and nothing if a cache hid the answer. */
export function findingOn(
  { metric, rule }: Gate,
  { gates, metrics, warnings }: SuiteResult,
): MarkComparison | 'gone' | undefined {
  const { base = null, head = null } = metrics[metric.name] ?? {};
  if (base === null || head === null) return 'gone';
  const { status = 'pass', evidence } =
    gates.find((it) => it.metric === metric.name && it.rule === rule) ?? {};
  if (status === 'unconfirmed' && warnings.includes(REPLAYED)) return undefined;
  return { status, base: evidence?.base ?? base, head: evidence?.head ?? head, baseline: head };
}
