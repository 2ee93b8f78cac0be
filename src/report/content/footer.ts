// What was compared, what it cost, and what a reader can do next.
import type { Result, Spend } from '../../core/result/result.ts';
import { count, shortCommit } from '../../core/text.ts';
import type { Block } from '../blocks.ts';
import { formatUsd } from '../format.ts';
import { code, join, t, type Text } from '../text.ts';
import type { Reader } from './view.ts';

const HOUR_MS = 3_600_000;

function age(ms: number): string {
  const hours = Math.floor(ms / HOUR_MS);
  if (hours < 1) return 'under an hour';
  return hours < 48 ? count(hours, 'hour') : count(Math.floor(hours / 24), 'day');
}

function commits({ commits: { base, head }, suites, at }: Result): Text {
  const [oldest] = suites.flatMap(({ baselineAt }) => baselineAt ?? []).sort();
  const stored = oldest && `stored baseline, ${age(Date.parse(at) - Date.parse(oldest))} old`;
  const before = base === null ? stored : join([code(shortCommit(base)), stored && `(${stored})`], ' ');
  const after = head === null || head === base ? 'working tree' : code(shortCommit(head));
  return join([before, after], ' → ');
}

function spent({ calls, stored, cost }: Spend): string {
  const price = cost === null ? 'cost unknown' : formatUsd(cost);
  const made = calls ? `${count(calls, 'call')}, ${price}` : 'no calls';
  return stored ? `${made}, ${count(stored, 'stored answer')}` : made;
}

function reproduce({ commits: { base }, config, suites, narrowed }: Result): Text | false {
  const quoted = /^[\w./-]+$/.test(config) ? config : `'${config.replaceAll("'", `'\\''`)}'`;
  const needsGain = suites.some(({ gates }) => gates.some(({ rule }) => rule === 'min-improvement'));
  const flags = [
    config === 'prompt-ratchet.yaml' ? '' : ` --config ${quoted}`,
    needsGain ? ' --require-improvement' : '',
  ];
  return (
    base !== null &&
    t`${narrowed ? 'for a verdict' : 'reproduce'}: ${code(`prompt-ratchet check --base ${shortCommit(base)}${flags.join('')}`)}`
  );
}

function remedy({ job, verdict, suites }: Result, { host }: Reader): Text | false {
  if (verdict !== 'fail') return false;
  if (job === 'watch') return t`to accept the new state, run ${code('prompt-ratchet record --fresh')}`;
  if (suites.some(({ verdict: own, merges }) => own === 'fail' && merges)) {
    return host === 'github'
      ? t`to accept the loss, add the label ${code('accept-regression')} to the merged PR of one of these commits, and run this job again`
      : t`to accept the loss, run ${code('prompt-ratchet record --accept')}`;
  }
  if (job !== 'check') return false;
  return host === 'github'
    ? t`to accept, add the label ${code('accept-regression')}`
    : t`to accept, add ${code('--accept')}`;
}

export function footer(result: Result, reader: Reader): Block {
  const { subject, judge } = result.spend;
  const parts = [
    (result.commits.base ?? result.commits.head) !== null && commits(result),
    spent(subject),
    judge.calls + judge.stored > 0 && `judge: ${spent(judge)}`,
    result.job === 'check' && reproduce(result),
    remedy(result, reader),
  ];
  return { kind: 'footer', text: join(parts, ' · '), url: reader.runUrl };
}
