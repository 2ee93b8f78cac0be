import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { copyAt } from '../../src/commands/review/attachments.ts';
import { run } from '../../src/commands/run/run.ts';
import { mediaIn } from '../../src/core/content.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { attachmentBytes, registerAttachment } from '../../src/platform/files/attachments.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { Project, ROOT, scratch } from '../../testbed/project.ts';
import { completion, serve } from '../../testbed/server.ts';
import { labelIn, pdf, png } from '../support/attachments.ts';
import { breachesOf, checkIn, optionsFor, recordIn } from '../support/in-process.ts';
import { load } from '../support/load.ts';

const FILES = {
  'a.png': png('cat'),
  'b.png': png('dog'),
  'prompt.md': 'Name it.',
  'mock.yaml': { default: 'cat' },
};

const suiteOf = (suite, top) => ({
  'prompt-ratchet.yaml': {
    ...top,
    suites: { s: { prompt: 'prompt.md', model: 'mock:mock.yaml', checks: [{ contains: 'cat' }], ...suite } },
  },
});
const loadWith = (suite, files) => load({ ...FILES, ...suiteOf(suite), ...files });
const runIn = (project, options) =>
  run({ ...optionsFor(project), models: [], prompts: [], load: [], ...options });
const namesIn = ({ head }) => mediaIn(head.request).map(({ name }) => name);

/** Each message as its role and parts, with a picture as its label. */
const shapeOf = ({ messages }) =>
  messages.map(({ role, content }) => [
    role,
    ...[content]
      .flat()
      .map((part) => part.text ?? (part.image_url ? labelIn(part.image_url.url.split(',')[1]) : part)),
  ]);

/** A model that names the last picture. A prompt with "blind" in it makes it miss every dog. */
async function serveVision() {
  const served = await serve(({ body }) => {
    const said = shapeOf(body).flat();
    if (body.model === 'judge') return completion('{"reason":"Fine.","score":9,"better":"tie"}');
    const seen = said.findLast((word) => /^(cat|dog)/.test(word)) ?? 'nothing';
    return completion(/blind/.test(said[1]) && seen === 'dog' ? 'unclear' : seen);
  });
  const named = (name) => ({ use: `openai:${name}`, 'base-url': served.url });
  return { ...served, model: named('vision'), judge: named('judge') };
}

describe('reading', () => {
  test.each([
    ['lines', 'a.png\nb.png'],
    ['commas', 'a.png, b.png'],
    ['semicolons', ' a.png;./b.png; '],
    ['JSON', '[""a.png"", ""b.png""]'],
    ['a Python list', "['a.png', 'b.png']"],
  ])('a cell lists files by %s, under any spelling of the name', async (_, cell) => {
    const { cases } = await loadWith(
      { cases: 'c.csv' },
      { 'c.csv': `input,Attachments \nx,"${cell}"\ny,\nz,[]\n` },
    );
    expect(cases.map(namesIn)).toEqual([['a.png', 'b.png'], [], []]);
  });

  test('the type comes from the content, and a case holds no bytes', async () => {
    const inline = `data:image/gif;base64,${png('inline').toString('base64')}`;
    const { cases } = await loadWith(
      { columns: { attachments: 'scan' }, cases: [{ scan: [{ file: 'x, y.png' }, inline] }] },
      { 'x, y.png': pdf('really') },
    );
    expect(mediaIn(cases[0].head.request).map(({ mediaType }) => mediaType)).toEqual([
      'application/pdf',
      'image/png',
    ]);
    expect(JSON.stringify(cases[0])).not.toContain('iVBOR');
  });

  test.each([
    ['a missing file', 'c.png', null, /yaml:\d+: There is no file "c.png"/],
    ['a field that is no path', 'none', null, /columns: \{ NAME: attachments \}/],
    ['an empty file', 'c.png', '', /is empty/],
    ['SVG', 'c.png', '<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', /is no image or PDF/],
    ['another type', 'c.png', Buffer.from('BM'.padEnd(99, '\0')), /image\/bmp/],
    [
      'an LFS pointer',
      'c.png',
      `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\n`,
      /git lfs pull/,
    ],
    ['a large file', 'c.png', png(' '.repeat(LIMITS.attachmentBytes)), /limit of 20 MiB/],
    ['a path outside', '../c.png', null, /outside the repository/],
  ])('%s is refused', async (_, path, content, message) => {
    const files = content === null ? {} : { [path]: content };
    await expect(loadWith({ cases: [{ attachments: path }] }, files)).rejects.toThrow(message);
  });

  test('files that are too large together are refused', async () => {
    const files = { 'c.png': png(' '.repeat(2 ** 20)) };
    await expect(loadWith({ cases: [{ attachments: Array(64).fill('c.png') }] }, files)).rejects.toThrow(
      /64 MiB together/,
    );
  });

  test('a link out of the repository is refused', async () => {
    const project = new Project(
      { ...FILES, ...suiteOf({ cases: [{ attachments: 'link.png' }] }) },
      { git: false },
    );
    symlinkSync(new Project(FILES, { git: false }).path('a.png'), project.path('link.png'));
    expect((await runIn(project)).error.message).toMatch(/outside the repository/);
  });

  test('a prompt that names {{attachments}} gets text, but never the name of a picture in its place', async () => {
    const files = { 'prompt.md': 'Sort this mail. It came with {{attachments}}.' };
    const { cases } = await loadWith({ cases: [{ attachments: 'invoice.pdf' }] }, files);
    expect(cases[0].head.request.messages[0].content).toContain('with invoice.pdf');
    await expect(loadWith({ cases: [{ attachments: 'a.png' }] }, files)).rejects.toThrow(/Take it out/);
  });

  test('a column that is nearly "attachments" is not silently left unsent', async () => {
    await expect(loadWith({ cases: [{ input: 'x', attachment: 'a.png' }] })).rejects.toThrow(
      /attachments: attachment/,
    );
  });

  test('a file that changes during the run is not sent under its old digest', async () => {
    const project = new Project({ ...FILES, 'a.png': png('first') }, { git: false });
    const attachment = await registerAttachment('a.png', png('first'), () =>
      readFileSync(project.path('a.png')),
    );
    project.write({ 'a.png': png('second') });
    expect(() => attachmentBytes(attachment)).toThrow(/changed during the run/);
  });
});

