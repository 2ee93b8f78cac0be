import { renderMarkdown } from '../../../src/report/markdown.ts';
import { Project } from '../../../testbed/project.ts';
import { breachesOf, checkIn } from '../../support/in-process.ts';

const [met, unmet] = [9, 3].map((score) => ({ reason: `Rated ${score}.`, score }));

/** The answer is the prompt's words, and "Says X" is met if the answer has X. */
function projectWith(check, cases) {
  const words = ['alpha', 'beta', 'gamma'];
  return new Project({
    '.gitignore': '.prompt-ratchet\n',
    'prompt.md': 'both',
    'model.yaml': { rules: [{ when: { system: 'both' }, answer: 'alpha beta' }], default: 'alpha' },
    'judge.yaml': {
      rules: words.map((word) => ({ when: { system: `says ${word}`, user: word }, answer: met })),
      default: unmet,
    },
    ...cases,
    'prompt-ratchet.yaml': {
      judge: 'mock:judge.yaml',
      suites: {
        s: {
          prompt: 'prompt.md',
          model: 'mock:model.yaml',
          cases: Object.keys(cases)[0],
          checks: [check],
          confirm: 'off',
        },
      },
    },
  });
}

const ALL = ['Says gamma', 'Says alpha', 'Says beta'];
const listed = (criterion) => ({ 'cases.json': [{ id: 'a', input: 'Speak', criterion }] });

test.each([
  ['a list', { 'judge-each': ALL }, listed('unused')],
  ["the case's criterion", 'judge-each', listed(ALL)],
  [
    'a field with JSON',
    { 'judge-each': '{{ musts }}' },
    { 'cases.csv': `input,musts\nSpeak,"${JSON.stringify(ALL).replaceAll('"', '""')}"` },
  ],
  [
    'a field with lines',
    { 'judge-each': 'musts' },
    { 'cases.csv': `input,musts\nSpeak,"- ${ALL.join('\n\n- ')}"` },
  ],
])('%s gives a verdict for each, and the comment names the one that fell', async (_, check, cases) => {
  const result = await checkIn(projectWith(check, cases).write({ 'prompt.md': 'one' }));
  const [{ base, head }] = result.suites[0].cases;
  expect([base.scores['judge-each'], head.scores['judge-each']]).toEqual([2 / 3, 1 / 3]);
  expect(head.criteria['judge-each']).toEqual([
    { criterion: 'Says gamma', pass: false, reason: '3/10: Rated 3.' },
    { criterion: 'Says alpha', pass: true, reason: '9/10: Rated 9.' },
    { criterion: 'Says beta', pass: false, reason: '3/10: Rated 3.' },
  ]);
  expect(breachesOf(result)).toEqual(['judge-each max-regression']);
  expect(renderMarkdown(result, {})).toMatch(/No longer met: .{0,3}Says beta/);
});

test('a PR that drops the criterion that it breaks is held to it, and one that rewords it is not', async () => {
  const project = projectWith('judge-each', listed(['Says alpha', 'Says beta']));
  const dropped = await checkIn(project.write({ 'prompt.md': 'one', ...listed(['Says alpha']) }));
  expect(breachesOf(dropped)).toContain('base-tests pass-rate max-regression');
  expect(dropped.suites[0].changes.held).toEqual(['check judge-each as the base wrote it']);
  const reworded = await checkIn(project.write(listed(['Says alpha', 'Says alpha, briefly'])));
  expect([reworded.verdict, reworded.suites[0].changes.edits.length]).toEqual(['pass', 1]);
});

test('a case with no criteria is refused before any call', async () => {
  const { error, spend } = await checkIn(projectWith('judge-each', listed([])));
  expect([error.message, spend.subject.calls]).toEqual([expect.stringContaining('There are no criteria'), 0]);
});
