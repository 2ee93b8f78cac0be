// One suite's outcome in one line.
import { AGREEMENT, PASS_RATE } from '../../core/metric.ts';
import type { Movement } from '../../core/result/case.ts';
import type { GateResult } from '../../core/result/gate.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { count } from '../../core/text.ts';
import type { Tone } from '../blocks.ts';
import { casesWith } from '../outcomes.ts';
import { code, names, t, type Text } from '../text.ts';
import {
  breach,
  categoryFigures,
  figures,
  gateFigures,
  isLeak,
  isOverturned,
  metricOf,
  miss,
  rankedGates,
} from './gates.ts';
import { metricsIn, onGroup } from './groups.ts';
import { preferenceFigures } from './preferences.ts';
import type { View } from './view.ts';

/** The gravest first. `trial`: a failure or an error in a suite that is not enforced. `zero`: no case passes. */
export const STATES = {
  fail: { icon: '❌', tone: 'bad' },
  error: { icon: '❗', tone: 'bad' },
  accepted: { icon: '☑️', tone: 'warning' },
  trial: { icon: '⚠️', tone: 'warning' },
  unconfirmed: { icon: '⚠️', tone: 'warning' },
  outweighed: { icon: '⚠️', tone: 'warning' },
  corrected: { icon: '⚠️', tone: 'warning' },
  inherited: { icon: '⚠️', tone: 'warning' },
  zero: { icon: '⚠️', tone: 'warning' },
  partial: { icon: '⏳', tone: 'warning' },
  improved: { icon: '✅', tone: 'good' },
  pass: { icon: '✅', tone: 'good' },
} as const satisfies Record<string, { icon: string; tone: Tone }>;

export type State = keyof typeof STATES;

export interface SuiteStatus {
  suite: SuiteResult;
  state: State;
  text: Text;
}

export const isQuiet = ({ state, suite }: SuiteStatus): boolean =>
  STATES[state].tone === 'good' || (state === 'partial' && suite.candidate !== undefined);

export function nameOf({ name, candidate }: SuiteResult): Text {
  return candidate === undefined ? code(name) : t`${code(name)} with ${code(candidate)}`;
}

export function hasBase(suite: SuiteResult): boolean {
  return Object.values(suite.metrics).some(({ base }) => base !== null);
}

export const passesNothing = ({ metrics }: SuiteResult): boolean => metrics[PASS_RATE]?.head === 0;

