// Drives the product's gate through simulated PRs, prints the tables of docs/internals/measurements.md, and fails on a missed target.
// Usage: npm run bench:gate [-- [DATA_FOLDER] [TRIALS [TABLE...]]]. The folder holds real-noise.jsonl.
import { coverageTable } from './coverage.js';
import { MORE_SCENARIOS } from './more-scenarios.js';
import { preferTables } from './prefer.js';
import { promisesTable, steadyTable } from './promises.js';
import { ratchetTables } from './ratchet.js';
import { realTable } from './real-noise.js';
import { furtherTable, mainTable, SIZES } from './synthetic.js';
import { missed } from './targets.js';
import { WATCH_SCENARIOS } from './watch.js';

const given = process.argv.slice(2);
const folder = given.length > 0 && Number.isNaN(Number(given[0])) ? given.shift() : undefined;
const trials = Number(given.shift() ?? 1000);
if (!Number.isInteger(trials) || trials < 1)
  throw new Error('The number of trials must be a whole number above 0.');

const half = Math.ceil(trials / 2);

const TABLES = new Map([
  ...(folder ? [50, 20] : []).map((size) => [
    `real-${size}`,
    () => realTable(folder, size, size === 50 ? 2 * trials : half),
  ]),
  ...(folder
    ? [['ratchet', async () => missed.push(...(await ratchetTables(folder, Math.ceil(trials / 10))))]]
    : []),
  ['promises', () => promisesTable(half)],
  ['steady', steadyTable],
  ...SIZES.map((size) => [String(size), () => mainTable(size, half)]),
  ['more', () => furtherTable('Blocked (calls for each case)', MORE_SCENARIOS, half)],
  ['prefer', () => preferTables(2 * trials)],
  ['coverage', () => coverageTable(trials)],
  ['watch', () => furtherTable('Failed (calls for each case)', WATCH_SCENARIOS, half)],
]);
const unknown = given.find((name) => !TABLES.has(name));
if (unknown !== undefined)
  throw new Error(`There is no table ${unknown}: try ${[...TABLES.keys()].join(', ')}.`);
for (const name of given.length > 0 ? given : TABLES.keys()) await TABLES.get(name)();

if (!folder)
  console.log('The tables on real noise and the ratchet were left out, as no data folder was given.');
console.log(missed.length === 0 ? 'Every target is met.' : `Missed:\n${missed.join('\n')}`);
process.exitCode = missed.length === 0 ? 0 : 1;
