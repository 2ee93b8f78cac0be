// The copies of the attachments that lie beside the report.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COPIES_FOLDER, EXTENSIONS, type MediaType } from '../../core/media-types.ts';

const COPY = new RegExp(`^${COPIES_FOLDER}/[0-9a-f]+\\.(\\w+)$`);

/** Undefined unless the path is that of a copy, so no other file can be fetched, and none as a page. */
export function copyAt(out: string, path: string): [type: MediaType, bytes: Buffer] | undefined {
  const extension = COPY.exec(path)?.[1];
  const [type] = Object.entries(EXTENSIONS).find(([, each]) => each === extension) ?? [];
  const file = join(out, path);
  return type && existsSync(file) ? [type as MediaType, readFileSync(file)] : undefined;
}