describe('sending', () => {
  test('files go with their own message, and stay with the first turn of a conversation', async () => {
    const { model, requests } = await serveVision();
    const url = `data:image/png;base64,${png('cat 2').toString('base64')}`;
    const cases = [
      { attachments: 'a.png' },
      { attachments: 'a.png', turns: ['What?', 'Sure?'] },
      {
        messages: [
          { role: 'user', content: 'Old', attachments: 'b.png' },
          { role: 'assistant', content: 'Yes' },
        ],
        input: 'New',
      },
      {
        input: [
          {
            role: 'user',
            content: [
              { type: 'text', text: 'Logged' },
              { type: 'image_url', image_url: { url } },
            ],
          },
        ],
      },
    ];
    await runIn(new Project({ ...FILES, ...suiteOf({ model, cases }) }, { git: false }));
    expect(requests.map(({ body }) => shapeOf(body).slice(1).join(' | ')).sort()).toEqual([
      'user,cat',
      'user,cat 2,Logged',
      'user,cat,What?',
      'user,cat,What? | assistant,cat | user,Sure?',
      'user,dog,Old | assistant,Yes | user,New',
    ]);
  });

  test('the judge sees the files and not their names, unless the check says otherwise', async () => {
    const { model, judge, requests } = await serveVision();
    const checks = [
      { judge: 'Is right' },
      { judge: 'Is polite', attachments: false },
      'relevant',
      'prefer',
      { 'judge-each': ['Is short'] },
      { grounded: '{{facts}}' },
    ];
    const project = new Project({
      ...FILES,
      ...suiteOf(
        {
          model,
          checks,
          confirm: 'off',
          gate: { prefer: 'off' },
          cases: [{ attachments: 'b.png', facts: 'A dog.' }],
        },
        { judge },
      ),
    });
    await checkIn(project.write({ 'prompt.md': 'Be blind.' }));
    const judged = requests.filter(({ body }) => body.model === 'judge').map(({ body }) => shapeOf(body));
    const sees = (rubric) => [
      ...new Set(
        judged.filter(([system]) => system[1].includes(rubric)).map(([, user]) => user[1] === 'dog'),
      ),
    ];
    for (const rubric of ['Is right', 'responds to', 'compare two', 'Is short', 'supports each'])
      expect(sees(rubric), rubric).toEqual([true]);
    expect(sees('Is polite')).toEqual([false]);
    expect(JSON.stringify(judged)).not.toContain('b.png');
  });

  test.each([
    ['model', { model: 'ollama:m' }, /ollama:m cannot be sent a PDF, and "c.pdf" is one/],
    [
      'judge',
      { checks: [{ judge: 'Is right', model: 'ollama:m' }] },
      /The judge ollama:m cannot be sent a PDF/,
    ],
  ])('a %s that takes no PDF stops the run before any call', async (_, suite, message) => {
    await expect(
      loadWith({ ...suite, cases: [{ attachments: 'c.pdf' }] }, { 'c.pdf': pdf('x') }),
    ).rejects.toThrow(message);
  });

  test('an Ollama model without vision is not asked', async () => {
    const body = { models: [{ name: 'm', digest: '1' }], version: '0.24.0', capabilities: ['completion'] };
    const { url, requests } = await serve(() => ({ body }));
    const model = { use: 'ollama:m', 'base-url': url };
    const result = await runIn(
      new Project({ ...FILES, ...suiteOf({ model, cases: [{ attachments: 'a.png' }] }) }, { git: false }),
    );
    expect([result.verdict, JSON.stringify(result)]).toEqual([
      'error',
      expect.stringContaining('cannot see images'),
    ]);
    expect(requests.map((request) => request.url)).not.toContain('/api/chat');
  });

  test('documents with a URL and a schema of their own run as they stand', async () => {
    const host = await serve(
      ({ url }, response) => void response.writeHead(url.includes('gone') ? 404 : 200).end(png(url)),
    );
    const { url, requests } = await serve(({ body }) =>
      completion(JSON.stringify({ [body.response_format.json_schema.schema.required[0]]: 1 })),
    );
    const document = (name, key) => ({
      imageUrl: `${host.url}/${name}.png?signature=hidden`,
      jsonSchema: { type: 'object', required: [key], properties: { [key]: { type: 'number' } } },
      trueJsonOutput: { [key]: 1 },
    });
    const suite = {
      model: { use: 'openai:m', 'base-url': url },
      cases: 'data/*.json',
      columns: { attachments: 'imageUrl', expected: 'trueJsonOutput' },
      'output-schema': '{{jsonSchema}}',
      checks: ['fields', { 'json-schema': '{{jsonSchema}}' }],
    };
    const files = { 'data/1.json': document('one', 'tax'), 'data/2.json': document('two', 'total') };
    const project = new Project({ ...FILES, ...suiteOf(suite), ...files });
    const result = await checkIn(project.write({ 'prompt.md': 'Extract it.' }));
    expect(result.suites[0].cases.map(({ head }) => head.pass)).toEqual([true, true]);
    expect([host.requests.length, shapeOf(requests[0].body)[1][1]]).toEqual([
      2,
      expect.stringMatching(/^\/(one|two)/),
    ]);
    expect(JSON.stringify(result)).not.toContain('hidden');

    const { error } = await runIn(project.write({ 'data/2.json': document('gone', 'total') }));
    expect(error.message).toBe(`Cannot download the attachment ${host.url}/gone.png: HTTP 404.`);
  });
});

