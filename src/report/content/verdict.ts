// The first line, which gives a reviewer the answer.
import type { Result } from '../../core/result/result.ts';
import { clip, count, numeral } from '../../core/text.ts';
import type { Tone } from '../blocks.ts';
import { join, names, t, type Text } from '../text.ts';
import { coverageVerdict } from './coverage.ts';
import { scorecardVerdict } from './scorecard.ts';
import {
  hasBase,
  isQuiet,
  nameOf,
  passesNothing,
  STATES,
  suiteStatuses,
  type SuiteStatus,
  type State,
} from './suite-status.ts';
import { isErrorWithheld, viewOf } from './view.ts';

const CAUSE_LENGTH = 140;

/** A short message whole; of a long one the start, which by convention gives the cause before the remedy. */
export function gist(message: string): string {
  const [line = ''] = message.trim().split('\n', 1);
  const [sentence = ''] = line.length > CAUSE_LENGTH ? line.split(/(?<=\.) (?=[A-Z])/, 1) : [line];
  return clip(sentence, CAUSE_LENGTH).replace(/\.$/, '');
}

const isDoubted = ({ suite }: SuiteStatus) => suite.gates.some(({ status }) => status === 'unconfirmed');

export function verdictOf(result: Result): { text: Text; tone: Tone } {
  const line = (state: State, text: Text) => ({
    text: t`${STATES[state].icon} ${text}`,
    tone: STATES[state].tone,
  });
  const all = suiteStatuses(result.suites, viewOf(result));
  if (!result.error && result.suites.some(({ coverage }) => coverage)) {
    const { text, tone } = coverageVerdict(result.suites);
    return line(result.verdict === 'error' ? 'error' : tone === 'good' ? 'pass' : 'unconfirmed', text);
  }
  if (result.verdict === 'partial') return { text: t`⏳ ${partly(result, all)}`, tone: 'warning' };
  if (result.verdict === 'error') return line('error', noVerdict(result, all));
  const [first] = all;
  if (result.verdict === 'fail' && first?.state !== 'fail') return line('fail', 'A gate was breached');
  if (first && !isQuiet(first)) {
    const hidesDoubt = result.verdict === 'pass' && first.state !== 'unconfirmed' && isDoubted(first);
    const doubt = hidesDoubt && 'another loss in it is unconfirmed';
    return line(first.state, join([first.text, doubt, ...others(all.slice(1))], '; '));
  }
  if (result.scorecard && all.every(({ suite }) => suite.candidate !== undefined)) {
    if (first && all.every(({ suite }) => passesNothing(suite)))
      return line('zero', 'No candidate passes any case');
    return { text: scorecardVerdict(result.scorecard), tone: 'good' };
  }
  return line('pass', allClear(result, all));
}

function partly({ shard, narrowed }: Result, [first, ...rest]: SuiteStatus[]): Text {
  if (!narrowed) {
    const name = shard ? `Shard ${shard.index} of ${shard.total}` : 'One shard';
    return `${name} is done. For a verdict, run check without a shard once all shards are done`;
  }
  const extent = `Only ${numeral(narrowed.cases)} of ${count(narrowed.of, 'case')} ran, so there is no verdict`;
  return join([extent, first && (rest.length === 0 || first.state === 'fail') && first.text], '. ');
}

function noVerdict(result: Result, all: SuiteStatus[]): Text {
  const { error } = result;
  const suite = error ? undefined : all.find(({ state }) => state === 'error')?.suite;
  const message = isErrorWithheld(result) ? undefined : (error?.message ?? suite?.error);
  const start = t`No verdict${suite ? t` for ${nameOf(suite)}` : ''}${message ? `: ${gist(message)}` : ''}`;
  return join(
    [
      start,
      ...others(
        all.filter((status) => status.suite !== suite),
        false,
      ),
    ],
    '; ',
  );
}

/** What else a reviewer must not miss. A failure outranks all that merely passes with a warning. */
function others(rest: SuiteStatus[], isAfterFirst = true): Text[] {
  const named = (state: State) => rest.filter((it) => it.state === state).map(({ suite }) => suite.name);
  const clause = (suites: string[], text: (list: Text) => Text) =>
    suites.length ? [text(names([...new Set(suites)], 2))] : [];
  const doubted = rest.filter(isDoubted);
  return [
    ...clause(named('fail'), (list) => t`${list} failed${isAfterFirst ? ' too' : ''}`),
    ...clause(named('error'), (list) => t`no verdict for ${list}`),
    ...clause(named('accepted'), (list) => t`accepted in ${list}`),
    ...clause(named('outweighed'), (list) => t`gains outweigh breaks in ${list}`),
    ...clause(named('corrected'), (list) => t`expected answers were edited in ${list}`),
    ...clause(named('trial'), (list) => t`${list} would block if enforced`),
    ...clause(named('zero'), (list) => t`no case passes in ${list}`),
    ...clause(
      doubted.map(({ suite }) => suite.name),
      (list) => t`unconfirmed loss in ${list}`,
    ),
  ];
}

function allClear({ job, suites }: Result, statuses: SuiteStatus[]): Text {
  const all = statuses.filter(({ suite }) => suite.candidate === undefined);
  const [first] = all;
  if (!first) return `Nothing to check: ${count(suites.length, 'suite is', 'suites are')} unchanged`;
  if (all.length === 1) return first.text;
  if (job === 'record') return `${count(all.length, 'suite')} have a new baseline`;
  if (job === 'run') return `${count(all.length, 'suite')} ran`;
  const compared = all.filter(({ suite }) => hasBase(suite)).length;
  const better = all.filter(({ state }) => state === 'improved').map(({ suite }) => suite.name);
  const broken = all.filter(({ suite }) => suite.cases.some(({ movement }) => movement === 'broke'));
  const alone = all.length - compared;
  const clauses = [
    compared > 0 && count(compared, 'suite is within its limits', 'suites are within their limits'),
    broken.length > 0 &&
      t`some cases broke in ${names(
        broken.map(({ suite }) => suite.name),
        2,
      )}`,
    better.length > 0 && t`${names(better, 2)} got better`,
    alone > 0 && `${count(alone, 'suite has', 'suites have')} nothing to compare with`,
  ];
  return join(clauses, '; ');
}
