import { Project } from '../../testbed/project.ts';

const own = (input, ...phrases) => ({
  input,
  checks: phrases.map((contains) => ({ contains, metric: 'Facts' })),
});
const CASES = [own('a', 'red', 'blue'), own('b', 'red'), { input: 'c', checks: ['not-refusal'] }];
const config = (cases) => ({
  suites: {
    s: {
      prompt: 'p.md',
      model: 'mock:m.yaml',
      cases,
      gate: { 'pass-rate': 'off', Facts: { 'max-regression': 0 } },
    },
  },
});
const files = {
  'prompt-ratchet.yaml': config(CASES),
  'p.md': 'Answer.',
  'm.yaml': { rules: [{ when: { system: 'worse' }, answer: 'green' }], default: 'red' },
};

test('`metric` is the mean over the cases that have such a check', async () => {
  const { report } = await new Project(files).cli('run');
  expect(report.suites[0].metrics.Facts.head).toBe(0.75);
});

test('a pull request cannot take the case that it breaks out of the metric', async () => {
  const cases = [own('a', 'green'), { input: 'b', checks: [{ contains: 'red' }] }, CASES[2]];
  const project = new Project(files).write({ 'p.md': 'Answer worse.', 'prompt-ratchet.yaml': config(cases) });
  expect((await project.cli('check', '--base', 'HEAD')).report.verdict).toBe('fail');
});
