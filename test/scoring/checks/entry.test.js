import * as z from 'zod';
import { KINDS } from '../../../src/scoring/checks/spec.ts';
import { checkForTask, checkSchema } from '../../../src/scoring/checks/open.ts';
import { readFileSync } from 'node:fs';
import { caseOf, open, score, scoring } from './support.js';

test.each([
  ['equal', 'Did you mean "equals"?'],
  [{ 'not-contain': 'x' }, 'Did you mean "not-contains"?'],
  [{ name: 'x', contians: 'x' }, 'Did you mean "contains"?'],
  [{ contains: 'x', 'case-sensitve': true }, 'Did you mean "case-sensitive"?'],
  [{ contains: 'x', extract: { tga: 'a' } }, 'Did you mean "tag"?'],
  ['constructor', 'Unknown check'],
  [{ name: 'x' }, 'names no kind'],
  [null, 'Write a check'],
  [{ contains: 'a', regex: 'b' }, 'are two checks'],
  ['not-toxicity', 'takes no "not-"'],
  ['json-schema', 'needs a value'],
  [{ f1: null, threshold: 7 }, 'from 0 to 1'],
  [{ equals: { 'case-sensitive': true } }, 'belongs beside'],
  [{ equals: { '{ expected }': null } }, 'Put quotes'],
  [{ 'not-contains-any': 'a, b' }, 'Write a list'],
  [{ refusal: false }, 'takes no value'],
  [{ 'max-latency': 500 }, 'Add the unit'],
  [{ length: 'words' }, '"min" or a "max"'],
  [{ length: { max: 3 } }, 'belongs beside'],
  [{ contains: '{{ open' }, 'Cannot use this template'],
])('refuses %j', (entry, message) => expect(open(entry)).rejects.toThrow(message));

test('numbers a default name, and refuses a given name or a side metric that is taken', async () => {
  expect((await open('equals', {}, ['equals', 'equals-2'])).name).toBe('equals-3');
  await expect(open({ equals: null, name: 'cost' }, {}, ['cost'])).rejects.toThrow('already a metric "cost"');
  await expect(open('f1', {}, ['f1-recall'])).rejects.toThrow('already a metric "f1-recall"');
});

test('the definition holds what decides the score, and nothing else', async () => {
  const definition = async (entry) => (await open(entry)).definition;
  const plain = await definition('f1');
  expect(await definition({ f1: null, name: 'x', threshold: '90%', categories: ['a'] })).toEqual(plain);
  expect(await definition({ f1: null, extract: { tag: 'a' } })).not.toEqual(plain);
  expect(await definition('not-equals')).not.toEqual(await definition('equals'));
  expect(await definition({ 'not-edit-distance': null, threshold: 0.9 })).not.toEqual(
    await definition('not-edit-distance'),
  );
});

test.each([
  ['not-equals', true],
  ['json', true],
  [{ 'json-schema': {}, name: 'shape' }, true],
  ['equals', false],
])('%j is a guard: %s', async (entry, isGuard) => expect((await open(entry)).gated.isGuard).toBe(isGuard));

describe.each([
  'exact',
  'equals',
  'not-contains',
  'contains-all',
  'starts-with',
  'regex',
  'fact',
  'f1',
  'number',
  'edit-distance',
  'wer',
  'label',
  'rouge',
])('%s', (kind) => {
  test.each([undefined, null, '', ' \n', [], ['']])('refuses a case that expects %j', async (expected) => {
    const check = await open(kind);
    expect(() => check.bind(caseOf({ expected }))).toThrow(`The check "${kind}" cannot score case "c1"`);
  });
});

test('arguments are filled from the fields and vars, once and verbatim', async () => {
  const fields = { user: { name: '{{ sign }}' } };
  const context = { vars: { sign: 'Yours', banned: ['darn', 'heck'] } };
  expect(
    (await score({ contains: '{{sign}}, {{ user.name }}' }, 'Yours, {{ sign }}', fields, context)).pass,
  ).toBe(true);
  expect((await score({ 'not-contains-any': '{{ banned }}' }, 'Oh heck', {}, context)).pass).toBe(false);
  await expect(score({ contains: '{{ sing }}' }, '', {}, context)).rejects.toThrow('Did you mean "sign"?');
  await expect(score({ contains: '{{ gap }}' }, '', { gap: '' })).rejects.toThrow('empty');
  await expect(score({ contains: '{{ gap }}', verbatim: true }, '', { gap: '' })).rejects.toThrow('empty');
});

describe('extract', () => {
  test.each([
    [{ tag: 'answer' }, 'I put it in <answer> tags: <answer>no</answer> <Answer id="1">\nyes\n</Answer>'],
    [{ fence: true }, 'Here:\r\n```\r\nyes\r\n```\r\nDone.'],
    [{ fence: 'txt' }, '```txt\nyes\n```\n```js\nno\n```'],
    [{ path: '$.items[-1].ok' }, 'Sure! {"items": [{"ok": "no"}, {"ok": "yes"}]}'],
    [{ pattern: '^Answer: (.+)' }, 'Answer: no\nAnswer: yes'],
    [{ tag: 'out', path: 'a' }, '{"a": "no"} <out>{"a": "yes"}</out>'],
  ])('%j', async (extract, answer) =>
    expect((await score({ exact: 'yes', extract }, answer)).pass).toBe(true),
  );

  test('an answer without the part fails, even under not-', async () => {
    expect(await score({ 'not-contains': 'x', extract: { path: 'constructor' } }, '{}')).toEqual({
      value: 0,
      pass: false,
      reason: 'The answer has no JSON value at constructor.',
    });
  });

  test('and it still counts in the metrics beside the check', async () => {
    const { readings, pass } = await score({ f1: 'yes', threshold: 0, extract: { tag: 'a' } }, 'yes');
    expect([pass, readings]).toEqual([false, { f1: 0, 'f1-precision': 0, 'f1-recall': 0 }]);
  });
});

test('a check that calls nothing scores synchronously', async () => {
  expect((await open({ regex: 'a' })).bind(caseOf({}))(scoring('a'))).toMatchObject({ pass: true });
});

test('generation has an accuracy check only where something is expected', () => {
  expect(checkForTask('generation', [caseOf({ input: 'x' })])).toBeUndefined();
  expect(checkForTask('generation', [caseOf({ expected: 'x' })])).toBe('fact');
});

test('the JSON Schema describes every key', () => {
  const [bare, ...forms] = z.toJSONSchema(checkSchema).anyOf;
  expect(bare.enum).toContain('not-refusal');
  expect(
    forms.flatMap((form) => Object.entries(form.properties)).filter(([, key]) => !key.description),
  ).toEqual([]);
});

test('the reference has a row for every kind, with all of its options', () => {
  const rows = readFileSync(new URL('../../../docs/reference/checks.md', import.meta.url), 'utf8').match(
    /^\| \[?`.*/gm,
  );
  for (const [name, { options = {} }] of Object.entries(KINDS)) {
    const row = rows.find((line) => line.split('|')[1].includes(`\`${name}\``));
    for (const word of [name, ...Object.keys(options)]) expect(row).toContain(`\`${word}\``);
  }
});
