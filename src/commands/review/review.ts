import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { count, numeral } from '../../core/text.ts';
import { assetPath } from '../../platform/assets.ts';
import { renderDocument } from '../../report/html/document.ts';
import { ratingsFile } from '../../scoring/ratings/ratings.ts';
import { itemsOf } from './items.ts';
import { readOwnReport } from './report.ts';
import { serveReview } from './server.ts';
import { openSession, type ReviewSession } from './session.ts';

export interface ReviewOptions {
  /** The config file. The ratings are saved beside it. */
  config: string;
  /** The folder that holds the last run's report.json. */
  out: string;
  /** By default, any free one. */
  port?: number;
  /** The page is served until this aborts. */
  signal: AbortSignal;
}

export async function review({ config, out, port = 0, signal }: ReviewOptions): Promise<void> {
  const report = join(out, 'report.json');
  const result = await readOwnReport(report, config, signal);
  const items = itemsOf(result);
  if (items.length === 0) throw new UserError(whyNothingToRate(result), { file: report });
  const file = ratingsFile(config);
  const session = openSession(items, file);
  const before = progress(session);
  const server = await serveReview(reviewPage(), session, port, out);
  console.log(`Rate the answers at ${server.url}`);
  console.log(`${before} Each rating is saved at once in ${file}. Press Ctrl+C to stop.`);
  if (!signal.aborted) await once(signal, 'abort');
  server.close();
  console.log(`${progress(session)} The next run shows the ratings as the metric "rating".`);
}

function whyNothingToRate({ suites }: Result): string {
  return suites.some(({ cases }) => cases.some(({ rating }) => rating !== undefined))
    ? 'The answers of the last run take their ratings from the column that `ratings` names. Change them in the cases file.'
    : 'The last run has no answers to rate. Get some with `prompt-ratchet run`.';
}

function reviewPage(): string {
  const asset = (name: string) => readFileSync(assetPath(name), 'utf8');
  const page = {
    title: 'Review answers',
    script: asset('review.js'),
    style: asset('review.css'),
    isServed: true,
  };
  return [...renderDocument(page)].join('');
}

function progress(session: ReviewSession): string {
  const { done, cases } = session.view();
  return `${numeral(done)} of ${count(cases, 'case')} rated.`;
}
