import { readFileSync } from 'node:fs';
import { recordIn } from '../../support/in-process.ts';
import { load } from '../../support/load.ts';
import { shop } from '../../support/shop.ts';

const MODEL = { model: 'openai:x' };
const APP = { app: { command: 'cat' } };

async function first(row, suite = MODEL, files = {}) {
  const { cases } = await load({
    'prompt-ratchet.yaml': { suites: { s: { cases: 'a.json', checks: ['json'], ...suite } } },
    'a.json': [row],
    ...files,
  });
  return { ...cases[0].source, request: cases[0].head.request };
}

const system = { role: 'system', content: 'Be brief.' };
const user = { role: 'user', content: 'Hi' };
const reply = { role: 'assistant', content: 'Hello' };

describe('an input that is a list of messages', () => {
  test.each([
    ['turns', [system, user, reply, user], [system, user, reply, user]],
    ['a system message alone', [system], [system]],
    ['a developer message', [{ ...system, role: 'developer' }, user], [system, user]],
    ["LangChain's types", [{ type: 'human', content: 'Hi' }], [user]],
    ["Gemini's parts", [{ role: 'model', parts: [{ text: 'Hello' }] }, user], [reply, user]],
    ['typed parts', [{ role: 'user', content: [{ type: 'input_text', text: 'Hi' }] }], [user]],
    ['the nulls of a struct', [{ ...user, name: null, tool_calls: null, tool_call_id: null }], [user]],
    [
      'named examples',
      [
        { ...user, role: 'system', name: 'example_user' },
        { ...reply, role: 'system', name: 'example_assistant' },
        user,
      ],
      [user, reply, user],
    ],
    [
      'a tool call',
      [
        user,
        {
          role: 'assistant',
          content: null,
          tool_calls: [{ id: 'c', function: { name: 'f', arguments: '{"a":1}' } }],
        },
        { role: 'tool', tool_call_id: 'c', content: '2' },
      ],
      [
        user,
        { role: 'assistant', content: '', toolCalls: [{ id: 'c', name: 'f', arguments: { a: 1 } }] },
        { role: 'tool', toolCallId: 'c', content: '2' },
      ],
    ],
  ])('sends %s', async (_, input, sent) => {
    expect((await first({ input })).request.messages).toEqual(sent);
  });

  test('is read from a cell, and fills a template with its last message', async () => {
    const cell = JSON.stringify([user, reply, user]).replaceAll('"', '""');
    const files = { 'a.csv': `id,input\n1,"${cell}"`, 'p.md': 'Q: {{ input }}' };
    const { request } = await first({}, { ...MODEL, cases: 'a.csv', prompt: 'p.md' }, files);
    expect(request.messages).toEqual([user, reply, { role: 'user', content: 'Q: Hi' }]);
  });

  test('reaches an app as it is written', async () => {
    expect((await first({ input: [system, user] }, APP)).request.fields).toEqual({ input: [system, user] });
  });

  test.each([
    [[1, 2]],
    [[{ name: 'Sam', role: 'user' }]],
    [[{ role: 'chef', content: 'soup' }]],
    [JSON.stringify([user])],
  ])('%j is no conversation', async (input) => {
    expect((await first({ input }, APP)).request.fields).toEqual({ input });
  });

  test.each([
    [
      [{ role: 'user', content: [{ type: 'image_url', image_url: {} }] }],
      /a\.json:\d+: Message 1 .*"image_url"/,
    ],
    [[user, { role: 'asistant', content: 'x' }], /Message 2 .*roles/],
    [[user, { role: 'assistant', text: 'x' }], /Message 2 .*no "content"/],
  ])('%j is refused', async (input, message) => {
    await expect(first({ input })).rejects.toThrow(message);
  });

  test('is refused as Python prints it', async () => {
    const files = { 'a.csv': `id,input\n1,"[{'role': 'user', 'content': 'Hi'}]"` };
    await expect(first({}, { ...MODEL, cases: 'a.csv' }, files)).rejects.toThrow(/a\.csv:2: .*json\.dumps/);
  });

  test('is shown to the judge and in the report, with its ideal answer', async () => {
    const asked = [];
    const { project } = await shop({
      answer: (...request) => (asked.push(JSON.stringify(request[0])), '{"reason":"Fine.","score":9}'),
      top: { judge: 'strict' },
      suite: { checks: [{ judge: 'Is right' }] },
      files: { 'cases.json': [{ input: [system, user], ideal: 'the ninth' }] },
    });
    const [result] = (await recordIn(project)).suites[0].cases;
    expect(result).toMatchObject({ input: 'Hi', conversation: 'system: Be brief.', expected: 'the ninth' });
    expect(asked.map((text) => [text.includes('Be brief.'), text.includes('the ninth')])).toEqual([
      [true, false],
      [true, true],
    ]);
  });
});

describe('another name for the expected answer', () => {
  test.each(['ideal', 'expected_output', 'ground_truth', 'Expected Output'])(
    '%s is expected, and kept from an app',
    async (name) => {
      const { fields, request } = await first({ input: 'a', [name]: 'x' }, APP);
      expect([fields, request.fields]).toEqual([{ input: 'a', expected: 'x' }, { input: 'a' }]);
    },
  );

  test.each([
    ['beside expected', { expected: 'y' }, {}, 'y'],
    ['beside a blank expected', { expected: '' }, {}, undefined],
    ['beside a mapped column', { answer: 'y' }, { columns: { expected: 'answer' } }, 'y'],
    ['if columns says so', {}, { columns: { ideal: 'ideal' } }, undefined],
    ['if a check reads it', {}, { checks: [{ contains: '{{ ideal }}' }] }, undefined],
    ['if it is the recorded answer', {}, { model: 'recorded:ideal' }, undefined],
  ])('is a field of its own %s', async (_, more, suite, expected) => {
    const { fields } = await first({ input: 'a', ideal: 'x', ...more }, { ...MODEL, ...suite });
    expect([fields.ideal, fields.expected]).toEqual(['x', expected]);
  });

  test('two that differ are refused', async () => {
    await expect(first({ input: 'a', ideal: 'x', ground_truth: 'y' })).rejects.toThrow(
      /columns: \{ expected: ideal \}/,
    );
  });
});

test('ratings that 0.1.0 wrote for such cases are still found', async () => {
  const fixture = (name) =>
    readFileSync(new URL(`../../fixtures/ratings-1-conversations/${name}`, import.meta.url));
  const { project } = await shop({
    answer: () => 'ok',
    suite: { prompt: undefined, model: undefined, app: { command: 'echo ok' }, checks: [{ contains: 'ok' }] },
    files: { 'cases.json': fixture('cases.json'), 'prompt-ratchet.ratings.jsonl': fixture('ratings.jsonl') },
  });
  const { metrics } = (await recordIn(project)).suites[0];
  expect(metrics.rating.head).toBeCloseTo((1 + 0.75 + 0) / 3);
});
