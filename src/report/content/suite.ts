// All that a report says about one suite, the evidence for its verdict first.
import type { SuiteResult } from '../../core/result/result.ts';
import { clip } from '../../core/text.ts';
import { list, paragraph, type Block } from '../blocks.ts';
import { join, t, type Text } from '../text.ts';
import { breakdowns } from './breakdowns.ts';
import { causeBlocks } from './causes.ts';
import { changes } from './changes.ts';
import { evidence } from './evidence.ts';
import { distinctGates, explanation } from './gates.ts';
import { groupAdvice } from './groups.ts';
import { allowanceUsed, mergesSinceMark } from './mark.ts';
import { metricsTable, statistics } from './metrics.ts';
import { ruledOut, shortOfDetect } from './ruled-out.ts';
import { caveats, movementSummary } from './tally.ts';
import { WITHHELD, type View } from './view.ts';

/** Each point is a paragraph of its own where there is one, and an item where there are several. */
export function points(texts: (Text | false | undefined)[]): Block[] {
  const present = texts.filter((text): text is Text => Boolean(text));
  return present.length === 1 ? present.map(paragraph) : list(present);
}

export const warning = (text: Text): Text => t`⚠️ ${text}`;

function heldTo({ changes }: SuiteResult): Text | undefined {
  const held = changes?.held ?? [];
  if (!held.length) return undefined;
  const shown = held.slice(0, 3).map((item) => clip(item, 80));
  const rest = held.length > shown.length && `and ${held.length - shown.length} more`;
  return t`What this PR removes or loosens still counts until it is merged: ${join([...shown, rest], ', ')}.`;
}

/** The first screen: what happened, the figures, and what to know before trusting them. */
export function suiteSummary(suite: SuiteResult, view: View): Block[] {
  const { error, noBase, enforced, verdict } = suite;
  // The reason for having no base may quote the base's config, and with it a case.
  const alone = view.isPrivate ? noBase && 'There is nothing to compare with.' : noBase;
  const seen = ruledOut(suite);
  const opening = [error && (view.isPrivate ? WITHHELD : error), alone, movementSummary(suite, view)];
  return [
    ...causeBlocks(suite, view),
    ...opening.flatMap((text) => (text ? [paragraph(text)] : [])),
    ...metricsTable(suite, view),
    ...points([
      ...distinctGates(suite).flatMap((gate) => [
        explanation(suite, gate, view),
        shortOfDetect(suite, gate),
        allowanceUsed(suite, gate),
      ]),
      seen && t`${seen} A smaller one may have gone unseen.`,
      ...groupAdvice(suite),
      !enforced &&
        (verdict === 'fail' || verdict === 'error') &&
        'This suite is not enforced, so it blocks nothing.',
      ...[...caveats(suite, view), ...suite.warnings].map(warning),
      heldTo(suite),
    ]),
    ...mergesSinceMark(suite),
  ];
}

export function suiteBlocks(suite: SuiteResult, view: View): Block[] {
  return [
    ...suiteSummary(suite, view),
    ...evidence(suite, view),
    ...breakdowns(suite, view),
    ...changes(suite.changes, view),
    ...statistics(suite, view),
  ];
}
