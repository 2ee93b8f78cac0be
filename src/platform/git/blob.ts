import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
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
