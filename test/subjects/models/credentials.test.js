import { withRunScope } from '../../../src/platform/run-scope.ts';
import { redact } from '../../../src/platform/secrets.ts';
import { scratch } from '../../../testbed/project.ts';
import { WIRES } from '../../support/providers.ts';
import { serve } from '../../../testbed/server.ts';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, KEY, NOWHERE, open, served, setEnvironment } from './setup.js';

const ok = (wire) => ({ body: WIRES[wire].reply({ text: 'Hi', stop: 'complete' }) });
const SIGNING = {
  AWS_ACCESS_KEY_ID: 'DUMMYACCESSKEY',
  AWS_SECRET_ACCESS_KEY: 'dummy-secret-access-key',
  AWS_SESSION_TOKEN: 'dummy-session-token',
};
const FOR_THE_VENDOR = {
  OPENAI_ORG_ID: 'dummy-organisation',
  OPENAI_PROJECT_ID: 'dummy-project',
  OPENAI_ADMIN_KEY: 'dummy-admin-key',
  OPENAI_CUSTOM_HEADERS: 'X-Gateway: dummy-gateway-pass',
  ANTHROPIC_WORKSPACE_ID: 'dummy-workspace',
  ANTHROPIC_AUTH_TOKEN: 'dummy-auth-token',
  ANTHROPIC_CUSTOM_HEADERS: 'X-Gateway: dummy-gateway-pass',
  AZURE_OPENAI_AD_TOKEN: 'dummy-entra-token',
  ...SIGNING,
};

describe.each([
  [{ use: 'openai:m' }, 'chat'],
  [{ use: 'anthropic:m' }, 'messages'],
  [{ use: 'azure:m' }, 'chat'],
  [{ use: 'azure:m', 'api-version': '2024-10-21' }, 'chat'],
  [{ use: 'bedrock:m' }, 'converse'],
  [{ use: 'ollama:m' }, 'ollama'],
])('%j with its own base-url', (spec, wire) => {
  async function sent(settings, more) {
    const variables = { ...FOR_THE_VENDOR, LLM_KEY: 'own-key-12345', ...more };
    const { model, requests } = await served(
      (url) => ({ ...spec, 'base-url': url, ...settings?.(url) }),
      ok(wire),
      variables,
    );
    expect((await call(model)).output).toBe('Hi');
    return { model, ...requests[0] };
  }

  test('works with no key, and gets nothing from the environment', async () => {
    const { headers } = await sent();
    expect(JSON.stringify(headers)).not.toMatch(/dummy|authorization|api-key/i);
    expect(process.env).toMatchObject(FOR_THE_VENDOR);
  });

  test('gets the key that api-key-env names, and no other', async () => {
    const headers = JSON.stringify((await sent(() => ({ 'api-key-env': 'LLM_KEY' }))).headers);
    expect(headers).toContain('own-key-12345');
    expect(headers).not.toMatch(/dummy/i);
  });

  test("works although the vendor's variables hold a header that is not valid", async () => {
    const custom = 'X Gateway: dummy-value';
    await sent(undefined, { OPENAI_CUSTOM_HEADERS: custom, ANTHROPIC_CUSTOM_HEADERS: custom });
    expect(process.env).toMatchObject({ OPENAI_CUSTOM_HEADERS: custom, ANTHROPIC_CUSTOM_HEADERS: custom });
  });

  test("keeps its own headers where the vendor's variables name the same ones", async () => {
    const names = ['Authorization', 'api-key', 'Anthropic-Version', 'Content-Type', 'X-TEAM'];
    const custom = names.map((name) => ` ${name} : dummy-value`).join('\n');
    const settings = () => ({ 'api-key-env': 'LLM_KEY', headers: { 'X-Team': 'support' } });
    const plain = await sent(settings);
    const { headers } = await sent(settings, {
      OPENAI_CUSTOM_HEADERS: custom,
      ANTHROPIC_CUSTOM_HEADERS: custom,
    });
    const varying = { host: undefined, 'amz-sdk-invocation-id': undefined };
    expect({ ...headers, ...varying }).toEqual({ ...plain.headers, ...varying });
  });

  test('sends the credentials in its URL and headers, and shows none of them', async () => {
    const { model, url, headers } = await sent((address) => ({
      'base-url': `${address.replace('//', '//team:pass%40word-1@')}?key=query-secret-1&tier=fast`,
      headers: { 'X-Pass': { env: 'LLM_KEY' }, 'X-Token': 'written-secret-1', 'X-Team': 'customer-support' },
    }));
    expect(url).toContain('key=query-secret-1&tier=fast');
    expect(headers).toMatchObject({
      authorization: `Basic ${btoa('team:pass@word-1')}`,
      'x-pass': 'own-key-12345',
      'x-token': 'written-secret-1',
      'x-team': 'customer-support',
    });
    expect(JSON.stringify(model)).not.toMatch(/word-1|secret-1|own-key|customer-support/);
    const echo = redact(`${url} ${JSON.stringify(headers)} pass@word-1`);
    expect(echo).not.toMatch(new RegExp(`word-1|secret-1|own-key|${btoa('team:pass@w')}`));
    expect(echo).toContain('customer-support');
  });
});

