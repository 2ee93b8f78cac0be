// Sequences of merged PRs on real noise, through the product's gate and ratchet. Prints the tables of docs/internals/measurements.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baselineVariance, withChanges } from '../../src/gate/baseline-noise.ts';
import { decide } from '../../src/gate/decide.ts';
import { clamp, mean } from '../../src/core/numbers.ts';
import { advanceMarks, usedAllowance } from '../../src/gate/ratchet.ts';
import { PASS_RATE, regression, seeded } from '../../testbed/gate/world.ts';
import { percent, print } from './targets.js';

const CASES = 50;
const MERGES = 20;
const LOSS_PER_MERGE = 0.01;
const MAX_HISTORY = 20;
const GATE = regression(PASS_RATE, 0.02);
const PROFILES = ['CRUXEval', 'Terminal-Bench', 'tau-bench'];
const TARGETS = { falseAlarms: 0.02, medianLoss: 0.09 };

const passOf = (answer) => answer[PASS_RATE.name];

/** One version of the subject, with the answers that a store has of it. */
function version(chances, random) {
  const ask = (index) => ({ [PASS_RATE.name]: random.chance(chances[index]) });
  return { chances, ask, baseline: chances.map((_, index) => ask(index)), history: chances.map(() => []) };
}

/** A default branch and its store. With `isShared`, as on one machine, the store also keeps what PRs asked. */
class Repository {
  calls = { check: 0, record: 0 };
  #marks = {};
  #versions = [];
  #steadiness = new Map();

  constructor(isShared) {
    this.isShared = isShared;
  }

  get tip() {
    return this.#versions.at(-1);
  }

