// A real vision model reads receipts that a script draws. A reworded prompt must pass, and a damaged one must fail.
// usage: node scripts/real-model/vision.js [OUT_FOLDER]
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { scratchProject } from './project.js';
import { drawReceipts, serveVisionModel } from './serve-vision.js';

const RECEIPTS = 8;
const GOOD = 'What is the TOTAL on this receipt? Reply with the number alone.';
const PULL_REQUESTS = [
  ['What is the TOTAL on this receipt? Answer with the number alone.', 'pass'],
  ['What is the price? Reply with the number alone.', 'fail'],
];

const out = resolve(process.argv[2] ?? 'build/real-model/vision');
const server = await serveVisionModel();
const project = scratchProject({});
const cases = drawReceipts(project.cwd, RECEIPTS).map((row) => ({ ...row, expected: row.expected.total }));

const promptFile = (content) => ({ 'prompt.yaml': stringify([{ role: 'user', content }]) });
const model = { ...server.model, 'max-tokens': 10 };
const suite = {
  prompt: 'prompt.yaml',
  model,
  cases,
  checks: ['number'],
};
project.commit({ 'prompt-ratchet.yaml': stringify({ suites: { receipts: suite } }), ...promptFile(GOOD) });
await project.cli(join(out, 'baseline'), 'record');

const percent = (share) => `${Math.round(100 * share)}%`;
console.log('| Prompt | Base | PR | Verdict | Calls |\n| --- | --: | --: | --- | --: |');
for (const [prompt, wanted] of PULL_REQUESTS) {
  const { verdict, suites, spend } = await project.checkPullRequest(join(out, wanted), promptFile(prompt));
  const { base, head } = suites[0].metrics['pass-rate'];
  console.log(`| ${[prompt, percent(base), percent(head), verdict, spend.subject.calls].join(' | ')} |`);
  if (verdict !== wanted) process.exitCode = 1;
}
server.stop();
