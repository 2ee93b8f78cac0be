import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Template } from '../../src/core/template.ts';
import { importPromptfoo } from '../../src/commands/import/import.ts';
import { literal, translate } from '../../src/commands/import/nunjucks.ts';
import { Project } from '../../testbed/project.ts';
import { serve, serveOpenAi } from '../../testbed/server.ts';

const BASE = {
  prompts: ['Say {{answer}}'],
  providers: ['openai:gpt-4o-mini'],
  tests: [{ vars: { answer: 'a' }, assert: [{ type: 'equals', value: 'a' }] }],
};

async function imported(config, files = {}, { to, env } = {}) {
  const original = typeof config === 'string' ? config : { ...BASE, ...config };
  const project = new Project({ 'promptfooconfig.yaml': original, ...files }, { env });
  const { written, dropped, notes, fault } = await importPromptfoo(project.path('promptfooconfig.yaml'), {
    to: to && project.path(to),
  });
  const listed = dropped.map(({ what, place }) => `${place.file}:${place.line} ${what}`);
  return {
    project,
    written,
    listed,
    notes,
    fault,
    config: written[0] && parse(project.read(to ?? 'prompt-ratchet.yaml')),
  };
}

test("the imported config gives promptfoo's results", async () => {
  const { env } = await serveOpenAi(({ user }) => /<(.*)>/s.exec(user)[1]);
  const rows = [
    ['<a>', 'a', true],
    ['<a >', 'a', false],
    ['<A>', 'contains:a', false],
    ['<A>', 'icontains:a', true],
    ['<007>', 'not-equals:7', true],
    ['<x y>', '"contains-all: x,{{who}}"', true],
    ['<abd>', 'levenshtein:abc', false],
    ['<abd>', 'levenshtein(1):abc', true],
    ['<[]>', 'is-json', true],
    ['<abc>', 'fn:output.length / 100', true],
    ['<abc>', 'not-javascript:JSON.parse(output)', false],
    ['<y>', 'javascript:output === context.vars.who', true],
    ['<bad>', '', false],
  ];
  const defaultTest = {
    vars: { who: 'y' },
    assert: [{ type: 'not-regex', value: '^bad', metric: 'Polite' }],
  };
  const csv = ['answer,__expected', ...rows.map((row) => row.slice(0, 2).join())].join('\r\n');
  const { project, listed } = await imported(
    { defaultTest, tests: 'file://t.csv' },
    { 't.csv': csv },
    { env },
  );
  expect(listed).toEqual([]);
  const [suite] = (await project.cli('run')).report.suites;
  expect(suite.cases.map(({ head }) => head.error ?? head.pass)).toEqual(rows.map((row) => row[2]));
  expect(suite.metrics.Polite.head).toBeCloseTo(12 / 13);
});

/** The messages and settings that a run of the imported config sends. */
async function sentBy(config, files, options) {
  const { env, requests } = await serveOpenAi(() => 'a');
  const result = await imported(config, files, { ...options, env });
  const { report } = await result.project.cli('run', '--config', options?.to ?? 'prompt-ratchet.yaml');
  expect([result.listed, report.verdict]).toEqual([[], 'pass']);
  return { ...result, bodies: requests.map(({ body }) => body) };
}

test('a prompt file is sent as promptfoo sends it, and is never copied', async () => {
  const files = {
    'a.j2': 'Say {{answer}} {answer}',
    'b.md': '---\ntitle: Note\n---\n{{ answer | title }}',
    'c.json':
      '[{% for turn in turns %}{{ turn | dump }},{% endfor %}{"role": "user", "content": {{ answer | dump }}}]',
  };
  const vars = { answer: 'a "b"', turns: [{ role: 'system', content: 'Be brief.' }] };
  const { config, bodies, written } = await sentBy(
    { prompts: ['file://a.j2', 'file://b.md', 'file://c.json'], tests: [{ ...BASE.tests[0], vars }] },
    files,
    { to: 'evals/gate.yaml' },
  );
  expect(config.suites.a).toMatchObject({ prompt: '../a.j2', syntax: 'liquid' });
  expect(bodies.map(({ messages }) => messages.map(({ content }) => content).join('|')).sort()).toEqual([
    '---\ntitle: Note\n---\nA "b"',
    'Be brief.|a "b"',
    'Say a "b" {answer}',
  ]);
  expect(written.filter((file) => /\.(md|txt|json)$/.test(file))).toEqual([]);
});

