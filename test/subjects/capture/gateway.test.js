import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { searchFiles } from '../../../src/subjects/capture/findings.ts';
import { openGateway } from '../../../src/subjects/capture/gateway.ts';
import { findRoutes, proxyExemption, redirected, upstreamUrl } from '../../../src/subjects/capture/routes.ts';
import { isCapturing } from '../../../src/subjects/capture/spec.ts';
import { Project } from '../../../testbed/project.ts';
import { completion, serve } from '../../../testbed/server.ts';
import { contexts } from '../../support/apps.ts';
import { appWith, capturedApp } from '../../support/captured-app.ts';
import { checkIn, recordIn } from '../../support/in-process.ts';

describe('where calls go', () => {
  const routes = (env, { mentions = [], dotEnvs = [], otherDotEnvs = [] } = {}) =>
    findRoutes(env, { mentions: new Set(mentions), dotEnvs, otherDotEnvs });
  const openAi = (...args) =>
    routes(...args).find(({ variable }) => variable === 'OPENAI_BASE_URL')?.url.href;
  const OWN = { OPENAI_BASE_URL: 'https://own.example/v1' };
  const OTHER = { OPENAI_BASE_URL: 'https://other.example/v1' };

  test.each([
    ['nothing is set', {}, {}, 'https://api.openai.com/v1'],
    ['it is set', OWN, { dotEnvs: [OTHER], mentions: ['OPENAI_BASE_URL'] }, OWN.OPENAI_BASE_URL],
    ['.env sets it', {}, { dotEnvs: [{}, OWN] }, OWN.OPENAI_BASE_URL],
    ['two files disagree', {}, { dotEnvs: [OWN], otherDotEnvs: [OTHER] }, undefined],
    ['only an unusual file sets it', {}, { otherDotEnvs: [OWN] }, undefined],
    [
      '.env builds it from another variable',
      {},
      { dotEnvs: [{ OPENAI_BASE_URL: 'https://${HOST}/v1' }] },
      undefined,
    ],
    ['the code may have its own default', {}, { mentions: ['OPENAI_BASE_URL'] }, undefined],
    ['the app uses Azure', { AZURE_OPENAI_ENDPOINT: 'https://a.example' }, {}, undefined],
    ['it is empty', { OPENAI_BASE_URL: '' }, {}, undefined],
    ['there is a SOCKS proxy', { ...OWN, ALL_PROXY: 'socks5://p.example' }, {}, undefined],
  ])('if %s', (_, env, files, url) => expect(openAi(env, files)).toBe(url));

  test("Anthropic's default serves clients that add /v1 and those that do not", () => {
    const route = routes({}).find(({ vendor }) => vendor === 'anthropic');
    for (const path of ['/messages', '/v1/messages'])
      expect(upstreamUrl(route, path).href).toBe('https://api.anthropic.com/v1/messages');
  });

  test('the new address ends as the old one did, and no path leads to another server', () => {
    const [route] = routes({ OPENAI_BASE_URL: 'https://me:pw@own.example/a/v1/' });
    expect(redirected(route, 'http://127.0.0.1:9/s/c')).toBe(
      'http://me:pw@127.0.0.1:9/s/c/OPENAI_BASE_URL/a/v1/',
    );
    for (const rest of ['//other.example/', '@other.example', '.other.example', '/../..', ':81/'])
      expect(upstreamUrl(route, rest).origin).toBe('https://own.example');
  });

  test('a proxy is kept away from the gateway', () => {
    expect(proxyExemption({})).toEqual({});
    expect(proxyExemption({ http_proxy: 'p', NO_PROXY: 'a' })).toEqual({
      NO_PROXY: 'a,127.0.0.1',
      no_proxy: 'a,127.0.0.1',
    });
  });

  test('a container cannot reach it', () => {
    expect(['docker compose run app', 'node docker.js'].map((command) => isCapturing({ command }))).toEqual([
      false,
      true,
    ]);
  });
});

describe('the gateway', () => {
  async function before(upstream) {
    const route = { variable: 'OPENAI_BASE_URL', vendor: 'openai', url: new URL(`${upstream.url}/v1`) };
    const gateway = await openGateway([route], {});
    return { gateway, url: redirected(route, `${gateway}/main`) };
  }

  test('passes any other request through untouched', async () => {
    const bytes = gzipSync('teapot');
    const upstream = await serve((_, response) => {
      response.writeHead(418, { 'content-encoding': 'gzip', 'x-own': 'kept' }).end(bytes);
    });
    const { url } = await before(upstream);
    const sent = request(`${url}/embeddings?a=1`, { method: 'POST', headers: { 'x-app': 'mine' } }).end(
      'raw',
    );
    const [response] = await once(sent, 'response');
    expect([response.statusCode, response.headers['x-own'], await buffer(response)]).toEqual([
      418,
      'kept',
      bytes,
    ]);
    expect(upstream.requests).toMatchObject([
      { url: '/v1/embeddings?a=1', body: 'raw', headers: { 'x-app': 'mine' } },
    ]);
  });

  test('forwards nothing without its secret, or to a server that is not configured', async () => {
    const upstream = await serve(() => ({}));
    const { gateway, url } = await before(upstream);
    for (const wrong of [url.replace(/\/[0-9a-f]{32}/, '/guess'), `${gateway}/main/OTHER/v1`])
      expect((await fetch(`${wrong}/models`)).status).toBe(404);
    expect(upstream.requests).toEqual([]);
  });

  test('joins WebSockets', async () => {
    const upstream = await serve(() => ({}));
    upstream.server.on('upgrade', (_, socket) => {
      socket.write('HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n');
      socket.once('data', (data) => socket.end(`heard ${data}`));
    });
    const headers = { connection: 'upgrade', upgrade: 'websocket' };
    const [, socket] = await once(
      request(`${(await before(upstream)).url}/realtime`, { headers }).end(),
      'upgrade',
    );
    socket.write('hello');
    expect(String(await buffer(socket))).toBe('heard hello');
  });
});

