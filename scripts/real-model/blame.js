// Hides one harmful edit among three harmless ones, and sees whether blame names it, with a real model.
// usage: [TEMPERATURE=0.7] node scripts/real-model/blame.js DATA_FOLDER [OUT_FOLDER]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bankingProject, folders, INSTRUCTION, promptFile } from './banking-project.js';

/** An example teaches a label that the cases do not have. */
const HARMFUL = 'closure';
const reworded = (label) =>
  promptFile(`${INSTRUCTION} Use one word.`, [
    ["What is today's exchange rate?", 'exchange'],
    ['I need a new PIN.', 'pin'],
    ['Close my account, please.', label],
    ['My new card has not come yet.', 'card'],
  ]);

const { data, out } = folders('blame');
const temperature = Number(process.env.TEMPERATURE ?? 0);
const project = await bankingProject({ data, casesPerTopic: 6, temperature });
await project.cli(join(out, 'baseline'), 'record');
const { suites } = await project.checkPullRequest(out, reworded(HARMFUL));
const control = await project.checkPullRequest(join(out, 'harmless'), reworded('account'));
project.stop();

console.log(readFileSync(join(out, 'report.md'), 'utf8'));
console.log(`The other three edits alone: ${control.verdict}`);
if (control.verdict !== 'pass') throw new Error('The other edits are not harmless.');
const named = suites[0].causes?.map(({ text }) => text) ?? [];
if (named.length !== 1 || !named[0].includes(HARMFUL))
  throw new Error(`Blame named ${JSON.stringify(named)}.`);
