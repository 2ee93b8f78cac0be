// What a notification says: verdicts and figures, and never the text of a case or an answer.
import { PASS_RATE } from '../../core/metric.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { count, shortCommit } from '../../core/text.ts';
import { figures } from '../content/gates.ts';
import { scorecardVerdict } from '../content/scorecard.ts';
import { suiteStatuses } from '../content/suite-status.ts';
import { viewOf } from '../content/view.ts';
import { headline } from '../headline.ts';
import { plainText } from '../text.ts';

const MAX_SUITES = 20;
const MAX_MERGES = 10;

/** Plain text, the gravest first, so that a cut loses the least. */
export function summary(result: Result): string {
  const own = result.suites.filter(({ candidate }) => candidate === undefined);
  const suites = suiteStatuses(own, viewOf(result)).map(({ suite }) => suiteLines(suite));
  return [
    headline(result),
    `Prompt Ratchet ${result.job}: ${plainText(result.config)}`,
    ...(result.scorecard ? [plainText(scorecardVerdict(result.scorecard))] : []),
    ...suites.slice(0, MAX_SUITES),
    ...(suites.length > MAX_SUITES ? [`and ${count(suites.length - MAX_SUITES, 'more suite')}`] : []),
  ].join('\n');
}

function suiteLines({ name, verdict, metrics, gates, cases, noBase, merges = [] }: SuiteResult): string {
  const breached = gates.filter(({ status }) => status === 'fail').map(({ metric }) => metric);
  const broke = cases.filter(({ movement }) => movement === 'broke' || movement === 'drifted').length;
  const facts = Object.entries(metrics)
    .filter(([metric]) => metric === PASS_RATE || breached.includes(metric))
    .map(([metric, values]) => plainText(figures(metric, values)));
  if (broke > 0) facts.push(`${count(broke, 'case')} moved`);
  if (noBase) facts.push(plainText(noBase));
  const since = merges
    .slice(-MAX_MERGES)
    .map(({ commit, title }) => `\n  since the mark: ${shortCommit(commit)} ${plainText({ code: title })}`);
  return `${plainText({ code: name })}: ${[verdict, ...facts].join(', ')}${since.join('')}`;
}