const DECIDES = appWith(`return say('Decide.', input);`);

test('a response that is compressed all the same is read', async () => {
  const zipped = (_, out) =>
    void out
      .writeHead(200, { 'content-encoding': 'gzip' })
      .end(gzipSync(JSON.stringify(completion('yes').body)));
  const { project } = await capturedApp(DECIDES, zipped, { cases: 1 });
  expect((await recordIn(project)).suites[0].cases[0].head).toMatchObject({
    pass: true,
    calls: [{ output: 'yes' }],
  });
});

test("each side's calls go where its own .env says", async () => {
  const { model, project } = await capturedApp(`process.loadEnvFile();${DECIDES}`, () => 'yes', { cases: 1 });
  delete process.env.OPENAI_BASE_URL;
  project.commit({ '.env': `OPENAI_BASE_URL=${model.url}/old` });
  project.write({ '.env': `OPENAI_BASE_URL=${model.url}/new` });
  const { suites } = await checkIn(project);
  expect(suites[0].changes.sent.settings).toMatchObject([
    { what: 'server', base: `${model.url}/old`, head: `${model.url}/new` },
  ]);
  expect(new Set(model.requests.map(({ url }) => url))).toEqual(
    new Set(['/old/chat/completions', '/new/chat/completions']),
  );
});

test('the files of a folder above the config are searched, but not its docs', () => {
  const project = new Project({
    'src/client.py': 'os.getenv("OPENAI_BASE_URL", "https://own.example")',
    'README.md': 'Set ANTHROPIC_BASE_URL.',
    '.env': 'A=usual',
    '.env.example': 'A=example',
    'src/.env.production': 'A=other',
    'evals/prompt-ratchet.yaml': '',
  });
  const found = searchFiles(project.path('evals'), contexts(project, 'evals/prompt-ratchet.yaml').head.tree);
  expect(found).toEqual({
    mentions: new Set(['OPENAI_BASE_URL']),
    dotEnvs: [{ A: 'usual' }],
    otherDotEnvs: [{ A: 'other' }],
  });
});

test('an app with a default address of its own keeps it, and the report says that no call was seen', async () => {
  const { model, project } = await capturedApp('', () => 'yes', { cases: 1 });
  delete process.env.OPENAI_BASE_URL;
  // It calls nothing if the variable has been set for it.
  project.commit({
    'app.mjs': `if (process.env.OPENAI_BASE_URL) process.exit(1);\nprocess.env.OPENAI_BASE_URL = '${model.url}';${DECIDES}`,
  });
  const [suite] = (await recordIn(project)).suites;
  expect(suite).toMatchObject({
    verdict: 'pass',
    warnings: [expect.stringContaining('no model call that could be seen')],
  });
});

/** Whether an app finds OPENAI_BASE_URL set. It makes no call, and spells the name so that no search finds it. */
async function addressSeenWith(files) {
  const code = `export default () => (process.env['OPENAI BASE URL'.replaceAll(' ', '_')] ? 'set' : 'unset');`;
  const { project } = await capturedApp(code, () => 'yes', { cases: 1, files });
  delete process.env.OPENAI_BASE_URL;
  return (await recordIn(project)).suites[0].cases[0].head.output;
}

test.each([
  ['a settings class', { 'settings.py': 'openai_base_url: str = "http://127.0.0.1:1/v1"' }],
  ['a settings class with a prefix', { 'settings.py': 'model_config = dict(env_prefix="openai_")' }],
  ['a name that is built from a prefix', { 'settings.js': "env['OPENAI_' + setting] ?? defaults[setting]" }],
  ["a name that is built from the provider's", { 'settings.py': 'os.getenv(f"{provider}_BASE_URL", url)' }],
  ['a name that is joined to its end', { 'settings.js': "env[provider + '_BASE_URL'] ?? url" }],
  ['an ignored folder', { '.gitignore': 'secrets', 'secrets/.env': 'OPENAI_BASE_URL=http://127.0.0.1:1/v1' }],
])('an address in %s is not overridden', async (_, files) => {
  expect(await addressSeenWith(files)).toBe('unset');
});

test('other names with the same prefix or end do not keep calls from being captured', async () => {
  const files = {
    'settings.py': 'key, label = env["OPENAI_API_KEY"], f"openai_{model}" + env["DB_BASE_URL"]',
  };
  expect(await addressSeenWith(files)).toBe('set');
});

test('capture: false leaves the environment alone', async () => {
  const app = { module: 'app.mjs', capture: false };
  const { model, project } = await capturedApp('export default () => process.env.OPENAI_BASE_URL', () => '', {
    app,
  });
  const [{ cases, warnings }] = (await recordIn(project)).suites;
  expect([cases[0].head.output, warnings]).toEqual([model.env.OPENAI_BASE_URL, []]);
});
