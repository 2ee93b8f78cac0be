// What every provider must do, through its real SDK.
import { CallError } from '../../../src/core/failure.ts';
import { registerAttachment } from '../../../src/platform/files/attachments.ts';
import { pdf, png } from '../../support/attachments.ts';
import { LIMITS } from '../../../src/core/limits.ts';
import { runToolLoop } from '../../../src/subjects/tools/loop.ts';
import { WIRES } from '../../support/providers.ts';
import { REASONED } from '../../support/reasoning.ts';
import { call, HELLO, KEY, NOWHERE, open, served, setEnvironment } from './setup.js';

const recipe = (use, path) => (url) => ({ use, 'base-url': url + path, 'api-key-env': 'LLM_KEY' });
const bearer = { authorization: `Bearer ${KEY}` };

const PROVIDERS = [
  { name: 'openai', spec: () => ({ use: 'openai:gpt-6-luna' }), path: '/v1/chat/completions' },
  {
    name: 'openai, Responses',
    spec: () => ({ use: 'openai:gpt-6-luna', api: 'responses' }),
    wire: 'responses',
    path: '/v1/responses',
  },
  {
    name: 'anthropic',
    spec: () => ({ use: 'anthropic:claude-sonnet-5-5' }),
    wire: 'messages',
    path: '/v1/messages',
  },
  {
    name: 'azure',
    spec: () => ({ use: 'azure:prod' }),
    path: '/openai/v1/chat/completions',
    login: { 'api-key': KEY },
  },
  {
    name: 'azure, dated',
    spec: () => ({ use: 'azure:prod', 'api-version': '2024-10-21' }),
    path: '/openai/deployments/prod/chat/completions?api-version=2024-10-21',
    login: { 'api-key': KEY },
  },
  {
    name: 'bedrock',
    spec: () => ({ use: 'bedrock:us.amazon.nova-lite-v1:0' }),
    wire: 'converse',
    path: '/model/us.amazon.nova-lite-v1%3A0/converse',
  },
  { name: 'ollama', spec: recipe('ollama:qwen3:4b', ''), wire: 'ollama', path: '/api/chat' },
  {
    name: 'Gemini',
    spec: recipe('openai:gemini-3.8-flash', '/v1beta/openai/'),
    path: '/v1beta/openai/chat/completions',
  },
  {
    name: 'OpenRouter',
    spec: recipe('openai:meta-llama/llama-3.3-70b-instruct', '/api/v1'),
    path: '/api/v1/chat/completions',
  },
  { name: 'DeepSeek', spec: recipe('openai:deepseek-reasoner', '/v1'), path: '/v1/chat/completions' },
  { name: 'vLLM', spec: recipe('openai:Qwen/Qwen3-8B', '/v1'), path: '/v1/chat/completions' },
];

const SCHEMA = {
  type: 'object',
  properties: { order: { type: 'integer' } },
  required: ['order'],
  additionalProperties: false,
};
const TOOL = { name: 'lookup', description: 'Finds an order.', parameters: SCHEMA };

const attached = async (name, bytes) => ({
  type: 'media',
  ...(await registerAttachment(name, bytes, () => bytes)),
  data: bytes.toString('base64'),
});
const IMAGE = await attached('a.png', png('an image'));
const DOCUMENT = await attached('a.pdf', pdf('a document'));
const text = (said) => ({ type: 'text', text: said });
const saying = (content, role = 'user') => ({ messages: [{ role, content }] });

const imageUrl = `data:image/png;base64,${IMAGE.data}`;
const file = { filename: 'document.pdf', file_data: `data:application/pdf;base64,${DOCUMENT.data}` };
const source = ({ mediaType, data }) => ({ type: 'base64', media_type: mediaType, data });
/** The text "Look", the image and the document, as each API spells them. */
const PARTS = {
  chat: [text('Look'), { type: 'image_url', image_url: { url: imageUrl } }, { type: 'file', file }],
  responses: [
    { type: 'input_text', text: 'Look' },
    { type: 'input_image', detail: 'auto', image_url: imageUrl },
    { type: 'input_file', ...file },
  ],
  messages: [
    text('Look'),
    { type: 'image', source: source(IMAGE) },
    { type: 'document', source: source(DOCUMENT) },
  ],
  converse: [
    { text: 'Look' },
    { image: { format: 'png', source: { bytes: IMAGE.data } } },
    {
      document: {
        format: 'pdf',
        name: expect.stringMatching(/^[a-z\d]+$/),
        source: { bytes: DOCUMENT.data },
      },
    },
  ],
};

