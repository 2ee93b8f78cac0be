// A base that has lost most of what its baseline scored has not drifted: its set-up is broken, and it would make any
// PR look harmless.
import pMap from 'p-map';
import { groupBy } from '../../core/group-by.ts';
import type { Ask } from '../../core/model.ts';
import { sum } from '../../core/numbers.ts';
import { count } from '../../core/text.ts';
import { inputOf, subjectOf } from '../plan/plan.ts';
import { CASES_AT_ONCE } from '../plan/requests.ts';
import { askingFor, NOT_STORED, type RunContext } from './context.ts';
import type { DecidedComparison } from './decided.ts';
import { takeDraw } from './draw.ts';
import type { MeasuredCase } from './measured.ts';
import { checksOn, score, type CaseSide, type Measurement } from './score.ts';

export interface BrokenBase {
  /** What was seen. */
  finding: string;
  /** The cases with their baseline as their base. */
  cases: MeasuredCase[];
  /** The base's answers of today, which must decide no later run. */
  answers: Measurement[];
}

/** One case's base, when it was stored and today. */
interface BaseHistory {
  measured: MeasuredCase;
  stored: readonly Measurement[];
  today: readonly Measurement[];
}

const FIRST_PROBES = 3;
const MAX_PROBES = 100;
/** With few cases, a loss shows only in this many failures in a row. */
const FAILURES_IN_A_ROW = 20;
/** In standard deviations of the sign test. */
const BEYOND_CHANCE = 2.5;

export async function findBrokenBase(
  decided: DecidedComparison,
  context: RunContext,
): Promise<BrokenBase | undefined> {
  const { comparison } = decided;
  if (!comparison.base || decided.fixedBase || 2 * decided.cases.length < comparison.base.cases.length)
    return undefined;
  const probe = async (histories: BaseHistory[], round: number) =>
    pMap(histories, async (history) => {
      // The gate counts its own draws up from 0.
      const { base } = await takeDraw(
        comparison,
        history.measured.planned,
        { sides: ['base'], number: -round },
        context,
      );
      return { ...history, today: [...history.today, ...scored(base ? [base] : [])] };
    });

  const all = await historiesOf(decided, context);
  const passed = all.filter(({ stored }) => rate(stored) >= 0.5);
  const [seen, unseen] = [passed.filter(isSeen), passed.filter((each) => !isSeen(each))];
  if (lostShare(seen) <= 0.5) return undefined;
  const sampled = await probe(spread(unseen, FIRST_PROBES), 1);
  if (lostShare(seen) * seen.length + lostShare(sampled) * unseen.length <= passed.length / 2)
    return undefined;

  // Cases that passed by luck fail today, and others pass in their place, so the test takes a fair sample of all.
  const chosen = spread(all, MAX_PROBES);
  let fair = [
    ...chosen.filter(isSeen),
    ...(await probe(
      chosen.filter((each) => !isSeen(each)),
      1,
    )),
  ].filter(isSeen);
  const isHopeless = () => fair.every(({ today }) => rate(today) === 0);
  const answers = () => fair.flatMap(({ today }) => today);
  for (
    let round = 2;
    round <= FAILURES_IN_A_ROW &&
    !isBeyondChance(fair) &&
    isHopeless() &&
    answers().length < FAILURES_IN_A_ROW;
    round++
  )
    fair = await probe(fair, round);

  const [before, now] = (['stored', 'today'] as const).map((when) =>
    sum(fair.map((each) => rate(each[when]))),
  ) as [number, number];
  if (2 * now >= before || !(isBeyondChance(fair) || isHopeless())) return undefined;
  const baseline = new Map(all.map(({ measured, stored }) => [measured, stored]));
  return {
    finding: `Asked today, the base passes ${Math.round(now)} of ${count(fair.length, 'case')}, where its baseline passed ${Math.round(before)}.`,
    cases: decided.cases.map((each) =>
      each.planned.isShared ? each : { ...each, base: baseline.get(each) ?? [] },
    ),
    answers: [...new Set([...all, ...sampled, ...fair].flatMap(({ today }) => today))],
  };
}

async function historiesOf(
  { comparison, cases, draws }: DecidedComparison,
  context: RunContext,
): Promise<BaseHistory[]> {
  const drawn = groupBy(draws, ({ planned }) => planned.source.id);
  const compared = cases.filter(({ planned, base }) => !planned.isShared && scored(base).length > 0);
  const isFresh = ({ base }: MeasuredCase) => base[0]?.run === context.answers.run;
  const fresh = compared.filter(isFresh).flatMap(({ base }) => scored(base));
  // A baseline that is too old to compare with still shows what the base can do.
  const isWorthLooking = !context.fresh && fresh.length > 0 && rate(fresh) < 0.5;
  const histories = await pMap(
    compared,
    async (measured): Promise<BaseHistory> => {
      const again = scored((drawn.get(measured.planned.source.id) ?? []).flatMap(({ base }) => base ?? []));
      if (!isFresh(measured)) return { measured, stored: scored(measured.base), today: again };
      const stored = isWorthLooking
        ? await earlierAnswer({ comparison, planned: measured.planned, side: 'base' }, context)
        : [];
      return { measured, stored, today: [...scored(measured.base), ...again] };
    },
    { concurrency: CASES_AT_ONCE },
  );
  return histories.filter(({ stored }) => stored.length > 0);
}

async function earlierAnswer(target: CaseSide, context: RunContext): Promise<Measurement[]> {
  const earlier: Ask = async (question) => {
    const answer = (await context.answers.stored(question)).findLast(
      ({ run }) => run !== context.answers.run,
    );
    return answer ? { answer } : NOT_STORED;
  };
  const input = inputOf(target.planned, 'base');
  const { transcript } = await subjectOf(target.comparison, 'base').respond(
    input,
    askingFor('0', context, earlier),
  );
  return transcript
    ? scored([await score(target, checksOn(target), { transcript, sample: '0' }, context)])
    : [];
}

const scored = (samples: readonly Measurement[]) => samples.filter(({ result }) => result.pass !== null);
const rate = (samples: readonly Measurement[]) =>
  samples.filter(({ result }) => result.pass).length / samples.length;
const isSeen = ({ today }: BaseHistory) => today.length > 0;

function lostShare(histories: BaseHistory[]): number {
  return histories.filter(({ today }) => rate(today) < 0.5).length / Math.max(1, histories.length);
}

function isBeyondChance(histories: BaseHistory[]): boolean {
  const losses = histories.map(({ stored, today }) => rate(stored) - rate(today));
  return sum(losses) > BEYOND_CHANCE * Math.sqrt(sum(losses.map((loss) => loss ** 2)));
}

/** At most this many of the items, evenly spaced. */
function spread<T>(items: T[], most: number): T[] {
  const size = Math.min(most, items.length);
  return Array.from(
    { length: size },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / size)] as T,
  );
}
