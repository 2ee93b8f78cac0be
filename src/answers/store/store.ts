import { messageOf, UserError } from '../../core/errors.ts';
import type { Answer } from '../../core/reply.ts';
import { count } from '../../core/text.ts';
import { createFolder, refuseNewerFormat } from './folder.ts';
import { LineIndex, type LineSource } from './line-index.ts';
import { fromLine, identity, toLine, type StoredLine } from './line.ts';
import { Log, writeLog } from './log.ts';
import { prune } from './prune.ts';
import { LogReader, readRange } from './reader.ts';

/** An answer's time of use is brought up to date no more often than this, as that takes a new line. */
const USE_PRECISION_MS = 86_400_000;

export interface Found {
  answer: Answer;
  line: StoredLine;
  source: LineSource;
}

/**
 * The answers in one or more folders. Memory holds only where each one is, since a store can be larger than the
 * rest of a run. Trouble with the disk is a warning: the run goes on from memory.
 */
export class Store {
  readonly #folder: string;
  readonly #log: Log;
  readonly #reader = new LogReader();
  readonly #warn: (warning: string) => void;
  /** What the first folder, and the others, held when the run began. */
  readonly #writable = new LineIndex();
  readonly #readOnly = new LineIndex();
  readonly #inUse = new LineIndex();
  readonly #unsaved: string[] = [];

  /** Only the first folder is written to. */
  constructor([first, ...others]: readonly [string, ...string[]], warn: (warning: string) => void) {
    this.#folder = first;
    this.#log = new Log(first);
    this.#warn = warn;
    try {
      this.#load(first, this.#writable);
      for (const folder of others) this.#load(folder, this.#readOnly);
    } catch (error) {
      this.#reader.close();
      throw error;
    }
  }

  /** Each answer once, with its latest use. Oldest first. */
  find(key: string): Found[] {
    const found: Found[] = [];
    for (const index of [this.#readOnly, this.#writable, this.#inUse]) {
      for (const source of index.get(key)) {
        const line = this.#read(source);
        if (!line) continue;
        // The key that was read is a slice, which would keep the whole line in memory as long as it is in use.
        line.key = key;
        const same = found.find((other) => other.line.json === line.json);
        if (!same) found.push({ answer: JSON.parse(line.json) as Answer, line, source });
        else if (line.used >= same.line.used) Object.assign(same, { line, source });
      }
    }
    return found.sort((a, b) => a.answer.at - b.answer.at || (a.line.json < b.line.json ? -1 : 1));
  }

  /** Puts a found answer in the first folder and out of pruning's reach. */
  use({ line, source }: Found): void {
    if (this.#isInUse(line)) return;
    this.#inUse.add(line.key, source);
    const isInFirstFolder = this.#writable.get(line.key).includes(source);
    if (!isInFirstFolder || Date.now() - line.used > USE_PRECISION_MS)
      this.#save({ ...line, used: Date.now() });
  }

  add(key: string, answer: Answer, isReference: boolean): void {
    const line = { key, used: Date.now(), isReference, json: JSON.stringify(answer) };
    if (!this.#isInUse(line)) this.#inUse.add(key, this.#save(line));
  }

  exportTo(folder: string): void {
    refuseNewerFormat(folder);
    createFolder(folder);
    writeLog(folder, this.#linesInUse(toLine));
  }

  close(): void {
    try {
      // The disk may have room again.
      for (const text of this.#unsaved) this.#log.append(text);
      this.#unsaved.length = 0;
      this.#log.flush();
      // A run that used nothing, such as one that failed early, cannot tell what is in use.
      if (this.#inUse.size > 0) prune(this.#folder, this.#linesInUse(identity));
    } catch (error) {
      const unsaved = this.#unsaved.length;
      const effect = unsaved > 0 ? ` The next run may ask again for ${count(unsaved, 'answer')}.` : '';
      this.#warn(`Could not write to the store ${this.#folder} (${messageOf(error)}).${effect}`);
    } finally {
      for (const index of [this.#readOnly, this.#writable, this.#inUse]) index.clear();
      this.#reader.close();
      this.#log.close();
    }
  }

  #load(folder: string, index: LineIndex): void {
    try {
      refuseNewerFormat(folder);
      for (const [key, range] of this.#reader.scanStore(folder)) index.add(key, range);
    } catch (error) {
      if (error instanceof UserError) throw error;
      this.#warnUnreadable(`the store ${folder}`, error);
    }
  }

  #read(source: LineSource): StoredLine | undefined {
    try {
      return fromLine(typeof source === 'string' ? source : readRange(source));
    } catch (error) {
      this.#warnUnreadable('a stored answer', error);
      return undefined;
    }
  }

  #warnUnreadable(what: string, error: unknown): void {
    this.#warn(`Could not read ${what} (${messageOf(error)}). What is missing is asked again.`);
  }

  #isInUse({ key, json }: StoredLine): boolean {
    return this.#inUse.get(key).some((source) => this.#read(source)?.json === json);
  }

  #save(line: StoredLine): LineSource {
    const text = toLine(line);
    try {
      return this.#log.append(text);
    } catch {
      this.#unsaved.push(text);
      return text;
    }
  }

  /** Read one at a time, and only if they are needed. */
  *#linesInUse(convert: (line: StoredLine) => string): Generator<string> {
    for (const source of this.#inUse) {
      const line = this.#read(source);
      if (line) yield convert(line);
    }
  }
}
