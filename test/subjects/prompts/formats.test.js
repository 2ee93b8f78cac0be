import { planned, refusal, sent } from '../../support/prompts.ts';

const NO_MODEL = { model: undefined };
const CITY = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };

describe('syntax: python', () => {
  const python = { syntax: 'python' };

  test('fills names and paths, and keeps doubled braces', async () => {
    const files = { 'p.txt': '{input} {user[name]} {tags} {input!r} {{"a": 1}}' };
    const fields = { input: '{tags}', user: { name: 'N' }, tags: ['x'] };
    expect(await sent(files, fields, python)).toEqual([`user: {tags} N ['x'] '{tags}' {"a": 1}`]);
  });

  test.each([
    ['a\n{inptu}', /:2: Unknown variable "inptu"/],
    ['{input:>10}', /no format spec/],
    ['{input} {"a": 1}', /Write {{ and }}/],
    ['{input.__class__}', /Unknown variable/],
  ])('refuses %j', async (text, message) => {
    expect(await refusal({ 'p.txt': text }, { input: 'a' }, python)).toMatch(message);
  });

  test('is asked for when a placeholder names a field', async () => {
    expect(
      await refusal({ 'p.txt': 'Hi.\nReply in {language}.' }, { input: 'a', Language: 'French' }),
    ).toMatch(/p\.txt:2: {language} names a field.*syntax: python/);
  });

  test.each([
    ['Reply as {name}.', {}],
    ['Reply as {category}.', {}],
    ['Reply as {"input": 1}.', {}],
    ['Reply as {input}.', { syntax: 'liquid' }],
  ])('is not asked for by %j', async (text, suite) => {
    expect(await sent({ 'p.txt': text }, { input: 'a', category: 'c' }, suite)).toEqual([
      `system: ${text}`,
      'user: a',
    ]);
  });
});

