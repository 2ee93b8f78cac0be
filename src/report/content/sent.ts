// What changed in the model calls of an app.
import type { SentChanges } from '../../core/result/changes.ts';
import { count } from '../../core/text.ts';
import { paragraph, table, type Block } from '../blocks.ts';
import { code, t } from '../text.ts';
import { promptDiff } from './prompt-diff.ts';
import type { View } from './view.ts';

export function sentBlocks(sent: SentChanges | undefined, view: View): Block[] {
  if (!sent) return [];
  const { firstSteps, texts, otherTexts, settings } = sent;
  const share = (cases: number) =>
    cases < sent.cases
      ? `${cases} of ${count(sent.cases, 'case')}`
      : cases > 1
        ? `all ${cases} cases`
        : 'the one case';
  if (firstSteps.length === 0) return [paragraph(`The app sends the same requests in ${share(sent.cases)}.`)];

  const steps = firstSteps.map(({ step, cases }) => `at step ${step} in ${share(cases)}`);
  const value = (text: string | null) => (text === null ? '(none)' : code(text));
  const sides = view.isPrivate ? [] : [view.base, view.head];
  return [
    paragraph(`The app's model calls first differ ${steps.join(', ')}.`),
    ...table(['Sent', ...sides, 'Step', 'Cases'], view.isPrivate ? 'lrr' : 'lllrr', settings, (setting) => [
      code(setting.what),
      ...(view.isPrivate ? [] : [value(setting.base), value(setting.head)]),
      String(setting.step),
      String(setting.cases),
    ]),
    ...texts.flatMap((text) => {
      const where = t`The ${text.what} at step ${String(text.step)}, in ${share(text.cases)}`;
      if (view.isPrivate) return [paragraph(t`${where}. Its text is private.`)];
      return [paragraph(t`${where}, as in ${code(text.example)}:`), ...promptDiff(text)];
    }),
    ...(otherTexts > 0
      ? [paragraph(`${count(otherTexts, 'more difference')} can be seen in report.json.`)]
      : []),
  ];
}
