import { cpSync } from 'node:fs';
import { documentName, documentsIn } from '../../../src/core/documents.ts';
import { contextChange } from '../../../src/report/content/retrieval.ts';
import { renderMarkdown } from '../../../src/report/markdown.ts';
import { plainText } from '../../../src/report/text.ts';
import { Project, ROOT } from '../../../testbed/project.ts';
import { breachesOf, checkIn, recordIn } from '../../support/in-process.ts';
import { caseOf, open, score, scoring } from './support.js';

const TEXT = 'Unused goods can be returned within 30 days.';
const [returns, shipping, account] = [
  { source: 'handbook/returns.md', text: TEXT },
  { source: 'handbook/shipping.md', text: 'Shipping is free. See https://shop.example/rates.' },
  { source: 'handbook/account.md', text: 'Reset your password on the sign-in page.' },
];
const context = [returns, shipping, account];

describe('a context', () => {
  const metadata = { source: 'returns.md', page: 2 };
  const node = { id_: 'f3a1', metadata: { file_path: '/tmp/base/data/returns.md', file_name: 'returns.md' } };
  test.each([
    ['plain objects', [{ id: 'returns.md', text: TEXT, score: 0.9 }]],
    ['one object', { source: 'returns.md', content: TEXT }],
    ['JSON in a text', JSON.stringify([{ source: 'returns.md', text: TEXT }])],
    ['LangChain', [{ id: null, metadata, page_content: TEXT, type: 'Document' }]],
    ['LangChain.js', [{ pageContent: TEXT, metadata, id: 'f3a1' }]],
    ['LangChain, with scores', [[{ metadata, page_content: TEXT }, 0.3]]],
    [
      'LangChain, serialised',
      [{ lc: 1, id: ['langchain', 'Document'], kwargs: { metadata, page_content: TEXT } }],
    ],
    ['LlamaIndex', [{ node: { ...node, text: TEXT, text_template: '{content}' }, score: 0.8 }]],
    ['LlamaIndex, a response', { source_nodes: [{ node: { ...node, text_resource: { text: TEXT } } }] }],
    ['a vector store', { matches: [{ id: '7', score: 0.8, metadata: { ...metadata, text: TEXT } }] }],
  ])('is read from %s', (_, given) => {
    expect(documentsIn(given).map((each) => [documentName(each), each.text])).toEqual([['returns.md', TEXT]]);
  });

  test('may hold texts, names or records, and blanks are no documents', () => {
    expect(
      documentsIn([TEXT, 'a/b.md', 7, { id: 5, state: 'sent', score: 1 }, { id: 6 }, ' ', null, {}]),
    ).toEqual([
      { names: [], text: TEXT },
      { names: ['a/b.md'] },
      { names: ['7'] },
      { names: ['5'], text: '{"id":5,"state":"sent"}' },
      { names: ['6'] },
    ]);
  });

  test.each(['retrieved', 'citations'])(
    'that an app leaves out is not made up for by the case: %s',
    async (kind) => {
      const scorer = (await open(kind)).bind(caseOf({ sources: 'returns.md', context }));
      const ofApp = scoring('Yes [1]', { request: { messages: [], fields: {} }, subject: {} });
      expect(await scorer(ofApp)).toMatchObject({
        value: null,
        reason: expect.stringContaining('no context'),
      });
      expect(await scorer(scoring('Yes [1]'))).toMatchObject({ pass: true });
    },
  );
});

