import { setTimeout as sleep } from 'node:timers/promises';
import { CallError } from '../../../core/failure.ts';
import type { JsonObject } from '../../../core/json.ts';
import type { Reply } from '../../../core/reply.ts';
import type { Attempt } from '../../../platform/http/transport.ts';
import type { HttpSpec } from '../spec.ts';
import type { Post } from './post.ts';
import { launch, type AppServer, type ServerOptions } from './server.ts';
import { Turns } from './turns.ts';

/** How much later than its connection a server's process may be seen to end. */
const EXIT_MS = 250;

/** One case that hangs a server says nothing of the others. */
const HANGS_TO_GIVE_UP = 2;

/** The server ended or hung. With several cases in flight, it is not yet known which one did that. */
class Down extends CallError {}

/** A server of one side's own. When it goes down it is restarted, and each case in flight is tried again alone. */
export class StartedApp {
  readonly #http: HttpSpec;
  readonly #post: Post;
  readonly #options: ServerOptions;
  readonly #turns = new Turns();
  #server: Promise<AppServer> | undefined;
  /** The cases that hung it on their own. Undefined once it has answered any. */
  #hangs: CallError[] | undefined = [];

  constructor(http: HttpSpec, post: Post, options: ServerOptions) {
    this.#http = http;
    this.#post = post;
    this.#options = options;
  }

  async running(signal: AbortSignal): Promise<AppServer> {
    const known = this.#server;
    const server = known && (await known);
    if (server?.userProcess.isAlive) return server;
    if (this.#server === known) this.#server = launch(this.#http, this.#options, signal);
    return this.#server as Promise<AppServer>;
  }

  async answer(fields: JsonObject, attempt: Attempt): Promise<Reply> {
    const ask = (isAlone: boolean) => () => this.#ask(fields, attempt, isAlone);
    try {
      return await this.#turns.together(ask(false));
    } catch (error) {
      if (error instanceof Down) return this.#turns.alone(ask(true));
      throw error;
    }
  }

  async #ask(fields: JsonObject, attempt: Attempt, isAlone: boolean): Promise<Reply> {
    const hang = this.#hangs?.[HANGS_TO_GIVE_UP - 1];
    if (hang) throw new CallError('crash', `${hang.message} It has not answered once, so it is given up.`);
    const { signal } = attempt;
    const { userProcess, url } = await this.running(signal);
    const start = performance.now();
    const deadline = { name: "The app's server", timeoutMs: this.#options.timeoutMs, signal };
    const [outcome] = await userProcess
      .within(Promise.allSettled([this.#post(url, fields, attempt)]), deadline)
      .catch((error: unknown) => {
        signal.throwIfAborted();
        if (isAlone) this.#hangs?.push(error as CallError);
        throw new Down('crash', (error as CallError).message);
      });
    if (outcome.status === 'fulfilled') {
      this.#hangs = undefined;
      return { latency: performance.now() - start, ...outcome.value };
    }

    const error = outcome.reason as CallError;
    // An exception in a handler. Its trace is in the server's log.
    if (error.message.startsWith('HTTP 500')) throw userProcess.crash(`The app answered ${error.message}`);
    if (error.kind !== 'transient' && error.kind !== 'unreachable') throw error;
    const ending = await Promise.race([userProcess.ended, sleep(EXIT_MS, 'ended')]);
    throw userProcess.isAlive
      ? error
      : new Down('crash', userProcess.crash(`The app's server ${ending}.`).message);
  }
}
