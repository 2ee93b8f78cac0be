import { renameSync, rmSync, statSync } from 'node:fs';
import { MIB } from '../../core/limits.ts';
import { sum } from '../../core/numbers.ts';
import { logFiles, newLogFile, unlessGone } from './folder.ts';
import { fromLine, identity, type StoredLine } from './line.ts';
import { writeLog } from './log.ts';
import { LogReader, readRange, type FileRange } from './reader.ts';

const MAX_FILES = 32;
/** What is kept beside the answers in use. References have room of their own, so no others push them out. */
const MAX_BYTES = { ordinary: 32 * MIB, reference: 128 * MIB };

type LastUse = Pick<StoredLine, 'used' | 'isReference'> & { range: FileRange };

/** Merges a store's files into one and drops the least recently used answers, once that is worth the time. */
export function prune(store: string, identitiesInUse: Iterable<string>): void {
  const files = logFiles(store);
  if (!isDue(files)) return;
  // The new name tells a run that is still adding to a file to start another. No lock is needed.
  const claimed = files.map((file) => {
    const name = newLogFile(store);
    unlessGone(() => {
      renameSync(file, name);
    });
    return name;
  });
  const reader = new LogReader();
  try {
    writeLog(store, worthKeeping(lastUses(claimed, reader), new Set(identitiesInUse)));
  } finally {
    reader.close();
  }
  for (const file of claimed) rmSync(file, { force: true });
}

/** The largest file is as a rule what the last pruning left, so the rest is what has come since. */
function isDue(files: string[]): boolean {
  if (files.length > MAX_FILES) return true;
  const sizes = files.map((file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  return sum(sizes) - Math.max(0, ...sizes) > MAX_BYTES.ordinary / 2;
}

/** By the answer's identity. */
function lastUses(files: string[], reader: LogReader): Map<string, LastUse> {
  const uses = new Map<string, LastUse>();
  for (const file of files) {
    for (const [, range] of reader.scanFile(file)) {
      const line = fromLine(readRange(range));
      if (!line) continue;
      const { used, isReference } = line;
      const id = identity(line);
      if (used >= (uses.get(id)?.used ?? 0)) uses.set(id, { used, isReference, range });
    }
  }
  return uses;
}

function* worthKeeping(uses: Map<string, LastUse>, inUse: Set<string>): Generator<string> {
  const room = { ...MAX_BYTES };
  for (const [id, { isReference, range }] of [...uses].sort(([, a], [, b]) => b.used - a.used)) {
    if (!inUse.has(id)) {
      const kind = isReference ? 'reference' : 'ordinary';
      room[kind] -= range.length;
      if (room[kind] < 0) continue;
    }
    yield `${readRange(range).trimEnd()}\n`;
  }
}
