// The base gets a copy of the PR's node_modules. Through a link, a package that imports one of the repository's
// own would find the PR's, and whatever the base wrote there would change the PR's environment.
import { constants, existsSync, readFileSync, rmSync } from 'node:fs';
import { copyFile, mkdir, readdir, readlink } from 'node:fs/promises';
import { dirname, join, posix, resolve } from 'node:path';
import { objectOr, parseJson } from '../../../core/json.ts';
import { changedManifest, NODE, type PackageContext } from './dependencies.ts';
import { foldersWith, inBase, link, targetOf, type Layout } from './layout.ts';

type CopiedPath = [from: string, to: string];

/** Tools keep compiled copies of the PR's code in these. */
const CACHES = /^\.(cache|vite|tmp)$/;
const LOCKS = ['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock'];

/** Returns the changed file that kept some packages from the base, if any did. */
export async function shareNodeModules(context: PackageContext, layout: Layout): Promise<string | undefined> {
  // A folder with a lock file of its own has packages of its own, and is no concern of those above it.
  const project = (folder: string): string =>
    folder === '.' || LOCKS.some((name) => existsSync(join(layout.head, folder, name)))
      ? folder
      : project(posix.dirname(folder));
  const folders = foldersWith(context.tree, /^package\.json$/);
  const links: CopiedPath[] = [];
  let changed: string | undefined;
  for (const folder of folders) {
    const [from, to] = [join(layout.head, folder, 'node_modules'), join(layout.base, folder, 'node_modules')];
    if (!existsSync(from) || existsSync(to)) continue;
    const manifest = changedManifest(
      NODE,
      { ...context, layout },
      (other) => project(other) === project(folder),
    );
    if (manifest) changed = manifest;
    else await copyFolder(from, to, links);
  }
  for (const pair of links) await copyLink(pair, layout);
  for (const folder of folders) linkLocalPackages(join(layout.base, folder));
  return changed;
}

/** Faster than `fs.cp`, which takes one file at a time. Links are left for later. */
async function copyFolder(from: string, to: string, links: CopiedPath[]): Promise<void> {
  await mkdir(to, { recursive: true });
  const entries = (await readdir(from, { withFileTypes: true })).filter(({ name }) => !CACHES.test(name));
  await Promise.all(
    entries.map(async (entry) => {
      const pair: CopiedPath = [join(from, entry.name), join(to, entry.name)];
      if (entry.isDirectory()) await copyFolder(...pair, links);
      else if (entry.isFile()) await copyFile(...pair, constants.COPYFILE_FICLONE);
      else if (entry.isSymbolicLink()) links.push(pair);
    }),
  );
}

/** A link that ends in the PR's files, however it gets there, now ends in the base's. */
async function copyLink([from, to]: CopiedPath, layout: Layout): Promise<void> {
  const named = resolve(dirname(from), await readlink(from));
  const target = inBase(layout, named) ? named : (targetOf(from) ?? named);
  link(inBase(layout, target) ?? target, to);
}

/** Yarn and pnpm install a `file:` dependency as a copy, which would be a copy of the PR's code. */
function linkLocalPackages(folder: string): void {
  const file = join(folder, 'package.json');
  const manifest = existsSync(file) ? parseJson(readFileSync(file, 'utf8')) : undefined;
  const groups = Object.entries(objectOr(manifest)).filter(([key]) => /dependencies$/i.test(key));
  for (const [name, range] of groups.flatMap(([, group]) => Object.entries(objectOr(group)))) {
    const path = typeof range === 'string' ? /^(?:file:|(?=\.\.?\/))(.+)/.exec(range)?.[1] : undefined;
    if (!path || !/^(@\w[\w.-]*\/)?\w[\w.-]*$/.test(name) || !existsSync(join(folder, path, 'package.json')))
      continue;
    rmSync(join(folder, 'node_modules', name), { recursive: true, force: true });
    link(join(folder, path), join(folder, 'node_modules', name));
  }
}
