import lockfile from 'proper-lockfile';
import { UserError } from '../../core/errors.ts';
import { saveRating, type Stars } from '../../scoring/ratings/file.ts';
import { loadRatings, type Ratings } from '../../scoring/ratings/ratings.ts';
import type { ReviewItem } from './items.ts';
import type { RateRequest, ReviewView } from './protocol.ts';

/** The wait outlasts the lock of a `review` that was killed. */
const LOCK = { realpath: false, stale: 5000, retries: { retries: 400, factor: 1, minTimeout: 20 } };

/** The ratings file is the only state, so a reload, a second tab and a restart all resume. */
export interface ReviewSession {
  /** By default, the first case that has an unrated answer. */
  view: (index?: number) => ReviewView;
  rate: (request: RateRequest<Stars>) => Promise<ReviewView>;
}

export function openSession(items: ReviewItem[], file: string): ReviewSession {
  const view: ReviewSession['view'] = (wanted) => {
    const ratings = loadRatings(file);
    const open = unfinished(items, ratings);
    const index = wanted ?? open[0] ?? 0;
    const { question, answers } = existing(items[index]);
    return {
      index,
      cases: items.length,
      done: items.length - open.length,
      next: open.find((other) => other > index) ?? open[0] ?? null,
      file,
      question,
      answers: answers.map(({ target, shown }) => ({ ...shown, rating: ratings.stars(target) ?? null })),
    };
  };
  return {
    view,
    async rate({ index, answer, rating, was }) {
      const { target } = existing(items[index]?.answers[answer]);
      // Another `review` may be rewriting the same file.
      const release = await lockfile.lock(file, LOCK);
      try {
        const now = loadRatings(file).stars(target) ?? null;
        if (now !== was && now !== rating) return { ...view(index), conflict: conflictWith(now) };
        saveRating(file, target, rating);
        return view(index);
      } finally {
        await release();
      }
    },
  };
}

function conflictWith(rating: number | null): string {
  const change = rating === null ? 'cleared' : `rated ${rating}`;
  return `This answer has been ${change} in another tab or by another review. To overrule that, rate it again.`;
}

function unfinished(items: ReviewItem[], ratings: Ratings): number[] {
  return items.flatMap(({ answers }, index) =>
    answers.some(({ target }) => ratings.stars(target) === undefined) ? [index] : [],
  );
}

function existing<T>(found: T | undefined): T {
  if (found === undefined) throw new UserError('There is no such case or answer. Reload the page.');
  return found;
}