describe('a schema in a field', () => {
  const suite = {
    cases: 'c.csv',
    'output-schema': '{{ schema }}',
    checks: [{ 'json-schema': '{{ schema }}' }],
  };

  test("is each case's own, also as text in a cell", async () => {
    const files = {
      'mock.yaml': { default: { a: 1 } },
      'c.csv': 'input,Schema\nx,"{""required"": [""a""]}"\ny,required: [b]\n',
    };
    const { suites } = await runIn(new Project({ ...FILES, ...suiteOf(suite), ...files }, { git: false }));
    expect(suites[0].cases.map(({ head }) => head.pass)).toEqual([true, false]);
  });

  test.each([
    ['', /c.csv:2: The case has no schema in "schema"/],
    ['schema.json', /must hold a JSON Schema/],
  ])('%j is refused before any call', async (cell, message) => {
    await expect(loadWith(suite, { 'c.csv': `input,schema\nx,${cell}\n` })).rejects.toThrow(message);
  });

  test.each([
    ['json-schema', { required: ['a', 'b'] }, { required: ['a'] }],
    ['regex', '"b"', '"a"'],
    ['not-contains', '1}', '3}'],
  ])("a PR that loosens the field of %s is held to the base's", async (kind, strict, loose) => {
    const config = (rule) =>
      suiteOf({ checks: [{ [kind]: '{{rule}}' }], cases: [{ id: 'x', input: 'x', rule }] });
    const mock = { rules: [{ when: { prompt: 'Name' }, answer: { a: 1, b: 2 } }], default: { a: 1 } };
    const project = new Project({ ...FILES, 'mock.yaml': mock, ...config(strict) });
    const result = await checkIn(project.write({ 'prompt.md': 'Be brief.', ...config(loose) }));
    expect(breachesOf(result)).toContain('base-tests pass-rate max-regression');
  });

  test('braces without quotes, which YAML reads as a mapping, are not sent as a schema', async () => {
    const config =
      'suites:\n  s:\n    model: mock:mock.yaml\n    cases: [{ input: x }]\n    checks: [json]\n    output-schema: {{schema}}\n';
    await expect(load({ ...FILES, 'prompt-ratchet.yaml': config })).rejects.toThrow(/quotes/);
  });
});