  /** Whether the PR passes. */
  async check(head) {
    this.calls.check += CASES;
    const used = usedAllowance(GATE, this.#marks[PASS_RATE.name]);
    const { gates } = await this.#decide('check', [{ ...GATE, used }], this.tip, head, this.isShared);
    return gates[0].status !== 'fail';
  }

  /** Whether it raises an alarm. */
  async record(merged) {
    const [before, commit] = [this.tip, String(this.#versions.push(merged) - 1)];
    if (before && !this.isShared) this.calls.record += CASES;
    const valueOf = ({ baseline }) => mean(baseline.map(passOf));
    const changes = new Map(
      before?.baseline.map((old, index) => [String(index), passOf(merged.baseline[index]) - passOf(old)]),
    );
    this.#steadiness = withChanges(this.#steadiness, PASS_RATE.name, changes);
    const compare = async (at, gates) => {
      const decision = await this.#decide('record', gates, this.#versions[at], merged, true);
      const found = { base: valueOf(this.#versions[at]), head: valueOf(merged), baseline: valueOf(merged) };
      return decision.gates.map(({ status, evidence }) => ({ ...found, ...evidence, status }));
    };
    const step = { gate: GATE, value: valueOf(merged), variance: baselineVariance(changes, CASES) };
    this.#marks = await advanceMarks(
      { marks: this.#marks, values: {} },
      { commit, title: '', change: 'subject', steps: [step] },
      { isAccepted: async () => false, compare },
    );
    return this.#marks[PASS_RATE.name].isBreached;
  }

  async #decide(job, gates, base, head, isKept) {
    const cases = base.baseline.map((first, index) => ({
      id: String(index),
      base: [first],
      head: [head.baseline[index]],
      history: base.history[index].slice(-MAX_HISTORY),
      steadiness: this.#steadiness.get(String(index)),
      baseIsOld: true,
      critical: false,
      isShared: false,
      isAdded: false,
    }));
    const answer = (subject, index) => {
      const readings = subject.ask(index);
      this.calls[job]++;
      if (isKept) subject.history[index].push(readings);
      return readings;
    };
    const [decision] = await decide(
      [{ gates, cases, confirm: true, canAskAgain: { base: true, head: true } }],
      async (draws) =>
        draws.map((draw) =>
          Object.fromEntries(draw.sides.map((side) => [side, answer({ base, head }[side], draw.case)])),
        ),
    );
    if (isKept) for (const [id, steadiness] of decision.steadiness) this.#steadiness.set(id, steadiness);
    return decision;
  }
}

/** Each case keeps the same share of its chance, so that no case stands out. */
function worseBy(loss, chances) {
  return chances.map((chance) => chance * clamp(1 - loss / mean(chances), 0, 1));
}

/** Ends at the first alarm of `record`. A PR that is blocked is not merged, and another is tried. */
async function sequence(chances, loss, isShared, random) {
  const repository = new Repository(isShared);
  await repository.record(version(chances, random));
  const calls = [];
  let blocked = 0;
  while (calls.length < MERGES) {
    repository.calls = { check: 0, record: 0 };
    let head = version(worseBy(loss, repository.tip.chances), random);
    for (; !(await repository.check(head)); blocked++) head = version(head.chances, random);
    const isAlarm = await repository.record(isShared ? head : version(head.chances, random));
    calls.push(repository.calls);
    if (isAlarm) return { calls, blocked, lost: mean(chances) - mean(head.chances) };
  }
  return { calls, blocked };
}

async function sequences(suites, count, loss, isShared) {
  const random = seeded(MERGES);
  const all = [];
  for (let index = 0; index < count; index++)
    all.push(await sequence(suites[index % suites.length], loss, isShared, random));
  return all;
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function callsAt(runs, from, to, jobs = ['check', 'record']) {
  const merges = runs.flatMap(({ calls }) => calls.slice(from - 1, to));
  return (mean(merges.map((calls) => jobs.reduce((all, job) => all + calls[job], 0))) / CASES).toFixed(1);
}

/** Prints the tables, and returns the targets that were missed. */
export async function ratchetTables(dataFolder, count = 100) {
  const lines = readFileSync(join(dataFolder, 'real-noise.jsonl'), 'utf8').trim().split('\n');
  const scenarios = lines.map((line) => JSON.parse(line));
  const spans = [
    [1, 1],
    [2, 2],
    [3, 5],
    [6, 10],
    [11, 20],
  ];
  const alarms = [
    [
      'Noise',
      'Store',
      'Harmless: alarms, %',
      'PRs blocked, %',
      'Losing: alarms, %',
      'Median loss at the alarm',
    ],
  ];
  const curve = [
    [
      'Noise',
      'Store',
      ...spans.map(([from, to]) => (from < to ? `PRs ${from} to ${to}` : `PR ${from}`)),
      'Of which `record`',
    ],
  ];
  const [harmlessRuns, missed] = [[], []];
  for (const profile of PROFILES) {
    const suites = scenarios
      .filter(
        ({ scenario, base }) =>
          /^same /.test(scenario) && scenario.endsWith(profile) && base.length === CASES,
      )
      .map(({ base }) => base);
    for (const [store, isShared] of [
      ['Action', false],
      ['shared', true],
    ]) {
      const harmless = await sequences(suites, count, 0, isShared);
      const losing = await sequences(suites, count, LOSS_PER_MERGE, isShared);
      const shareAlarmed = (runs) => runs.filter(({ lost }) => lost !== undefined).length / runs.length;
      // A sequence with no alarm counts with all that it lost.
      const loss = median(losing.map(({ lost = MERGES * LOSS_PER_MERGE }) => lost));
      const blocked = mean(harmless.map((run) => run.blocked / (run.blocked + run.calls.length)));
      alarms.push([
        profile,
        store,
        ...[shareAlarmed(harmless), blocked, shareAlarmed(losing), loss].map(percent),
      ]);
      curve.push([
        profile,
        store,
        ...spans.map((span) => callsAt(harmless, ...span)),
        callsAt(harmless, 1, MERGES, ['record']),
      ]);
      harmlessRuns.push(...harmless);
      if (loss > TARGETS.medianLoss + 1e-9)
        missed.push(`ratchet, ${profile}, ${store}: the median loss at an alarm is ${percent(loss)} points`);
      if (Number(callsAt(harmless, 11, MERGES)) >= Number(callsAt(harmless, 1, 1)))
        missed.push(`ratchet, ${profile}, ${store}: the calls do not fall as history builds`);
    }
  }
  // One row has too few sequences to tell 1% from 3%.
  const falseAlarms = harmlessRuns.filter(({ lost }) => lost !== undefined).length / harmlessRuns.length;
  if (falseAlarms > TARGETS.falseAlarms)
    missed.push(`ratchet: ${percent(falseAlarms)}% of harmless sequences raise an alarm`);
  print(alarms);
  print(curve);
  return missed;
}
