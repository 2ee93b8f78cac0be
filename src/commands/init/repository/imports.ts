// Which of the repository's files a Python, JS or TS file imports. Read from the text, so it may miss some.
import { posix } from 'node:path';
import { foldersAbove, isPython, isScript, type Repository } from './repository.ts';

const SCRIPT_IMPORT = /(?<!\bimport type [^;'"]{0,200})\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from\s+(\.*)([\w.]*)\s+import\s+\(?([\w\s,]*?)(?:\)|$)|import\s+([\w.]+))/gm;
const ALIAS = /^[@~#$]\/|^@(?=\w)/;
const moduleOf = (path: string) =>
  path.replace(/\.(py|[cm]?[jt]sx?)$/, '').replace(/\/(index|__init__)$/, '');

export type ImportGraph = Map<string, string[]>;

export function importGraph(repository: Repository): ImportGraph {
  const graph: ImportGraph = new Map();
  for (const [isOfLanguage, candidatesIn] of [
    [isPython, pythonImports],
    [isScript, scriptImports],
  ] as const) {
    const files = repository.code.filter(isOfLanguage);
    const byModule = new Map(files.map((file) => [moduleOf(file), file]));
    for (const file of files) {
      const found = candidatesIn(file, repository.text(file)).flatMap(
        (paths) => paths.flatMap((path) => byModule.get(path) ?? [])[0] ?? [],
      );
      graph.set(file, found);
    }
  }
  return graph;
}

export function reversed(graph: ImportGraph): ImportGraph {
  const importers: ImportGraph = new Map([...graph.keys()].map((file) => [file, []]));
  for (const [file, imported] of graph) for (const each of imported) importers.get(each)?.push(file);
  return importers;
}

/** The files themselves, and those that are at most `steps` away. */
export function reach(graph: ImportGraph, files: Iterable<string>, steps: number): Set<string> {
  const reached = new Set(files);
  for (let step = 0; step < steps; step++)
    for (const file of [...reached]) for (const next of graph.get(file) ?? []) reached.add(next);
  return reached;
}

/** A name that is not relative may start in any folder above the file, or in its `src`. */
function fromAnyRoot(file: string, path: string): string[] {
  return foldersAbove(file).flatMap((root) => [posix.join(root, path), posix.join(root, 'src', path)]);
}

/** For each import, where it may lead. */
function scriptImports(file: string, text: string): string[][] {
  return [...text.matchAll(SCRIPT_IMPORT)].map(([, name = '']) =>
    (name.startsWith('.')
      ? [posix.join(posix.dirname(file), name)]
      : fromAnyRoot(file, name.replace(ALIAS, ''))
    ).map(moduleOf),
  );
}

function pythonImports(file: string, text: string): string[][] {
  return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, dots = '', from, names = '', whole]) => {
    const module = (from ?? whole ?? '').replaceAll('.', '/');
    const paths = [module, ...(names.match(/\w+/g) ?? []).map((name) => posix.join(module, name))];
    return paths.map((path) =>
      dots ? [posix.join(file, '../'.repeat(dots.length), path)] : fromAnyRoot(file, path),
    );
  });
}
