// The files that a source file may import. These are guesses from its text: one too many costs little, and one too few
// would let a PR weaken a check through a helper.
import { posix } from 'node:path';

const EXTENSIONS = ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'json'];
const RELATIVE_PATH = /(?<=["'`])\.\.?(?:\/[^"'`\n]*)?(?=["'`])/g;
/** As tsconfig.json's `paths` and `baseUrl` are commonly set: `@/lib/x`, `~/lib/x`, `#lib/x` and `lib/x`. */
const ALIASED_PATH = /\b(?:from|import|require)[\s(]*["'](?:[@~]\/|[@#])?(\w[^"'\n]*)["']/g;
const PYTHON_IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^\n;]*)/gm;

/** Paths are relative to the config file, and most of them name no file. */
export function possibleImports(file: string, text: string): string[] {
  return file.endsWith('.py') ? pythonImports(file, text) : scriptImports(file, text);
}

function scriptImports(file: string, text: string): string[] {
  const relative = (text.match(RELATIVE_PATH) ?? []).map((path) => posix.join(posix.dirname(file), path));
  const aliased = [...text.matchAll(ALIASED_PATH)].flatMap(([, path = '']) =>
    searchPath(file).map((folder) => posix.join(folder, path)),
  );
  return [...relative, ...aliased].flatMap((path) => [
    path,
    // TypeScript imports `x.ts` as `x.js`.
    path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'),
    ...EXTENSIONS.flatMap((extension) => [`${path}.${extension}`, posix.join(path, `index.${extension}`)]),
  ]);
}

function pythonImports(file: string, text: string): string[] {
  const code = text.replace(/#.*/g, '').replaceAll('\\\n', ' ');
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, from = '', list = '']) => {
    const [, dots = '', parent = ''] = /^(\.*)(.*)$/.exec(from) ?? [];
    const folders = dots ? [posix.join(file, '../'.repeat(dots.length))] : searchPath(file);
    // What follows `from … import` may be a module too.
    const modules = list.split(',').map((name) => `${parent}.${/[\w.]+/.exec(name)?.[0] ?? ''}`);
    return folders.flatMap((folder) => modules.flatMap((module) => filesOfModule(folder, module)));
  });
}

/** Importing `a.b` also runs the package `a`. */
function filesOfModule(folder: string, module: string): string[] {
  const parts = module.split('.').filter(Boolean);
  return parts
    .map((_, index) => posix.join(folder, ...parts.slice(0, index + 1)))
    .flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
}

/** The file's folder, those above it as far as the config's, and the `src` of each. */
function searchPath(file: string): string[] {
  const parts = posix.dirname(file).split('/');
  const folders = new Set(['.', ...parts.map((_, index) => parts.slice(0, index + 1).join('/'))]);
  return [...folders].flatMap((folder) => [folder, posix.join(folder, 'src')]);
}
