// Runs actionlint on every workflow in the docs, and on those that `init` writes. It needs build/dist.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { examples } from '../../testbed/doc-examples.ts';

const cli = join(import.meta.dirname, '../../build/dist/cli.js');

const PYTHON_APP = 'client = boto3.client("bedrock-runtime")\ndef answer(text):\n    return text\n';
const NODE_APP = 'const client = new AzureOpenAI();\nexport function answer(text) {}\n';

function writtenByInit(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'prompt-ratchet-init-'));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    execFileSync(process.execPath, [cli, 'init'], { cwd, env: { PATH: process.env.PATH } });
    return { page: 'init', text: readFileSync(join(cwd, '.github/workflows/prompt-ratchet.yml'), 'utf8') };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const workflows = [
  ...examples().filter(({ path }) => path?.startsWith('.github/workflows/')),
  writtenByInit({}),
  ...['requirements.txt', 'uv.lock', 'poetry.lock', 'Pipfile'].map((file) =>
    writtenByInit({ 'bot.py': PYTHON_APP, 'pyproject.toml': '', [file]: '' }),
  ),
  ...['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'].map((file) =>
    writtenByInit({ 'bot.js': NODE_APP, 'package.json': '{}', [file]: '' }),
  ),
];
for (const { page, text } of workflows) {
  execFileSync('actionlint', ['-stdin-filename', page, '-'], {
    input: text,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
}
console.log(`actionlint passed ${workflows.length} workflows.`);
