// One gate's outcome in words. The first pass and the fresh answers are always named as what they are.
import { LEAKED_SECRETS } from '../../core/leaked-secrets.ts';
import { isBound, missesBound, PASS_RATE } from '../../core/metric.ts';
import type { GateResult, GateStatus, GroupName } from '../../core/result/gate.ts';
import type { MetricResult, SuiteResult } from '../../core/result/result.ts';
import { count, shortCommit } from '../../core/text.ts';
import { formatChange, formatInterval, formatLimit, formatTitle, formatValue } from '../format.ts';
import { code, join, names, t, type Text } from '../text.ts';
import { metricsIn, onGroup } from './groups.ts';
import { WITHHELD, type View } from './view.ts';

/** The gravest first. */
const STATUSES: readonly GateStatus[] = ['fail', 'accepted', 'unconfirmed', 'inherited', 'pass'];
const RULES: readonly GateResult['rule'][] = [
  'base',
  'errors',
  'critical',
  'max-regression',
  'category',
  'min',
  'max',
];
const TOLERANCE = 1e-9;

export const isLeak = ({ metric, cases }: GateResult): boolean =>
  metric === LEAKED_SECRETS && cases !== undefined;

export function metricOf(suite: SuiteResult, gate: GateResult): MetricResult | undefined {
  const isOnMetric = !['critical', 'category', 'errors', 'base'].includes(gate.rule) && !isLeak(gate);
  const metrics = metricsIn(suite, gate.group);
  return isOnMetric && Object.hasOwn(metrics, gate.metric) ? metrics[gate.metric] : undefined;
}

/** Whether a check says nothing that the pass rate does not: the same figures, and no graver a status. */
export function repeatsPassRate(suite: SuiteResult, name: string, group?: GroupName): boolean {
  const { [name]: metric, [PASS_RATE]: passRate } = metricsIn(suite, group);
  const gates = suite.gates.filter((gate) => gate.group === group);
  if (name === PASS_RATE || metric?.unit !== 'share' || metric.better !== 'higher') return false;
  if (metric.base !== passRate?.base || metric.head !== passRate.head) return false;
  const isCovered = (gate: GateResult) =>
    (gate.status === 'pass' && gate.rule === 'max-regression') ||
    gates.some((it) => it.metric === PASS_RATE && it.rule === gate.rule && it.status === gate.status);
  return gates.filter((gate) => gate.metric === name).every(isCovered);
}

/** The gates that are worth a word, the gravest first. */
export function rankedGates(suite: SuiteResult): GateResult[] {
  const rank = (gate: GateResult) =>
    STATUSES.indexOf(gate.status) * 100 +
    (RULES.includes(gate.rule) ? RULES.indexOf(gate.rule) : RULES.length) * 2 +
    Number(gate.metric !== PASS_RATE);
  return suite.gates
    .filter((gate) => !repeatsPassRate(suite, gate.metric, gate.group))
    .sort((a, b) => rank(a) - rank(b));
}

/** As `rankedGates`, with one of those that say the same of a group and of the whole suite. */
export function distinctGates(suite: SuiteResult): GateResult[] {
  return rankedGates(suite).filter((gate, index, all) => {
    const isEcho = (other: GateResult) =>
      other.group !== gate.group &&
      (['metric', 'rule', 'category', 'status'] as const).every((key) => other[key] === gate[key]);
    return !all.slice(0, index).some(isEcho);
  });
}

/** Whether these figures, taken at face value, are beyond the gate's limit. */
function isBeyondLimit(gate: GateResult, { base, head, better }: MetricResult): boolean {
  if (head === null) return false;
  if (isBound(gate)) return missesBound(gate, head);
  if (base === null) return false;
  const gain = better === 'higher' ? head - base : base - head;
  const limit = (gate.limit - (gate.used ?? 0)) * (gate.isRelative ? Math.abs(base) : 1);
  return (gate.rule === 'min-improvement' ? limit - gain : -gain - limit) > TOLERANCE;
}

/** A preference is tested even where nothing can be asked again. */
const isOnFirstAnswers = ({ evidence }: GateResult, { isPairwise }: MetricResult) =>
  isPairwise === true && evidence?.answers === 0;