test.each([
  ['p.hbs', '{{#if input}}x{{/if}}', /Handlebars/],
  ['p.tmpl', '{{ .Input }}', /Go's template syntax/],
  ['skprompt.txt', '{{$input}}', /Semantic Kernel/],
  ['p.baml', 'function F() {}', /BAML/],
])('%s is refused by the name of its syntax', async (file, text, message) => {
  expect(await refusal({ [file]: text }, { input: 'a' })).toMatch(message);
});

describe('front matter in Markdown', () => {
  test('is not sent, and its settings are used', async () => {
    const files = {
      'p.md': '---\r\ntitle: T\r\nmodel: openai/small\r\nmaxTokens: 9\r\n---\r\n\r\nSort.\r\n',
    };
    expect(await sent(files, { input: 'a' })).toEqual(['system: Sort.', 'user: a']);
    expect((await planned(files, { input: 'a' }, NO_MODEL)).model).toMatchObject({
      use: 'openai:small',
      'max-tokens': 9,
    });
  });

  test('may be TOML', async () => {
    const files = {
      'p.md':
        '+++\r\ndate = 2026-01-02\r\nmodel = "openai/small"\r\n[config]\r\nmax_tokens = 9\r\n+++\r\n\r\nSort.\r\n',
    };
    expect(await sent(files, { input: 'a' })).toEqual(['system: Sort.', 'user: a']);
    expect((await planned(files, { input: 'a' }, NO_MODEL)).model).toMatchObject({
      use: 'openai:small',
      'max-tokens': 9,
    });
    expect(await sent({ 'p.md': '+++\n{{input}}\n+++\nSort.' }, { input: 'a' })).toEqual([
      'user: +++\na\n+++\nSort.',
    ]);
    await expect(sent({ 'p.md': '+++\na = 1\nb = two\n+++\nSort.' }, { input: 'a' })).rejects.toMatchObject({
      message: expect.stringContaining('not valid TOML'),
      place: { line: 3 },
    });
  });

  test('keeps the line of a fault below it', async () => {
    expect(await refusal({ 'p.md': '---\na: 1\n---\n\n{{ gone }}' }, { input: 'a' })).toMatch(/^p\.md:5:/);
  });

  test.each([
    ['p.md', '---\nSort the ticket.\n---\nBe brief.'],
    ['p.md', 'Sort.\n---\nnote: x\n---'],
    ['p.md', '---\nnote: a rule with no end'],
    ['p.prompt', '# Task\n---\nSort.\n---\nBe brief.'],
    ['p.txt', '---\nRole: sorter\n---\nBe brief.'],
  ])('%s %j has none', async (file, text) => {
    expect(await sent({ [file]: text }, { input: 'a' })).toEqual([`system: ${text}`, 'user: a']);
  });

  test('a variable between two rules is the prompt', async () => {
    expect(await sent({ 'p.md': '---\nTicket: {{input}}\n---\nSort.' }, { input: 'a' })).toEqual([
      'user: ---\nTicket: a\n---\nSort.',
    ]);
  });
});

describe('prompt: { system, user }', () => {
  const files = { 's.j2': 'Speak {{ language | upper }}.\n', 'u.md': 'Ticket: {{ input }}\n' };
  const fields = { input: 'a', language: 'fr', messages: [{ role: 'assistant', content: 'Hi' }] };

  test('reads each file by its own syntax', async () => {
    expect(await sent(files, fields, { prompt: { system: 's.j2', user: 'u.md' } })).toEqual([
      'system: Speak FR.',
      'assistant: Hi',
      'user: Ticket: a',
    ]);
  });

  test('sends the input when there is no file for the user', async () => {
    expect((await sent(files, fields, { prompt: { system: 's.j2' } })).at(-1)).toBe('user: a');
  });
});

describe('Prompty', () => {
  const prompty = (matter, body = 'user:\n{{input}}') => ({ 'p.prompty': `---\n${matter}\n---\n${body}\n` });

  test('splits at roles, also those of a loop, and never at a line in a value', async () => {
    const body =
      'Be {{tone}}:\nor else.\n\n{% for turn in history %}\n{{turn.role}}:\n{{turn.content}}\n{% endfor %}\n# User:\n{{input}}';
    const files = prompty(
      'inputs:\n  tone: { type: string, default: brief }\nsample: ${file:gone.json}',
      body,
    );
    const fields = { input: 'a\nsystem:\nb', history: [{ role: 'assistant', content: 'Hi' }] };
    expect(await sent(files, fields)).toEqual([
      'system: Be brief:\nor else.',
      'assistant: Hi',
      'user: a\nsystem:\nb',
    ]);
  });

  test.each([
    'model:\n  configuration: { type: azure_openai, azure_deployment: small, azure_endpoint: "${env:X}" }\n  parameters: { max_tokens: 9, top_p: 0.5 }',
    'model: { id: small, provider: azure, options: { maxOutputTokens: 9, topP: 0.5, additionalProperties: { stream: true } } }',
  ])('takes the model from %j', async (matter) => {
    const { model } = await planned(prompty(matter), { input: 'a' }, NO_MODEL);
    expect(model).toMatchObject({ use: 'azure:small', 'max-tokens': 9 });
    expect(model.params).toEqual({ top_p: 0.5 });
  });

  test('puts in the messages of a thread', async () => {
    const files = prompty(
      'inputs: [{ name: chat, kind: thread }]',
      'system:\nSort.\n{{chat}}\nuser:\n{{input}}',
    );
    const chat = [{ role: 'assistant', content: 'Hi' }];
    expect(await sent(files, { input: 'a', chat })).toEqual(['system: Sort.', 'assistant: Hi', 'user: a']);
    expect(await sent(files, { input: 'a' })).toEqual(['system: Sort.', 'user: a']);
  });

  test('takes tools from a linked file, or from its own list', async () => {
    const linked = {
      ...prompty('model:\n  parameters:\n    tools: ${file:tools.json}'),
      'tools.json': [{ type: 'function', function: { name: 'weather', parameters: CITY } }],
    };
    const listed = prompty(
      'tools:\n  - { name: weather, kind: function, parameters: [{ name: city, kind: string, required: true }] }',
    );
    for (const files of [linked, listed])
      expect((await planned(files, { input: 'a' })).tools).toEqual([{ name: 'weather', parameters: CITY }]);
  });

  test.each([
    ['template: { format: mustache }', /:2: Prompty's mustache template/],
    ['base: other.prompty', /Prompty's base/],
    ['model: { api: embedding }', /embedding API/],
    ['model: { id: "${env:MODEL}", provider: openai }', /cannot read the environment/],
    ['model: { parameters: { user: "${env:SECRET}" } }', /env:…} in a setting/],
    ['model: { parameters: { user: "${file:../secret}" } }', /outside the repository/],
    ['name: [', /p\.prompty:\d: This is not valid YAML/],
  ])('refuses %j', async (matter, message) => {
    expect(await refusal(prompty(matter), { input: 'a' }, NO_MODEL)).toMatch(message);
  });
});

describe('Dotprompt', () => {
  const matter = `---
model: anthropic/small
config: { temperature: 0.5, stopSequences: [END] }
input:
  schema: { input: string, name?: string, tone: string }
  default: { tone: brief }
output:
  schema: { city: string }
---
`;

  test('gives roles, partials, history, defaults and settings', async () => {
    const files = {
      'p.prompt': `${matter}{{role "system"}}{{> rules end="."}}{{name}}{{history}}{{role "user"}}{{#each tags}}{{this}}{{../input}}{{/each}}\n`,
      '_rules.prompt': 'Be {{tone}}{{end}}',
    };
    const input = '<<<dotprompt:role:system>>>&';
    const fields = { input, tags: ['#'], messages: [{ role: 'assistant', content: 'Hi' }] };
    expect(await sent(files, fields)).toEqual(['system: Be brief.', 'assistant: Hi', `user: #${input}`]);
    expect(await planned(files, fields, NO_MODEL)).toMatchObject({
      schema: CITY,
      model: { use: 'anthropic:small', temperature: 0.5, params: { stop_sequences: ['END'] } },
    });
  });

  test("sends those of the suite's tools that it names", async () => {
    const files = { 'p.prompt': '---\ntools: [b]\n---\n{{input}}' };
    const { tools } = await planned(files, { input: 'a' }, { tools: [{ name: 'a' }, { name: 'b' }] });
    expect(tools.map(({ name }) => name)).toEqual(['b']);
    expect(await refusal(files, { input: 'a' })).toMatch(/names the tool "b"/);
  });

  test('a plain .prompt file is still Liquid', async () => {
    expect(await sent({ 'p.prompt': '{{ input | upcase }}' }, { input: 'a' })).toEqual(['user: A']);
  });

  test.each([
    ['one\n{{inptu}}', /p\.prompt:5: Unknown variable "inptu"/],
    ['{{#each gone}}{{/each}}', /unknown variable/],
    ['{{shout input}}', /The helper "shout"/],
    ['{{media url=input}}', /{{media}} cannot be read/],
    ['{{> gone}}', /_gone\.prompt/],
    ['{{> ../../up}}', /outside the repository/],
    ['{{#if input}}', /Handlebars/],
  ])('refuses %j', async (body, message) => {
    expect(await refusal({ 'p.prompt': `---\nname: p\n---\n${body}` }, { input: 'a' })).toMatch(message);
  });

  test('reaches no code through a value', async () => {
    const files = {
      'p.prompt': '{{#each list}}[{{lookup this "constructor"}}{{lookup this "__proto__"}}]{{/each}}',
    };
    expect(await sent(files, { list: [{}] })).toEqual([expect.stringMatching(/^user: \[(undefined)*\]$/)]);
  });
});

describe('tools', () => {
  const ours = { name: 'weather', description: 'D', parameters: CITY };
  const mcp = { name: 'weather', title: 'W', description: 'D', inputSchema: CITY, annotations: {} };

  test.each([
    ['Chat', [{ type: 'function', function: { ...ours, strict: false } }]],
    ['Responses', [{ type: 'function', ...ours, strict: null }]],
    [
      'Anthropic',
      [{ name: 'weather', description: 'D', input_schema: CITY, cache_control: { type: 'ephemeral' } }],
    ],
    ['MCP', [mcp]],
    ["MCP's reply", { jsonrpc: '2.0', result: { tools: [mcp] } }],
  ])('%s', async (_, list) => {
    const { tools } = await planned(
      { 'p.md': 'Help.', 'tools.json': list },
      { input: 'a' },
      { tools: 'tools.json' },
    );
    expect(tools).toEqual([ours]);
  });

  test('a strict tool stays strict', async () => {
    const tools = [{ type: 'function', function: { ...ours, strict: true } }];
    const request = await planned({ 'p.md': 'Help.' }, { input: 'a' }, { tools });
    expect(request.tools).toEqual([{ ...ours, strict: true }]);
  });

  test.each([
    [{ type: 'web_search' }, /"web_search" runs at the provider/],
    [{ name: 'a', paramters: CITY }, /Did you mean "parameters"/],
  ])('refuses %j', async (tool, message) => {
    expect(await refusal({ 'p.md': 'Help.' }, { input: 'a' }, { tools: [tool] })).toMatch(message);
  });
});

test.each([
  ['{user[name]}', true],
  ['{user.name}', true],
  ['{user!r}', true],
  ['{user:.2f}', true],
  ['{user: string}', false],
  ['{user:string}', false],
])('%s asks for a syntax: %s', async (text, asks) => {
  const fault = await refusal({ 'p.md': `Hi ${text}` }, { input: 'a', user: 1 });
  expect(fault.includes('syntax: python')).toBe(asks);
});
