// `coverage` takes each instruction out in turn.
import { coverage } from '../../src/commands/coverage/coverage.ts';
import { dryRun } from '../../src/commands/dry-run.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { Project } from '../../testbed/project.ts';
import { completion, serveOpenAi } from '../../testbed/server.ts';
import { appWith, capturedApp } from '../support/captured-app.ts';
import { optionsFor } from '../support/in-process.ts';

const [ROLE, REFUNDS, POLITE] = ['You sort tickets.', 'Refunds go to billing.', 'Be polite at all times.'];
const PROMPT = `${ROLE} ${REFUNDS}\n\n${POLITE}\n`;
const CASES = [
  { id: 'refund', input: 'I want a refund', expected: 'billing' },
  { id: 'parcel', input: 'Where is my parcel?', expected: 'other' },
  { id: 'hello', input: 'Hello there', expected: 'other' },
];

const sorted = (text) => (text.includes(REFUNDS) && text.includes('a refund') ? 'billing' : 'other');

/** The model counts a token for each word. `answer` may overrule it. */
async function triage({ files, suite, config, answer = () => undefined } = {}) {
  const server = await serveOpenAi(({ body }) => {
    const text = body.messages.map(({ content }) => content).join('\n');
    const given = answer(text) ?? sorted(text);
    return typeof given === 'string' ? completion(given, { input: text.match(/\S+/g).length }) : given;
  });
  Object.assign(process.env, server.env);
  const own = { prompt: 'prompt.md', model: 'openai:any', cases: CASES, checks: ['equals'], ...suite };
  const project = new Project({
    'prompt-ratchet.yaml': { ...config, suites: { triage: own, ...config?.suites } },
    'prompt.md': PROMPT,
    ...files,
  });
  return { server, project, cover: () => coverage(optionsFor(project)) };
}

function marksOf({ error, suites }) {
  expect(error).toBeUndefined();
  return Object.fromEntries(suites[0].coverage.map(({ text, noticed }) => [text, noticed]));
}
const printed = (result) => renderTerminal(result, { color: false, columns: 100 });
const MARKS = { [ROLE]: false, [REFUNDS]: true, [POLITE]: false };

test('marks each sentence of a file, with its line, its tokens and the cases that notice it', async () => {
  const { server, cover } = await triage();
  const result = await cover();
  expect(result.verdict).toBe('pass');
  expect(result.suites[0].coverage).toEqual([
    { text: ROLE, noticed: false, tokens: 3, file: 'prompt.md', lines: [1, 1] },
    { text: REFUNDS, noticed: true, tokens: 4, file: 'prompt.md', lines: [1, 1], cases: ['refund'] },
    { text: POLITE, noticed: false, tokens: 5, file: 'prompt.md', lines: [3, 3] },
  ]);
  expect(printed(result)).toMatch(/1 of 3 instructions; 2 are unnoticed \(8 tokens\)/);
  expect(printed(result)).toMatch(/1 +✓ noticed +4 +Refunds go to billing\. · by refund/);
  expect(renderMarkdown(result, { host: 'cli' })).toMatch(/✗ unnoticed.*5.*Be polite/);

  const calls = server.requests.length;
  expect(marksOf(await cover())).toEqual(MARKS);
  expect(server.requests).toHaveLength(calls);
});

test('with `private`, the marks are printed without the prompt', async () => {
  const result = await (await triage({ config: { private: true } })).cover();
  for (const text of [printed(result), renderMarkdown(result, { host: 'cli' })]) {
    expect(text).toContain('✓ noticed');
    expect(text).not.toMatch(/You sort|Refunds go|Be polite/);
  }
});

test('a dry run asks nothing, and its worst case holds', async () => {
  const { server, project, cover } = await triage();
  const foresee = async () => (await dryRun({ job: 'coverage', options: optionsFor(project) })).suites[0];
  const before = await foresee();
  expect([before.instructions, server.requests.length]).toEqual([3, 0]);
  await cover();
  expect(before.calls.worst).toBeGreaterThanOrEqual(server.requests.length);
  expect((await foresee()).calls.likely).toBe(0);
});

test('answers that fail by turns mark no idle instruction as noticed', async () => {
  let asked = 0;
  const { cover } = await triage({
    answer: (text) => (text.includes('Hello') && asked++ % 3 === 1 ? 'wrong' : undefined),
  });
  const marks = marksOf(await cover());
  expect(Object.keys(marks).filter((text) => marks[text])).toEqual([REFUNDS]);
});

