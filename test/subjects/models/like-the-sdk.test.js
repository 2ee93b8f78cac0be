// Calls in OpenAI's two APIs do not go through its SDK, so each is compared with what the SDK sends.
import { AzureOpenAI, OpenAI } from 'openai';
import { WIRES } from '../../support/providers.ts';
import { call, KEY, served } from './setup.js';

const ACCOUNT = {
  OPENAI_ORG_ID: 'dummy-organisation',
  OPENAI_PROJECT_ID: 'dummy-project',
  OPENAI_CUSTOM_HEADERS:
    ' X-Gateway : pass: 1\r\nno header\nOpenAI-Project: another\nContent-Type: text/plain',
};
const DATED = '2024-10-21';

/** Those that name the client, and those that `fetch` adds. */
const INCIDENTAL = /^(x-stainless-|user-agent|accept-|sec-fetch-)/;
const essentials = ({ method, url, headers, body }) => ({
  method,
  url,
  headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !INCIDENTAL.test(name))),
  body,
});

describe.each(['chat', 'responses'])('the %s API', (api) => {
  test.each([
    ['OpenAI', { use: 'openai:m' }, {}, () => new OpenAI()],
    ['OpenAI, with its variables', { use: 'openai:m' }, ACCOUNT, () => new OpenAI()],
    [
      'OpenAI, with headers in the config',
      { use: 'openai:m', headers: { 'X-Gateway': 'own' } },
      ACCOUNT,
      () => new OpenAI({ defaultHeaders: { 'X-Gateway': 'own' } }),
    ],
    [
      'a server with a query',
      (url) => ({ use: 'openai:m', 'base-url': `${url}/v1?team=a%20b%2Bc`, 'api-key-env': 'OPENAI_API_KEY' }),
      {},
      (url) => new OpenAI({ baseURL: `${url}/v1`, defaultQuery: { team: 'a b+c' } }),
    ],
    [
      "Azure's v1",
      { use: 'azure:m' },
      {},
      (url) =>
        new OpenAI({ baseURL: `${url}/openai/v1`, defaultHeaders: { authorization: null, 'api-key': KEY } }),
    ],
    [
      "Azure's dated version",
      { use: 'azure:team/my model', 'api-version': DATED },
      {},
      (url) => new AzureOpenAI({ baseURL: `${url}/openai`, apiVersion: DATED }),
    ],
  ])('%s', async (_, spec, variables, clientAt) => {
    const reply = { body: WIRES[api].reply({ text: 'Hi', stop: 'complete' }) };
    const { model, requests, url } = await served(
      (at) => ({ ...(typeof spec === 'function' ? spec(at) : spec), api }),
      reply,
      variables,
    );
    await call(model);
    const client = clientAt(url);
    await (api === 'chat' ? client.chat.completions : client.responses).create(requests[0].body);
    const [ours, theirs] = requests.map(essentials);
    expect(ours).toEqual(theirs);
  });
});
