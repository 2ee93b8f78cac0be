// Measures the checks against reference data, through the CLI. docs/internals/measurements.md holds the figures.
// usage: node scripts/reference/run.js DATA_FOLDER [PART...]
// The parts in python.js need a Python (PYTHON, or python3) with requirements.txt installed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { evouna, judge, nq } from './evouna.js';
import { fmeval } from './fmeval.js';
import { gsm8k } from './gsm8k.js';
import { bertscore, roberta, rouge, toxicity } from './python.js';
import { retrieval } from './retrieval.js';

const PARTS = { fmeval, gsm8k, evouna, nq, rouge, bertscore, roberta, toxicity, judge, retrieval };

const [folder, ...chosen] = process.argv.slice(2);
if (!folder || chosen.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`usage: node scripts/reference/run.js DATA_FOLDER [${Object.keys(PARTS).join('|')}]...`);
  process.exit(2);
}

const read = (name) => readFileSync(join(folder, name), 'utf8');
const lines = (name) =>
  read(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const judged = (name) => JSON.parse(read(name)).filter(({ improper }) => !improper);
const data = {
  fmeval: lines('fmeval-cases.jsonl'),
  gsm8k: lines('gsm8k-solutions.jsonl'),
  evouna: judged('evouna-triviaqa.json'),
  get nq() {
    return judged('evouna-nq.json');
  },
};

for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  const { rows, isMet = true } = await PARTS[name](data);
  console.log(`\n${name}${isMet ? '' : ': DOES NOT MATCH THE REFERENCE'}`);
  console.table(rows);
  if (!isMet) process.exitCode = 1;
}
