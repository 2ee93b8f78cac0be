import { groupBy } from '../../core/group-by.ts';
import { mean } from '../../core/numbers.ts';
import type { Grading } from '../../core/reply.ts';
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import type { Agreement, SuiteResult } from '../../core/result/result.ts';
import { keyOf } from './file.ts';
import { isPassing, type Ratings, targetOf } from './ratings.ts';

/** The names of the checks that are judges in this case. Elsewhere another kind of check may have such a name. */
export type JudgesOf = (suite: string, asked: CaseResult) => string[];

interface RatedSample {
  where: { suite: string; id: string; candidate?: string };
  rating: number;
  judges: Grading['judges'];
}

/** One entry for each judge of each suite that scored a rated answer. Judges of one name may have different rubrics. */
export function judgeAgreement(suites: SuiteResult[], ratings: Ratings, judgesOf: JudgesOf): Agreement[] {
  const rated = [
    ...suites.flatMap(ratedInCases),
    ...(ratings.size > 0 ? ratedInFile(suites, ratings, judgesOf) : []),
  ];
  return [...groupBy(rated, ({ where }) => where.suite)].flatMap(([suite, own]) => {
    const checks = new Set(own.flatMap(({ judges }) => judges.map(({ check }) => check)));
    return [...checks].map((check) => ({ suite, ...agreementOf(check, own) }));
  });
}

/** The PR's judge, by its first verdict on each of the PR's cases. */
function ratedInCases({ name: suite, cases }: SuiteResult): RatedSample[] {
  return cases.flatMap(({ id, rating, removed, head }) => {
    const judges = (head.samples?.[0] ?? head).grading?.judges;
    return rating === undefined || removed || !judges ? [] : { where: { suite, id }, rating, judges };
  });
}

/** An answer that several sides gave was rated once and judged once, so it counts once. */
function ratedInFile(suites: SuiteResult[], ratings: Ratings, judgesOf: JudgesOf): RatedSample[] {
  const rated = new Map<string, RatedSample>();
  for (const { name: suite, candidate, cases } of suites) {
    for (const asked of cases) {
      const add = (side: SideResult, giver: string | undefined) => {
        for (const sample of side.samples ?? [side]) {
          const rating = ratings.of(suite, asked, sample);
          if (rating === undefined || sample.error !== undefined) continue;
          const where = { suite, id: asked.id, ...(giver !== undefined && { candidate: giver }) };
          const judges = judgesOf(suite, asked).flatMap((check) => verdictIn(sample, check) ?? []);
          rated.set(keyOf(targetOf(suite, asked, sample)), { where, rating, judges });
        }
      };
      if (asked.base) add(asked.base, 'base');
      add(asked.head, candidate);
    }
  }
  return [...rated.values()];
}

/** As it was given, since checks of one name may have different thresholds in different cases. */
function verdictIn(
  { scores, reasons = {} }: SideResult,
  check: string,
): Grading['judges'][number] | undefined {
  const score = scores[check];
  return typeof score === 'number' ? { check, score, pass: !Object.hasOwn(reasons, check) } : undefined;
}

function agreementOf(check: string, rated: RatedSample[]): Agreement {
  const pairs = rated.flatMap(({ where, rating, judges }) =>
    judges
      .filter((verdict) => verdict.check === check)
      .map(({ score, pass }) => ({
        where,
        judge: score,
        rating,
        judgePassed: pass,
        personPassed: isPassing(rating),
      })),
  );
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

/** Pearson's r; null where either side never varies. */
function correlation(xs: number[], ys: number[]): number | null {
  if (new Set(xs).size < 2 || new Set(ys).size < 2) return null;
  const covariance = (as: number[], bs: number[]) => {
    const [meanA, meanB] = [mean(as), mean(bs)];
    return mean(as.map((a, index) => (a - meanA) * ((bs[index] as number) - meanB)));
  };
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}