test("a prompt function gets promptfoo's context, and an image goes where the prompt puts it", async () => {
  const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==';
  const code = `export const build = ({ vars, provider }: any) => ({
    prompt: [{ role: 'user', content: [
      { type: 'text', text: provider.id + ' {{ category }}' }, { type: 'image_url', image_url: { url: vars.photo } },
    ] }],
    config: { temperature: 0.5 },
  });`;
  const { env, requests } = await serveOpenAi(() => 'a');
  const tests = [{ ...BASE.tests[0], vars: { category: 'cats', photo: 'file://cat.png' } }];
  const { project } = await imported(
    { prompts: ['file://p.ts:build', 'No picture of {{ category }}'], tests },
    { 'p.ts': code, 'cat.png': '' },
    { env },
  );
  writeFileSync(project.path('cat.png'), png, 'base64');
  expect(parse(project.read('imported/cases.yaml'))[0].attachments).toEqual(['cat.png']);
  await project.cli('run');
  const sent = requests.map(({ body }) => body);
  expect(sent.map(({ messages }) => messages[0].content)).toContain('No picture of cats');
  expect(sent.find(({ temperature }) => temperature)).toMatchObject({
    temperature: 0.5,
    messages: [
      {
        content: [
          { text: 'openai:gpt-4o-mini cats' },
          { image_url: { url: `data:image/png;base64,${png}` } },
        ],
      },
    ],
  });
});

test("the judge is not shown a variable's image", async () => {
  const tests = [{ vars: { answer: 'file://cat.png' }, assert: [{ type: 'llm-rubric', value: 'Kind' }] }];
  const { project } = await imported({ tests }, { 'cat.png': '' });
  expect(parse(project.read('imported/cases.yaml'))[0].checks).toEqual([
    { judge: 'Kind', attachments: false },
  ]);
});

test('a variable whose name means more in a case reaches providers and assertions as it was', async () => {
  const vars = {
    expected_output: 'a',
    'Ground Truth': 'b',
    referenceResponse: 'c',
    turns: '["d", "e"]',
    attachments: 'f.png',
    var_name: 'g',
  };
  const value = `Object.entries(${JSON.stringify(vars)}).every(([name, value]) => output[name] === value && context.vars[name] === value)`;
  const { project, listed } = await imported(
    { providers: ['file://app.cjs'], tests: [{ vars, assert: [{ type: 'javascript', value }] }] },
    { 'app.cjs': 'module.exports = class { callApi(prompt, { vars }) { return { output: vars }; } };' },
  );
  expect(listed).toEqual([]);
  const [{ head }] = (await project.cli('run')).report.suites[0].cases;
  expect([JSON.parse(head.output), head.pass]).toEqual([vars, true]);
});

test("importing runs none of the repository's code, and a check then sees an edit to it", async () => {
  const provider = (word) => `require('fs').writeFileSync('ran', '');
    module.exports = class { constructor({ config }) { this.end = config.end; }
      callApi(prompt) { return { output: { text: '${word}' + prompt + this.end }, metadata: { tool: 'find' } }; } };`;
  const assert = [
    { type: 'equals', value: 'Say a!', transform: 'output.text' },
    { type: 'javascript', value: 'output.text.length > 0 && context.metadata.tool === "find"' },
  ];
  const { project, listed, fault } = await imported(
    {
      prompts: ['file://p.cjs'],
      providers: [{ id: 'file://app.cjs', config: { end: '!' } }],
      tests: [{ vars: { answer: 'a' }, assert }],
    },
    { 'app.cjs': provider(''), 'p.cjs': 'module.exports = () => "Say {{answer}}";', '.gitignore': 'ran' },
  );
  const ofModel = await imported({ prompts: ['file://p.cjs'] }, { 'p.cjs': provider('') });
  expect([listed, fault, ofModel.fault]).toEqual([[], undefined, undefined]);
  expect([project, ofModel.project].map((each) => existsSync(each.path('ran')))).toEqual([false, false]);
  project.commit();
  const { report } = await project.write({ 'app.cjs': provider('No. ') }).cli('check', '--base', 'HEAD');
  expect(report.suites[0].cases[0]).toMatchObject({ base: { pass: true }, head: { pass: false } });
});

