// Moves one suite's marks on to the commit that has just been recorded.
import { digest } from '../../../core/json.ts';
import type { Merge, SuiteResult } from '../../../core/result/result.ts';
import { clip } from '../../../core/text.ts';
import { advanceMarks, type Marks } from '../../../gate/ratchet.ts';
import type { Assessment } from '../../../pipeline/measure/assess.ts';
import { git } from '../../../platform/git/git.ts';
import type { RecordOptions } from '../../job/options.ts';
import type { Session } from '../../job/session.ts';
import { Ledgers } from './ledger.ts';
import { changesBetween, learnSteadiness, levelOf, stepsOf } from './level.ts';
import { MarkHost } from './mark-host.ts';

const TITLE_LENGTH = 100;

export interface Advanced {
  result: SuiteResult;
  /** The allowance is breached, and was not at the commit before. */
  isNewAlarm: boolean;
}

export async function advance(
  { plan, own, result }: Assessment,
  session: Session,
  options: RecordOptions,
): Promise<Advanced> {
  const commit = session.result.commits.head;
  if (!commit || result.verdict === 'error') return { result, isNewAlarm: false };
  const ledgers = new Ledgers(session, own.comparison.head.name);
  const level = levelOf(own);
  const kept = ledgers.before(commit);
  const before = kept ?? ledgers.beforeRename(commit, level);
  const changes = changesBetween(before, level);
  learnSteadiness(own.comparison, changes, session);

  const host = new MarkHost(plan, commit, session, options);
  const title = git(['show', '--no-patch', '--format=%s', commit], { cwd: session.tree.root });
  const change =
    before?.tests !== level.tests ? 'tests' : before.subject === level.subject ? 'nothing' : 'subject';
  const marks = await advanceMarks(
    before && !options.resetsMarks ? before : { marks: {}, values: {} },
    { commit, title: clip(title, TITLE_LENGTH), change, steps: stepsOf(own.comparison, level, changes) },
    host,
  );
  session.signal.throwIfAborted();
  const ledger = { ...level, marks };
  // Otherwise a loss that came with a change of the tests would be taken for their doing, and never looked into.
  const isCarriedOver = host.error === undefined || change !== 'tests';
  if (isCarriedOver && digest(ledger) !== digest(kept)) ledgers.write(commit, ledger);
  ledgers.keepName();

  const shown = withComparisons(result, host.compared, marks);
  const warnings = [...new Set([...shown.warnings, ...result.warnings, ...host.warnings])];
  return {
    result: { ...shown, warnings, ...(host.error !== undefined && { verdict: 'error', error: host.error }) },
    isNewAlarm: Object.entries(marks).some(
      ([name, now]) => now?.isBreached && !before?.marks[name]?.isBreached,
    ),
  };
}

/** A comparison that found a loss takes the place of the baseline's own figures, which could not show it. */
function withComparisons(own: SuiteResult, compared: MarkHost['compared'], marks: Marks): SuiteResult {
  const losses = compared.map(({ commit, result }) => ({
    commit,
    result,
    gates: result.gates.filter(({ rule, status }) => rule === 'max-regression' && status !== 'pass'),
  }));
  const shown =
    losses.find(({ gates }) => gates.some(({ status }) => status === 'fail')) ??
    losses.find(({ gates }) => gates.length > 0);
  if (!shown) return own;
  const { commit, result, gates } = shown;
  const isFailed = own.verdict === 'fail' || gates.some(({ status }) => status === 'fail');
  const merges: Merge[] = marks[gates[0]?.metric ?? '']?.merges ?? [];
  return {
    ...result,
    verdict: isFailed ? 'fail' : 'pass',
    gates: [...gates.map((gate) => ({ ...gate, mark: commit })), ...own.gates],
    merges,
  };
}
