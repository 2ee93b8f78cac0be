// An app's base may score nothing because it is broken, or because its checkout lacks something. The PR's own code,
// run in such a checkout, tells the two apart.
import { singleCall } from '../../subjects/subject.ts';
import type { RunContext } from './context.ts';
import { sampleReadings, type MeasuredCase, type MeasuredComparison } from './measured.ts';
import { measure } from './measurement.ts';
import { discard } from './set-up.ts';
import { scoresNothing } from './worthless.ts';

const MAX_CASES = 20;
const ERROR =
  "The base scores nothing, and so does the PR's own code in a fresh checkout like the base's. So that checkout " +
  'lacks something, such as a file that git ignores. List it under app.share, or have app.setup make it.';

/** The suite's own comparison comes first. */
export async function requireSoundCheckout(
  comparisons: readonly MeasuredComparison[],
  context: RunContext,
): Promise<readonly MeasuredComparison[]> {
  const [own] = comparisons;
  const base = own?.comparison.base;
  const openControl = base?.subject.model?.control;
  if (!own || !base || !openControl || own.error !== undefined) return comparisons;
  const compared = own.cases.filter((each) => !each.planned.isShared && sampleReadings(each.base).length > 0);
  if (compared.length === 0 || !scoresNothing(own, 'base') || scoresNothing(own, 'head')) return comparisons;

  const [theirs, model] = [own.comparison.head.subject, openControl()];
  const subject = theirs.withModel?.(model) ?? { ...theirs, ...singleCall(model) };
  const comparison = { ...own.comparison, base: { ...base, subject } };
  const passes = ({ head }: MeasuredCase) => Number(head.some(({ result }) => result.pass));
  const chosen = compared.toSorted((a, b) => passes(b) - passes(a)).slice(0, MAX_CASES);
  const cases = await Promise.all(
    chosen.map(async (each) => {
      const planned = { ...each.planned, base: each.planned.head };
      return { ...each, base: [await measure({ comparison, planned, side: 'base' }, '0', context, false)] };
    }),
  );
  const control = { ...own, comparison, cases };
  if (!scoresNothing(control, 'base')) return comparisons;

  for (const each of [control, ...comparisons])
    await discard(
      each.comparison,
      'base',
      each.cases.flatMap((measured) => measured.base),
      context,
    );
  return comparisons.map((each) => ({ ...each, error: ERROR }));
}