test('an http provider sends what promptfoo would, and its secret stays behind', async () => {
  const { url, requests } = await serve(({ body }) => ({ body: { text: body.q, cached: true } }));
  const config = {
    url: `${url}/ask/{{ answer }}`,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Authorization: 'Bearer not-to-be-copied' },
    body: '{ "q": "{{ prompt }}"{% if image %}, "image": 1{% endif %} }',
    transformResponse: 'json.cached ? json.text.toUpperCase() : ""',
  };
  const tests = [{ vars: { answer: 'a' }, assert: [{ type: 'equals', value: 'SAY "A"' }] }];
  const { project, listed, written } = await imported(
    { prompts: ['Say "{{answer}}"'], providers: [{ id: 'http', config }], tests },
    {},
    { env: { APP_AUTHORIZATION: 'from-the-environment' } },
  );
  expect(listed).toEqual([expect.stringMatching(/Authorization$/)]);
  expect(written.filter((file) => readFileSync(file, 'utf8').includes('not-to-be-copied'))).toEqual([]);
  expect((await project.cli('run')).report.suites[0].cases[0].head.pass).toBe(true);
  expect(requests).toMatchObject([
    { body: { q: 'Say "a"' }, headers: { authorization: 'Bearer from-the-environment' } },
  ]);
  expect(requests[0].url).toMatch(/\/ask\/a$/);
});

test('named metrics and named scores are metrics, and a score above 1 is not cut down', async () => {
  const { env } = await serveOpenAi(() => 'a');
  const facts = (answer, ...values) => ({
    vars: { answer },
    assert: values.map((value) => ({ type: 'contains', value, metric: 'cost' })),
  });
  const assert = [{ type: 'javascript', value: '({ pass: true, score: 1, namedScores: { tone: 0.25 } })' }];
  const tests = [
    facts(1, 'a', 'b'),
    facts(2, 'a'),
    { vars: { answer: 3 }, assert: [{ type: 'javascript', value: '4.67' }] },
  ];
  const { project, listed } = await imported({ defaultTest: { assert }, tests }, {}, { env });
  const [{ metrics, cases }] = (await project.cli('run')).report.suites;
  expect([listed, metrics['cost-score'].head, metrics['javascript-tone'].head]).toEqual([[], 0.75, 0.25]);
  expect(cases.map(({ head }) => head.pass)).toEqual([false, true, null]);
  expect(cases[2].head.error).toMatch(/scale/);
});

test('graded assertions get their counterparts, and each difference is told', async () => {
  const assert = [
    'not-is-refusal',
    'similar',
    'context-faithfulness',
    'answer-relevance',
    'context-recall',
  ].map((type) => ({ type, value: 'v' }));
  const tests = [{ vars: { answer: 'a', query: 'q', context: 'c' }, assert }];
  const { project, listed, notes, fault } = await imported({ tests });
  expect([listed, fault]).toEqual([[], undefined]);
  expect(parse(project.read('imported/cases.yaml'))[0].checks).toEqual([
    { 'not-refusal': null },
    { bertscore: 'v', threshold: 0.75 },
    { grounded: null, threshold: 0.5 },
    { relevant: '{{ query }}', threshold: 0.5 },
    { judge: expect.stringMatching(/\{\{ context \}\}.*: v$/), threshold: 0.5 },
  ]);
  expect(notes.join()).toMatch(/refusal.*bertscore.*judge is asked/);
});

test('what changes nothing is not listed', async () => {
  const { listed, notes } = await imported({
    outputPath: 'out.json',
    version: 1,
    env: {},
    evaluateOptions: { cache: false },
    providers: [{ id: 'openai:gpt-4o-mini', delay: 5, config: { showThinking: false } }],
    tests: [
      {
        vars: { answer: 'a' },
        assert: [
          { type: 'is-json', weight: 2 },
          { type: 'bleu', weight: 0 },
        ],
      },
    ],
  });
  expect([listed, notes]).toEqual([[], [expect.stringMatching(/^"version" is left out/)]]);
});

test("a test's option is listed only if promptfoo or a model reads it", async () => {
  const options = { only: true, temperature: 1, storeOutputAs: 'first' };
  const { listed, notes } = await imported({ tests: [{ ...BASE.tests[0], options }] });
  expect(listed.map((each) => each.split(' ')[1])).toEqual(['temperature', 'storeOutputAs']);
  expect(notes).toEqual([expect.stringContaining('option "only" is left out')]);
});

