// Finds the edits that broke a PR's cases. One case leads: it is asked the most telling probe until one cause is
// all but certain. The other cases are then asked with that cause taken back, and one that still fails leads next.
import { sum } from '../../core/numbers.ts';
import type { AskProbes, Blame, BlameInput, EditSet, FoundCause, Probe } from './contract.ts';
import { Posterior, suspicionOf } from './posterior.ts';
import { Prober } from './prober.ts';
import { tryRevert } from './trial.ts';

/** How likely a cause must be to be named, for a further case to be counted to it, and for that to need no more probes. */
const SURE = 0.998;
const LIKELY = 0.8;
const SETTLED = 0.95;
const MAX_PROBES_PER_CASE = 40;
/** After this many leading cases with no cause, the PR is taken to have no simple one. */
const MAX_DEAD_ENDS = 3;

interface BrokenCase {
  index: number;
  posterior: Posterior;
  probes: number;
  /** It is asked no more. */
  isClosed: boolean;
}

export async function findCauses(input: BlameInput, ask: AskProbes): Promise<Blame> {
  const prober = new Prober(input, ask);
  const causes = input.edits > 0 ? await new CauseSearch(input, prober).run() : [];
  if (causes.length === 0) return { causes };
  const reverted = [...new Set(causes.flatMap(revertOf))].sort((a, b) => a - b);
  return { causes, trial: await tryRevert(reverted, causes, input, prober) };
}

/** Of two edits that break only together, the later one goes. */
function revertOf({ edits, isJoint }: EditSet): readonly number[] {
  return isJoint ? edits.slice(-1) : edits;
}

/** What a case must do to be counted to a cause. Of a pair, each edit is also taken back alone. */
function signsOf({ edits, isJoint }: EditSet): { reverted: readonly number[]; passes: boolean }[] {
  const alone = edits.length > 1 ? edits.map((edit) => ({ reverted: [edit], passes: isJoint })) : [];
  return isJoint ? alone.reverse() : [{ reverted: edits, passes: true }, ...alone];
}

/** An edit that breaks cases alone also explains those that it breaks together with another, which is then left out. */
function fewest(causes: FoundCause[]): FoundCause[] {
  const singles = causes.filter(({ edits }) => edits.length === 1);
  const standIn = (cause: FoundCause) =>
    (cause.isJoint && singles.find(({ edits }) => cause.edits.includes(edits[0] as number))) || cause;
  const casesOf = (cause: FoundCause) =>
    causes.flatMap((each) => (standIn(each) === cause ? each.cases : []));
  return causes
    .map((cause) => ({ ...cause, cases: casesOf(cause).sort((a, b) => a - b) }))
    .filter(({ cases }) => cases.length > 0)
    .sort((a, b) => b.cases.length - a.cases.length);
}

class CauseSearch {
  readonly #prober: Prober;
  readonly #cases: BrokenCase[];
  readonly #known: EditSet[];
  /** The calls that are kept for trying the revert. */
  readonly #reserve: number;
  #deadEnds = 0;

  constructor({ edits, cases }: BlameInput, prober: Prober) {
    const broken = cases.flatMap((each, index) => (each.movement === 'broke' ? { ...each, index } : []));
    const suspicion = suspicionOf(edits, broken);
    // The case whose sides are most clearly apart tells the most for each call.
    const clarity = ({ again }: (typeof broken)[number]) =>
      again
        ? (again.base.passed + 1) / (again.base.asked + 2) - (again.head.passed + 1) / (again.head.asked + 2)
        : 0;
    this.#prober = prober;
    this.#known = suspicion.known;
    this.#reserve = sum(cases.map(({ calls }) => calls));
    this.#cases = broken
      .sort((a, b) => clarity(b) - clarity(a))
      .map((each) => ({
        index: each.index,
        posterior: new Posterior(suspicion, each),
        probes: 0,
        isClosed: false,
      }));
  }

  async run(): Promise<FoundCause[]> {
    while ((await this.#tryKnownCauses()) || (await this.#followLead()) || (await this.#settleDoubts()));
    const found = this.#known.map((cause) => ({
      ...cause,
      cases: this.#cases.flatMap((each) => (this.#causeOf(each) === cause ? each.index : [])),
    }));
    return fewest(found.filter(({ cases }) => cases.length > 0));
  }

  #tryKnownCauses(): Promise<boolean> {
    return this.#ask(
      this.#unexplained().flatMap((each) => {
        const probes = this.#known.flatMap((cause) => this.#missingSign(each, cause) ?? []);
        return probes.find((probe) => this.#prober.tally(probe).asked === 0) ?? [];
      }),
    );
  }

  async #followLead(): Promise<boolean> {
    const [lead] = this.#unexplained();
    if (!lead || this.#deadEnds >= MAX_DEAD_ENDS) return false;
    const { suspect, probability } = lead.posterior.best();
    const missing = suspect && this.#missingSign(lead, suspect);
    if (suspect && probability >= SURE && !missing) {
      this.#known.push(suspect);
      return true;
    }
    const isHopeless = !suspect && probability >= LIKELY && lead.probes > 2;
    const probe = missing && probability >= LIKELY ? missing : this.#mostTelling(lead);
    if (isHopeless || !(await this.#ask([probe]))) lead.isClosed = true;
    if (lead.isClosed) this.#deadEnds++;
    return true;
  }

  #settleDoubts(): Promise<boolean> {
    const doubtful = this.#cases.filter(
      (each) => !each.isClosed && this.#causeOf(each) && each.posterior.best().probability < SETTLED,
    );
    const spare = Math.max(0, this.#prober.left - this.#reserve);
    return this.#ask(doubtful.slice(0, spare).map((each) => this.#mostTelling(each)));
  }

  /** False if nothing was asked. */
  async #ask(probes: Probe[]): Promise<boolean> {
    const answered = await this.#prober.ask(probes);
    for (const { case: index, reverted, hasPassed } of answered) {
      const each = this.#cases.find((other) => other.index === index) as BrokenCase;
      if (hasPassed !== undefined) each.posterior.observe(reverted, hasPassed);
      each.isClosed = hasPassed === undefined || ++each.probes >= MAX_PROBES_PER_CASE;
    }
    return answered.length > 0;
  }

  #mostTelling({ index, posterior }: BrokenCase): Probe {
    return { case: index, reverted: posterior.mostTelling() };
  }

  #unexplained(): BrokenCase[] {
    return this.#cases.filter((each) => !each.isClosed && !this.#causeOf(each));
  }

  #causeOf(each: BrokenCase): EditSet | undefined {
    const { suspect, probability } = each.posterior.best();
    const isKnown = suspect && this.#known.includes(suspect) && probability >= LIKELY;
    return isKnown && !this.#missingSign(each, suspect) ? suspect : undefined;
  }

  /** The first probe that has not been asked, or has not come out as this cause would have it. */
  #missingSign({ index }: BrokenCase, cause: EditSet): Probe | undefined {
    for (const { reverted, passes } of signsOf(cause)) {
      const probe = { case: index, reverted };
      if (this.#prober.tally(probe).asked === 0 || this.#prober.passes(probe) !== passes) return probe;
    }
    return undefined;
  }
}
