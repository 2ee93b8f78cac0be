// What a check compares: each suite beside the base's, less what the options leave out.
import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { digest } from '../../core/json.ts';
import type { Gate } from '../../core/metric.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { chosenSuites, type Config } from '../../pipeline/config/config.ts';
import { caseFilesOf } from '../../pipeline/config/criteria-files.ts';
import { isOn } from '../../pipeline/config/schema.ts';
import { bareResult } from '../../pipeline/measure/suite-result.ts';
import { planAlone } from '../../pipeline/plan/alone.ts';
import { readBaseConfig, type BaseConfig } from '../../pipeline/plan/base-config.ts';
import { BaseTree } from '../../pipeline/plan/base-tree.ts';
import { planComparison } from '../../pipeline/plan/compare.ts';
import { requireEnoughPairs } from '../../pipeline/plan/enough-pairs.ts';
import { narrowed } from '../../pipeline/plan/narrow.ts';
import { pairSuites, type PairedSuite } from '../../pipeline/plan/pair-suites.ts';
import {
  comparisonsOf,
  noComparison,
  withEachComparison,
  type Comparison,
  type Plan,
} from '../../pipeline/plan/plan.ts';
import { withListedTests } from '../../pipeline/plan/tests/cases.ts';
import { planTests, runsTests } from '../../pipeline/plan/tests/compare.ts';
import { untestedSkills } from '../../pipeline/plan/untested-skills.ts';
import { findBase } from '../../platform/git/base.ts';
import { tryGit } from '../../platform/git/git.ts';
import { movedFrom } from '../../platform/git/moved-config.ts';
import type { CheckOptions } from '../job/options.ts';
import type { Session } from '../job/session.ts';

export async function planCheck(
  session: Session,
  options: CheckOptions,
): Promise<{ plans: Plan[]; removed: SuiteResult[]; base?: Config }> {
  const { tree, config, signal, result } = session;
  const names = chosenSuites(config, options.suites);
  const base = await findBaseConfig(session, options);
  // A PR cannot publish what the base keeps private.
  if (base?.spec.private) result.isPrivate = true;
  const { pairs, removed } = await pairSuites({ head: config, base }, names, { tree, signal });

  result.warnings.push(...untestedSkills(config, base, names));

  // A removed skill belongs to the suite that was asked for.
  const isWanted = (name: string) =>
    options.suites.length === 0 || options.suites.includes(base?.spec.suites[name]?.part?.of ?? name);
  const plans: Plan[] = [];
  for (const pair of pairs) plans.push(await planPair(pair, session, options));
  if (options.narrowing) {
    const chosen = narrowed(plans, options.narrowing);
    result.narrowed = chosen.extent;
    return { plans: chosen.plans, removed: [], base };
  }
  plans.forEach(requireEnoughPairs);
  return {
    plans: withImprovement(plans, options.requireImprovement).map((plan) => inShard(plan, options.shard)),
    removed: base ? removed.filter(isWanted).map((name) => removedSuite(name, base)) : [],
    base,
  };
}

async function planPair(pair: PairedSuite, session: Session, options: CheckOptions): Promise<Plan> {
  const { signal } = session;
  if (!pair.base) {
    const { head, noBase, unreadable } = pair;
    return {
      ...(await planAlone(await withListedTests(head, session), signal)),
      noBase,
      uncompared: unreadable ? [noComparison(unreadable)] : [],
    };
  }
  const { suite: base, warning, unknownTests } = pair.base;
  const sides = { base, head: pair.head };
  const compared = runsTests(sides)
    ? await planTests(sides, session, options.requireImprovement)
    : await planComparison(sides, signal);
  const plan = unknownTests
    ? { ...compared, isUnchanged: false, uncompared: [...compared.uncompared, noComparison(unknownTests)] }
    : compared;
  return warning ? { ...plan, warnings: [...plan.warnings, warning] } : plan;
}

async function findBaseConfig(
  { tree, config, result, answers }: Session,
  options: CheckOptions,
): Promise<BaseConfig | undefined> {
  if (!tree.isRepository)
    throw new UserError('"check" compares with a commit, and this is no git repository. Use "run" here.');
  const commit = findBase(tree.root, options.base);
  result.commits.base = commit;
  const baseIn = (folder: string) =>
    new BaseTree({ root: tree.root, folder }, commit, tree, caseFilesOf(config), answers.notes);
  const inPlace = baseIn(tree.folder);
  const moved = inPlace.contents().has(result.config)
    ? undefined
    : movedFrom(result.config, commit, tree.root);
  const file = moved ?? result.config;
  const baseTree = moved === undefined ? inPlace : baseIn(posix.dirname(moved));
  const name = posix.basename(file);
  // A config that git ignores is on no base, and reading it says so.
  const isNew = !baseTree.has(name) && !tryGit(['check-ignore', file], { cwd: tree.root });
  return isNew ? undefined : readBaseConfig(name, baseTree, config);
}

/** `min-improvement` applies only when it is required, and then must apply somewhere. */
function withImprovement(plans: Plan[], isRequired: boolean): Plan[] {
  const isImprovement = ({ rule }: Gate) => rule === 'min-improvement';
  if (!isRequired) {
    const withoutImprovement = (each: Comparison) => ({
      ...each,
      gates: each.gates.filter((gate) => !isImprovement(gate)),
    });
    return plans.map((plan) => withEachComparison(plan, withoutImprovement));
  }
  const bound = plans.filter((plan) =>
    comparisonsOf(plan).some(({ base, gates }) => base && gates.some(isImprovement)),
  );
  if (bound.length === 0) {
    throw new UserError(
      'Improvement is required, but no suite that has a base says how much. Add min-improvement under `gate`.',
    );
  }
  if (bound.some(({ isUnchanged }) => !isUnchanged)) return plans;
  return plans.map((plan) => (bound.includes(plan) ? { ...plan, isUnchanged: false } : plan));
}

/** A case's shard follows from its id alone, so every job agrees on it. */
function inShard(plan: Plan, shard: CheckOptions['shard']): Plan {
  if (!shard) return plan;
  const isOurs = (id: string) =>
    Number.parseInt(digest(id).slice(0, 8), 16) % shard.total === shard.index - 1;
  return withEachComparison(plan, (each) => ({
    ...each,
    cases: each.cases.filter(({ source }) => isOurs(source.id)),
  }));
}

function removedSuite(name: string, { spec }: Config): SuiteResult {
  const { enforce } = spec.suites[name] ?? {};
  return {
    ...bareResult(name, 'fail'),
    enforced: isOn(enforce),
    gates: [noComparison('The PR removes this suite.')],
  };
}