test("a text that promptfoo would cut into Claude's messages is listed, and any other text is told of", async () => {
  const { listed, notes } = await imported({
    prompts: ['system: Be brief.\nuser: {{answer}}', 'Say:\n\n  {{answer}}'],
    providers: ['anthropic:messages:claude-sonnet-4-6'],
  });
  expect(listed).toEqual([expect.stringContaining('prompt "system: Be brief.')]);
  expect(notes).toEqual([expect.stringContaining('promptfoo takes out empty lines')]);
});

test.each([
  [{ tests: [{ vars: { answer: 'a' } }] }, /has no checks.*Add some/s],
  [{ providers: ['anthropic:claude-agent-sdk'] }, /Give it a "model"/],
])('a config that does not load says what to do', async (config, advice) => {
  const { status, stdout, stderr } = await new Project({
    'promptfooconfig.yaml': { ...BASE, ...config },
  }).cli('import');
  expect(stderr).toMatch(advice);
  expect([status, stdout.includes('Next')]).toEqual([1, false]);
});

test('what cannot be carried over is listed by name and line', async () => {
  const { listed, project } = await imported(
    `prompts: [file://p.md, file://build.py:make]
providers:
  - id: openai:gpt-4o-mini
    config:
      apiKey: sk-not-to-be-copied
      mystery: 1
  - ws://127.0.0.1:1/chat
scenarios: [a]
tests:
  - vars: { answer: a }
    threshold: 0.5
    assert:
      - { type: contains, value: a, weight: 2 }
      - { type: bleu, value: a }
      - { type: equals, value: a, transform: output.slice(1) }
      - { type: equals, value: "{{ env.HOME }}" }
      - { type: javascript, value: context.providerResponse.cached }
  - vars: { answer: b }
  - file://missing.yaml
  - file://t.csv
`,
    { 'p.md': 'Say\n{{ answer | title }}', 't.csv': 'answer,__expected,__prefix\nc,c,\nd,rouge-n:d,x' },
  );
  expect(listed.map((line) => line.replace('promptfooconfig.yaml:', ''))).toEqual([
    '1 prompt "file://build.py:make"',
    '5 apiKey',
    '6 mystery',
    '7 provider ws://127.0.0.1:1/chat',
    '8 scenarios',
    '11 threshold',
    '14 assertion bleu',
    '15 assertion equals',
    '16 assertion equals',
    '17 assertion javascript',
    '18 test',
    '19 tests file://missing.yaml',
    't.csv:3 prefix',
    't.csv:3 assertion rouge-n',
    't.csv:3 test',
  ]);
  expect(project.read('prompt-ratchet.yaml')).not.toContain('sk-not');
});

test("providers keep their settings and promptfoo's defaults", async () => {
  const own = {
    apiBaseUrl: 'http://127.0.0.1:1/v1',
    apiKey: '{{ env.OWN_KEY }}',
    temperature: 1,
    top_p: 0.5,
  };
  const providers = [
    { id: 'openai:chat:a', label: 'Own', config: own },
    'openai:o3',
    'anthropic:messages:claude-x',
    'ollama:chat:b:1b',
  ];
  const { config, listed } = await imported({ providers });
  expect([listed, Object.keys(config.suites).length]).toEqual([[], 4]);
  expect(config.models).toEqual({
    own: {
      use: 'openai:a',
      api: 'chat',
      'base-url': own.apiBaseUrl,
      'api-key-env': 'OWN_KEY',
      temperature: 1,
      'max-tokens': 1024,
      params: { top_p: 0.5 },
    },
    o3: { use: 'openai:o3' },
    'claude-x': { use: 'anthropic:claude-x' },
    'b-1b': { use: 'ollama:b:1b' },
  });
});

test("a server whose key stood in the config does not get OpenAI's", async () => {
  const providers = ['https://llm.example.com/v1', 'http://localhost:11434/v1'].map((apiBaseUrl) => ({
    id: 'openai:chat:a',
    config: { apiKey: 'not-to-be-copied', apiBaseUrl },
  }));
  const { config, listed } = await imported({ providers });
  const keys = Object.values(config.models).map((model) => model['api-key-env']);
  expect([keys, listed.length]).toEqual([['LLM_EXAMPLE_COM_KEY', undefined], 1]);
});

