import { BOTH_SIDES, type Drawn, type DrawRequest, type SampledCase } from './hypothesis.ts';
import type { AskAgain, Draw, DrawnReadings } from './contract.ts';

/** Asks for a round. Requests for one case share their draws, so one answer serves all of a suite's gates. */
export async function drawRound(requests: DrawRequest[], askAgain: AskAgain): Promise<Drawn> {
  // A case is known by its list of draws, which the copy of a case that holds its timings has too.
  const byCase = new Map<DrawnReadings[], { first: number; own: [DrawRequest, ...DrawRequest[]] }>();
  for (const request of requests) {
    const { fresh } = request.sampled;
    const known = byCase.get(fresh);
    if (known) known.own.push(request);
    else byCase.set(fresh, { first: fresh.length, own: [request] });
  }

  const asked: { sampled: SampledCase; draw: Draw }[] = [];
  for (const { own } of byCase.values()) {
    const { suite, index, counter } = own[0].sampled;
    for (let turn = 0; own.some(({ count }) => turn < count); turn++) {
      const due = own.filter(({ count }) => turn < count);
      const sides = BOTH_SIDES.filter((side) => due.some((request) => request.sides.includes(side)));
      const pairwise = due.flatMap((request) => request.pairwise ?? []);
      asked.push({
        sampled: own[0].sampled,
        draw: {
          suite,
          case: index,
          sides,
          number: counter.next + turn,
          ...(pairwise.length > 0 && { pairwise }),
        },
      });
    }
  }

  const answers = asked.length === 0 ? [] : await askAgain(asked.map(({ draw }) => draw));
  for (const [index, { sampled, draw }] of asked.entries()) {
    const answer = answers[index] ?? {};
    sampled.fresh.push(answer.isReplay ? { isReplay: true } : answer);
    sampled.counter.next = Math.max(sampled.counter.next, draw.number + 1);
  }
  return ({ sampled: { fresh }, count = Infinity }) => {
    const first = byCase.get(fresh)?.first ?? fresh.length;
    return fresh.slice(first, first + count);
  };
}