describe.each([
  ['openai:m', 'chat', 'OPENAI_CUSTOM_HEADERS', { 'openai-project': 'dummy-project' }],
  ['anthropic:m', 'messages', 'ANTHROPIC_CUSTOM_HEADERS', {}],
])("%s on the vendor's server", (use, wire, list, more) => {
  test("gets the headers in the vendor's variables", () =>
    withRunScope(async () => {
      const { model, requests } = await served({ use }, ok(wire), FOR_THE_VENDOR);
      await call(model);
      expect(requests[0].headers).toMatchObject({ ...more, 'x-gateway': 'dummy-gateway-pass' });
      expect(redact('dummy-gateway-pass')).toBe('[redacted]');
    }));

  test('names the variable whose header is not valid, and does not quote it', async () => {
    const { model, requests } = await served({ use }, ok(wire), { [list]: 'X Gateway: dummy-value' });
    await expect(model.prepare()).rejects.toMatchObject({
      kind: 'access',
      message: `${list} holds a header that is not valid. Correct it, or unset it.`,
    });
    expect(requests).toEqual([]);
  });
});

test.each([
  [{ use: 'openai:m' }, 'OPENAI_API_KEY', ''],
  [{ use: 'openai:m' }, 'OPENAI_API_KEY', undefined],
  [{ use: 'openai:m' }, 'OPENAI_API_KEY', 'two\nlines'],
  [{ use: 'anthropic:m' }, 'ANTHROPIC_API_KEY', ' '],
  [{ use: 'azure:m' }, 'AZURE_OPENAI_API_KEY', ''],
  [{ use: 'azure:m' }, 'AZURE_OPENAI_ENDPOINT', ''],
  [{ use: 'openai:m', 'api-key-env': 'LLM_KEY' }, 'LLM_KEY', ''],
  [{ use: 'ollama:m', headers: { 'x-pass': { env: 'LLM_PASS' } } }, 'LLM_PASS', undefined],
])('%j names %s as the reason that it is unavailable when that is %j', async (spec, name, value) => {
  const { model, requests } = await served(spec, ok('chat'), { [name]: value });
  expect(model.unavailableReason).toContain(name);
  await expect(call(model)).rejects.toMatchObject({ kind: 'access', message: model.unavailableReason });
  expect(requests).toEqual([]);
});

test('a key that was pasted in place of its variable is refused without being shown', async () => {
  const error = await open({ use: 'openai:m', 'api-key-env': 'sk-pasted-0123456789' }).catch(
    (thrown) => thrown,
  );
  expect(error.message).toMatch(/^"api-key-env" does not name an environment variable/);
  expect(error.message).not.toContain('pasted');
});

test('Azure takes an Entra token when there is no key', async () => {
  const variables = { AZURE_OPENAI_API_KEY: '', AZURE_OPENAI_AD_TOKEN: 'dummy-entra-token' };
  const { model, requests } = await served({ use: 'azure:m' }, ok('chat'), variables);
  await call(model);
  expect(requests[0].headers.authorization).toBe('Bearer dummy-entra-token');
  expect(requests[0].headers['api-key']).toBeUndefined();
});