describe('retrieved', () => {
  test.each([
    ['returns.md', 1],
    ['Returns', 1],
    ['.\\handbook\\returns.md', 1],
    ['turns.md', 0],
    ['other/returns.md', 0],
    ['returns.md, warranty.md', 0.5],
    ['returns.md;shipping.md', 1],
    ["['returns.md', 'warranty.md']", 0.5],
    ['returns.md\r\nwarranty.md', 0.5],
    ['warranty.md<OR>returns.md', 1],
    ['goods can be returned within 30 days', 1],
    ['30 days', 0],
  ])('expecting %j scores %d', async (sources, value) => {
    expect(await score('retrieved', { context }, { sources })).toMatchObject({ value, pass: value === 1 });
  });

  test('counts only the first documents, and gives each rank', async () => {
    expect(await score({ retrieved: ['shipping', 'account', 'jobs'], at: 2 }, { context })).toMatchObject({
      readings: { retrieved: 1 / 3, 'retrieved-mrr': 0.5 },
      reason:
        'Found 1 of 3 sources among the first 2 documents: "shipping" is at rank 2, "account" is at rank 3, "jobs" is missing.',
    });
  });

  test('is not passed by returning everything, nor by returning nothing', async () => {
    const everything = [...Array.from({ length: 10 }, (_, id) => ({ id })), returns];
    for (const given of [everything, [], ''])
      expect((await score({ retrieved: 'returns.md' }, { context: given })).readings).toEqual({
        retrieved: 0,
        'retrieved-mrr': 0,
      });
  });

  test.each([undefined, '', '[]', ['']])('refuses a case whose sources are %j', async (sources) => {
    await expect(score('retrieved', { context }, { sources })).rejects.toThrow('has no "sources"');
  });
});

describe('citations', () => {
  test.each([
    ['Yes [1].', 1],
    ['Yes[1][3].', 1],
    ['Yes [1, 2] and [^3].', 1],
    ['Yes [1-3].', 1],
    ['Yes 【1】', 1],
    ['Yes [Document 1]', 1],
    ['Yes [Source: returns.md, p. 2]', 1],
    ['Yes (source: `returns.md`)', 1],
    ['Yes.\n\n**Sources:** returns.md, shipping.md', 1],
    ['Yes.\n\nSources:\n- returns.md\n- warranty.md\n\nAnything else?', 0.5],
    ['See [our policy](handbook/returns.md#days).', 1],
    ['{"answer": "Yes", "sources": ["returns.md"]}', 1],
    ['- [x] Yes [sic] [1], as `list[9]` and https://shop.example/rates say.', 1],
    ['Yes [1], see https://shop.example/rat', 0.5],
    ['Yes [1] [4].', 0.5],
    ['Yes [1] [0].', 0.5],
    ['Yes [1] [Refund Policy 2024].', 0.5],
    ['Yes [2] [3].', 0],
    ['Yes, as returns.md says.', 0],
    ['', 0],
  ])('%j scores %d', async (output, value) => {
    const found = await score('citations', { output, context }, { sources: 'returns.md' });
    expect(found).toMatchObject({ value, pass: value === 1 });
  });

  test('names what was made up and what is missing', async () => {
    expect((await score({ citations: ['returns.md'] }, { output: '[2] [jobs.md]', context })).reason).toBe(
      'Cited, but not retrieved: "jobs.md". Expected, but not cited: "returns.md".',
    );
  });

  test('needs no sources, takes a number for an id first, and takes a pattern', async () => {
    const numbered = [{ id: 2 }, { id: 17 }];
    expect((await score('citations', { output: '[17]', context: numbered })).pass).toBe(true);
    expect((await score({ citations: [17] }, { output: '[2]', context: numbered })).pass).toBe(false);
    const entry = { citations: null, pattern: '<cite>(.+?)</cite>' };
    expect((await score(entry, { output: '[name] <cite>returns</cite>', context })).pass).toBe(true);
  });
});

/** The judge replies with `reply`. Gives the score, and what the judge was shown. */
async function judged(entry, answer, reply, fields = { input: 'Can I return it?' }, more = {}) {
  const shown = [];
  const ask = async ({ request, objection }) => {
    shown.push(request.messages[1].content);
    const given = { output: typeof reply === 'string' ? reply : JSON.stringify(reply), stop: 'complete' };
    const message = objection(given);
    return message ? { failure: { kind: 'rejected', message } } : { answer: given };
  };
  const check = await open(entry, { judge: async () => ({ label: 'judge', definition: {} }) });
  return { ...(await check.bind(caseOf(fields))(scoring(answer, { ask, ...more }))), shown };
}

