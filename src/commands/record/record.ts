import type { Result } from '../../core/result/result.ts';
import { readConfig, type Config } from '../../pipeline/config/config.ts';
import { caseFilesOf } from '../../pipeline/config/criteria-files.ts';
import { refusePlaceholderSettings } from '../../pipeline/config/placeholders.ts';
import { assess, firstPasses } from '../../pipeline/measure/assess.ts';
import { keepHistory } from '../../pipeline/measure/history/history.ts';
import { noteGeneratedFiles } from '../../pipeline/plan/generated-files.ts';
import type { Plan } from '../../pipeline/plan/plan.ts';
import { CommitTree } from '../../platform/git/commit-tree.ts';
import { git } from '../../platform/git/git.ts';
import { withRunScope } from '../../platform/run-scope.ts';
import { notify } from '../../report/notify/notify.ts';
import type { JobOptions, RecordOptions } from '../job/options.ts';
import { planOwn } from '../job/plan-own.ts';
import { runJob, type Session } from '../job/session.ts';
import { pinReference } from '../watch/reference.ts';
import { advance, type Advanced } from './ratchet/advance.ts';

/**
 * Runs the current commit. Its answers stay in the store, where `check` and `watch` find them, and the ratchet's
 * marks move on to it.
 */
export async function record(options: RecordOptions): Promise<Result> {
  const advanced: Advanced[] = [];
  const result = await runJob('record', options, async (session) => {
    const config = committedConfig(session);
    const plans = await planOwn(session, config, options.suites);
    noteGeneratedFiles(session.tree, caseFilesOf(session.config), session.answers.notes);
    const assessments = await assess(await firstPasses(plans, session), session);
    for (const { own } of assessments) await pinReference(own, session, options.fresh);
    const committed = { ...session, config };
    for (const assessment of assessments) advanced.push(await advance(assessment, committed, options));
    session.result.suites = advanced.map((each) => each.result);
    if (options.exportTo === undefined) return;
    for (const { own } of assessments) await keepHistory(own, session);
    session.answers.exportTo(options.exportTo);
  });
  // No PR's author is looking at this run.
  if (advanced.some(({ isNewAlarm }) => isNewAlarm) && !options.signal.aborted)
    result.warnings.push(...(await withRunScope(() => notify(result))));
  return result;
}

export function planRecord(session: Session, options: JobOptions): Promise<Plan[]> {
  return planOwn(session, committedConfig(session), options.suites);
}

/** A baseline is a commit's, so edits that are not committed stay out of it. */
function committedConfig({ tree, config, result }: Session): Config {
  const commit = result.commits.head;
  if (
    !commit ||
    git(['--no-optional-locks', 'status', '--porcelain', '--untracked-files=no'], { cwd: tree.root }) === ''
  )
    return config;
  const committed = new CommitTree(tree, commit);
  if (!committed.has(config.name)) return config;
  result.warnings.push(
    'The working tree has uncommitted changes. The baseline is that of the last commit, without them.',
  );
  const asCommitted = readConfig(config.name, committed);
  refusePlaceholderSettings(asCommitted.data);
  return asCommitted;
}