describe('Bedrock', () => {
  const noToken = { AWS_BEARER_TOKEN_BEDROCK: '' };

  test('signs with the AWS credentials, also beside an empty bearer token', async () => {
    const spec = { use: 'bedrock:m', region: 'ap-south-1', headers: { 'x-team': 'a' } };
    const { model, requests } = await served(spec, ok('converse'), { ...noToken, ...SIGNING });
    await call(model);
    expect(requests[0].headers.authorization).toMatch(
      /^AWS4-HMAC-SHA256 Credential=DUMMYACCESSKEY\/\d+\/ap-south-1\/bedrock\/.*x-team/,
    );
  });

  test('trades an OIDC token for credentials, and keeps those secret', async () => {
    const file = join(scratch(), 'token');
    writeFileSync(file, 'dummy-oidc-token');
    const granted = `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>
      <AccessKeyId>GRANTEDACCESSKEY</AccessKeyId><SecretAccessKey>granted-secret</SecretAccessKey>
      <SessionToken>granted-session</SessionToken><Expiration>2099-01-01T00:00:00Z</Expiration>
      </Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`;
    const { model, requests } = await served(
      { use: 'bedrock:m' },
      ({ url }) =>
        url === '/' ? { headers: { 'content-type': 'text/xml' }, body: granted } : ok('converse'),
      { ...noToken, AWS_WEB_IDENTITY_TOKEN_FILE: file, AWS_ROLE_ARN: 'arn:aws:iam::123456789012:role/evals' },
    );
    await call(model);
    expect(requests[0].body).toContain('WebIdentityToken=dummy-oidc-token');
    expect(requests[1].headers.authorization).toContain('GRANTEDACCESSKEY');
    expect(redact('granted-secret granted-session')).toBe('[redacted] [redacted]');
  });

  test.each([
    [noToken, /needs AWS credentials/],
    [{ ...noToken, ...SIGNING, AWS_REGION: undefined }, /AWS_REGION/],
  ])('says what is missing before any call', async (variables, message) => {
    const { model, requests } = await served({ use: 'bedrock:m' }, ok('converse'), variables);
    await expect(model.prepare()).rejects.toMatchObject({
      kind: 'access',
      message: expect.stringMatching(message),
    });
    expect(requests).toEqual([]);
  });
});

test('a proxy carries the calls to other hosts, and not those to this machine', async () => {
  const [proxy, local] = [await serve(() => ok('chat')), await serve(() => ok('chat'))];
  const tunnels = [];
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
  });
  setEnvironment(NOWHERE, {
    HTTP_PROXY: proxy.url,
    HTTPS_PROXY: proxy.url.replace('http://', 'me:proxy-password@'),
  });
  const ask = async (url) => call(await open({ use: 'openai:m', 'base-url': url }));

  expect((await ask('http://llm.invalid/v1')).output).toBe('Hi');
  await ask(local.url);
  await expect(ask('https://llm.invalid/v1')).rejects.toMatchObject({ kind: 'unreachable' });
  expect(redact('proxy-password')).toBe('[redacted]');
  expect(proxy.requests.map(({ url }) => url)).toEqual(['http://llm.invalid/v1/chat/completions']);
  expect(tunnels).toEqual(['llm.invalid:443']);
  expect(local.requests).toHaveLength(1);
});

test("each job in a process hides the proxy's password", async () => {
  const proxy = await serve(() => ok('chat'));
  setEnvironment(NOWHERE, { HTTP_PROXY: proxy.url.replace('//', '//me:shared-password@') });
  const job = async () => {
    await call(await open({ use: 'openai:m', 'base-url': 'http://llm.invalid/v1' }));
    return redact('shared-password');
  };
  expect([await withRunScope(job), await withRunScope(job)]).toEqual(['[redacted]', '[redacted]']);
});

test("a model's definition holds what can change an answer, and nothing else", async () => {
  setEnvironment(NOWHERE, { LLM_KEY: KEY });
  const definition = async (settings) => (await open({ use: 'openai:m', ...settings })).definition;
  const plain = await definition();
  const harmless = {
    price: { input: 1, output: 1 },
    concurrency: 2,
    timeout: '5s',
    'api-key-env': 'LLM_KEY',
  };
  expect(await definition({ ...harmless, headers: { 'x-api-key': { env: 'LLM_KEY' } } })).toEqual(plain);
  for (const change of [
    { use: 'openai:n' },
    { 'base-url': `${NOWHERE}/v2` },
    { 'base-url': `${NOWHERE}/v1?route=b` },
    { headers: { 'x-route': 'b' } },
    { api: 'responses' },
    { temperature: 0 },
    { 'max-tokens': 5 },
    { params: { seed: 1 } },
  ])
    expect(await definition(change)).not.toEqual(plain);
});
