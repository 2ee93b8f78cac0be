// The table on `coverage` in docs/internals/measurements.md.
import { mean } from '../../src/core/numbers.ts';
import { simulateCoverage } from '../../testbed/gate/coverage.ts';
import { seeded } from '../../testbed/gate/world.ts';
import { hold, percent, print } from './targets.js';

const PROMPTS = {
  'Steady, 20 cases': { cases: 20, flaky: 0, dependent: [1, 0] },
  'A fifth flaky, 20 cases': { cases: 20, flaky: 0.2, dependent: [1, 0] },
  'A fifth flaky, 200 cases': { cases: 200, flaky: 0.2, dependent: [1, 0] },
  'All flaky, 50 cases': { cases: 50, flaky: 1, dependent: [0.9, 0.1] },
  'A fifth flaky, 50 cases, weak need': { cases: 50, flaky: 0.2, dependent: [1, 0.5] },
};

export async function coverageTable(trials) {
  const rows = [
    ['Suite', 'Any idle one noticed', 'Idle, not measured', 'Needed, noticed', 'Needed, unnoticed', 'Calls'],
  ];
  for (const [name, prompt] of Object.entries(PROMPTS)) {
    const random = seeded(1);
    const runs = [];
    while (runs.length < trials) runs.push(await simulateCoverage(random, prompt));
    const average = (of) => mean(runs.map((run) => Number(of(run))));
    const shares = [
      average(({ idle }) => idle.includes('noticed')),
      average(({ idle }) => mean(idle.map((outcome) => Number(outcome === 'unclear')))),
      average(({ needed }) => needed === 'noticed'),
      average(({ needed }) => needed === 'unnoticed'),
    ];
    hold(`coverage, ${name}`, shares[0], [0, 0.02]);
    rows.push([name, ...shares.map(percent), average(({ callsPerCase }) => callsPerCase).toFixed(1)]);
  }
  print(rows);
}