/** Whether the fresh answers decided otherwise than the first pass suggests. */
export function isOverturned(gate: GateResult, metric: MetricResult): boolean {
  if (!gate.evidence || gate.status === 'inherited' || isOnFirstAnswers(gate, metric)) return false;
  return isBeyondLimit(gate, metric) === (gate.status === 'pass');
}

/** A required gain fails until it is confirmed, even where the best estimate reaches it. */
function isUnproven(gate: GateResult, metric: MetricResult): boolean {
  const { base = metric.base, head = metric.head } = gate.evidence ?? {};
  const isFailed = gate.rule === 'min-improvement' && gate.status !== 'pass';
  return isFailed && !isBeyondLimit(gate, { ...metric, base, head });
}

/** A metric's title in the middle of a sentence. A check keeps its name as written. */
export function mention(name: string, metric: Pick<MetricResult, 'title' | 'unit'>): Text {
  const title = formatTitle(metric);
  if (title === name) return code(name);
  return title.startsWith(name) ? title : title.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}

/** "pass rate 92% → 82%". */
export function figures(name: string, metric: MetricResult, limit?: number): Text {
  const { base, head, unit } = metric;
  const before = base === null ? '' : `${formatValue(base, unit, head ?? undefined)} → `;
  return t`${mention(name, metric)} ${before}${formatValue(head, unit, limit ?? base ?? undefined)}`;
}

/** The figures that bear out the gate's status: those of the first pass, unless it took fresh answers to show it. */
export function gateFigures(gate: GateResult, metric: MetricResult): Text {
  const fresh = isOverturned(gate, metric) ? gate.evidence : undefined;
  const shown = fresh ? { ...metric, base: fresh.base ?? null, head: fresh.head } : metric;
  const text = figures(gate.metric, shown, isBound(gate) ? gate.limit : undefined);
  const needed = gate.rule === 'max-regression' ? '' : ` (needs ${formatLimit(gate, metric)})`;
  return t`${text}${onGroup(gate.group)}${fresh ? ' when asked again' : ''}${needed}`;
}

/** "the category fraud: pass rate 100% → 0%". */
export function categoryFigures({ category = '', evidence, group }: GateResult): Text {
  const rates = evidence ? [evidence.base, evidence.head].map((rate) => formatValue(rate, 'share')) : [];
  return t`the category ${code(category)}${onGroup(group)}${evidence ? `: pass rate ${rates.join(' → ')}` : ''}`;
}

/** What a breached gate says about its suite, to follow the suite's name. */
export function breach(suite: SuiteResult, gate: GateResult, view: View): Text {
  const cases = gate.cases ?? [];
  const metric = metricOf(suite, gate);
  if (gate.rule === 'critical') {
    return t`broke ${cases.length === 1 ? 'a critical case' : count(cases.length, 'critical case')}: ${names(cases, 2)}`;
  }
  if (isLeak(gate)) return t`gives away a secret in ${count(cases.length, 'case')}: ${names(cases, 2)}`;
  if (gate.rule === 'category') return t`got worse in ${categoryFigures(gate)}`;
  if (gate.rule === 'errors') {
    const where = cases.length ? ` on ${count(cases.length, 'case')}` : '';
    return `gets errors${where} that the ${view.base.toLowerCase()} does not`;
  }
  if (!metric) {
    return suite.cases.length ? `cannot be compared with its ${view.base.toLowerCase()}` : 'was removed';
  }
  return t`${verb(gate, metric, view)}: ${gateFigures(gate, metric)}`;
}

function verb(gate: GateResult, metric: MetricResult, { job }: View): Text {
  const [{ rule }, { unit }] = [gate, metric];
  if (isUnproven(gate, metric)) return 'has not confirmed its gain';
  if (rule === 'min') return 'is below its minimum';
  if (rule === 'max') return 'is above its maximum';
  if (rule === 'min-improvement') return 'did not improve enough';
  if (job === 'watch') return 'has drifted';
  if (job === 'record' && gate.mark) return t`has got worse since ${code(shortCommit(gate.mark))}`;
  return unit === 'ms' ? 'got slower' : unit === 'usd' ? 'costs more' : 'got worse';
}