test('what the budget did not reach is not measured, and later runs go on from there', async () => {
  const { server, cover } = await triage({ config: { budget: { calls: 12 } } });
  const result = await cover();
  expect(server.requests.length).toBeLessThanOrEqual(12);
  expect(result.verdict).toBe('error');
  expect(marksOf(result)).toEqual({ [ROLE]: false, [REFUNDS]: null, [POLITE]: null });
  expect(printed(result)).toMatch(/2 instructions not measured: .*budget/);
  await cover();
  await cover();
  expect(marksOf(await cover())).toEqual(MARKS);
});

test('a budget that ends before the whole prompt is answered measures nothing', async () => {
  const result = await (await triage({ config: { budget: { calls: 1 } } })).cover();
  expect(Object.values(marksOf(result))).toEqual([null, null, null]);
  expect(printed(result)).toContain('1 of 3 cases passed, and 2 have an error');
});

test('an outage is neither noticed nor unnoticed', async () => {
  const outage = { status: 503, headers: { 'retry-after-ms': '1' }, body: { error: { message: 'Down' } } };
  const { cover } = await triage({
    answer: (text) => (!text.includes(POLITE) && text.includes('Hello') ? outage : undefined),
  });
  const result = await cover();
  expect([result.verdict, marksOf(result)]).toEqual(['error', { ...MARKS, [POLITE]: null }]);
});

test('a suite that fails whole measures nothing', async () => {
  const { cover } = await triage({ answer: () => 'wrong' });
  expect(Object.values(marksOf(await cover()))).toEqual([null, null, null]);
});

test.each([
  ['Windows line ends and a BOM', 'prompt.md', `\uFEFF${PROMPT.replaceAll('\n', '\r\n')}`],
  ['a template', 'p.j2', `{# A note. #}\n${PROMPT}\nTicket: {{ input }}`],
  ['front matter', 'p.prompty', `---\nname: Triage of tickets\n---\nsystem:\n${PROMPT}\nuser:\n{{input}}`],
  [
    'messages in YAML',
    'p.yaml',
    `- role: system\n  content: ${ROLE} ${REFUNDS} ${POLITE}\n- role: user\n  content: "{{input}}"`,
  ],
  [
    'messages in JSON',
    'p.json',
    [
      { role: 'system', content: PROMPT },
      { role: 'user', content: '{{input}}' },
    ],
  ],
])('finds the same instructions in %s', async (_, name, text) => {
  const { cover } = await triage({ files: { [name]: text }, suite: { prompt: name } });
  expect(marksOf(await cover())).toEqual(MARKS);
});

test('a branch that no case takes is unnoticed, and says why', async () => {
  const files = { 'p.j2': `${REFUNDS}\n{% if input == "x" %}\n${POLITE}\n{% endif %}\n{{ input }}` };
  const result = await (await triage({ files, suite: { prompt: 'p.j2' } })).cover();
  expect(marksOf(result)).toEqual({ [REFUNDS]: true, [POLITE]: false });
  expect(printed(result)).toContain("No case's request holds it");
});

test('works on a prompt built in code', async () => {
  const code = `export default ({ input }) => [
    { role: 'system', content: ${JSON.stringify(PROMPT)} }, { role: 'user', content: 'Ticket: ' + input }];`;
  const { cover } = await triage({ files: { 'p.mjs': code }, suite: { prompt: { module: 'p.mjs' } } });
  expect(marksOf(await cover())).toEqual(MARKS);
});

describe('an app', () => {
  const cover = async (body, options) => {
    const { project } = await capturedApp(appWith(body), ({ text }) => sorted(text), {
      suite: { cases: CASES },
      ...options,
    });
    return coverage(optionsFor(project));
  };
  const CALL = `return say(${JSON.stringify(PROMPT)}, input);`;

  test('has the instructions of its captured call', async () => {
    expect(marksOf(await cover(CALL))).toEqual(MARKS);
  });

  test('keeps a sentence whole when a heading with its words is taken out', async () => {
    const result = await cover(`return say(${JSON.stringify(`Refunds\n${REFUNDS}`)}, input);`);
    expect(marksOf(result)).toEqual({ Refunds: false, [REFUNDS]: true });
  });

  test('is told why it has none', async () => {
    const result = await cover(CALL, { app: { module: 'app.mjs', capture: false } });
    expect(result.verdict).toBe('error');
    expect(printed(result)).toContain('captured');
  });
});

test('names a suite that has no prompt, and covers the others', async () => {
  const saved = { model: 'recorded:expected', cases: CASES, checks: ['equals'] };
  const { project, cover } = await triage({ config: { suites: { saved } } });
  const result = await cover();
  expect(marksOf(result)).toEqual(MARKS);
  expect(result.warnings.join()).toContain('"saved" has no coverage');
  const alone = await coverage({ ...optionsFor(project), suites: ['saved'] });
  expect(alone.error.message).toContain('"saved" has no coverage');
});
