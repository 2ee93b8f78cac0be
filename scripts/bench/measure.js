import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startServer } from './server.js';

const LONGEST_RUN_SECONDS = 1200;

/** The tools take turns, since a machine's speed drifts. Every run has a new folder and server. */
export async function measure(tools, row) {
  const runs = tools.map(() => []);
  for (let round = 0; round < row.runs; round++)
    for (const [index, tool] of tools.entries()) runs[index].push(await measureOnce(tool, row));
  return runs.map(summaryOf);
}

/** Each figure's median, and the worst `lost`. */
function summaryOf(runs) {
  const sorted = (name) => runs.map((run) => run[name]).sort((a, b) => a - b);
  const medians = Object.keys(runs[0]).map((name) => [name, sorted(name)[runs.length >> 1]]);
  return { ...Object.fromEntries(medians), lost: sorted('lost').at(-1) };
}

async function measureOnce(tool, row) {
  const folder = mkdtempSync(join(tmpdir(), 'ratchet-bench-'));
  const server = await startServer(row);
  try {
    tool.setUp(folder, row);
    if (row.isStored) await timed(tool, row, folder, server);
    const { output, status, ...figures } = await timed(tool, row, folder, server);
    const { answered, refused } = server.counts;
    const lost = row.cases - tool.passed({ folder, status, output, cases: row.cases });
    // A tool that skipped its work, or did it twice, has not been measured.
    if (Number.isNaN(lost) || (lost === 0 && answered !== row.cases * (row.isCheck ? 2 : 1)))
      throw new Error(`${row.cases} cases took ${answered} calls:\n${output}`);
    return { ...figures, lost, refused: refused / (answered + refused) };
  } finally {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The whole process, from its start to its exit, as GNU time sees it. */
async function timed(tool, row, folder, server) {
  const figures = join(folder, 'time.txt');
  const command = ['timeout', `${LONGEST_RUN_SECONDS}`, process.execPath, ...tool.args(row)];
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    OPENAI_BASE_URL: server.url,
    OPENAI_API_KEY: 'dummy-bench-key',
    AWS_EC2_METADATA_DISABLED: 'true',
    ...tool.env,
  };
  const options = { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] };
  const child = spawn('time', ['--quiet', '-f', '%e %U %S %M', '-o', figures, ...command], options);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const [seconds, user, system, kilobytes] = readFileSync(figures, 'utf8').split(' ').map(Number);
  return {
    output: stdout + stderr,
    status: child.exitCode,
    seconds,
    cpu: user + system,
    megabytes: (kilobytes * 1024) / 1e6,
  };
}
