import { findCauses } from '../../src/gate/blame/search.ts';
import { FAULTS, simulateBlame } from '../../testbed/gate/blame.ts';

const again = { base: { passed: 3, asked: 3 }, head: { passed: 0, asked: 3 } };
const broken = (count, more = { again }) =>
  Array.from({ length: count }, () => ({ movement: 'broke', calls: 1, ...more }));

async function search(input, passes) {
  const asked = [];
  const blame = await findCauses({ edits: 6, allowance: 200, canPatch: () => true, ...input }, (probes) => {
    asked.push(...probes);
    return Promise.resolve(probes.map(passes));
  });
  return { ...blame, asked };
}

test.each(Object.keys(FAULTS))('on a steady suite, the cause is found where it is %s', async (fault) => {
  for (let seed = 0; seed < 3; seed++) {
    const { isRight, spent, allowance } = await simulateBlame({ seed, fault, isFlaky: false });
    expect([isRight, spent <= allowance]).toEqual([true, true]);
  }
});

test('one harmful edit among 150 takes few calls', async () => {
  const { causes, asked } = await search({ edits: 150, cases: broken(3) }, ({ reverted }) =>
    reverted.includes(77),
  );
  expect(causes).toEqual([{ edits: [77], isJoint: false, cases: [0, 1, 2] }]);
  expect(asked.length).toBeLessThan(30);
});

test.each([
  ['the cases pass whatever is asked', { cases: broken(3, {}) }, () => true],
  [
    'the allowance ends before the search does',
    { cases: broken(3), allowance: 3 },
    ({ reverted }) => reverted.includes(2),
  ],
  ['no call is answered', { cases: broken(3) }, () => undefined],
  [
    'three edits must all go back',
    { cases: broken(3) },
    ({ reverted }) => [0, 2, 4].every((edit) => reverted.includes(edit)),
  ],
])('nothing is named where %s', async (_, input, passes) => {
  const { causes, asked } = await search(input, passes);
  expect(causes).toEqual([]);
  expect(asked.length).toBeLessThanOrEqual(input.allowance ?? 200);
});

test.each([
  ['only together', (back) => back(1) || back(4), [{ edits: [4], cases: [0, 1, 2, 3] }]],
  [
    'either alone',
    (back) => back(1) && back(4),
    [
      { edits: [4], cases: [1, 2, 3] },
      { edits: [1, 4], cases: [0] },
    ],
  ],
])(
  'a pair that breaks the first case %s is not blamed for what one of them breaks',
  async (_, first, found) => {
    const { causes } = await search({ cases: broken(4) }, ({ case: index, reverted }) => {
      const back = (edit) => reverted.includes(edit);
      return index === 0 ? first(back) : back(4);
    });
    expect(causes).toMatchObject(found);
  },
);

test('a case that the gate did not confirm is not blamed on an edit, and must pass with the revert', async () => {
  const cases = [...broken(1), { movement: 'doubtful', calls: 1 }, { movement: 'doubtful', calls: 1 }];
  const { causes, trial } = await search({ cases }, (probe) => probe.case < 2 && probe.reverted.includes(1));
  expect([causes[0].cases, trial.passed, trial.failed]).toEqual([[0], [0, 1], [2]]);
});

test('a case counts against the revert only if it passes without it', async () => {
  const cases = [...broken(1), { movement: 'fixed', calls: 1 }, { movement: 'kept', calls: 1 }];
  const passes = [(isBack) => isBack, (isBack) => !isBack, () => false];
  const { trial } = await search({ cases }, (probe) => passes[probe.case](probe.reverted.includes(1)));
  expect(trial).toEqual({ reverted: [1], passed: [0], failed: [1], unasked: [] });
});
