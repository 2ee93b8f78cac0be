// Answers the ratchet's questions about one suite, and keeps what the report must say of them.
import type { Gate } from '../../../core/metric.ts';
import type { Merge, SuiteResult } from '../../../core/result/result.ts';
import { shortCommit } from '../../../core/text.ts';
import type { RatchetHost } from '../../../gate/ratchet.ts';
import type { Plan } from '../../../pipeline/plan/plan.ts';
import type { RecordOptions } from '../../job/options.ts';
import type { Session } from '../../job/session.ts';
import { compareWithMark, findingOn } from './against-mark.ts';
import { wasAccepted } from './allowance.ts';

const WAY_OUT =
  'Mend that and run the job again. To make this commit the new mark instead, run record --accept, ' +
  'or in the Action label its merged PR accept-regression.';

export class MarkHost implements RatchetHost {
  readonly compared: { commit: string; result: SuiteResult }[] = [];
  readonly warnings: string[] = [];
  /** Why a loss since the mark could not be looked into. */
  error: string | undefined;
  readonly #plan: Plan;
  readonly #recorded: string;
  readonly #session: Session;
  readonly #options: RecordOptions;

  constructor(plan: Plan, recorded: string, session: Session, options: RecordOptions) {
    this.#plan = plan;
    this.#recorded = recorded;
    this.#session = session;
    this.#options = options;
  }

  async isAccepted(merges: Pick<Merge, 'commit'>[]): Promise<boolean> {
    if (wasAccepted(this.#plan, this.#session)) return true;
    return (await this.#options.isAccepted?.(merges.map(({ commit }) => commit))) ?? false;
  }

  async compare(commit: string, gates: Gate[], confirm: boolean): ReturnType<RatchetHost['compare']> {
    const question = { suite: this.#plan.own.head.name, commit, gates, confirm };
    const outcome = await compareWithMark(question, this.#session, this.#options);
    if ('result' in outcome) {
      if (confirm) this.compared.push({ commit, result: outcome.result });
      return gates.map((gate) => findingOn(gate, outcome.result));
    }
    const mark = `The mark's commit ${shortCommit(commit)}`;
    if ('gone' in outcome) {
      this.warnings.push(
        `${mark} can no longer be compared with, so this commit is the new mark. ${outcome.gone}`,
      );
      return gates.map(() => 'gone');
    }
    if (await this.isAccepted([{ commit: this.#recorded }])) return gates.map(() => 'gone');
    if (gates.every(({ rule }) => rule === 'min-improvement'))
      this.warnings.push(`${mark} could not be asked, so a possible gain has not raised the mark.`);
    else
      this.error = `${mark} could not be compared with. ${outcome.fault.trim().replace(/\.$/, '')}. ${WAY_OUT}`;
    return gates.map(() => undefined);
  }
}
