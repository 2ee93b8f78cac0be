// Other orders than by outcome, to find the cases behind a move in a score, in tokens or in latency.
import type { SideResult } from '../../../../core/result/case.ts';
import type { ListedCase } from './rows.ts';

export interface SortOrder {
  title: string;
  /** The larger, the earlier. */
  weigh: (side: SideResult) => number | undefined;
}

/** Only those that some answer has a figure for. */
export function ordersFor(rows: ListedCase[]): SortOrder[] {
  const isCompared = rows.some(({ base }) => base);
  const title = (what: string, alone: string) => (isCompared ? `Biggest rise in ${what}` : alone);
  const checks = new Set(
    rows.flatMap(({ head }) => Object.keys(head.scores).filter((check) => (head.scores[check] ?? 0) % 1)),
  );
  const orders: SortOrder[] = [
    {
      title: title('tokens', 'Most tokens'),
      weigh: ({ usage }) => usage && (usage.input ?? 0) + (usage.output ?? 0),
    },
    { title: title('latency', 'Slowest'), weigh: ({ latency }) => latency },
    ...[...checks].flatMap((check) =>
      [-1, 1].map((sign) => ({
        title:
          sign < 0
            ? `${isCompared ? 'Biggest drop in' : 'Lowest'} ${check}`
            : title(check, `Highest ${check}`),
        weigh: ({ scores }: SideResult) =>
          typeof scores[check] === 'number' ? sign * scores[check] : undefined,
      })),
    ),
  ];
  return orders.filter(({ weigh }) => rows.some(({ head }) => weigh(head)));
}

export function sorted(rows: ListedCase[], { weigh }: SortOrder): ListedCase[] {
  const weighed = rows.map((row) => {
    const weights = row.answers.map(({ side }) => weigh(side) ?? NaN);
    const [base = NaN, head = NaN] = weights;
    const weight = row.base ? head - base : Math.max(...weights.filter(Number.isFinite));
    return { row, weight: Number.isFinite(weight) ? weight : -Number.MAX_VALUE };
  });
  return weighed.sort((a, b) => b.weight - a.weight).map(({ row }) => row);
}
