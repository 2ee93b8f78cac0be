// What the ratchet has to say: how much of an allowance is used, and which merges used it.
import type { GateResult } from '../../core/result/gate.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { count, shortCommit } from '../../core/text.ts';
import { heading, list, type Block } from '../blocks.ts';
import { code, t, type Text } from '../text.ts';
import { mention, metricOf } from './gates.ts';
import { amount } from './ruled-out.ts';

export function allowanceUsed(suite: SuiteResult, gate: GateResult): Text | undefined {
  const { used, mark, limit, status } = gate;
  const metric = metricOf(suite, gate);
  if (!metric || used === undefined || mark === undefined) return undefined;
  const part = used < limit ? `${amount(used, gate, metric)} of the` : 'all of the';
  const remedy =
    status === 'fail'
      ? ' To pass, win back what this PR loses. Or accept the PR, and later ones are measured from its level.'
      : '';
  return t`Earlier merges have used ${part} ${amount(limit, gate, metric)} that ${mention(gate.metric, metric)} may lose from its best level, which it had at ${code(shortCommit(mark))}.${remedy}`;
}

export function mergesSinceMark({ merges = [] }: SuiteResult): Block[] {
  if (merges.length === 0) return [];
  return [
    heading(
      `${count(merges.length, 'recorded commit has', 'recorded commits have')} changed the suite since it was at its best`,
    ),
    ...list(merges.toReversed().map(({ commit, title }) => t`${code(shortCommit(commit))} ${code(title)}`)),
  ];
}
