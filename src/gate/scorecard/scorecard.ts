// Candidates side by side on the same cases. docs/reference/scorecard.md gives the method.
import { groupBy } from '../../core/group-by.ts';
import { PASS_RATE, type Metric, type Readings } from '../../core/metric.ts';
import type { Scorecard, ScorecardColumn, ScorecardTable } from '../../core/result/scorecard.ts';
import { columnOf, type Field } from './column.ts';
import { decide, decideByDefault } from './decision.ts';
import { dominated } from './dominance.ts';

export interface ScoredSuite {
  name: string;
  metrics: Metric[];
  cases: { id: string; category?: string | undefined }[];
  /** By candidate, case and repeat. A case has no repeats where its call failed. */
  readings: Readings[][][];
}

export interface ScorecardInput {
  candidates: string[];
  suites: ScoredSuite[];
  weights?: Record<string, number> | undefined;
}

/** A column with this before a category's name holds the pass rate in that category. */
export const CATEGORY = 'category:';

/** The cases on which candidates are compared. */
interface Contest {
  metrics: Metric[];
  categories: (string | undefined)[];
  field: Field;
}

/** Whether it rests on under half of the table's cases. */
export const isThin = (column: ScorecardColumn, cases: number): boolean =>
  2 * (column.cases ?? cases) < cases;

/** With one suite there is no table over all suites, which would be the same. */
export function buildScorecard({ candidates, suites, weights }: ScorecardInput): Scorecard {
  const contests = suites.map(contestOf);
  const tableOf = (suite: string | null, contest: Contest): ScorecardTable => {
    const columns = [
      ...contest.metrics.map((it) => columnOf(it, contest.field)),
      ...categoryColumns(contest),
    ];
    const cases = contest.categories.length;
    const broad = columns.filter((column) => !isThin(column, cases));
    const decision = weights ? decide(candidates, columns, weights) : decideByDefault(candidates, broad);
    return {
      suite,
      cases,
      columns,
      dominated: dominated(candidates, columns),
      ...(decision && { decision }),
    };
  };
  const tables = contests.map((contest, index) => tableOf(suites[index]?.name ?? '', contest));
  return { candidates, tables: tables.length > 1 ? [...tables, tableOf(null, pooled(contests))] : tables };
}

/**
 * A case that one candidate did not answer is left out for all, or failing on the hard cases would raise its score.
 * A candidate that answered under half of them is left out instead, so that it cannot empty the table.
 */
function contestOf({ metrics, cases, readings }: ScoredSuite): Contest {
  const answered = (own: Readings[][]) => own.filter(({ length }) => length > 0).length;
  const entered = readings.map((own) => (answered(own) * 2 >= cases.length ? own : undefined));
  const isCommon = cases.map((_, index) => entered.every((own) => !own || Boolean(own[index]?.length)));
  const common = <T>(all: T[]) => all.filter((_, index) => isCommon[index]);
  const categories = common(cases).map(({ category }) => category);
  return { metrics, categories, field: entered.map((own) => own && common(own)) };
}

/** Every case counts once. A metric is left out if suites mean different things by its name. */
function pooled(contests: Contest[]): Contest {
  const all = contests.flatMap(({ metrics }) => metrics);
  const meaning = ({ title, unit, better }: Metric) => `${title} ${unit} ${better}`;
  const metrics = [...new Map(all.map((metric) => [metric.name, metric])).values()].filter((metric) =>
    all.every((other) => other.name !== metric.name || meaning(other) === meaning(metric)),
  );
  const field = (contests[0]?.field ?? []).map((_, candidate) => {
    const parts = contests.map((contest) => contest.field[candidate]);
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  });
  return { metrics, categories: contests.flatMap(({ categories }) => categories), field };
}

function categoryColumns({ metrics, categories, field }: Contest): ScorecardTable['columns'] {
  const passRate = metrics.find(({ name }) => name === PASS_RATE);
  if (!passRate) return [];
  const members = groupBy(categories.keys(), (index) => categories[index]);
  return [...members].map(([category, indices]) => {
    const within = field.map((own) => own && indices.map((index) => own[index] ?? []));
    return { ...columnOf(passRate, within), name: CATEGORY + category, title: category };
  });
}
