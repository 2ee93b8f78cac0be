import { simulateCoverage } from '../../testbed/gate/coverage.ts';
import { seeded } from '../../testbed/gate/world.ts';

test('among flaky cases, the one needed instruction is noticed and the idle ones are not', async () => {
  const random = seeded(7);
  const runs = [];
  while (runs.length < 200)
    runs.push(await simulateCoverage(random, { cases: 20, flaky: 0.5, dependent: [1, 0] }));
  expect(runs.filter(({ idle }) => idle.includes('noticed')).length).toBeLessThanOrEqual(4);
  expect(runs.filter(({ needed }) => needed === 'noticed').length).toBeGreaterThanOrEqual(196);
});
