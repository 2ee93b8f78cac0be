import { appSchema } from '../../../src/subjects/apps/spec.ts';
import { cleanUp } from '../../../src/platform/run-scope.ts';
import { redact } from '../../../src/platform/secrets.ts';
import { validate } from '../../../src/core/validate.ts';
import { answers, ask, crash, sides, withEnv } from '../../support/apps.ts';
import { hasEnded } from '../../support/processes.ts';
import { Project } from '../../../testbed/project.ts';
import { serve } from '../../../testbed/server.ts';

const server = (version) => `
  import { createServer } from 'node:http';
  import { json } from 'node:stream/consumers';
  let probes = 0;
  createServer(async (request, response) => {
    if (request.url === '/health') return response.writeHead(++probes < 3 ? 503 : 200).end();
    const { input } = await json(request);
    if (input === 'exit') process.exit(1);
    if (input === 'loop') for (;;);
    if (input === 'throw') return console.error('Traceback'), setTimeout(() => response.writeHead(500).end(), 50);
    setTimeout(() => response.end(input === 'pid' ? String(process.pid) : '${version} ' + request.url + probes), 50);
  }).listen(process.env.PORT, '127.0.0.1');`;
const project = new Project({ 'server.mjs': server('old') }).write({ 'server.mjs': server('new') });
const start = 'node server.mjs';

describe('with `start`', () => {
  test('each side runs its own server, once it is ready', async () => {
    expect(await answers(project, { http: { start, url: '/ask', ready: '/health' } })).toEqual([
      'old /ask3',
      'new /ask3',
    ]);
  });

  test('a case that brings the server down fails alone, and the server ends with the run', async () => {
    const { head } = await sides(project, { http: { start }, timeout: '2s' });
    const all = (...inputs) => Promise.all(inputs.map((input) => ask(head, { input })));
    const fine = { output: 'new /0' };
    expect(await all('a', 'exit', 'b')).toMatchObject([fine, crash(/exited with status 1/), fine]);
    expect(await all('loop', 'a')).toMatchObject([crash(/did not finish within 2 s/), fine]);
    const [thrown, { output: pid }] = await all('throw', 'pid');
    expect(thrown).toMatchObject({ ...crash(/HTTP 500/), output: expect.stringContaining('Traceback') });
    expect(hasEnded(pid)).toBe(false);
    cleanUp();
    expect(hasEnded(pid)).toBe(true);
  });

  test('a server that has never answered is given up once two cases have each hung it', async () => {
    const { head } = await sides(project, { http: { start }, timeout: '300ms' });
    const errors = await Promise.all(Array.from({ length: 5 }, () => ask(head, { input: 'loop' })));
    expect(errors.filter(({ message }) => message.endsWith('given up.'))).toHaveLength(3);
  });

  test('a server that cannot start says why', async () => {
    const { head } = await sides(project, { http: { start: 'echo no database; exit 2' } });
    expect(await ask(head)).toMatchObject({
      ...crash(/status 2 before it was ready/),
      output: 'no database',
    });
  });
});

describe('with a URL for each side', () => {
  test('the body, headers and paths are as configured', async () => {
    const { url, requests } = await serve(({ url }) => ({ body: { data: [{ text: url }], docs: ['d'] } }));
    const http = {
      url: { base: `${url}/base`, head: '${PREVIEW}/head' },
      headers: { Authorization: 'Bearer $APP_PASS' },
      body: { q: 'Say {{input}}', history: '{{turns}}' },
      output: 'data[0].text',
      context: 'docs',
    };
    await withEnv({ PREVIEW: url, APP_PASS: 'correct-horse' }, async () => {
      const { base, head } = await sides(project, { http });
      const fields = { input: '"}', turns: [1] };
      expect([await ask(base, fields), await ask(head, fields)]).toMatchObject([
        { output: '/base', context: ['d'] },
        { output: '/head' },
      ]);
    });
    expect(requests[0]).toMatchObject({
      headers: { authorization: 'Bearer correct-horse' },
      body: { q: 'Say "}', history: [1] },
    });
    expect(redact('correct-horse')).toBe('[redacted]');
  });

  test('deployments of the same code are told apart', async () => {
    const http = { url: { base: 'http://127.0.0.1:1/', head: '$PREVIEW' } };
    const open = (PREVIEW) => withEnv({ PREVIEW }, () => sides(new Project({ a: '' }), { http }));
    const [first, second] = [await open('http://127.0.0.1:2'), await open('http://127.0.0.1:3')];
    expect(first.base.definition).toEqual(first.head.definition);
    const revisions = await Promise.all([first.base, first.head, second.head].map((app) => app.revision()));
    expect(new Set(revisions).size).toBe(3);
  });

  test('an unset variable, or one URL for both, is an unavailableReason', async () => {
    expect((await sides(project, { http: { url: '$NOT_SET' } })).head.unavailableReason).toMatch(
      /NOT_SET is not set/,
    );
    const { base, head } = await sides(project, { http: { url: 'http://127.0.0.1:1' } });
    expect([base.unavailableReason, head.unavailableReason]).toEqual([
      expect.stringMatching(/same URL/),
      undefined,
    ]);
  });

  test.each([
    [{ body: { error: 'down' } }, undefined, /has no "output"/],
    [{ body: { error: 'down' } }, 'text', /nothing at "text"/],
    [{ body: '<!DOCTYPE html>Sign in', headers: { 'content-type': 'text/html' } }, undefined, /web page/],
    [{ body: '{"output": "cu' }, undefined, /not JSON/],
  ])('%j with status 200 is no answer', async (response, output, message) => {
    const { url } = await serve(() => response);
    expect(await ask((await sides(project, { http: { url, output } })).head)).toMatchObject(crash(message));
  });
});

test('a body that uses no field is refused', () =>
  expect(sides(project, { http: { start, body: { q: 'input' } } })).rejects.toThrow(
    /uses none of the case's fields/,
  ));

test.each([
  {},
  { module: 'a', command: 'b' },
  { http: {} },
  { http: { start, url: 'http://localhost:3000' } },
])('%j is no app', (spec) => expect(() => validate(appSchema, spec)).toThrow(/Give|write "url"/));

describe('with `adapter`', () => {
  const adapter = (word) =>
    `export default ({ input }, response) => response ? { output: '${word} ' + response.text, metadata: response.status }
      : { method: 'PUT', path: '//elsewhere/ask', query: { q: input }, body: { input } };`;
  const adapted = new Project({ 'server.mjs': server('old'), 'adapter.mjs': adapter('was') }).write({
    'server.mjs': server('new'),
    'adapter.mjs': adapter('is'),
  });

  test("each side's own words the request to that side's server, and reads the response", async () => {
    const { base, head } = await sides(adapted, { http: { start, adapter: 'adapter.mjs' } });
    expect([await ask(base, { input: 'a&b' }), await ask(head, { input: 'c' })]).toMatchObject([
      { output: 'was old //elsewhere/ask?q=a%26b0', metadata: 200 },
      { output: 'is new //elsewhere/ask?q=c0' },
    ]);
  });

  test('one deployment is still not compared with itself', async () => {
    const { base } = await sides(adapted, { http: { url: 'http://127.0.0.1:1/', adapter: 'adapter.mjs' } });
    expect(base.unavailableReason).toMatch(/same URL/);
  });
});