const verdicts = (...items) => ({
  sentences: items.map(([verdict, evidence = ''], index) => ({ number: index + 1, evidence, verdict })),
});
const SUPPORTED = ['supported', 'can be returned within 30 days'];

describe('grounded', () => {
  test('is the share of supported claims, and quotes the others', async () => {
    const output = 'Hello, Dr. Lee!\n1. You have 30 days. [1] Returns are free.\n---';
    const found = await judged(
      'grounded',
      { output, context },
      verdicts(['no-claim'], SUPPORTED, ['unsupported']),
    );
    expect(found).toMatchObject({
      value: 0.5,
      pass: false,
      reason: 'The context supports 1 of 2 claims. Not supported: "Returns are free."',
    });
    expect(found.shown[0]).toContain(
      '1. Hello, Dr. Lee!\n2. 1. You have 30 days. [1]\n3. Returns are free.\n<',
    );
  });

  test.each([
    ['an empty context', [], SUPPORTED],
    ['evidence that is not in the context', context, ['supported', 'refunds are paid at once']],
    ['no evidence', context, ['supported']],
  ])('a judge that finds support with %s is overruled', async (_, given, verdict) => {
    const found = await judged(
      'grounded',
      { output: 'You have 30 days.', context: given },
      verdicts(verdict),
    );
    expect(found).toMatchObject({ value: 0, pass: false });
  });

  test('an answer with no claim fails unless it may decline, and an empty one always does', async () => {
    const lenient = { grounded: null, 'may-decline': true };
    const declined = [{ output: "I don't know.", context }, verdicts(['no-claim'])];
    expect(await judged('grounded', ...declined)).toMatchObject({ value: 0 });
    expect(await judged(lenient, ...declined)).toMatchObject({ value: 1 });
    expect(await judged(lenient, { output: ' … ', context }, '')).toMatchObject({ value: 0, shown: [] });
  });

  test.each([
    ['prose', 'All good.'],
    ['no verdicts', verdicts()],
    ['one sentence left out', verdicts(SUPPORTED)],
    [
      'one sentence twice',
      { sentences: [...verdicts(SUPPORTED).sentences, ...verdicts(SUPPORTED).sentences] },
    ],
    ['an unknown verdict', verdicts(SUPPORTED, ['mostly'])],
  ])('a reply with %s leaves the answer unscored', async (_, reply) => {
    const found = await judged('grounded', { output: 'You have 30 days. It is free.', context }, reply);
    expect(found).toMatchObject({ value: null, reason: expect.stringContaining('each of 2 sentences') });
  });

  test.each([
    [undefined, 'There is no context'],
    [['returns.md'], 'none of their text'],
  ])('the context %j leaves the answer unscored', async (given, cause) => {
    const found = await judged('grounded', { output: 'Yes.', context: given }, verdicts(SUPPORTED));
    expect(found).toMatchObject({ value: null, reason: expect.stringContaining(cause), shown: [] });
  });

  const output = 'Pigs fly south in winter.';
  const callWith = (content) => [{ messages: [{ role: 'user', content }], output }];
  test.each([
    ['is a document with no source', { context: [TEXT, output] }, false],
    [
      'is in a document that its model never saw',
      { context: [{ id: 'a', text: `${TEXT} ${output}` }], calls: callWith(TEXT) },
      false,
    ],
    ['was copied from what its model saw', { context: [output], calls: callWith(output) }, true],
    ['was copied from a document with a source', { context: [{ source: 'pigs.md', text: output }] }, true],
  ])('an answer that %s', async (_, reply, pass) => {
    expect(await judged('grounded', { output, ...reply }, verdicts(['supported', output]))).toMatchObject({
      pass,
    });
  });

  test("takes the case's context where the app gives none, and a named field in place of both", async () => {
    const fields = {
      input: 'When?',
      context: "['From the case']",
      policy: 'From the field',
      expected: 'Secret',
    };
    const shownBy = async (entry, given) =>
      (await judged(entry, { output: 'Yes.', context: given }, verdicts(SUPPORTED), fields)).shown[0].match(
        /From the \w+|Secret/g,
      );
    expect(await shownBy('grounded')).toEqual(['From the case']);
    expect(await shownBy('grounded', 'From the app')).toEqual(['From the app']);
    expect(await shownBy({ grounded: '{{ policy }}' }, 'From the app')).toEqual(['From the field']);
  });

  test('shows the judge nothing that differs between two checkouts', async () => {
    const shownFor = async (id, folder) => {
      const given = [{ id, score: id, text: TEXT, metadata: { source: `${folder}/returns.md` } }];
      return (await judged('grounded', { output: 'Yes.', context: given }, verdicts(SUPPORTED))).shown;
    };
    expect(await shownFor(1, '/tmp/base')).toEqual(await shownFor(2, '/home/me'));
  });
});

