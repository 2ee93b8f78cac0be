// Outlives the run by a moment. Its input ends however the run does, SIGKILL included; it then clears what is left.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Notice } from '../protocol.ts';
import { Termination } from '../termination.ts';

const running = new Set<number>();
const folders: string[] = [];
for await (const line of createInterface({ input: process.stdin })) {
  const notice = JSON.parse(line) as Notice;
  if ('started' in notice) running.add(notice.started);
  else if ('ended' in notice) running.delete(notice.ended);
  else folders.push(notice.folder);
}
new Termination([...running]).finishSync();
for (const folder of folders) rmSync(folder, { recursive: true, force: true });
