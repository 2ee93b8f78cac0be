import { run } from '../../../src/commands/run/run.ts';
import { mediaIn } from '../../../src/core/content.ts';
import { attachmentBytes } from '../../../src/platform/files/attachments.ts';
import { readRequest } from '../../../src/subjects/apps/code-request.ts';
import { Project } from '../../../testbed/project.ts';
import { serve } from '../../../testbed/server.ts';
import { png } from '../../support/attachments.ts';
import { optionsFor } from '../../support/in-process.ts';
import { load } from '../../support/load.ts';

const BYTES = png('cat');
const data = BYTES.toString('base64');
const url = `data:image/png;base64,${data}`;
const { signal } = new AbortController();

const filesOf = (suite, code = '') => ({
  'pets/a.png': BYTES,
  'code.mjs': code,
  'mock.yaml': { default: 'cat' },
  'prompt-ratchet.yaml': {
    suites: {
      s: { cases: [{ input: 'What?', attachments: 'pets/a.png' }], checks: [{ contains: 'cat' }], ...suite },
    },
  },
});
const runOn = (files) =>
  run({ ...optionsFor(new Project(files, { git: false })), models: [], prompts: [], load: [] });
const CODE_PROMPT = { prompt: { module: 'code.mjs' }, model: 'mock:mock.yaml' };

test.each([
  ['OpenAI Chat', { type: 'image_url', image_url: { url } }],
  ['an OpenAI file', { type: 'file', file: { filename: 'a', file_data: url } }],
  ['OpenAI Responses', { type: 'input_image', image_url: url }],
  ['Anthropic', { type: 'image', source: { type: 'base64', media_type: 'image/png', data } }],
  ['Gemini', { inlineData: { mimeType: 'image/png', data } }],
  ['the AI SDK', { type: 'image', image: data }],
])("a prompt's code may return a part of %s", async (_, part) => {
  const request = await readRequest(
    [{ role: 'user', content: [{ type: 'text', text: 'Look' }, part] }],
    {},
    signal,
  );
  expect(request.messages[0].content.map(({ type }) => type)).toEqual(['text', 'media']);
  expect(mediaIn(request).map(attachmentBytes)).toEqual([BYTES]);
});

test.each([
  [{ type: 'input_audio', input_audio: { data } }, /must be text/],
  [{ type: 'image_url', image_url: { url: 'a.png' } }, /must be text/],
  [{ type: 'image', image: btoa('<svg/>') }, /is no image or PDF/],
])('a part that cannot be sent is a fault of the code, and is not dropped', async (part, message) => {
  await expect(readRequest([{ role: 'user', content: [part] }], {}, signal)).rejects.toThrow(message);
});

test("a prompt's code gets the attachments and may pass them on", async () => {
  const code = `export default ({ input, attachments }) => [{ role: 'user', content: [{ text: input }, ...attachments] }];`;
  const { cases } = await load(filesOf(CODE_PROMPT, code));
  expect(cases[0].head.request.messages[0].content).toMatchObject([{ text: 'What?' }, { name: 'a.png' }]);
});

test("a prompt's code that ignores them is refused", async () => {
  await expect(load(filesOf(CODE_PROMPT, 'export default ({ input }) => input;'))).rejects.toThrow(
    /makes no use/,
  );
});

test('an app gets each as a file and in base64', async () => {
  const code = `import { readFileSync } from 'node:fs';
    export default ({ attachments: [{ name, type, data, path }] }) => [name, type, readFileSync(path, 'base64') === data, atob(data).slice(-3)].join();`;
  const { suites } = await runOn(filesOf({ app: { module: 'code.mjs' } }, code));
  expect(suites[0].cases[0].head.output).toBe('a.png,image/png,true,cat');
});

test("a server's body can name them", async () => {
  const server = await serve(() => ({ body: { output: 'cat' } }));
  await runOn(filesOf({ app: { http: { url: server.url, body: { files: '{{attachments}}' } } } }));
  expect(server.requests[0].body).toEqual({ files: [{ name: 'a.png', type: 'image/png', data }] });
});
