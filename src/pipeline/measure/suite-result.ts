// A suite's part of the result, from its own comparison and those of its groups of tests.
import type { CaseResult } from '../../core/result/case.ts';
import type { GateResult, GroupName } from '../../core/result/gate.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import type { Plan } from '../plan/plan.ts';
import type { DecidedComparison } from './decided.ts';
import { leakGates } from './leaks.ts';
import { preferenceTallies } from './preference-tallies.ts';
import { REPLAYED } from './replays.ts';
import { RequestPacker } from './request-packer.ts';
import { compareSent } from './sent/sent.ts';
import { summarise } from './summarise.ts';
import { unreadSkillWarning } from './unread-skill.ts';

const RETIRED_BASE = 'The base can no longer be asked, so its stored answers stand for it.';

interface DecidedSuite {
  plan: Plan;
  own: DecidedComparison;
  groups: readonly DecidedComparison[];
  passesFromEdits: number;
}

/** A suite of which nothing was measured. */
export function bareResult(name: string, verdict: SuiteResult['verdict']): SuiteResult {
  const counts = { errors: 0, unscored: 0, withoutBase: 0, truncated: 0, empty: 0 };
  return {
    name,
    verdict,
    enforced: true,
    metrics: {},
    gates: [],
    cases: [],
    categories: [],
    counts,
    warnings: [],
  };
}

export function suiteResult({ plan, own, groups, passesFromEdits }: DecidedSuite): SuiteResult {
  const { head, base } = own.comparison;
  const { changes } = plan;
  const all = [own, ...groups];
  const error = all.find((each) => each.error !== undefined)?.error;
  const packer = new RequestPacker();
  const summary = summarise(own, packer);
  const parts = groups.map((group) => ({
    name: group.comparison.group as GroupName,
    ...summarise(group, packer),
  }));
  const gates = [
    ...plan.uncompared,
    ...leakGates(plan, all),
    ...distinct(all.flatMap(({ breaches }) => breaches)),
    ...groups.flatMap(groupGates),
    ...gatesOf(own),
  ];
  const preferences = all.flatMap(preferenceTallies);
  const isBreached = gates.some(({ status }) => status === 'fail');
  const { sent, warnings: aboutCalls } = compareSent(own.cases);
  const warnings = [
    ...plan.warnings,
    ...aboutCalls,
    ...all.flatMap(({ fixedBase, warning }) => warning ?? (fixedBase === 'retired' ? RETIRED_BASE : [])),
    ...(error === undefined && all.some(({ decision }) => decision?.isReplayed) ? [REPLAYED] : []),
    ...unreadSkillWarning(own),
  ];
  return {
    name: head.name,
    verdict: error !== undefined ? 'error' : isBreached ? 'fail' : plan.isNarrowed ? 'partial' : 'pass',
    enforced: plan.enforce,
    error,
    model: {
      base: base ? (calledModel(own, 'base') ?? base.subject.label) : null,
      head: calledModel(own, 'head') ?? head.subject.label,
    },
    place: changes?.prompt?.file
      ? { file: changes.prompt.file, line: firstChangedLine(changes.prompt) }
      : head.place,
    noBase: plan.noBase,
    isSameSubject: plan.isSubjectChanged === false || undefined,
    ...summary,
    perturbations: [summary, ...parts].find(({ perturbations }) => perturbations)?.perturbations,
    preferences: preferences.length > 0 ? preferences : undefined,
    gates,
    cases: mergeCases(summary.cases, parts),
    ...packer.table,
    groups:
      parts.length > 0
        ? parts.map(({ name, cases, metrics }) => ({ name, cases: cases.length, metrics }))
        : undefined,
    changes: changes && { ...changes, sent, passesFromEdits },
    warnings: [...new Set(warnings)],
  };
}

/** The model that a prompt built in code chose for its first case. */
function calledModel({ cases: [first] }: DecidedComparison, side: 'base' | 'head'): string | undefined {
  return first?.[side][0]?.transcript?.[0].model?.label;
}

/** The gate's results, each with what the ratchet had taken off its limit. */
function gatesOf({ comparison, decision }: DecidedComparison): GateResult[] {
  return (decision?.gates ?? []).map((result) => {
    const { used, mark } =
      comparison.gates.find(({ metric, rule }) => metric.name === result.metric && rule === result.rule) ??
      {};
    return used === undefined ? result : { ...result, used, mark };
  });
}

/** A group has only some of the base's cases, so it says nothing of whether the base meets its bounds. */
function groupGates(decided: DecidedComparison): GateResult[] {
  const { group } = decided.comparison;
  return gatesOf(decided)
    .filter(({ status }) => status !== 'inherited')
    .map((gate) => ({ ...gate, group }));
}

/** The same fault shows in each comparison that holds the case. */
function distinct(breaches: GateResult[]): GateResult[] {
  return breaches.filter(({ rule, detail, cases }, index) => {
    const earlier = breaches.slice(0, index).filter((other) => other.rule === rule);
    if (!cases) return !earlier.some((other) => other.detail === detail || !other.cases);
    const known = new Set(earlier.flatMap((other) => other.cases ?? []));
    return cases.some((id) => !known.has(id));
  });
}

/** Each case once: as the PR's own suite has it, unless it did worse in a group, or is only there. */
function mergeCases(own: CaseResult[], groups: { name: GroupName; cases: CaseResult[] }[]): CaseResult[] {
  if (groups.length === 0) return own;
  const merged = new Map(own.map((each) => [each.id, each]));
  const gravity = ({ movement, behind }: CaseResult) => (movement === 'broke' ? 2 : behind ? 1 : 0);
  for (const { name, cases } of groups) {
    for (const each of cases) {
      const known = merged.get(each.id);
      if (!known || gravity(each) > gravity(known)) merged.set(each.id, { ...each, group: name });
    }
  }
  return [...merged.values()];
}

function firstChangedLine({ base, head }: { base: string; head: string }): number {
  const before = base.split('\n');
  return (
    Math.max(
      0,
      head.split('\n').findIndex((line, index) => line !== before[index]),
    ) + 1
  );
}
