// Starts a real Ollama server on loopback with small open chat models. It needs micromamba the first time.
// usage: node scripts/real-model/serve.js [MODEL...]    prints OLLAMA_HOST and serves until it is stopped
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** Our name for each model, and its place on Hugging Face. */
export const MODELS = {
  'smollm2-135m': 'HuggingFaceTB/SmolLM2-135M-Instruct',
  'smollm2-360m': 'HuggingFaceTB/SmolLM2-360M-Instruct',
};

const OLLAMA_PACKAGE = 'ollama=0.24.0=cpu*';
const FILES = [
  'config.json',
  'generation_config.json',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'model.safetensors',
];

// One thread, since threads that wait for each other crawl on a shared machine. `num_thread` in `params` changes it.
const MODELFILE = `FROM .
TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_start|>
PARAMETER stop <|im_end|>
PARAMETER num_ctx 2048
PARAMETER num_thread 1
`;

export const CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'prompt-ratchet-real-model',
);
const OLLAMA = join(CACHE, 'ollama/bin/ollama');
const run = promisify(execFile);

/** Resolves to `{ url, env, stop }` when the models can be called. The server ends with this process. */
export async function serveRealModels(names = Object.keys(MODELS)) {
  const unknown = names.find((name) => !Object.hasOwn(MODELS, name));
  if (unknown) throw new Error(`Unknown model ${unknown}. Choose from: ${Object.keys(MODELS).join(', ')}.`);
  if (!existsSync(OLLAMA))
    await run('micromamba', [
      'create',
      '-y',
      '-p',
      join(CACHE, 'ollama'),
      '-c',
      'conda-forge',
      OLLAMA_PACKAGE,
    ]);

  const url = `http://127.0.0.1:${await freePort()}`;
  const env = {
    PATH: process.env.PATH,
    HOME: CACHE,
    OLLAMA_HOST: url,
    OLLAMA_NO_CLOUD: '1',
    // Another server may be importing into the same folder.
    OLLAMA_NOPRUNE: '1',
    // A check asks two prompts in turn. With several slots, neither has to be read again for each case.
    OLLAMA_NUM_PARALLEL: '2',
  };
  const server = spawn(OLLAMA, ['serve'], { env, stdio: 'ignore' });
  const stop = () => server.kill();
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  try {
    const installed = await waitForModels(url, server);
    for (const name of names.filter((name) => !installed.includes(`${name}:latest`))) {
      console.error(`Importing ${MODELS[name]} as ${name}`);
      await run(OLLAMA, ['create', name, '--quantize', 'q8_0'], {
        cwd: await download(name),
        env,
        maxBuffer: Infinity,
      });
    }
  } catch (error) {
    stop();
    throw error;
  }
  return { url, env: { OLLAMA_HOST: url }, stop };
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function waitForModels(url, server) {
  for (let tries = 0; tries < 600 && server.exitCode === null; tries++) {
    const response = await fetch(`${url}/api/tags`).catch(() => undefined);
    if (response?.ok) return (await response.json()).models.map(({ name }) => name);
    await sleep(200);
  }
  throw new Error(`Ollama did not start. To see why, run: ${OLLAMA} serve`);
}

/** Gives the folder that holds the model's files and its Modelfile. */
async function download(name) {
  const folder = join(CACHE, 'weights', name);
  await downloadFiles(MODELS[name], FILES, folder);
  writeFileSync(join(folder, 'Modelfile'), MODELFILE);
  return folder;
}

/** From a repository on Hugging Face, unless the folder has them. */
export async function downloadFiles(repository, files, folder) {
  mkdirSync(folder, { recursive: true });
  for (const file of files.filter((file) => !existsSync(join(folder, file)))) {
    const url = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${repository}/resolve/main/${file}`;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave HTTP ${response.status}.`);
    const partial = join(folder, `${file}.${process.pid}.part`);
    await pipeline(response.body, createWriteStream(partial));
    renameSync(partial, join(folder, file));
  }
}

if (process.argv[1] === import.meta.filename) {
  const names = process.argv.slice(2);
  const { url } = await serveRealModels(names.length > 0 ? names : undefined);
  console.log(`OLLAMA_HOST=${url}`);
}
