// A user's project in a real git repository, and the product run on it as a process.
import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import type { Result } from '../src/core/result/result.ts';
import { onTearDown } from './teardown.ts';
import { needsOwnProcess, runWarm, type ProcessEnd } from './warm-cli.ts';

export const ROOT = join(import.meta.dirname, '..');

/** An empty folder that is removed after the test file. */
export function scratch(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ratchet-test-')));
  onTearDown(() => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

/** Nothing is inherited but PATH, so that no real key or endpoint can reach a test. */
const ENVIRONMENT = {
  PATH: process.env.PATH,
  // Most of a short run is spent compiling the bundle.
  NODE_COMPILE_CACHE: join(ROOT, 'build/compile-cache'),
  AWS_EC2_METADATA_DISABLED: 'true',
  OPENAI_BASE_URL: 'http://127.0.0.1:1/v1',
  ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
  OLLAMA_HOST: 'http://127.0.0.1:1',
  AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
  HF_ENDPOINT: 'http://127.0.0.1:1',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** With two empty folders, all that `git init -b main` needs to write. That spares a thousand tests a process each. */
const EMPTY_REPOSITORY = {
  '.git/HEAD': 'ref: refs/heads/main\n',
  '.git/config': '[core]\nrepositoryformatversion = 0\nbare = false\n',
};

/** Node's arguments for `cli` or `action`: the bundle that `npm test` builds or, with FROM_SOURCE=1, src. */
export function entry(name: 'cli' | 'action'): string[] {
  if (process.env.UNIT_TESTS) throw new Error(`A test that starts ${name} belongs in a *.e2e.test.js file.`);
  return process.env.FROM_SOURCE
    ? [join(ROOT, 'testbed/from-source.ts'), name]
    : [join(ROOT, `build/dist/${name}.js`)];
}

export type Files = Record<string, string | object | null>;

export interface Finished extends ProcessEnd {
  log: string;
  report: Result | null;
  markdown: string | undefined;
}

export interface Started {
  child: ChildProcessWithoutNullStreams;
  done: Promise<Finished>;
}

interface ProjectOptions {
  git?: boolean;
  env?: NodeJS.ProcessEnv;
  dir?: string;
}

export class Project {
  readonly dir: string;
  readonly env: NodeJS.ProcessEnv;

  /** With files, they become the first commit on main, unless `git` is false. */
  constructor(files?: Files, { git = true, env = {}, dir = scratch() }: ProjectOptions = {}) {
    this.dir = dir;
    this.env = { ...ENVIRONMENT, HOME: scratch(), ...env };
    if (!files) return;
    this.write(files);
    if (!git) return;
    for (const folder of ['objects', 'refs/heads'])
      mkdirSync(this.path(`.git/${folder}`), { recursive: true });
    this.write(EMPTY_REPOSITORY).commit();
  }

  /** Text and bytes are written as they are, null deletes, and other data becomes JSON or YAML by the name. */
  write(files: Files): this {
    for (const [name, content] of Object.entries(files)) {
      const file = this.path(name);
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) rmSync(file);
      else if (typeof content === 'string' || Buffer.isBuffer(content)) writeFileSync(file, content);
      else
        writeFileSync(file, name.endsWith('.json') ? JSON.stringify(content, null, 2) : stringify(content));
    }
    return this;
  }

  path(name: string): string {
    return join(this.dir, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  git(...args: string[]): string {
    if (process.env.UNIT_TESTS)
      throw new Error('A test that makes a repository belongs in a *.git.test.js file.');
    return execFileSync('git', ['-c', 'maintenance.auto=false', ...args], {
      cwd: this.dir,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  /** Returns the commit's id. */
  commit(files: Files = {}): string {
    this.write(files).git('add', '-A');
    const summary = this.git('-c', 'core.abbrev=no', 'commit', '--allow-empty', '-m', 'Change');
    return /(\w+)\] Change$/m.exec(summary)?.[1] as string;
  }

  /** Starts Node in the project. `done` resolves when it has ended. */
  start(args: string[], env: NodeJS.ProcessEnv = {}): Started {
    const child = spawn(process.execPath, args, { cwd: this.dir, env: { ...this.env, ...env } });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => (output[stream] += text));
    }
    const done = new Promise<Finished>((resolve) => {
      child.on('close', (status, signal) => {
        resolve(this.#withReports({ ...output, status, signal }));
      });
    });
    return { child, done };
  }

  /** Runs the CLI to its end. With COLD_CLI=1, as in CI, every run has a process of its own. */
  async cli(...args: string[]): Promise<Finished> {
    const command = entry('cli');
    if (process.env.COLD_CLI || needsOwnProcess(this.env)) {
      const { child, done } = this.start([...command, ...args]);
      child.stdin.end();
      return done;
    }
    const program = join(ROOT, process.env.FROM_SOURCE ? 'src/index.ts' : 'build/dist/index.js');
    return this.#withReports(await runWarm(program, { args, cwd: this.dir, env: this.env }));
  }

  #withReports(end: ProcessEnd): Finished {
    const report = (name: string) => {
      const file = `.prompt-ratchet/report/${name}`;
      return existsSync(this.path(file)) ? this.read(file) : undefined;
    };
    return {
      ...end,
      log: end.stdout + end.stderr,
      report: JSON.parse(report('report.json') ?? 'null') as Result | null,
      markdown: report('report.md'),
    };
  }
}
