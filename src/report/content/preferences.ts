// What a judge found when it compared the two sides' answers.
import type { PreferenceTally } from '../../core/result/preference.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { clip, count, numeral } from '../../core/text.ts';
import { signFlipTest } from '../../gate/sign-flip.ts';
import { code, join, t, type Text } from '../text.ts';
import { onGroup } from './groups.ts';
import type { View } from './view.ts';

/** Length is worth a word when it explains this share of the verdicts, and chance hardly does. */
const TO_LONGER = { share: 0.8, p: 0.05 };

const isJudged = ({ wins, ties, losses }: PreferenceTally) => wins + ties + losses > 0;

const score = ({ wins, ties, losses }: PreferenceTally) =>
  `${count(wins, 'win')}, ${count(ties, 'tie')} and ${count(losses, 'loss', 'losses')}`;

/** The base's question comes first, and a group that says what another has said is left out. */
function judgedTallies({ preferences = [] }: SuiteResult): PreferenceTally[] {
  const ranked = preferences
    .filter(isJudged)
    .toSorted((a, b) => Number(b.group === 'base-tests') - Number(a.group === 'base-tests'));
  const said = (tally: PreferenceTally) => `${tally.question} ${score(tally)}`;
  return ranked.filter((tally, index) => ranked.findIndex((other) => said(other) === said(tally)) === index);
}

/** For the first line of a suite that has no pass rate. */
export function preferenceFigures(suite: SuiteResult): Text {
  const [first] = judgedTallies(suite);
  if (!first) return suite.preferences?.length ? ', and no answer was judged' : '';
  return suite.isSameSubject ? '' : `: ${score(first)}${onGroup(first.group)}`;
}

export function preferenceSummary(suite: SuiteResult, view: View): Text[] {
  if (suite.isSameSubject || suite.verdict === 'error') return [];
  const tallies = judgedTallies(suite);
  const idle = tallies.length === 0 ? suite.preferences?.[0] : undefined;
  if (idle)
    return [
      t`${code(idle.check)} compares two answers, so it judged nothing here. It does in ${code('check')}, against the base, and in a scorecard.`,
    ];
  return tallies.map((tally) => {
    const { check, question, group, same, byOrder } = tally;
    const kinds = [
      same > 0 && count(same, 'is of equal answers', 'are of equal answers'),
      byOrder > 0 && `in ${numeral(byOrder)} the judge's choice changed with the order`,
    ];
    const ties = kinds.some(Boolean) ? t` Of the ties, ${join(kinds, ', and ')}.` : '';
    const asked = view.isPrivate ? check : clip(question, 200);
    return t`The ${view.head} has ${score(tally)}${onGroup(group)} (${code(asked)}).${ties}`;
  });
}

/** Judges tend to favour the longer answer, whatever it says. */
export function lengthRemarks(suite: SuiteResult): Text[] {
  return judgedTallies(suite)
    .filter(({ wins, losses, longerWon }) => {
      const signs = Array.from({ length: wins + losses }, (_, index) => (index < longerWon ? 1 : -1));
      return longerWon >= TO_LONGER.share * signs.length && signFlipTest(signs) <= TO_LONGER.p;
    })
    .slice(0, 1)
    .map(
      ({ check, wins, losses, longerWon }) =>
        t`The longer answer won ${numeral(longerWon)} of the ${count(wins + losses, 'pair')} that ${code(check)} decided, so the judge may simply favour length. Read its reasons.`,
    );
}
