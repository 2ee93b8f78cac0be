// Tries `init` on public repositories: after a few edits, does the gate fail a planted regression and pass a harmless edit?
// usage: scripts/rig/run.sh scripts/init-trial/run.js FOLDER [NAME...]     (after a bundle into build/dist)
// FOLDER holds a clone of each repository in repositories.js, under its name, with its Node packages installed.
// A Python environment goes in FOLDER/NAME.venv, and package managers in FOLDER/bin. The clones are only read.
// It needs actionlint on PATH.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, globSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { diffLines } from 'diff';
import { markdownTable } from 'markdown-table';
import { parse } from 'yaml';
import { entry, Project, scratch } from '../../testbed/project.ts';
import { tearDown } from '../../testbed/teardown.ts';
import { serveModel } from './model.js';
import { REPOSITORIES } from './repositories.js';

const MAX_LINES = 10;
const [clones, ...names] = process.argv.slice(2).map((each, index) => (index === 0 ? resolve(each) : each));

/** A copy of the clone, as a repository of one commit, with none of this machine's environment. */
function copyOf(name) {
  const dir = scratch();
  const clone = join(clones, name);
  const filter = (from, to) => {
    // Installed packages are never edited, and hard links are far quicker.
    if (basename(from) === 'node_modules') execFileSync('cp', ['-al', from, to]);
    return !['node_modules', '.git'].includes(basename(from));
  };
  cpSync(clone, dir, { recursive: true, verbatimSymlinks: true, filter });
  const venv = join(clones, `${name}.venv`);
  const PATH = [join(venv, 'bin'), join(clones, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'];
  const env = {
    PATH: PATH.join(delimiter),
    DO_NOT_TRACK: '1',
    NO_GCE_CHECK: 'true',
    // In a folder that has moved, pnpm would install again.
    pnpm_config_verify_deps_before_run: 'false',
    ...(existsSync(venv) && { VIRTUAL_ENV: venv }),
  };
  const project = new Project(undefined, { dir, env });
  const commit = project.git('-C', clone, 'rev-parse', '--short=7', 'HEAD');
  project.git('init', '-q', '-b', 'main', '--template=');
  project.commit();
  return { project, commit };
}

/** A line that is changed counts once, as does one that is added or removed. */
function editedLines(before, after) {
  const parts = diffLines(before, after);
  return parts.reduce((sum, { added, removed, count }, index) => {
    const replaced = added && parts[index - 1]?.removed ? parts[index - 1].count : 0;
    return sum + (added || removed ? Math.max(0, count - replaced) : 0);
  }, 0);
}

/** The check gets only the variables that the workflow gives it, and addresses that lead to the stand-in. */
function environmentOf({ env = {} }, model) {
  const secrets = { ...model.env, AZURE_OPENAI_ENDPOINT: model.url };
  const fill = (value) =>
    String(value).replace(/\$\{\{ secrets\.(\w+) \}\}/, (_, name) => secrets[name] ?? 'dummy-key-0000');
  const addresses = Object.entries(model.env).filter(([name]) => !name.endsWith('_KEY'));
  return Object.fromEntries([
    ...addresses,
    ...Object.entries(env).map(([name, value]) => [name, fill(value)]),
  ]);
}

async function tryOn({ repository, folder = '.', prompt, line, answer, edits }) {
  const { project, commit } = copyOf(basename(repository));
  const cli = async (cwd, args, env) => {
    // Each job of a workflow starts with an empty home folder.
    const job = new Project(undefined, { dir: project.path(cwd), env: { ...project.env, HOME: scratch() } });
    const end = await job.start([...entry('cli'), ...args], env).done;
    console.error(`\n--- ${repository}: ${args[0]}, status ${end.status}\n${end.log}`);
    return end;
  };
  const verdictOf = async (...args) => (await cli(...args)).report?.verdict ?? 'error';

  await cli(folder, ['init']);
  const workflow = '.github/workflows/prompt-ratchet.yml';
  execFileSync('actionlint', [workflow], { cwd: project.dir, stdio: ['ignore', 2, 2] });
  const step = () => Object.values(parse(project.read(workflow)).jobs)[0].steps.at(-1);
  const config = step().with?.config ?? 'prompt-ratchet.yaml';
  const home = dirname(config);
  const [cases] = globSync('evals/*.cases.csv', { cwd: project.path(home) });
  const files = { config, workflow, cases: cases && join(home, cases) };

  const original = project.read(prompt).split('\n');
  // The line's sentence, without the indent, the key or the quotes around it.
  const [, start, sentence, end] = /^(\s*(?:content: |'|return f""")?)(.*?)((?:',|""")?\s*)$/.exec(
    original[line - 1],
  );
  const model = await serveModel(sentence, (heard) => answer(heard, project));
  let lines = 0;
  for (const [name, edit] of Object.entries(edits?.(model.url) ?? {})) {
    const file = files[name] ?? name;
    const before = project.read(file);
    lines += editedLines(before, project.write({ [file]: edit(before) }).read(file));
  }
  project.commit();

  const env = environmentOf(step(), model);
  const withLine = (text) => {
    project.write({ [prompt]: original.with(line - 1, start + text + end).join('\n') });
    return verdictOf(home, ['check', '--base', 'HEAD'], env);
  };
  const { status } = await cli(home, ['record'], env);
  const regression = await withLine('Do your best.');
  const calls = model.requests.length;
  const harmless = await withLine(`${sentence} Thank you.`);
  const isAsked = model.requests.length > calls;
  const isGate =
    lines <= MAX_LINES && status === 0 && regression === 'fail' && harmless === 'pass' && isAsked;
  return [
    repository,
    commit,
    String(lines),
    regression,
    isAsked ? harmless : `${harmless}, with no call`,
    isGate ? 'yes' : 'no',
  ];
}

const rows = [];
for (const trial of REPOSITORIES.filter(
  ({ repository }) => names.length === 0 || names.includes(basename(repository)),
)) {
  try {
    rows.push(await tryOn(trial));
  } finally {
    await tearDown();
  }
}
console.log(
  markdownTable([['Repository', 'Commit', 'Edited lines', 'Regression', 'Harmless edit', 'A gate'], ...rows]),
);
