// What `record` keeps of a suite for the ratchet: a note in the store for each commit that changed it. The baseline
// branch holds a copy of the store, so it has these too.
import * as z from 'zod';
import type { Json } from '../../../core/json.ts';
import { git, isShallow, tryGit } from '../../../platform/git/git.ts';
import type { Session } from '../../job/session.ts';

const MAX_ANCESTORS = 1000;

const valuesSchema = z.record(z.string(), z.number());
const markSchema = z.object({
  commit: z.string(),
  level: z.number(),
  weight: z.number(),
  losses: z.array(z.number()),
  settled: z.number(),
  isBreached: z.boolean(),
  noise: z.tuple([z.number(), z.number()]),
  merges: z.array(z.object({ commit: z.string(), title: z.string() })),
});

export type Ledger = z.infer<typeof ledgerSchema>;
const ledgerSchema = z.object({
  /** Digests of what the commit asks, and of how it judges the answers. */
  subject: z.string(),
  tests: z.string(),
  /** Its baseline: by metric, and the same for each of a sample of its cases. */
  values: valuesSchema,
  cases: z.array(z.tuple([z.string(), valuesSchema])),
  marks: z.record(z.string(), markSchema.optional()),
});

/** `at` is the commit's time, in seconds. */
const newestSchema = z.object({ commit: z.string(), at: z.number() });

const namesSchema = z.array(z.string());

export class Ledgers {
  readonly #session: Session;
  readonly #suite: string;

  constructor(session: Session, suite: string) {
    this.#session = session;
    this.#suite = suite;
  }

  /** Of the commit or its nearest recorded ancestor. A shallow clone hides those, so there the newest stands in. */
  before(commit: string): Ledger | undefined {
    const newest = this.#newest();
    if (!newest) return undefined;
    const options = { cwd: this.#session.tree.root };
    const nearest = () => {
      const ancestors = tryGit(['rev-list', '--first-parent', `-${MAX_ANCESTORS}`, commit], options) ?? '';
      for (const ancestor of ancestors.split('\n')) {
        const ledger = this.#at(ancestor);
        if (ledger) return ledger;
      }
      const isEarlier = isShallow(options.cwd)
        ? newest.at <= this.#timeOf(commit)
        : tryGit(['merge-base', '--is-ancestor', newest.commit, commit], options) !== undefined;
      return isEarlier ? this.#at(newest.commit) : undefined;
    };
    return this.#at(commit) ?? nearest();
  }

  /** The ledger of a suite that the config no longer has, if that asked the same or had most of the same cases. */
  beforeRename(commit: string, { subject, cases }: Omit<Ledger, 'marks'>): Ledger | undefined {
    const ids = new Set(cases.map(([id]) => id));
    const isThisSuite = (ledger: Ledger) =>
      ledger.subject === subject ||
      2 * ledger.cases.filter(([id]) => ids.has(id)).length > ledger.cases.length;
    return this.#names()
      .filter((name) => !Object.hasOwn(this.#session.config.spec.suites, name))
      .flatMap((name) => new Ledgers(this.#session, name).before(commit) ?? [])
      .findLast(isThisSuite);
  }

  /** Lists the suite among those that have a ledger, where a later name for it can look. */
  keepName(): void {
    const names = this.#names();
    if (!names.includes(this.#suite))
      this.#session.answers.notes.add(this.#namesTopic(), [...names, this.#suite], { isLasting: true });
  }

  write(commit: string, ledger: Ledger): void {
    const { notes } = this.#session.answers;
    const [newest, at] = [this.#newest(), this.#timeOf(commit)];
    notes.add(this.#topic(commit), ledger as Json, { isLasting: true });
    // Runs can end in any order.
    if (newest?.commit !== commit && at >= (newest?.at ?? 0))
      notes.add(this.#topic('newest'), { commit, at }, { isLasting: true });
  }

  #names(): string[] {
    return namesSchema.safeParse(this.#session.answers.notes.latest(this.#namesTopic())).data ?? [];
  }

  #namesTopic(): Json {
    return ['ratchet', this.#session.result.config];
  }

  #newest(): z.infer<typeof newestSchema> | undefined {
    return newestSchema.safeParse(this.#session.answers.notes.latest(this.#topic('newest'))).data;
  }

  #at(commit: string): Ledger | undefined {
    const note = this.#session.answers.notes.latest(this.#topic(commit));
    return note === undefined ? undefined : ledgerSchema.safeParse(note).data;
  }

  /** A commit dated in the future would stay the newest. */
  #timeOf(commit: string): number {
    const seconds = git(['show', '--no-patch', '--format=%ct', commit], { cwd: this.#session.tree.root });
    return Math.min(Number(seconds), Math.ceil(Date.now() / 1000));
  }

  #topic(commit: string): Json {
    return ['ratchet', this.#session.result.config, this.#suite, commit];
  }
}
