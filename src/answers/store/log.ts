import { appendFileSync, closeSync, existsSync, fstatSync, fsyncSync, openSync } from 'node:fs';
import { inBatches } from '../../platform/files/write-atomically.ts';
import { createFolder, newLogFile } from './folder.ts';
import type { FileRange } from './reader.ts';

/** A file of a store that only this process adds to. It is made when there is first something to write. */
export class Log {
  readonly #store: string;
  /** Of the present file, and of those that another run has pruned away. */
  readonly #descriptors: number[] = [];
  #file: { path: string; descriptor: number; size: number } | undefined;
  #mayBeTorn = false;

  constructor(store: string) {
    this.#store = store;
  }

  /** Adds whole lines. When this returns they outlive the process, however it ends. They can be read until `close`. */
  append(lines: string): FileRange {
    const file = (this.#file ??= this.#open());
    const { path, descriptor } = file;
    if (this.#mayBeTorn) {
      appendFileSync(descriptor, '\n');
      file.size = fstatSync(descriptor).size;
    }
    const bytes = Buffer.from(lines);
    const range = { descriptor, start: file.size, length: bytes.length };
    this.#mayBeTorn = true;
    appendFileSync(descriptor, bytes);
    this.#mayBeTorn = false;
    file.size += bytes.length;
    // A run that prunes renames a file before it reads it. If the name is still here, it will see these lines.
    if (existsSync(path)) return range;
    this.#file = undefined;
    return this.append(lines);
  }

  flush(): void {
    if (this.#file) fsyncSync(this.#file.descriptor);
  }

  close(): void {
    this.#file = undefined;
    for (const descriptor of this.#descriptors.splice(0)) closeSync(descriptor);
  }

  #open(): { path: string; descriptor: number; size: number } {
    createFolder(this.#store);
    const path = newLogFile(this.#store);
    const descriptor = openSync(path, 'ax+');
    this.#descriptors.push(descriptor);
    return { path, descriptor, size: 0 };
  }
}

export function writeLog(store: string, lines: Iterable<string>): void {
  const log = new Log(store);
  try {
    for (const batch of inBatches(lines)) log.append(batch);
    log.flush();
  } finally {
    log.close();
  }
}
