import { Project } from '../../testbed/project.ts';
import { checkIn } from '../support/in-process.ts';

test('a stored answer and a fresh one are both scored without their reasoning, which the report keeps', async () => {
  const project = new Project({
    'prompt-ratchet.yaml': {
      suites: {
        s: {
          prompt: 'p.md',
          model: 'mock:m.yaml',
          cases: [{ input: 'Charged twice', expected: 'billing' }],
          checks: ['exact'],
        },
      },
    },
    'p.md': 'Sort the ticket.',
    'm.yaml': { default: '<think>Money.</think>\nbilling' },
  });
  project.write({ 'p.md': 'Sort this ticket.' });
  const side = { output: 'billing', reasoning: 'Money.', pass: true };
  const [fresh, stored] = [await checkIn(project), await checkIn(project)];
  expect(stored.spend.subject.calls).toBe(0);
  for (const { suites } of [fresh, stored])
    expect(suites[0].cases[0]).toMatchObject({ base: side, head: side });
});
