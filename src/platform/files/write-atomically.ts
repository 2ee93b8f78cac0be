import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { onCleanUp } from '../run-scope.ts';

const WRITE_SIZE = 1 << 16;

/** Joins small pieces, so that each is not a write of its own. */
export function* inBatches(pieces: Iterable<string>): Generator<string> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < WRITE_SIZE) continue;
    yield batch;
    batch = '';
  }
  if (batch) yield batch;
}

/** The file appears complete or not at all. The text comes in pieces, since it may not fit in one string. */
export function writeAtomically(file: string, pieces: Iterable<string>): void {
  const draft = new DraftFile(file);
  try {
    for (const batch of inBatches(pieces)) draft.write(batch);
    draft.commit();
  } finally {
    draft.discard();
  }
}

/** `writeAtomically` for bytes that arrive over time, such as a download. */
export async function streamAtomically(file: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const draft = new DraftFile(file);
  const withdraw = onCleanUp(draft.discard);
  try {
    for await (const chunk of chunks) draft.write(chunk);
    draft.commit();
  } finally {
    withdraw();
    draft.discard();
  }
}

/** Lies beside its target, because a rename is atomic only within one file system. */
class DraftFile {
  readonly #target: string;
  readonly #path: string;
  #descriptor: number | undefined;

  constructor(target: string) {
    this.#target = target;
    this.#path = `${target}.${randomUUID()}.tmp`;
    this.#descriptor = openSync(this.#path, 'wx');
  }

  write(data: string | Uint8Array): void {
    writeFileSync(this.#open(), data);
  }

  commit(): void {
    fsyncSync(this.#open());
    this.#close();
    renameSync(this.#path, this.#target);
  }

  /** Does nothing after a commit. */
  readonly discard = (): void => {
    this.#close();
    rmSync(this.#path, { force: true });
  };

  #open(): number {
    if (this.#descriptor === undefined) throw new Error(`The run ended before ${this.#target} was written.`);
    return this.#descriptor;
  }

  #close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}
