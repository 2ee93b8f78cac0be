// Looks through one side's files for what decides where its model calls go.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { tryGit } from '../../platform/git/git.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { SEARCHED_WORDS, type FileFindings } from './routes.ts';

const DOT_ENV = /^\.env($|\.)|\.env$/;
const EXAMPLE = /example|sample|template|dist$/;
const NOT_CODE = ['*.md', '*.mdx', '*.rst', '.env*', '.github/**', 'node_modules/**', 'site-packages/**'];

/** `cwd` is the config's folder, in the working tree or in a checkout of the base. */
export function searchFiles(cwd: string, tree: Tree): FileFindings {
  const root = resolve(cwd, tree.fromConfig('.'));
  const upward = ancestors(tree.folder);
  const folders = new Set([...upward, ...[...tree.contents().keys()].map((file) => posix.dirname(file))]);
  // A folder that git ignores, such as `secrets`, may hold one too.
  const inner = upward.flatMap((folder) =>
    namesIn(join(root, folder)).map((name) => posix.join(folder, name)),
  );
  const all = [...new Set([...folders, ...inner])].flatMap((folder) => dotEnvsIn(join(root, folder)));
  const usual = upward.flatMap((folder) => ['.env.local', '.env'].map((name) => join(root, folder, name)));
  const read = (file: string) => parseEnv(readFileSync(file, 'utf8'));
  return {
    mentions: mentionsIn(root),
    dotEnvs: usual.filter((file) => all.includes(file)).map(read),
    otherDotEnvs: all.filter((file) => !usual.includes(file)).map(read),
  };
}

function ancestors(folder: string): string[] {
  const own = posix.normalize(folder);
  return own === '.' ? [own] : [own, ...ancestors(posix.dirname(own))];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // It is a file, or is missing or closed to us.
    return [];
  }
}

function dotEnvsIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => DOT_ENV.test(name) && !EXAMPLE.test(name))
    .map((name) => join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

function mentionsIn(root: string): Set<string> {
  const words = SEARCHED_WORDS.flatMap(spellingsOf).flatMap((spelling) => ['-e', spelling]);
  const skipped = NOT_CODE.map((pattern) => `:(exclude,glob)**/${pattern}`);
  // A checkout of the base has no index.
  const options = [
    '--no-index',
    '--exclude-standard',
    '--no-color',
    '--no-line-number',
    '--no-column',
    '-IFohi',
  ];
  const found = tryGit(['grep', ...options, ...words, '--', '.', ...skipped], { cwd: root, emptyStatus: 1 });
  // Settings classes read `openai_base_url` from the variable too. What cannot be searched may hold any of them.
  const lines = found?.toLowerCase().split('\n');
  const isFound = (spelling: string) => lines?.includes(spelling.toLowerCase()) ?? true;
  return new Set(SEARCHED_WORDS.filter((word) => spellingsOf(word).some(isFound)));
}

/** Code can build a variable's name from its parts, as pydantic does with `env_prefix="OPENAI_"`. */
function spellingsOf(word: string): string[] {
  const [, vendor, setting] = /^(.+)_(BASE_URL|HOST)$/.exec(word) ?? [];
  if (!vendor) return [word];
  const quoted = ['"', "'"].flatMap((quote) => [`${quote}${vendor}_${quote}`, `${quote}_${setting}${quote}`]);
  return [word, ...quoted, `}_${setting}`];
}
