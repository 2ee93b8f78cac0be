// What the working tree has in common with a commit, found without starting git.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { LIMITS } from '../../core/limits.ts';

const SHA1_LENGTH = 40;

/** The bytes of a file on disk, if they are exactly those of the blob with this id. */
export function readIfBlob(file: string, id: string): Buffer | undefined {
  try {
    const status = lstatSync(file);
    if (!status.isFile() || status.size > LIMITS.fileBytes) return undefined;
    const bytes = readFileSync(file);
    const hash = createHash(id.length === SHA1_LENGTH ? 'sha1' : 'sha256');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id ? bytes : undefined;
  } catch {
    // The file is missing or closed to us.
    return undefined;
  }
}

/** Whether each .gitattributes that bears on the file is as in the commit, whose blobs' ids are `contents`. */
export function hasSameAttributes(
  root: string,
  file: string,
  contents: ReadonlyMap<string, string>,
): boolean {
  const folders = file.split('/').map((_, index, parts) => parts.slice(0, index));
  return folders.every((folder) => {
    const attributes = posix.join(...folder, '.gitattributes');
    const [path, id] = [join(root, attributes), contents.get(attributes)];
    return id === undefined ? !existsSync(path) : readIfBlob(path, id) !== undefined;
  });
}