describe.each(PROVIDERS)('$name', ({ name, spec, wire: wireName = 'chat', path, login = bearer }) => {
  const wire = WIRES[wireName];
  const answer = (reply = {}) => ({ body: wire.reply({ text: 'Grüße, 世界', stop: 'complete', ...reply }) });
  const start = (handle, settings) =>
    served((url) => ({ ...spec(url), ...settings }), handle, { LLM_KEY: KEY });

  /** The one attempt's failure. */
  async function failure(handle) {
    const { model, requests } = await start(handle);
    const error = await call(model).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CallError);
    expect(requests).toHaveLength(1);
    return error;
  }

  test('answers with its text and token counts, and sends no temperature unasked', async () => {
    const { model, requests } = await start(answer());
    await model.prepare();
    expect(requests).toEqual([]);
    const reply = await call(model);
    expect(reply).toMatchObject({
      output: 'Grüße, 世界',
      stop: 'complete',
      usage: { input: 100, output: 20 },
    });
    expect(reply.usage.cached).toBe(wireName === 'ollama' ? undefined : 30);
    expect(reply.toolCalls).toBeUndefined();
    expect(requests).toMatchObject([{ method: 'POST', url: path, headers: login }]);
    expect(JSON.stringify(requests[0].body)).not.toMatch(/temperature|seed/);
  });

  test('gets its reasoning and signatures back in a tool loop, exactly as it gave them', async () => {
    const { body, sent } = REASONED[name] ?? REASONED[wireName];
    const replies = [{ body }, answer(), { body }];
    const { model, requests } = await start(() => replies.shift());
    // Through JSON, as from the store.
    const ask = async (_, request) => ({ answer: JSON.parse(JSON.stringify(await call(model, request))) });
    const handlers = new Map([['lookup', () => ({ result: 'down', isError: true })]]);
    const request = { ...HELLO, tools: [TOOL], script: { mark: 'never sent' } };
    const { transcript } = await runToolLoop({ model, request, handlers, maxSteps: 5 }, ask);

    const second = requests[1].body;
    expect((second.input ?? second.messages).slice(1)).toEqual(sent);
    expect([transcript.length, second.store]).toEqual([2, wireName === 'responses' ? false : undefined]);
    expect(JSON.stringify(second)).not.toContain('never sent');
    expect((await call(model, { ...HELLO, tools: [TOOL] })).reasoningState).toBeUndefined();
  });

  test("marks a cache's replay, and keeps the response's id", async () => {
    const { body } = answer();
    const { model } = await start({ headers: { 'x-cache': 'HIT' }, body: { ...body, id: 'r-1' } });
    const { isReplay, responseId } = await call(model);
    expect(isReplay).toBe(true);
    expect(responseId).toBe(['converse', 'ollama'].includes(wireName) ? undefined : 'r-1');
  });

  test('sends text parts as their plain text', async () => {
    const { model, requests } = await start(answer());
    await call(model, saying('Hello'));
    await call(model, saying([text('Hel'), text('lo')]));
    expect(requests[1].body).toEqual(requests[0].body);
  });

  test('sends media in its own form', async () => {
    const { model, requests } = await start(answer());
    const isOllama = wireName === 'ollama';
    await call(model, saying([text('Look'), IMAGE, ...(isOllama ? [] : [DOCUMENT])]));
    const { messages, input } = requests.at(-1).body;
    const sent = isOllama ? { content: 'Look', images: [IMAGE.data] } : { content: PARTS[wireName] };
    expect(messages ?? input).toEqual([{ role: 'user', ...sent }]);
  });

  test('refuses media that it cannot send, before a call', async () => {
    const { model, requests } = await start(answer());
    const refusal = (cause) => ({ kind: 'rejected', message: expect.stringContaining(cause) });
    if (wireName === 'ollama')
      await expect(call(model, saying([DOCUMENT]))).rejects.toMatchObject(refusal('PDF'));
    await expect(call(model, saying([IMAGE], 'system'))).rejects.toMatchObject(refusal('system'));
    expect(requests.filter(({ body }) => body.messages ?? body.input)).toEqual([]);
  });

  test('sends earlier turns, tools, a schema and settings', async () => {
    const request = {
      messages: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: 'Where is order 7? 📦' },
        {
          role: 'assistant',
          content: '',
          toolCalls: [{ id: 'a1', name: 'lookup', arguments: { order: 7 } }],
        },
        { role: 'tool', content: 'In Oslo', toolCallId: 'a1' },
        { role: 'assistant', content: 'In Oslo.' },
        { role: 'user', content: 'And order 8?' },
      ],
      tools: [TOOL],
      schema: SCHEMA,
    };
    const { model, requests } = await start(answer(), {
      'max-tokens': 50,
      temperature: 0,
      params: { top_k: 3 },
    });
    await call(model, request);
    expect(wire.read(requests[0])).toEqual({ ...request, maxTokens: 50, temperature: 0 });
    expect(JSON.stringify(requests[0].body)).toContain('"top_k":3');
  });

  test('pairs a tool result with its call when the case gives no ids', async () => {
    const { model, requests } = await start(answer());
    const earlier = [
      { role: 'assistant', content: '', toolCalls: [{ name: 'lookup', arguments: {} }] },
      { role: 'tool', content: 'In Oslo' },
    ];
    await call(model, { messages: [...HELLO.messages, ...earlier] });
    const [, asked, result] = wire.read(requests[0]).messages;
    expect(result.toolCallId).toMatch(/^\w+$/);
    expect(asked.toolCalls[0].id).toBe(result.toolCallId);
  });

  test('gives tool calls with their arguments parsed', async () => {
    const { model } = await start(answer({ text: '', call: true }));
    expect(await call(model, { ...HELLO, tools: [TOOL] })).toMatchObject({
      output: '',
      stop: 'complete',
      toolCalls: [{ id: 'call_7', name: 'lookup', arguments: { order: 7 } }],
    });
  });

  test.each(wireName === 'ollama' ? ['truncated'] : ['truncated', 'refused'])(
    'tells a %s answer',
    async (stop) => {
      const { model } = await start(answer({ text: '', stop }));
      expect(await call(model)).toMatchObject({ output: '', stop });
    },
  );

  test.each([
    [400, 'rejected'],
    [401, 'access'],
    [403, 'access'],
    [404, 'model'],
    [408, 'transient'],
    [413, 'rejected'],
    [429, 'rate-limit'],
    [500, 'transient'],
    [529, 'transient'],
  ])('takes HTTP %d as %s, and does not retry', async (status, kind) => {
    const error = await failure({ status, body: wire.error('It timed out') });
    expect(error).toMatchObject({ kind, message: `HTTP ${status}: It timed out` });
  });

  test('reports the wait and the allowance of a refused call', async () => {
    const headers = { 'retry-after': '90', 'x-ratelimit-remaining-requests': '0' };
    const { model } = await start({ status: 429, headers, body: wire.error('Slow down') });
    const allowances = [];
    const onAllowance = (some) => allowances.push(...some);
    await expect(call(model, HELLO, { onAllowance })).rejects.toMatchObject({ retryAfterMs: 90_000 });
    expect(allowances).toEqual([{ of: 'requests', remaining: 0 }]);
  });

  test.each([
    ['an error', { body: { error: { message: 'Upstream fell over' } } }],
    ['a page', { headers: { 'content-type': 'text/html' }, body: '<html><body>Sign in</body></html>' }],
    ['nothing', { body: '' }],
    ['null', { body: 'null' }],
    ['an empty object', { body: {} }],
    ['no choices', { body: { choices: [], content: [], output: [], message: {} } }],
    ['half of its JSON', { body: JSON.stringify(answer().body).slice(0, 60) }],
  ])('takes HTTP 200 with %s as a failure', async (_, response) => {
    expect((await failure(response)).kind).toBe('transient');
  });

  test('takes a reset and a cut body as transient', async () => {
    expect((await failure((_, response) => void response.destroy())).kind).toBe('transient');
    const cut = (_, response) => {
      response.writeHead(200, { 'content-length': 100_000 });
      response.write(JSON.stringify(answer().body), () => response.destroy());
    };
    expect((await failure(cut)).kind).toBe('transient');
  });

  test('refuses an oversized answer', async () => {
    const error = await failure(answer({ text: 'x'.repeat(LIMITS.answerBytes + 1) }));
    expect(error).toMatchObject({ kind: 'rejected', message: expect.stringContaining('4 MiB') });
  });

  test('does not follow a redirect with the key', async () => {
    const error = await failure({ status: 307, headers: { location: '/elsewhere' } });
    expect(error).toMatchObject({ kind: 'access', message: expect.stringContaining('/elsewhere') });
  });

  test('hangs up when it is aborted', async () => {
    const controller = new AbortController();
    let hungUp;
    const { model } = await start((_, response) => {
      hungUp = new Promise((resolve) => response.on('close', resolve));
      response.write('{', () => controller.abort());
    });
    await expect(call(model, HELLO, { signal: controller.signal })).rejects.toBeInstanceOf(CallError);
    await hungUp;
  });

  test('takes a refused connection as unreachable', async () => {
    setEnvironment(NOWHERE, { LLM_KEY: KEY });
    await expect(call(await open(spec(NOWHERE)))).rejects.toMatchObject({
      kind: 'unreachable',
      message: expect.stringContaining(NOWHERE),
    });
  });

  test('keeps one connection open for many calls', async () => {
    const { model, server } = await start(answer());
    let connections = 0;
    server.on('connection', () => connections++);
    for (let calls = 0; calls < 3; calls++) await call(model);
    expect(connections).toBe(1);
  });

  test('shows its key nowhere, even when the server echoes it', async () => {
    const echo = `${'x'.repeat(385)} ${KEY}`;
    const { model } = await start({ status: 401, body: wire.error(echo) });
    const { message } = await call(model).catch((error) => error);
    expect(JSON.stringify([model, message])).not.toContain(KEY.slice(0, 9));
  });
});
