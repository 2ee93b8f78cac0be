import { breachesOf, checkIn } from '../support/in-process.ts';
import { messages, numberIn, shop } from '../support/shop.ts';

const REWORDED = 'reworded pass-rate max-regression';
const casesWith = (fields) => messages(10, 'billing').map((each, index) => ({ ...each, ...fields(index) }));

describe.each([
  ['breaks half of the cases', true],
  ['breaks nothing', false],
])('a PR that %s', (_, isBroken) => {
  const isWrong = (user) => isBroken && numberIn(user) >= 5;
  const inExpected = (answerOf) => ({ cases: casesWith((index) => ({ expected: answerOf(index) })) });
  const inColumn = (answerOf) => ({
    cases: casesWith((index) => ({ queue: answerOf(index) })),
    checks: [{ equals: '{{queue}}' }],
  });
  const inCheck = (answerOf) => ({ cases: casesWith(() => ({})), checks: [{ contains: answerOf(0) }] });
  const billing = () => 'billing';

  test.each([
    ['splits a label', inExpected, billing, (index) => (index % 2 ? 'refund' : 'invoice')],
    ['renames a label in all cases but one', inExpected, billing, (index) => (index ? 'pay' : 'billing')],
    ['renames a key', inExpected, (index) => `{"n":${index}}`, (index) => `{"number":${index}}`],
    ['renames a label in a column', inColumn, billing, () => 'pay'],
    ['renames a label in a check', inCheck, billing, () => 'pay'],
  ])('and %s, beside a new check that nobody passes', async (_, testsOf, was, is) => {
    const { cases, checks = ['equals'] } = testsOf(was);
    const { project, config } = await shop({
      answer: ({ system, user }) =>
        system === 'Old.' ? was(numberIn(user)) : isWrong(user) ? 'wrong' : is(numberIn(user)),
      suite: { checks },
      files: { 'cases.json': cases },
    });
    const now = { checks, ...testsOf(is) };
    project.write({
      ...config({ checks: [...now.checks, { 'starts-with': 'Dear' }] }),
      'prompt.md': 'New.',
      'cases.json': now.cases,
    });
    const result = await checkIn(project);
    expect(breachesOf(result)).toEqual(isBroken ? [REWORDED] : []);
    expect(result.verdict).toBe(isBroken ? 'fail' : 'pass');
  });

  test.each([
    ['softens the check', { checks: [{ length: 'words', max: 9 }] }, 10],
    ['removes those cases', {}, 5],
  ])('by rewording a column of instructions, and %s', async (_, suite, kept) => {
    const { project, config } = await shop({
      answer: ({ user }) => (user.includes('chatty') && isWrong(user) ? 'wrong' : 'billing'),
      files: { 'prompt.md': '{{style}} {{input}}', 'cases.json': casesWith(() => ({ style: 'Be brief' })) },
    });
    project.write({
      ...config(suite),
      'cases.json': casesWith(() => ({ style: 'Be chatty' })).slice(0, kept),
    });
    const result = await checkIn(project);
    expect(breachesOf(result)).toEqual(isBroken ? [REWORDED] : []);
    expect(result.verdict).toBe(isBroken ? 'fail' : 'pass');
  });

  test('and renames its suite, below a new suite with the same cases', async () => {
    const { project, config } = await shop({
      answer: ({ system, user }) =>
        (system === 'New.' ? isWrong(user) : system === 'Other.' && !isBroken) ? 'wrong' : 'billing',
    });
    const { suites, ...top } = config()['prompt-ratchet.yaml'];
    project.write({
      'prompt-ratchet.yaml': {
        ...top,
        suites: { other: { ...suites.shop, prompt: 'other.md' }, store: suites.shop },
      },
      'other.md': 'Other.',
      'prompt.md': 'New.',
    });
    expect((await checkIn(project)).verdict).toBe(isBroken ? 'fail' : 'pass');
  });
});

test('cases that move to a label that is in use are corrected, and may fail in another way', async () => {
  const labelled = (first) => casesWith((index) => ({ expected: index < first ? 'billing' : 'shipping' }));
  const { project } = await shop({
    answer({ system, user }) {
      const number = numberIn(user);
      return number >= 5 ? 'shipping' : system === 'New.' && number >= 2 ? 'other' : 'billing';
    },
    files: { 'cases.json': labelled(5) },
  });
  project.write({ 'prompt.md': 'New.', 'cases.json': labelled(2) });
  expect((await checkIn(project)).verdict).toBe('pass');
});

test('mislabelled cases that are corrected to a renamed label pay for no break', async () => {
  const { project } = await shop({
    answer: ({ system, user }) => (system === 'Old.' ? 'billing' : numberIn(user) === 9 ? 'wrong' : 'pay'),
    files: { 'cases.json': casesWith((index) => ({ expected: index < 2 ? 'refunds' : 'billing' })) },
  });
  project.write({ 'prompt.md': 'New.', 'cases.json': messages(10, 'pay') });
  expect(breachesOf(await checkIn(project))).toEqual([REWORDED]);
});
