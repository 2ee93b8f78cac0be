// The small file through which a suite reaches a function or a constant of the user's.
import { posix } from 'node:path';
import { programText } from '../../platform/programs.ts';
import { pathFrom } from './draft.ts';
import type { CodeDefinition } from './repository/definitions.ts';
import type { PackageSetup } from './repository/packages.ts';
import { foldersAbove, isPython, type Repository } from './repository/repository.ts';

export interface AdapterDraft {
  /** The keys of `app` or `prompt`. */
  settings: Record<string, string | undefined>;
  files: Record<string, string>;
}

/** `program` names the template, and `code` fills its placeholders beside the import. */
export function draftAdapter(
  { file }: Pick<CodeDefinition, 'file'>,
  { program, code }: { program: string; code: Record<string, string> },
  setup: PackageSetup,
  repository: Repository,
): AdapterDraft {
  const name = `${program}.${isPython(file) ? 'py' : 'mjs'}`;
  const path = `evals/${name}`;
  const from = (target: string) => JSON.stringify(pathFrom(posix.join(setup.folder, 'evals'), target));
  const root = importRoot(file, setup.folder, repository);
  const module = pathFrom(root, file)
    .replace(/(\/__init__)?\.py$/, '')
    .replaceAll('/', '.');
  const imports: Record<string, string> = isPython(file)
    ? { '"__ROOT__"': from(root), '"__MODULE__"': JSON.stringify(module) }
    : { "'__MODULE__'": from(file).replace(/^"(?!\.)/, '"./') };
  const start = isPython(file) ? { command: setup.exec(`python3 ${path}`) } : { module: path };
  return {
    settings: { ...start, harness: path, setup: setup.install },
    files: { [path]: programText(name, { ...imports, ...code }) },
  };
}

/** The folder from which Python imports a file: the one above its outermost package. */
function importRoot(file: string, packageFolder: string, repository: Repository): string {
  const folders = foldersAbove(file);
  const outermost = folders.findLast(
    (folder) => /^\w+$/.test(posix.basename(folder)) && repository.tree.has(`${folder}/__init__.py`),
  );
  if (outermost !== undefined) return posix.dirname(outermost);
  const isScriptFolder = !/^from \./m.test(repository.text(file));
  return isScriptFolder
    ? posix.dirname(file)
    : (folders.find((folder) => posix.basename(folder) === 'src') ?? packageFolder);
}
