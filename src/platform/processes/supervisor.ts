import type { ChildProcess } from 'node:child_process';
import { onCleanUp, perRun } from '../run-scope.ts';
import { startReaper, tellReaper } from './reaper.ts';
import { Termination } from './termination.ts';

/** Sees to it that no process of a run, nor any that it started, outlives the run. */
class Supervisor {
  readonly #running = new Set<number>();
  readonly #ending = new Set<Termination>();

  /** The process must lead a group of its own. */
  start(spawnChild: () => ChildProcess): ChildProcess {
    startReaper();
    const child = spawnChild();
    if (child.pid === undefined) return child;
    this.#running.add(child.pid);
    tellReaper({ started: child.pid });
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

  async #terminate(ids: number[]): Promise<void> {
    const leaders = ids.filter((id) => this.#running.delete(id));
    const termination = new Termination(leaders);
    const groups = new Set([...leaders, ...termination.groups]);
    for (const started of termination.groups) tellReaper({ started });
    this.#ending.add(termination);
    await termination.finish();
    this.#ending.delete(termination);
    for (const ended of groups) tellReaper({ ended });
  }
}

export const currentSupervisor = perRun(() => new Supervisor());
