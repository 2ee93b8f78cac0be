import type { Agreement, CaseResult, SideResult, SuiteResult } from '../../core/result.ts';
import { keyOf } from './file.ts';
import { type Ratings, targetOf } from './ratings.ts';

/** A person passes an answer with 4 or 5 out of 5. */
const PERSON_PASSES = 0.75;

/** The names of the checks that are judges in this case. Elsewhere another kind of check may have such a name. */
export type JudgesOf = (suite: string, asked: CaseResult) => string[];

interface RatedSample {
  where: { suite: string; id: string; candidate?: string };
  side: SideResult;
  rating: number;
  judges: string[];
}

/** One entry for each judge that scored an answer which a person rated. */
export function judgeAgreement(suites: SuiteResult[], ratings: Ratings, judgesOf: JudgesOf): Agreement[] {
  const rated = ratedAnswers(suites, ratings, judgesOf);
  const checks = new Set(rated.flatMap(({ judges }) => judges));
  return [...checks].flatMap((check) => agreementOf(check, rated) ?? []);
}

/** An answer that several sides gave was rated once and judged once, so it counts once. */
function ratedAnswers(suites: SuiteResult[], ratings: Ratings, judgesOf: JudgesOf): RatedSample[] {
  const rated = new Map<string, RatedSample>();
  for (const { name: suite, candidate, cases } of suites) {
    for (const asked of cases) {
      const add = (side: SideResult, giver: string | undefined) => {
        for (const sample of side.samples ?? [side]) {
          const rating = ratings.of(suite, asked, sample);
          if (rating === undefined || sample.error !== undefined) continue;
          const where = { suite, id: asked.id, ...(giver !== undefined && { candidate: giver }) };
          const judges = judgesOf(suite, asked);
          rated.set(keyOf(targetOf(suite, asked, sample)), { where, side: sample, rating, judges });
        }
      };
      if (asked.base) add(asked.base, 'base');
      add(asked.head, candidate);
    }
  }
  return [...rated.values()];
}

function agreementOf(check: string, rated: RatedSample[]): Agreement | undefined {
  const pairs = rated.flatMap(({ where, side, rating, judges }) => {
    const judge = side.scores[check];
    if (!judges.includes(check) || typeof judge !== 'number') return [];
    // The verdict as it was given, since checks of one name may have different thresholds in different suites.
    const judgePassed = !Object.hasOwn(side.reasons ?? {}, check);
    return [{ where, judge, rating, judgePassed, personPassed: rating >= PERSON_PASSES }];
  });
  if (pairs.length === 0) return undefined;
  const disagreements = pairs
    .filter(({ judgePassed, personPassed }) => judgePassed !== personPassed)
    .map(({ where, judge, rating }) => ({ ...where, judge, rating }))
    .sort((a, b) => Math.abs(b.judge - b.rating) - Math.abs(a.judge - a.rating));
  const sameVerdict = 1 - disagreements.length / pairs.length;
  const judgePasses = mean(pairs.map(({ judgePassed }) => Number(judgePassed)));
  const personPasses = mean(pairs.map(({ personPassed }) => Number(personPassed)));
  const byChance = judgePasses * personPasses + (1 - judgePasses) * (1 - personPasses);
  return {
    check,
    answers: pairs.length,
    sameVerdict,
    kappa: byChance === 1 ? null : (sameVerdict - byChance) / (1 - byChance),
    correlation: correlation(
      pairs.map(({ judge }) => judge),
      pairs.map(({ rating }) => rating),
    ),
    disagreements,
  };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Pearson's r; null where either side never varies. */
function correlation(xs: number[], ys: number[]): number | null {
  if (new Set(xs).size < 2 || new Set(ys).size < 2) return null;
  const covariance = (as: number[], bs: number[]) => {
    const [meanA, meanB] = [mean(as), mean(bs)];
    return mean(as.map((a, index) => (a - meanA) * ((bs[index] as number) - meanB)));
  };
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}
