import { expect, test } from 'vitest';
import { splitInstructions, withoutInstruction } from '../../src/core/instructions.ts';

const texts = (text, file) => splitInstructions(text, file).map((each) => each.text);

test.each([
  [
    'sentences',
    'Be brief. Use names, e.g. Ada. Why? 简短。要礼貌。',
    ['Be brief.', 'Use names, e.g. Ada.', 'Why?', '简短。', '要礼貌。'],
  ],
  [
    'list items',
    '# Rules\n\n1. Greet. Then ask\n2. Leave\n- billing\n- other',
    ['# Rules', '1. Greet.', 'Then ask', '2. Leave', '- billing', '- other'],
  ],
  [
    'a code block',
    'Like so:\n```json\n{"a": "One. Two."}\n\n```\nDone.',
    ['Like so:', '```json\n{"a": "One. Two."}\n\n```', 'Done.'],
  ],
  [
    'template tags',
    'Hi {{ a | default("No. Name") }}. {% if b == "X. Y" %}Bow.{% endif %}',
    ['Hi {{ a | default("No. Name") }}.', '{% if b == "X. Y" %}', 'Bow.', '{% endif %}'],
  ],
  [
    'front matter',
    '---\nmodel: a:b\ntemperature: 0.5\n---\nGo.',
    ['---', 'model: a:b', 'temperature: 0.5', '---', 'Go.'],
  ],
])('splits %s', (_, text, expected) => {
  expect(texts(text)).toEqual(expected);
});

test('a wrapped sentence is one instruction, with both its lines', () => {
  const text =
    'Hi.\nA request for a refund always goes to the billing team, whatever the\ncustomer says. Bye.';
  expect(splitInstructions(text).map(({ lines }) => lines)).toEqual([
    [1, 1],
    [2, 3],
    [3, 3],
  ]);
});

test('the quotes of a JSON string are no part of its sentences', () => {
  const found = splitInstructions(
    '[{"role": "system", "content": "Be brief.\\nSay \\"hi\\"."}]',
    'chat.json',
  );
  expect(
    found
      .filter(({ kind }) => kind === 'sentence')
      .map(({ text }) => text)
      .slice(-2),
  ).toEqual(['Be brief.', 'Say \\"hi\\".']);
});

test('taking an instruction out leaves no gap', () => {
  const text = 'One. Two.\n  - Three\nFour.';
  expect(splitInstructions(text).map((each) => withoutInstruction(text, each))).toEqual([
    'Two.\n  - Three\nFour.',
    'One.\n  - Three\nFour.',
    'One. Two.\nFour.',
    'One. Two.\n  - Three\n',
  ]);
});
