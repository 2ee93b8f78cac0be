// Starts llama.cpp's server on loopback with a small open model that reads images. It needs micromamba and Python the first time.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import { CACHE, downloadFiles, freePort } from './serve.js';

const REPOSITORY = 'HuggingFaceTB/SmolVLM-256M-Instruct';
const FILES = ['config.json', 'tokenizer.json', 'chat_template.json', 'model.safetensors'];
const LLAMA_PACKAGE = 'llama.cpp=9222=cpu*';
const PYTHON_PACKAGES = ['gguf==0.19.0', 'ml_dtypes==0.7.0', 'safetensors==0.8.0', 'pillow==13.0.0'];

const SERVER = join(CACHE, 'llama.cpp/bin/llama-server');
const PYTHON = join(CACHE, 'python/bin/python');
const WEIGHTS = join(CACHE, 'weights/smolvlm-256m');

const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'] });

/** Runs one of this folder's Python scripts. */
function python(script, ...args) {
  if (!existsSync(PYTHON)) run('python3', '-m', 'venv', join(CACHE, 'python'));
  run(PYTHON, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...PYTHON_PACKAGES);
  run(PYTHON, join(import.meta.dirname, script), ...args);
}

/** Gives each receipt's `id`, its path as `attachments`, and what it says as `expected`. */
export function drawReceipts(folder, count) {
  python('draw-receipts.py', folder, String(count));
  const { data } = Papa.parse(readFileSync(join(folder, 'evals/receipts.csv'), 'utf8').trim(), {
    header: true,
  });
  return data.map((row) => ({ ...row, expected: JSON.parse(row.expected) }));
}

/** Resolves to `{ model, stop }` when the model can be called. `model` is for a config. The server ends with this process. */
export async function serveVisionModel() {
  if (!existsSync(SERVER))
    run('micromamba', 'create', '-y', '-p', join(CACHE, 'llama.cpp'), '-c', 'conda-forge', LLAMA_PACKAGE);
  const [language, vision] = ['model.gguf', 'vision.gguf'].map((file) => join(WEIGHTS, file));
  if (!existsSync(vision)) {
    await downloadFiles(REPOSITORY, FILES, WEIGHTS);
    python('convert-smolvlm.py', WEIGHTS);
  }

  const port = await freePort();
  const files = ['--model', language, '--mmproj', vision];
  // One thread, since threads that wait for each other crawl on a shared machine.
  const settings = [
    '--threads',
    '1',
    '--parallel',
    '1',
    '--ctx-size',
    '2048',
    '--flash-attn',
    'off',
    '--offline',
  ];
  const env = { HOME: CACHE, OMP_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };
  const args = [...files, ...settings, '--host', '127.0.0.1', '--port', String(port)];
  const server = spawn(SERVER, args, { env, stdio: 'ignore' });
  const stop = () => server.kill();
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  const url = `http://127.0.0.1:${port}/v1`;
  const model = { use: 'openai:smolvlm', 'base-url': url, temperature: 0, concurrency: 1, timeout: '10m' };
  for (let tries = 0; tries < 600 && server.exitCode === null; tries++) {
    if ((await fetch(`${url}/health`).catch(() => undefined))?.ok) return { model, stop };
    await sleep(200);
  }
  throw new Error(`llama.cpp did not start. To see why, run: ${SERVER} ${args.join(' ')}`);
}
