import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { asText } from '../../../core/json.ts';
import { count, quote } from '../../../core/text.ts';
import { best, type CheckFinding, kind } from '../kind.ts';
import { refuseIfTooLong } from '../size-limit.ts';
import { listOf, referencesOf, refuseNone, targetOf, textsSchema, writtenTargetOf } from '../target.ts';
import { wordEdits } from '../word-error-rate.ts';

export const editDistance = kind({
  description: 'How few characters must change to turn the answer into this, or into `expected`.',
  argument: textsSchema.optional(),
  options: {
    max: z
      .number()
      .nonnegative()
      .optional()
      .describe('Score 1 at this many edits or fewer, and 0 otherwise. Space around the answer then counts.'),
  },
  threshold: 0.5,
  canInvert: true,
  isAccuracy: true,
  statesExpectation: true,
  open(setup) {
    const { max } = setup.options;
    const isLiteral = max !== undefined && setup.argument !== undefined;
    const target = isLiteral ? writtenTargetOf(setup) : targetOf(setup);
    const compare = (text: string, reference: string): CheckFinding => {
      refuseIfTooLong(text.length, reference.length);
      const edits = distance(text, reference);
      const value =
        max === undefined ? 1 - edits / Math.max(text.length, reference.length) : Number(edits <= max);
      return { value, reason: `The answer is ${count(edits, 'edit')} away from ${quote(reference)}.` };
    };
    return {
      bind(testCase) {
        const value = target(testCase);
        const references = isLiteral ? refuseNone(listOf(value).map(asText)) : referencesOf(value);
        return (text) =>
          best(references.map((each) => compare(max === undefined ? text.trim() : text, each)));
      },
    };
  },
});

export const wer = kind({
  description:
    'The share of the words of this, or of `expected`, that the answer gets wrong. Lower is better.',
  argument: textsSchema.optional(),
  threshold: 0.5,
  isLowerBetter: true,
  statesExpectation: true,
  open(setup) {
    const { name } = setup;
    const target = targetOf(setup);
    const compare = (text: string, reference: string): CheckFinding => {
      refuseIfTooLong(text.split(/\s+/).length, reference.split(/\s+/).length);
      const { edits, words } = wordEdits(reference, text);
      const counted = Math.min(edits, words);
      const reason = `The answer is ${count(edits, 'word edit')} away from ${quote(reference)} (${count(words, 'word')}).`;
      return { value: counted / words, readings: { [name]: [counted, words] }, reason };
    };
    return {
      metrics: [{ name, title: name, better: 'lower', unit: 'score' }],
      bind(testCase) {
        const references = referencesOf(target(testCase));
        return (text) =>
          references
            .map((reference) => compare(text, reference))
            .reduce((least, finding) => (finding.value < least.value ? finding : least));
      },
    };
  },
});