/** The suites that were run, the gravest first. */
export function suiteStatuses(suites: SuiteResult[], view: View): SuiteStatus[] {
  const order = Object.keys(STATES);
  return suites
    .filter(({ verdict }) => verdict !== 'unchanged')
    .map((suite) => ({ suite, ...statusOf(suite, view) }))
    .sort((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
}

function statusOf(suite: SuiteResult, view: View): Omit<SuiteStatus, 'suite'> {
  const name = nameOf(suite);
  const [gate] = rankedGates(suite);
  const blocking = (state: State, text: Text) =>
    suite.enforced ? { state, text } : { state: 'trial' as const, text: t`Not enforced: ${text}` };
  if (suite.verdict === 'error') return blocking('error', t`${name} has no verdict`);
  if (gate?.status === 'fail') return blocking('fail', t`${name} ${breach(suite, gate, view)}`);
  if (suite.verdict === 'fail') return blocking('fail', t`${name} failed`);
  if (gate?.status === 'accepted') {
    return { state: 'accepted', text: t`Accepted: ${name} ${breach(suite, gate, view)}` };
  }
  if (gate?.status === 'unconfirmed') {
    return { state: 'unconfirmed', text: t`${name} passes, but ${doubt(suite, gate)}` };
  }
  if (gate?.status === 'inherited' && isLeak(gate))
    return {
      state: 'inherited',
      text: t`${name} gives away a secret, as the ${view.base.toLowerCase()} already did`,
    };
  const inherited = gate?.status === 'inherited' && metricOf(suite, gate);
  if (inherited) {
    const text = t`${name} misses a limit that the ${view.base.toLowerCase()} already missed: ${gateFigures(gate, inherited)}`;
    return { state: 'inherited', text };
  }
  if (suite.verdict === 'partial') {
    const passRate = suite.metrics[PASS_RATE];
    return { state: 'partial', text: t`${name}${passRate ? t`: ${figures(PASS_RATE, passRate)}` : ' ran'}` };
  }
  // In a scorecard, a candidate that passes nothing is a finding like any other.
  if (passesNothing(suite) && suite.candidate === undefined) {
    const done =
      view.job === 'record' && !hasBase(suite)
        ? 'has a new baseline'
        : view.job === 'run'
          ? 'ran'
          : 'breaks no limit';
    return { state: 'zero', text: t`${name} ${done}, but no case passes: pass rate 0%` };
  }
  return passed(suite, view);
}

/** What an unconfirmed gate says about its suite. */
export function doubt(suite: SuiteResult, gate: GateResult): Text {
  const metric = metricOf(suite, gate);
  if (gate.rule === 'category') return t`it may have got worse in ${categoryFigures(gate)}`;
  if (!metric) return t`it may have broken a critical case: ${names(gate.cases ?? [], 2)}`;
  const article = gate.rule === 'max' ? 'an' : 'a';
  return t`${article} ${miss(gate, metric)} could not be ruled out: ${gateFigures(gate, metric)}`;
}

function passed(suite: SuiteResult, view: View): Omit<SuiteStatus, 'suite'> {
  const name = nameOf(suite);
  // What the PR adds to the tests says little about what it keeps.
  const group = suite.groups?.find((each) => each.name === 'base-tests')?.name;
  const main = PASS_RATE in suite.metrics ? PASS_RATE : AGREEMENT;
  const passRate = metricsIn(suite, group)[main];
  const rate = passRate ? t`: ${figures(main, passRate)}${onGroup(group)}` : preferenceFigures(suite);
  if (!hasBase(suite)) {
    if (view.job === 'record') return { state: 'pass', text: t`${name} has a new baseline${rate}` };
    if (view.job === 'run') return { state: 'pass', text: t`${name} ran${rate}` };
    return { state: 'pass', text: t`${name} has no ${view.base.toLowerCase()} to compare with${rate}` };
  }
  // `watch` compares no preferences, so without a pass rate it cannot say that nothing drifted.
  if (view.job === 'watch' && !passRate && suite.preferences)
    return { state: 'unconfirmed', text: t`${name} ran${rate}` };
  if (suite.isSameSubject) {
    const alone = passRate ? t`: ${figures(main, { ...passRate, base: null })}` : '';
    return { state: 'pass', text: t`Only the cases, checks or gates of ${name} changed${alone}` };
  }
  const moved = (kind: Movement) => suite.cases.filter(({ movement }) => movement === kind).length;
  const broken = moved('broke') > 0 ? withBreaks(suite, rate) : undefined;
  // The figures are those after the edits, so they would say that nothing was lost.
  const edited = suite.changes?.passesFromEdits ?? 0;
  if (edited > 0 && broken?.state !== 'outweighed') {
    const turned = count(edited, 'failure into a pass', 'failures into passes');
    return {
      state: 'corrected',
      text: t`${name} passes, with edits to what is expected that turn ${turned}`,
    };
  }
  if (broken) return broken;
  for (const gate of rankedGates(suite)) {
    const metric = metricOf(suite, gate);
    if (metric && gate.rule === 'min-improvement') {
      return { state: 'improved', text: t`${name} got better: ${gateFigures(gate, metric)}` };
    }
  }
  if (view.job === 'check' && !suite.groups && suite.gates.some(({ isImproved }) => isImproved))
    return { state: 'improved', text: t`${name} got better${rate}` };
  const holds = t`No ${view.job === 'watch' ? 'drift' : 'regression'} in ${name}`;
  const isDip = (gate: GateResult) =>
    gate.metric === main && gate.group === group && passRate !== undefined && isOverturned(gate, passRate);
  if (!suite.gates.some(isDip)) return { state: 'pass', text: t`${holds}${rate}` };
  const dip =
    moved('drifted') > moved('flaky')
      ? `pass rate has fallen on the ${view.base.toLowerCase()} too, so the model has drifted`
      : 'a dip in pass rate was not confirmed when asked again';
  return { state: 'pass', text: t`${holds}: ${dip}` };
}

/** A suite that passes with confirmed breaks says so. It takes a warning sign if they alone would have failed it. */
function withBreaks(suite: SuiteResult, rate: Text): Omit<SuiteStatus, 'suite'> {
  const { cases, gates } = suite;
  const broke = cases.filter(({ movement }) => movement === 'broke').length;
  const gains = casesWith(cases, 'fixed', 'now-passes').length;
  const gained =
    casesWith(cases, 'now-passes').length > 0
      ? count(gains, 'now passes', 'now pass')
      : count(gains, 'was fixed', 'were fixed');
  const trade = `${count(broke, 'case')} broke${gains > 0 ? ` and ${gained}` : ''}`;
  const limit = gates.find(
    (it) => it.metric === PASS_RATE && it.rule === 'max-regression' && !it.group,
  )?.limit;
  return gains > 0 && broke > (limit ?? 1) * cases.length + 1e-9
    ? {
        state: 'outweighed',
        text: t`${nameOf(suite)} passes only because gains outweigh breaks, as ${trade}${rate}`,
      }
    : { state: 'pass', text: t`${nameOf(suite)} is within its limits, but ${trade}${rate}` };
}
