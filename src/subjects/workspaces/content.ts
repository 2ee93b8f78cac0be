// Files as JSON holds them, and back.
import { isUtf8 } from 'node:buffer';
import { lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CallError } from '../../core/failure.ts';
import type { FileContent } from '../../core/workspace.ts';

export function contentOf(bytes: Buffer, isExecutable = false): FileContent {
  const isText = isUtf8(bytes) && !bytes.includes(0);
  return {
    ...(isText ? { text: bytes.toString() } : { base64: bytes.toString('base64') }),
    ...(isExecutable && { isExecutable }),
  };
}

export function bytesOf({ text = '', base64 }: FileContent): Buffer {
  return base64 === undefined ? Buffer.from(text) : Buffer.from(base64, 'base64');
}

/** Whether a path names something inside the folder that it is taken from. */
export function isPlainPath(path: string): boolean {
  const parts = path.split(process.platform === 'win32' ? /[/\\:]/ : '/');
  return parts.every((part) => part !== '' && part !== '.' && part !== '..');
}

/** Frees a path for a new file. A file or a link that stands where it needs a folder goes, so no link is followed. */
export function makeRoom(folder: string, path: string): string {
  if (!isPlainPath(path)) throw new CallError('crash', `${path} is outside the workspace.`);
  let place = folder;
  for (const part of path.split('/')) {
    if (lstatSync(place, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(place);
    place = join(place, part);
  }
  rmSync(place, { recursive: true, force: true });
  mkdirSync(dirname(place), { recursive: true });
  return place;
}

export function writeContent(folder: string, path: string, content: FileContent): void {
  const place = makeRoom(folder, path);
  if (content.link !== undefined) symlinkSync(content.link, place);
  else writeFileSync(place, bytesOf(content), { mode: content.isExecutable ? 0o755 : 0o644 });
}
