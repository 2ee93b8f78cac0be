import fc from 'fast-check';
import { textEdits } from '../../../src/pipeline/explain/text-edits.ts';

const listed = (base, head) =>
  textEdits(base, head).edits.map(({ change, text, lines }) => [change, text, ...lines]);
const revertOne = (base, head, change, file) => {
  const { edits, revert } = textEdits(base, head, file);
  return revert(new Set([edits.find((edit) => edit.change === change)]));
};

test('a changed line is split down to its sentences, and a rewording is one edit', () => {
  const base = 'You sort mail. Refunds go to billing. Be brief.\nSign off.\n';
  const head = 'You sort the mail. Be brief. Use emoji.\nSign off.\n';
  expect(listed(base, head)).toEqual([
    ['changed', 'You sort the mail.', 1, 1],
    ['removed', 'Refunds go to billing.', 1, 1],
    ['added', 'Use emoji.', 1, 1],
  ]);
  expect(revertOne(base, head, 'removed')).toBe(
    'You sort the mail. Refunds go to billing. Be brief. Use emoji.\nSign off.\n',
  );
});

test('a sentence that moves is one edit, so that taking it back never loses the sentence', () => {
  expect(listed('One.\nTwo.\nThree.\n', 'Two.\nThree.\nOne.\n')).toEqual([['moved', 'One.', 3, 3]]);
});

test('a sentence goes back into a JSON string and an indented YAML block', () => {
  const json = (text) => JSON.stringify([{ role: 'system', content: text }], null, 2);
  expect(revertOne(json('Be kind.\nBe brief.'), json('Use names. Be kind.'), 'removed', 'a.json')).toBe(
    json('Use names. Be kind.\nBe brief.'),
  );
  const yaml = (...lines) => `- role: system\n  content: |\n${lines.map((line) => `    ${line}\n`).join('')}`;
  expect(revertOne(yaml('Sort.', 'Hurry.'), yaml('Sort.', 'Smile.'), 'removed', 'a.yaml')).toBe(
    yaml('Sort.', 'Hurry.', 'Smile.'),
  );
});

test("with no edit taken back a text is the PR's, and with all the base's", () => {
  const piece = fc.constantFrom(
    'Be brief.',
    'Be very brief.',
    'Ask why?',
    '- one',
    '1. Two',
    '{% if a %}',
    '```\nx\n```',
    'k: v',
    'k: w',
    ' ',
    '\n',
    '\n\n',
    '\n  ',
  );
  const text = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, text, (base, head) => {
      const { edits, revert } = textEdits(base, head);
      expect([revert(new Set()), revert(new Set(edits))]).toEqual([head, base]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