/** "−9 pt (95% interval on these cases: −13 pt to −5 pt)": of the change or, on a bound, of the value. */
function estimate(gate: GateResult, { unit }: MetricResult): string {
  const { base, head, interval } = gate.evidence ?? {};
  const change = (difference: number) => formatChange(base, (base ?? 0) + difference, unit, gate);
  const isValue = isBound(gate) || base === undefined;
  const isWide = interval !== undefined && interval[1] - interval[0] > TOLERANCE;
  const range = isWide && (isValue ? formatInterval(interval, unit) : interval.map(change).join(' to '));
  const figure = isValue ? formatValue(head, unit, gate.limit) : formatChange(base, head, unit, gate);
  return `${isValue ? 'it' : 'the change'} at ${figure}${range ? ` (95% interval on these cases: ${range})` : ''}`;
}

/** What a breach of the gate is called. */
export function miss({ rule }: GateResult, { better }: MetricResult): string {
  if (rule === 'max-regression') return better === 'higher' ? 'loss' : 'rise';
  return rule === 'max' ? 'excess' : 'shortfall';
}

/** With no verdict, it may be the very thing that blocks. */
const notBlocking = ({ verdict }: SuiteResult) => (verdict === 'error' ? '' : ', so it does not block');

/** Why the gate has its status, where the table does not say it all. */
export function explanation(suite: SuiteResult, gate: GateResult, view: View): Text | undefined {
  const metric = metricOf(suite, gate);
  if (!metric) return gate.status === 'pass' ? undefined : cause(suite, gate, view);
  const name = t`${mention(gate.metric, metric)}${onGroup(gate.group)}`;
  const what = t`${miss(gate, metric)} in ${name}`;
  const fresh =
    gate.evidence &&
    !isOnFirstAnswers(gate, metric) &&
    `${count(gate.evidence.answers, 'more answer')} put ${estimate(gate, metric)}`;
  if (gate.status === 'inherited') {
    const limit = formatLimit(gate, metric);
    return t`The ${view.base.toLowerCase()} already misses the limit on ${name} (${limit}), so only a confirmed further loss blocks.`;
  }
  if (gate.status === 'unconfirmed') {
    return t`${gate.rule === 'max' ? 'An' : 'A'} ${what} could be neither confirmed nor ruled out${notBlocking(suite)}${fresh ? `: ${fresh}` : ''}.`;
  }
  if (isOnFirstAnswers(gate, metric) && isBeyondLimit(gate, metric))
    return t`The ${what} is ${gate.status === 'pass' ? 'no more' : 'more'} than chance explains.`;
  if (!fresh) return undefined;
  if (isUnproven(gate, metric)) return t`The gain in ${name} may be smaller than required: ${fresh}.`;
  if (gate.status === 'pass') {
    return isOverturned(gate, metric) ? t`The ${what} was not confirmed: ${fresh}.` : undefined;
  }
  return isOverturned(gate, metric)
    ? t`The ${what} showed only when cases were asked again: ${fresh}.`
    : t`The ${what} is confirmed: ${fresh}.`;
}

function cause(suite: SuiteResult, gate: GateResult, view: View): Text | undefined {
  // It names variables, and quotes no answer.
  if (isLeak(gate)) return gate.detail;
  if (gate.rule === 'category') {
    return gate.status === 'unconfirmed'
      ? t`A loss in the category ${code(gate.category ?? '')} is unconfirmed${notBlocking(suite)}.`
      : t`The category ${code(gate.category ?? '')} lost half or more of its passing cases, which fails the check even if the overall pass rate holds. Fix ${names(gate.cases ?? [])}, or accept the change.`;
  }
  if (gate.status === 'unconfirmed') {
    return t`A critical case may have broken: ${names(gate.cases ?? [])}. Asking again did not confirm it${notBlocking(suite)}.`;
  }
  if (gate.rule === 'critical')
    return 'One critical case that breaks fails the check, even if the overall pass rate holds.';
  if (gate.rule === 'base' && !suite.cases.length)
    return 'Once the suite is gone, its cases guard no later PR. If you meant to remove it, accept this PR.';
  const detail = gate.detail && (view.isPrivate ? WITHHELD : gate.detail);
  return gate.rule === 'errors'
    ? join(['The errors came back when calls were sent again.', detail], ' ')
    : detail;
}
