// How well a judge agrees with people's ratings.
import type { Agreement } from '../../core/result/result.ts';
import { count } from '../../core/text.ts';
import { fold, paragraph, table, type Block } from '../blocks.ts';
import { formatValue } from '../format.ts';
import { code, join, t } from '../text.ts';

const CHANCE_KAPPA = 0.2;

export function agreementBlocks(agreement: Agreement): Block[] {
  const { suite, check, answers, sameVerdict, kappa, correlation, disagreements } = agreement;
  const measures = `kappa ${formatValue(kappa, 'score')}, correlation ${formatValue(correlation, 'score')}`;
  const share = `${formatValue(sameVerdict, 'share')} of ${count(answers, 'rated answer')}`;
  const gaps = table(['Answer', 'Judge', 'Rating'], 'lrr', disagreements, (row) => [
    join([code(row.suite), code(row.id), row.candidate !== undefined && code(row.candidate)], ' · '),
    formatValue(row.judge, 'score'),
    formatValue(row.rating, 'score'),
  ]);
  // On lopsided ratings, a judge that always says the same has a high share too.
  const caveat =
    kappa !== null && kappa < CHANCE_KAPPA
      ? ' That is hardly better than a judge that ignores the answer.'
      : '';
  const judge = join(
    ['The judge', check !== 'judge' && code(check), suite !== undefined && t`of ${code(suite)}`],
    ' ',
  );
  return [
    paragraph(t`${judge} gives the same verdict as the ratings on ${share} (${measures}).${caveat}`),
    ...fold('Where they disagree most', gaps),
  ];
}
