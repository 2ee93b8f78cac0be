// A real vision model extracts fields from documents in getomni-ai/benchmark's format: a URL, a schema and the true JSON.
// usage: node scripts/real-model/documents.js [OUT_FOLDER]
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { scratchProject } from './project.js';
import { drawReceipts, serveVisionModel } from './serve-vision.js';

const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });
const [TEXT, NUMBER] = [{ type: 'string' }, { type: 'number' }];

/** Each document asks for other fields. */
const EXTRACTIONS = [
  ({ shop, total }) => [object({ shop: TEXT, total: NUMBER }), { shop, total }],
  ({ date }) => [object({ date: TEXT }), { date }],
  ({ shop, total }) => [
    object({ merchant: object({ name: TEXT }), totals: object({ total: NUMBER }) }),
    { merchant: { name: shop }, totals: { total } },
  ],
];

const server = await serveVisionModel();
const project = scratchProject({});
const receipts = drawReceipts(project.cwd, EXTRACTIONS.length);

const pictures = new Map(
  receipts.map(({ id, attachments }) => [`/${id}.png`, join(project.cwd, attachments)]),
);
const host = createServer(({ url }, response) =>
  response.end(pictures.has(url) ? readFileSync(pictures.get(url)) : ''),
);
await once(host.listen(0, '127.0.0.1'), 'listening');

const documents = receipts.map(({ id, expected }, index) => {
  const [jsonSchema, trueJsonOutput] = EXTRACTIONS[index](expected);
  const document = {
    imageUrl: `http://127.0.0.1:${host.address().port}/${id}.png`,
    metadata: { orientation: 0, resolution: [512, 512], language: 'EN' },
    jsonSchema,
    trueJsonOutput,
    trueMarkdownOutput: `# ${expected.shop}\n\n${expected.date}\n\nTOTAL ${expected.total}`,
  };
  return [`data/${id}.json`, JSON.stringify(document, null, 2)];
});
const suite = {
  prompt: 'prompt.md',
  model: { ...server.model, 'max-tokens': 80 },
  cases: 'data/*.json',
  columns: { attachments: 'imageUrl', expected: 'trueJsonOutput' },
  'output-schema': '{{jsonSchema}}',
  checks: ['fields', { 'json-schema': '{{jsonSchema}}' }],
};
project.commit({
  'prompt-ratchet.yaml': stringify({ suites: { documents: suite } }),
  'prompt.md': 'Extract the data of this receipt as JSON.',
  ...Object.fromEntries(documents),
});

const { suites } = await project.cli(resolve(process.argv[2] ?? 'build/real-model/documents'), 'run');
for (const { expected, head } of suites[0].cases)
  console.log(
    `${head.pass ? 'pass' : 'fail'}: ${head.output.replace(/\s+/g, ' ')}, for ${JSON.stringify(expected)}`,
  );
host.close();
server.stop();
