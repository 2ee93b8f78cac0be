// Short answers to questions, compared word by word.
import { scoreMetric } from '../../../core/metric.ts';
import { factsIn } from '../facts/facts.ts';
import { best, kind, no, yes } from '../kind.ts';
import { withoutMarkdown } from '../markdown.ts';
import { alternativesOf, quoteAll, referencesOf, targetOf, textsSchema } from '../target.ts';
import { splitterFor } from '../words.ts';

export const fact = kind({
  description: 'The words of this fact, or of `expected`, occur together in the answer.',
  argument: textsSchema.optional(),
  isAccuracy: true,
  statesExpectation: true,
  takesText: true,
  defaultFor: ['qa', 'generation'],
  open(setup) {
    const target = targetOf(setup);
    return {
      bind(testCase) {
        const facts = alternativesOf(target(testCase));
        return (text) => {
          const states = factsIn(text);
          const absent = facts.map((parts) => parts.filter((part) => !states(part)));
          const found = facts.find((_, index) => absent[index]?.length === 0);
          if (found) return yes(`The answer states ${quoteAll(found, ' and ')}.`);
          return no(`The answer does not state ${quoteAll(absent.flat(), ' or ')}.`);
        };
      },
    };
  },
});

export const f1 = kind({
  description: 'How many words the answer shares with this, or with `expected`.',
  argument: textsSchema.optional(),
  threshold: 0.5,
  isAccuracy: true,
  statesExpectation: true,
  open(setup) {
    const { name } = setup;
    const target = targetOf(setup);
    const [precision, recall] = [scoreMetric(name, 'precision'), scoreMetric(name, 'recall')];
    return {
      metrics: [scoreMetric(name), precision, recall],
      bind(testCase) {
        const references = referencesOf(target(testCase));
        return (text) => {
          const plain = withoutMarkdown(text);
          const overlaps = references.map((reference) => overlap(plain, reference));
          const { value } = best(overlaps);
          const most = (part: 'precision' | 'recall') => Math.max(...overlaps.map((each) => each[part]));
          const readings = {
            [name]: value,
            [precision.name]: most('precision'),
            [recall.name]: most('recall'),
          };
          const parts = `precision ${most('precision').toFixed(2)}, recall ${most('recall').toFixed(2)}`;
          return {
            value,
            readings,
            reason: `F1 ${value.toFixed(2)} (${parts}) against ${quoteAll(references)}.`,
          };
        };
      },
    };
  },
});

function overlap(text: string, reference: string): { value: number; precision: number; recall: number } {
  const split = splitterFor(reference);
  const [given, wanted] = [new Set(split(text)), new Set(split(reference))];
  const shared = [...wanted].filter((word) => given.has(word)).length;
  if (shared === 0) return { value: 0, precision: 0, recall: 0 };
  const value = (2 * shared) / (given.size + wanted.size);
  return { value, precision: shared / given.size, recall: shared / wanted.size };
}
