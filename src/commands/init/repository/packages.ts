// How the package that holds a file is installed and run.
import { posix } from 'node:path';
import { foldersAbove, isPython, type Repository } from './repository.ts';

export type WorkflowStep = Record<string, string | Record<string, string | number>>;

export interface PackageSetup {
  /** The package's folder, if it is below the current one. The config goes there, since code runs in its folder. */
  folder: string;
  /** Steps of the workflow that bring the language and the package manager. */
  tools: WorkflowStep[];
  /** Run in `folder`. Undefined if there is no manifest. */
  install?: string;
  /** The command that starts one of the package's programs. */
  exec: (program: string) => string;
  /** The same for a script of package.json, before its arguments. */
  script?: (name: string) => string;
  manifest: string;
}

/** A file in the package's folder or above it, up to the top of the repository. */
type Lookup = (...names: string[]) => PackageFile | undefined;

interface PackageFile {
  fromRoot: string;
  fromPackage: string;
  text: string;
  beside: (name: string) => PackageFile | undefined;
}

const PYTHON_MANIFESTS = ['pyproject.toml', 'requirements.txt', 'Pipfile', 'setup.py'];

export function packageOf(file: string, repository: Repository, needsPytest = false): PackageSetup {
  const { tree } = repository;
  const manifests = isPython(file) ? PYTHON_MANIFESTS : ['package.json'];
  const has = (folder: string, name: string) => tree.has(posix.join(folder, name));
  const folder = foldersAbove(file).find((each) => manifests.some((name) => has(each, name))) ?? '.';
  const upward = foldersAbove(tree.locate(posix.join(folder, 'file'))).map((each) => tree.fromConfig(each));
  const open = (where: string, name: string): PackageFile | undefined => {
    if (!has(where, name)) return undefined;
    const fromRoot = tree.locate(posix.join(where, name));
    return {
      fromRoot,
      fromPackage: posix.relative(`/${tree.locate(folder)}`, `/${fromRoot}`),
      text: repository.text(posix.join(where, name)),
      beside: (other) => open(where, other),
    };
  };
  const lookUp: Lookup = (...names) =>
    upward.flatMap((each) => names.flatMap((name) => open(each, name) ?? []))[0];
  const manifest = lookUp(...manifests)?.text ?? '';
  return { folder, manifest, ...(isPython(file) ? pythonSetup(lookUp, needsPytest) : nodeSetup(lookUp)) };
}

/** A word of a shell command. */
export const shellWord = (word: string): string =>
  /^[\w./@=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

type Tooling = Omit<PackageSetup, 'folder' | 'manifest'>;

function nodeSetup(lookUp: Lookup): Tooling {
  const lock = lookUp('pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb', 'package-lock.json');
  const top = lock?.beside('package.json') ?? lookUp('package.json');
  const [, pinned, major] = /"packageManager":\s*"(\w+)@(\d+)/.exec(top?.text ?? '') ?? [];
  const manager = pinned ?? /(pnpm|yarn|bun)[^/]*$/.exec(lock?.fromRoot ?? '')?.[1];
  const version = lookUp('.nvmrc', '.node-version');
  const node: WorkflowStep = {
    uses: 'actions/setup-node@v6',
    with: version ? { 'node-version-file': version.fromRoot } : { 'node-version': 24 },
  };
  const through = (name: string, tools: WorkflowStep[], frozen: string, exec: string): Tooling => ({
    tools: [node, ...tools],
    install: `${name} install${lock ? ` ${frozen}` : ''}`,
    exec: (program) => `${exec} ${program}`,
    script: (script) => `${name} run ${script}`,
  });
  switch (manager) {
    case 'pnpm': {
      const byLock = { version: /^lockfileVersion: '?6/.test(lock?.text ?? '') ? 8 : 10 };
      const settings = pinned && top ? { package_json_file: top.fromRoot } : byLock;
      return through(
        'pnpm',
        [{ uses: 'pnpm/action-setup@v4', with: settings }],
        '--frozen-lockfile',
        'pnpm exec',
      );
    }
    case 'yarn': {
      const isModern = Number(major) > 1 || lock?.text.includes('__metadata:') === true;
      // With no pinned version, Corepack would bring Yarn 1.
      const enable = `corepack enable${isModern && !pinned ? ' && corepack install --global yarn@stable' : ''}`;
      return through('yarn', [{ run: enable }], isModern ? '--immutable' : '--frozen-lockfile', 'yarn');
    }
    case 'bun':
      return through('bun', [{ uses: 'oven-sh/setup-bun@v2' }], '--frozen-lockfile', 'bunx');
    default:
      return {
        tools: top ? [node] : [],
        install: top && (lock ? 'npm ci' : 'npm install'),
        exec: (program) => `npx ${program}`,
        script: (script) => `npm run ${script} --`,
      };
  }
}

function pythonSetup(lookUp: Lookup, needsPytest: boolean): Tooling {
  const manifest = lookUp(...PYTHON_MANIFESTS);
  const beside = (name: string) => manifest?.beside(name);
  const project = beside('pyproject.toml');
  const version =
    lookUp('.python-version') ?? (/^(requires-)?python *=/m.test(project?.text ?? '') ? project : undefined);
  const python: WorkflowStep = {
    uses: 'actions/setup-python@v6',
    with: version ? { 'python-version-file': version.fromRoot } : { 'python-version': '3.x' },
  };
  const through = (name: string, tools: WorkflowStep[], install: string): Tooling => ({
    tools,
    install,
    exec: (program) => `${name} run ${program.replace(/^python3/, 'python')}`,
  });
  if (project && lookUp('uv.lock'))
    return through('uv', [{ uses: 'astral-sh/setup-uv@v7' }], 'uv sync --frozen');
  if (beside('poetry.lock') ?? project?.text.includes('[tool.poetry'))
    return through('poetry', [python, { run: 'pipx install poetry' }], 'poetry install');
  if (beside('Pipfile'))
    return through('pipenv', [python, { run: 'pipx install pipenv' }], 'pipenv install --dev');

  const lists = ['requirements.txt', ...(needsPytest ? ['requirements-dev.txt'] : [])].flatMap(
    (name) => beside(name) ?? [],
  );
  const own = lists.length > 0 || !manifest ? [] : ['-e', posix.dirname(manifest.fromPackage)];
  const words = [
    ...lists.flatMap(({ fromPackage }) => ['-r', fromPackage]),
    ...own,
    ...(needsPytest ? ['pytest'] : []),
  ];
  const install = words.length > 0 ? `pip install ${words.map(shellWord).join(' ')}` : undefined;
  return { tools: install ? [python] : [], install, exec: (program) => program };
}