describe('relevant', () => {
  const rated = { reason: 'Partly.', score: 4 };
  test('shows the judge the question and the answer, and neither what is expected nor the context', async () => {
    const found = await judged('relevant', { output: 'Maybe.', context }, rated, {
      input: 'When?',
      expected: 'May',
    });
    expect(found).toMatchObject({ value: 0.4, pass: false, reason: '4/10: Partly.' });
    expect(found.shown[0].replace(/-\w{12}>/g, '>')).toBe(
      '<input>\nWhen?\n</input>\n\n<answer>\nMaybe.\n</answer>',
    );
  });

  test('fails an empty answer with no call, and cannot score without a question', async () => {
    expect(await judged('relevant', ' ', rated)).toMatchObject({ value: 0, shown: [] });
    expect(await judged('relevant', 'Yes.', rated, {})).toMatchObject({ value: null, shown: [] });
    expect(
      (await judged({ relevant: '{{ q }}' }, 'Yes.', rated, { q: 'Why?', input: 'x' })).shown[0],
    ).toContain('Why?');
  });

  test('of a conversation, judges the last reply against the last message', async () => {
    const transcript = ['Hello', 'When?'].map((user) => ({ user, request: {}, reply: { output: 'Soon.' } }));
    const { shown } = await judged('relevant', 'Soon.', rated, {}, { transcript });
    expect(shown[0]).toMatch(/<conversation-\w+>\n.*Hello[^]*<input-\w+>\nWhen\?/);
  });
});

test.each([
  ['left: handbook/returns.md · entered: handbook/account.md', [account, shipping]],
  ['left: handbook/returns.md, handbook/shipping.md', []],
  ['other passages of: handbook/returns.md', [{ ...returns, text: 'Unused goods' }, shipping]],
  ['the same documents, in another order', [shipping, returns]],
  ['the same documents', [returns, shipping].map(({ text }, index) => ({ id: `new-${index}`, text }))],
])('a change of the context reads as "%s"', (said, after) => {
  const side = (documents) => ({ output: '', pass: true, scores: {}, context: documents });
  expect(plainText(contextChange(side([returns, shipping]), side(after), 3))).toBe(said);
});

test('a table may spell "sources" and "context" in its own way', async () => {
  const suite = { model: 'mock:mock.yaml', cases: 'c.csv', checks: ['citations'] };
  const project = new Project({
    'prompt-ratchet.yaml': { suites: { s: suite } },
    'mock.yaml': { default: 'See [1].' },
    'c.csv': 'Input,Sources,Context\nWhen?,a.md,a.md\nWhere?,b.md,a.md\n',
  });
  const { suites } = await recordIn(project);
  expect(suites[0].cases.map(({ head }) => head.pass)).toEqual([true, false]);
});