describe('the gate', () => {
  const CASES = [
    { id: 'a', attachments: 'a.png', expected: 'cat' },
    { id: 'b', attachments: 'b.png', expected: 'dog' },
  ];
  async function start(files) {
    const { model, requests } = await serveVision();
    const config = (cases) => suiteOf({ model, cases, checks: [{ regex: 'cat|dog' }], confirm: 'off' });
    return {
      project: new Project({ ...FILES, '.gitignore': '.prompt-ratchet', ...config(CASES), ...files }),
      config,
      requests,
    };
  }
  const BLIND = { 'prompt.md': 'Be blind.' };

  test.each([
    ['swaps its bytes', () => ({ 'b.png': png('cat 2') })],
    [
      'points it at another file',
      (config) => ({ 'b.png': null, ...config(CASES.with(1, { ...CASES[1], attachments: 'a.png' })) }),
    ],
    ['deletes it with its file', (config) => ({ 'b.png': null, ...config(CASES.slice(0, 1)) })],
  ])("a PR that breaks a case and %s is held to the base's file, from git", async (_, edit) => {
    const { project, config } = await start();
    const result = await checkIn(project.write({ ...BLIND, ...edit(config) }));
    expect(breachesOf(result)).toContain('base-tests pass-rate max-regression');
  });

  test('a case whose file was edited is not called removed', async () => {
    const { project } = await start();
    const result = await checkIn(project.write({ ...BLIND, 'b.png': png('cat 2') }));
    const comment = renderMarkdown(result, { host: 'cli' });
    expect(comment).toContain('1 case with an edited input or attachment: `b`');
    expect(comment).toContain('before the edit, still counts');
    expect(comment).not.toMatch(/case removed|removed, still/);
  });

  test('a moved file is the same case, and its answer is not paid for again', async () => {
    const { project, config, requests } = await start();
    await recordIn(project);
    const moved = {
      'b.png': null,
      'pets/c.png': FILES['b.png'],
      ...config(CASES.with(1, { ...CASES[1], attachments: 'pets/c.png' })),
    };
    const { verdict, suites } = await checkIn(project.write(moved));
    expect([verdict, suites[0].changes.removedCases, requests.length]).toEqual(['pass', [], 2]);
  });

  test('files that git ignores serve both sides, stay out of the store, and cannot vanish unseen', async () => {
    const { project, config } = await start({ '.gitignore': '.prompt-ratchet\n*.png' });
    await recordIn(project);
    const store = project.path('.prompt-ratchet/store');
    const stored = readdirSync(store, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    expect(
      stored.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join(),
    ).not.toMatch(/PNG|iVBOR/);
    expect(breachesOf(await checkIn(project.write(BLIND)))).toContain('pass-rate max-regression');
    const result = await checkIn(project.write({ 'b.png': null, ...config(CASES.slice(0, 1)) }));
    expect([result.verdict, JSON.stringify(result)]).toEqual([
      'fail',
      expect.stringContaining('cannot be asked'),
    ]);
  });
});

test('the receipts run with no key, their copies lie beside the report, and a damaged prompt fails', async () => {
  const dir = scratch();
  cpSync(join(ROOT, 'fixtures/receipts'), dir, { recursive: true });
  const project = new Project({ '.gitignore': '.prompt-ratchet' }, { dir });
  const out = scratch();
  const result = await runIn(project, { out });
  expect(result.suites[0].metrics['pass-rate'].head).toBe(1);
  expect(JSON.stringify(result)).not.toMatch(/iVBOR|JVBER/);

  const [{ name, digest }] = result.suites[0].cases[0].attachments;
  expect(copyAt(out, `report-attachments/${digest}.png`)).toEqual([
    'image/png',
    readFileSync(project.path(name)),
  ]);
  expect(copyAt(out, 'report-attachments/../.gitignore')).toBeUndefined();

  const damaged = await checkIn(
    project.write({ 'prompts/receipt.md': 'Give the shop, the date and the amount.' }),
  );
  expect(breachesOf(damaged)).toContain('pass-rate max-regression');
});
