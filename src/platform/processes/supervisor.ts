import { spawn, type ChildProcess } from 'node:child_process';
import type { Writable } from 'node:stream';
import { assetPath } from '../assets.ts';
import { onCleanUp, perRun } from '../run-scope.ts';
import type { Notice } from './protocol.ts';
import { Termination } from './termination.ts';

/** Sees to it that no process of a run, nor any that it started, outlives the run. */
class Supervisor {
  readonly #running = new Set<number>();
  readonly #ending = new Set<Termination>();
  /** A process of ours that does the same if we are killed. */
  #reaper: Writable | undefined;

  /** The process must lead a group of its own. */
  start(spawnChild: () => ChildProcess): ChildProcess {
    this.#openReaper();
    const child = spawnChild();
    if (child.pid === undefined) return child;
    this.#running.add(child.pid);
    this.#tell({ started: child.pid });
    const withdraw = onCleanUp(() => {
      this.endAll();
    });
    return child.once('exit', () => {
      void this.#terminate([child.pid as number]).then(withdraw);
    });
  }

  /** Returns at once. The process has two seconds in which to end by itself. */
  end({ pid }: ChildProcess): void {
    if (pid !== undefined) void this.#terminate([pid]);
  }

  /** Returns when all have ended. */
  endAll(): void {
    void this.#terminate([...this.#running]);
    for (const termination of this.#ending) termination.finishSync();
  }

  /** Has a scratch folder removed even if the run is killed. */
  removeIfKilled(folder: string): void {
    this.#openReaper();
    this.#tell({ folder });
  }

  async #terminate(ids: number[]): Promise<void> {
    const leaders = ids.filter((id) => this.#running.delete(id));
    const termination = new Termination(leaders);
    const groups = new Set([...leaders, ...termination.groups]);
    for (const started of termination.groups) this.#tell({ started });
    this.#ending.add(termination);
    await termination.finish();
    this.#ending.delete(termination);
    for (const ended of groups) this.#tell({ ended });
  }

  #tell(notice: Notice): void {
    this.#reaper?.write(`${JSON.stringify(notice)}\n`);
  }

  #openReaper(): void {
    if (this.#reaper) return;
    this.#reaper = startReaper();
    onCleanUp(() => {
      this.#reaper?.end();
      this.#reaper = undefined;
    });
  }
}

export const currentSupervisor = perRun(() => new Supervisor());

function startReaper(): Writable {
  const child = spawn(process.execPath, [assetPath('reaper.mjs')], {
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  child.on('error', () => undefined).unref();
  return child.stdin.on('error', () => undefined);
}
