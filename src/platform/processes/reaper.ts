// Our end of the process that clears up if we are killed. See child/reaper.ts for the other.
import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { assetPath } from '../assets.ts';
import type { Notice } from './protocol.ts';

/** It waits for the end of our process, so all the runs in that share one. */
let input: Writable | undefined;

export function startReaper(): Writable {
  if (input) return input;
  const child = spawn(process.execPath, [assetPath('reaper.mjs')], {
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  child.on('error', () => undefined).unref();
  return (input = child.stdin.on('error', () => undefined));
}

export function tellReaper(notice: Notice): void {
  startReaper().write(`${JSON.stringify(notice)}\n`);
}
