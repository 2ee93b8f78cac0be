// Measures Prompt Ratchet beside promptfoo against a loopback server. Exits 1 if a target is missed.
// usage: npm run bench -- [--row NAME]... [--runs N] [--skip-promptfoo | --promptfoo FOLDER] [--bundle FOLDER]
// It needs Linux with git, GNU time, unshare and ip.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { measure } from './measure.js';
import { NONE_LOST, ROWS } from './rows.js';
import { promptfoo, promptRatchet } from './tools.js';

const PROMPTFOO = 'promptfoo@0.126.0';
const root = resolve(import.meta.dirname, '../..');
const { values: flags } = parseArgs({
  options: {
    row: { type: 'string', multiple: true },
    runs: { type: 'string' },
    'skip-promptfoo': { type: 'boolean' },
    promptfoo: { type: 'string', default: join(tmpdir(), 'prompt-ratchet-promptfoo') },
    bundle: { type: 'string' },
    // The script gives itself this flag once it is cut off from the network.
    isolated: { type: 'boolean' },
  },
});
const bundle = resolve(flags.bundle ?? join(root, 'build/dist'));
const installation = resolve(flags.promptfoo);

function chosenRows() {
  const names = ROWS.map(({ name }) => name);
  const unknown = flags.row?.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no row "${unknown}". Choose from: ${names.join(', ')}.`);
  const chosen = ROWS.filter(({ name }) => flags.row?.includes(name) ?? true);
  return chosen.map((row) => ({ ...row, runs: Math.max(1, Number(flags.runs) || (row.runs ?? 1)) }));
}

function prepare() {
  const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 2, 2] });
  if (!flags.bundle) run(process.execPath, join(root, 'scripts/bundle.js'), bundle);
  if (!flags['skip-promptfoo'] && !existsSync(join(installation, 'node_modules/promptfoo')))
    run('npm', 'install', '--prefix', installation, '--ignore-scripts', '--no-audit', '--no-fund', PROMPTFOO);
}

/** Starts this script again in a network namespace that has only loopback. */
function runIsolated() {
  const again = [process.execPath, ...process.argv.slice(1), '--isolated'];
  const args = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...again];
  const { status, error } = spawnSync('unshare', args, { stdio: 'inherit' });
  if (error) throw error;
  return status ?? 1;
}

function describe(figures) {
  if (!figures) return 'not run';
  const { seconds, cpu, megabytes, refused, lost } = figures;
  if (seconds === undefined) return 'timed by the app';
  const parts = [`${seconds.toFixed(2)} s`, `${cpu.toFixed(2)} s CPU`, `${Math.round(megabytes)} MB`];
  if (refused > 0) parts.push(`${(100 * refused).toFixed(1)}% refused`);
  if (lost > 0) parts.push(`${lost} lost`);
  return parts.join(', ');
}

async function bench(rows) {
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
  const results = new Map();
  const table = [['Work', 'promptfoo', 'Prompt Ratchet', 'Target', 'Found', '']];
  for (const row of rows) {
    const peers = flags['skip-promptfoo'] || row.isOursAlone ? [] : [promptfoo(installation)];
    const [ours, theirs] = row.measure
      ? [await row.measure(bundle, row)]
      : await measure([promptRatchet(bundle), ...peers], row);
    const result = { ours, theirs };
    results.set(row.name, result);
    console.error(`${row.work}: ${describe(ours)}; promptfoo: ${describe(theirs)}`);
    const targets = row.limit || ours.lost > 0 ? [...row.targets, NONE_LOST] : row.targets;
    for (const [index, { text, judge }] of targets.entries()) {
      const [found = '', isMet] = judge(result, results) ?? [];
      const measured = index === 0 ? [row.work, describe(theirs), describe(ours)] : ['', '', ''];
      table.push([...measured, text, found, isMet === undefined ? 'not judged' : isMet ? 'met' : 'missed']);
    }
  }
  console.log(`Node ${process.versions.node} on ${machine}\n\n${markdownTable(table)}`);
  return table.some((line) => line.at(-1) === 'missed') ? 1 : 0;
}

const rows = chosenRows();
if (!flags.isolated) prepare();
process.exitCode = flags.isolated ? await bench(rows) : runIsolated();