test('an assertion in TypeScript can import as TypeScript does', async () => {
  const assert = [{ type: 'javascript', value: 'file://check.ts:isSaid' }];
  const { project } = await imported(
    { providers: ['echo'], tests: [{ vars: { answer: ['a', 'b'] }, assert }] },
    {
      'check.ts':
        "import { Word } from './words';\nexport const isSaid = (output: string) => output === Word.A;",
      'words.ts': "export enum Word { A = 'Say a' }",
    },
  );
  const [{ cases }] = (await project.cli('run')).report.suites;
  expect(cases.map(({ head }) => head.pass)).toEqual([true, false]);
});

test("variables expand, and keep clear of a case's own fields", async () => {
  const tests = [
    { ...BASE.tests[0], vars: { answer: ['{{critical}}', 'b'], critical: 'very', categories: 'c' } },
  ];
  const { project, listed } = await imported({ prompts: ['{{answer}} {{critical}} {{absent}}'], tests });
  expect(listed).toEqual([]);
  expect(parse(project.read('imported/cases.yaml'))).toMatchObject([
    { answer: 'very', var_critical: 'very', absent: '' },
    { answer: 'b', var_critical: 'very', absent: '' },
  ]);
});

test.each(['prompt-ratchet.yaml', 'imported/cases.yaml'])(
  'nothing is written if %s is there',
  async (file) => {
    const project = new Project({ 'promptfooconfig.yaml': BASE, [file]: 'mine' });
    await expect(importPromptfoo(project.path('promptfooconfig.yaml'))).rejects.toThrow(/is already there/);
    expect(project.git('status', '--porcelain')).toBe('');
  },
);

test('a variable that holds messages is sent as messages, and a prompt with no variable is listed', async () => {
  const tests = [{ ...BASE.tests[0], vars: { chat: '[{"role": "user", "content": "a"}]' } }];
  expect((await sentBy({ prompts: ['{{chat}}'], tests })).bodies[0].messages).toEqual([
    { role: 'user', content: 'a' },
  ]);
  expect((await imported({ prompts: ['Hello'] })).listed).toEqual(['promptfooconfig.yaml:2 prompt "Hello"']);
});

test("a prompt that reads promptfoo's history is listed, not sent without it", async () => {
  const files = { 'p.md': '{% for turn in _conversation %}{{ turn.output }}{% endfor %}{{ answer }}' };
  expect((await imported({ prompts: ['file://p.md'] }, files)).listed).toEqual([
    'promptfooconfig.yaml:2 prompt "file://p.md"',
  ]);
});

test('no file outside the repository is read', async () => {
  const secret = new Project({ 's.txt': 'secret' }, { git: false }).path('s.txt');
  const { project, listed } = await imported({ tests: [{ vars: { answer: `file://${secret}` } }] });
  expect(listed.join()).toMatch(/variable answer/);
  expect(existsSync(project.path('imported'))).toBe(false);
});

describe('templates', () => {
  const values = { text: 'a b', unset: '', list: [1, 2], user: { name: 'x' } };
  const variables = new Map(Object.entries(values).map(([name, value]) => [name, { name, values: [value] }]));

  test.each([
    ['{{ text | upper | replace(" ", "_") }}{# note #}', 'A_B'],
    ['{% if unset %}1{% elif not text %}2{% else %}3{% endif %}', '3'],
    [
      '{% for n in list %}{{ loop.index0 }}:{{ n }} {% endfor %}{{ list }} {{ list.length }}',
      '0:1 1:2 1,2 2',
    ],
    ['{{ user | dump }} {{ user["name"] }} {% raw %}{{ x | y }}{% endraw %}', '{"name":"x"} x {{ x | y }}'],
  ])('%s keeps its meaning', (template, text) => {
    const { liquid, untranslated } = translate(template, variables);
    expect(untranslated).toEqual([]);
    expect(new Template(liquid).fill(values)).toBe(text);
  });

  test.each([
    '{{ user }}',
    '{{ text + 1 }}',
    '{{ unset | default("x") }}',
    '{% set a = 1 %}',
    '{% if text and unset %}',
    '{{',
  ])('%s is reported', (text) =>
    expect(translate(`\n${text}`, variables).untranslated).toEqual([{ text, line: 1 }]),
  );

  test('literal text stays as it is', () => {
    const text = '{{{ a }}} {% endraw %}';
    expect(new Template(literal(text)).fill({})).toBe(text);
  });
});
