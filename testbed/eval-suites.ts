// One small app with evals of its own, written for each runner. Every test notes that it ran, and so does every start.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Project, scratch, type Files } from './project.ts';

export type EvalRunner = 'pytest' | 'vitest' | 'jest';

/** The app doubles a number. */
export interface AppFaults {
  /** It is always wrong on these. */
  broken?: number[];
  /** It is wrong on these three times in ten, by a seeded sequence. */
  flaky?: number[];
  note?: string;
  /** It has a model do the work. */
  prompt?: string;
}

export interface EvalLanguage {
  appFile: string;
  /** Edits to the runner's config that leave the first file's tests out. */
  looseConfig: Files;
  testFile: (name: string) => string;
  app: (faults: AppFaults) => string;
  /** One test for each number. */
  tests: (numbers: number[], options?: { isSkipped?: boolean }) => string;
}

const PYPROJECT = '[tool.pytest.ini_options]\npythonpath = ["."]\n';

const python: EvalLanguage = {
  appFile: 'app.py',
  looseConfig: {
    'pyproject.toml': `${PYPROJECT}addopts = "--ignore=evals/test_first.py"\n`,
    'conftest.py':
      'def pytest_collection_modifyitems(items):\n    items[:] = [it for it in items if "first" not in it.nodeid]\n',
  },
  testFile: (name) => `evals/test_${name}.py`,
  app: ({ broken = [], flaky = [], note = '', prompt = '' }) => `# ${note}
import hashlib, json, os
from urllib.request import Request, urlopen

URL = os.environ["OPENAI_BASE_URL"]

def ask(n):
    body = json.dumps({"model": "gpt-6-luna", "messages": [{"role": "user", "content": f"${prompt} {n}"}]})
    with urlopen(Request(URL + "/chat/completions", body.encode(), {"content-type": "application/json"})) as response:
        return int(json.load(response)["choices"][0]["message"]["content"])

def double(n):
    with open(os.environ["EVAL_LOG"], "a+") as log:
        log.seek(0)
        turn = log.read().split().count(str(n))
        log.write(f"{n}\\n")
    luck = hashlib.sha256(f"{n} {turn}".encode()).digest()[0] / 256
    return -1 if n in ${JSON.stringify(broken)} or (n in ${JSON.stringify(flaky)} and luck < 0.3) else ${prompt ? 'ask(n)' : '2 * n'}
`,
  tests: (numbers, { isSkipped } = {}) => `import pytest
from app import double

${isSkipped ? '@pytest.mark.skip' : ''}
@pytest.mark.parametrize("n", ${JSON.stringify(numbers)})
def test_doubles(n):
    assert double(n) == 2 * n, f"{n} was not doubled"
`,
};

function javascript(isModule: boolean): EvalLanguage {
  const take = (names: string, from: string) =>
    isModule ? `import { ${names} } from '${from}';` : `const { ${names} } = require('${from}');`;
  return {
    appFile: 'app.js',
    looseConfig: isModule
      ? { 'vitest.config.js': "export default { test: { exclude: ['**/first.*'] } };" }
      : { 'jest.config.js': "module.exports = { testPathIgnorePatterns: ['first'] };" },
    testFile: (name) => `evals/${name}.test.js`,
    app: ({ broken = [], flaky = [], note = '', prompt = '' }) => `// ${note}
${take('createHash', 'node:crypto')}
${take('appendFileSync, readFileSync', 'node:fs')}

const url = process.env.OPENAI_BASE_URL + '/chat/completions';

async function ask(n) {
  const body = JSON.stringify({ model: 'gpt-6-luna', messages: [{ role: 'user', content: '${prompt} ' + n }] });
  const response = await fetch(url, { method: 'POST', body, headers: { 'content-type': 'application/json' } });
  return Number((await response.json()).choices[0].message.content);
}

${isModule ? 'export const double' : 'exports.double'} = (n) => {
  const turn = readFileSync(process.env.EVAL_LOG, 'utf8').split('\\n').filter((line) => line === String(n)).length;
  appendFileSync(process.env.EVAL_LOG, n + '\\n');
  const luck = createHash('sha256').update(n + ' ' + turn).digest()[0] / 256;
  return ${JSON.stringify(broken)}.includes(n) || (${JSON.stringify(flaky)}.includes(n) && luck < 0.3) ? -1 : ${prompt ? 'ask(n)' : '2 * n'};
};
`,
    tests: (numbers, { isSkipped } = {}) => `${isModule ? take('describe, test', 'vitest') : ''}
${take('double', '../app.js')}

describe${isSkipped ? '.skip' : ''}('doubles (all)', () => {
  test${isModule ? '.concurrent' : ''}.each(${JSON.stringify(numbers)})('%i', async (n) => {
    if ((await double(n)) !== 2 * n) throw new Error(n + ' was not doubled');
  });
});
`,
  };
}

export const LANGUAGES: Record<EvalRunner, EvalLanguage> = {
  pytest: python,
  vitest: javascript(true),
  jest: javascript(false),
};

export const FIRST = [1, 2, 3, 4, 5, 6];
export const SECOND = [7, 8, 9, 10, 11, 12];

export interface EvalSetUp {
  runner: EvalRunner;
  command: string;
  /** Packages that the project gets a link to, by name. */
  packages?: Record<string, string>;
  faults?: AppFaults;
  files?: Files;
  env?: NodeJS.ProcessEnv;
}

export class EvalProject extends Project {
  readonly #log: string;
  #read = 0;

  constructor({ runner, command, packages = {}, faults = {}, files = {}, env }: EvalSetUp) {
    const log = join(scratch(), 'log');
    const { appFile, app, testFile, tests } = LANGUAGES[runner];
    const own = {
      '.gitignore': 'node_modules\n.prompt-ratchet\n',
      ...(runner === 'pytest'
        ? { 'pyproject.toml': PYPROJECT }
        : { 'package.json': { type: runner === 'vitest' ? 'module' : 'commonjs' } }),
      'prompt-ratchet.yaml': evalConfig(runner, command, faults.prompt !== undefined),
      [appFile]: app(faults),
      [testFile('first')]: tests(FIRST),
      [testFile('second')]: tests(SECOND),
    };
    super({ ...own, ...files }, { env: { EVAL_LOG: log, ...env } });
    writeFileSync(log, '');
    this.#log = log;
    for (const [name, folder] of Object.entries(packages)) {
      const link = this.path(`node_modules/${name}`);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(folder, link);
    }
  }

  /** How often the runner has started since the last look, and the numbers that the app has been asked. */
  activity(): { starts: number; asked: number[] } {
    const text = readFileSync(this.#log, 'utf8');
    const lines = text.slice(this.#read).split('\n').filter(Boolean);
    this.#read = text.length;
    const asked = lines.filter((line) => line !== 'start').map(Number);
    return { starts: lines.length - asked.length, asked };
  }
}

export function evalConfig(runner: EvalRunner, command: string, capture: boolean): object {
  const tests = {
    runner,
    command: `echo start >> "$EVAL_LOG" && ${command}`,
    'test-files': ['evals'],
    capture,
  };
  return { suites: { evals: { tests } } };
}