describe('the fixture', () => {
  function changed(edits, before = []) {
    const project = new Project({ '.gitignore': '.prompt-ratchet\n' });
    cpSync(`${ROOT}/fixtures/rag`, project.path(''), { recursive: true });
    const edit = ([file, from, to]) => project.write({ [file]: project.read(file).replace(from, to) });
    before.forEach(edit);
    project.commit();
    edits.forEach(edit);
    return checkIn(project);
  }

  const comment = (result) => renderMarkdown(result, { host: 'cli' });

  test('the comment tells a loss in retrieval from one in writing', async () => {
    const lost = await changed([
      ['search.mjs', 'score > 0', 'score > 0 && source !== "warranty.md"'],
      ['search.mjs', '({ score }) => score', '({ score, source }) => score'],
    ]);
    expect(comment(lost)).toMatch(/\| Context \|[^]*`warranty`.*\| left: `warranty.md` \|/);
    const hidden = comment({ ...lost, isPrivate: true });
    expect([hidden.includes('left: 1 document'), hidden.includes('warranty.md')]).toEqual([true, false]);
    const uncited = await changed([['app.mjs', ' [${best.source}]', '']]);
    expect(comment(uncited)).toContain('| the same documents |');
  });

  const QUESTIONS = 'evals/questions.csv';
  const RENAMED = [
    ['search.mjs', 'source: file', "source: file.replace('warranty', 'guarantee')"],
    [QUESTIONS, /warranty\.md/g, 'guarantee.md'],
  ];

  test.each([
    ['ids', []],
    ['no ids', [[QUESTIONS, /^[\w-]+,/gm, '']]],
    [
      'a mapped column',
      [
        [QUESTIONS, 'sources', 'gold'],
        ['prompt-ratchet.yaml', '    cases:', '    columns: { sources: gold }\n    cases:'],
      ],
    ],
    [
      'a named field',
      [
        [QUESTIONS, 'sources', 'gold'],
        ['prompt-ratchet.yaml', /\{ (retrieved|citations),/g, "{ $1: '{{ gold }}',"],
      ],
    ],
  ])('a PR that renames a document corrects its cases, with %s', async (_, before) => {
    const { verdict, suites } = await changed(RENAMED, [[QUESTIONS, /repair,.*\n/, ''], ...before]);
    expect([verdict, suites[0].changes]).toMatchObject([
      'pass',
      { removedCases: [], editedCases: [], edits: [{ head: 'guarantee.md' }] },
    ]);
  });

  test('a PR cannot hide a loss behind a new name for a document, or a further one', async () => {
    const one = [[QUESTIONS, /repair,.*\n/, '']];
    const loses = [
      'search.mjs',
      '({ score }) => score > 0',
      '({ score, text }) => score > 0 && !/two years|under warranty/.test(text)',
    ];
    expect(breachesOf(await changed([...RENAMED, loses], one))).toContain(
      'reworded pass-rate max-regression',
    );
    const widened = await changed([
      ['search.mjs', 'source: file', "source: 'all.md'"],
      [QUESTIONS, /\.md/g, '.md<OR>all.md'],
    ]);
    expect(breachesOf(widened)).toContain('base-tests retrieved max-regression');
  });

  test('a PR that widens `at` or stops returning a context does not pass', async () => {
    const padded = ['app.mjs', ', context }', ', context: [..."abc", ...context] }'];
    const widened = await changed([padded, ['prompt-ratchet.yaml', 'at: 3', 'at: 9']]);
    expect(breachesOf(widened)).toContain('base-tests retrieved max-regression');
    const { verdict, suites } = await changed([['app.mjs', ', context }', ' }']]);
    expect([verdict, suites[0].error]).toEqual(['error', expect.stringContaining('There is no context')]);
  });
});
