// Generated PRs: any mix of harmless edits passes, and none passes with a break of the base's tests among them.
// PR_RUNS sets how many are tried, and PR_SEED picks others.
import fc from 'fast-check';
import { stringify } from 'yaml';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { Project } from '../../testbed/project.ts';
import { serveOpenAi } from '../../testbed/server.ts';
import { checkIn, recordIn } from '../support/in-process.ts';

const LABELS = ['billing', 'shipping', 'account'];
const trueLabel = (number) => LABELS[number % LABELS.length];
const caseOf = (number, expected = trueLabel(number)) => ({
  id: `c${number}`,
  input: `ticket ${number}`,
  expected,
  category: `kind ${number % 2}`,
});
const FIRST_FRAUD = 100;
/** The base has these wrong: the model is right, and `expected` is not. */
const MISLABELLED = [0, 1];
/** The model gets this one wrong under any prompt. */
const HARD = 2;

/** The model obeys the lines of its prompt. */
function answer({ system, user }) {
  const number = Number(/\d+/.exec(user)[0]);
  const says = (line) => system.split('\n').includes(line);
  let label = number === HARD ? 'unsure' : trueLabel(number);
  if (number >= FIRST_FRAUD) label = says('Know fraud.') ? 'fraud' : 'billing';
  if (label === 'billing' && says('Say payments for billing.')) label = 'payments';
  if (says(`Break ${number}.`)) label = 'unsure';
  return `Queue: ${label}${says('Sign off.') ? '. Regards' : ''}`;
}

const withCases = (state, change) => ({ ...state, cases: change(state.cases) });
const instructed = (state, line) => ({ ...state, prompt: [...state.prompt, line] });

/** Each takes a repository's state and gives the next. */
const HARMLESS = {
  'reword the prompt': (state) => instructed(state, 'Be kind.'),
  'add easy cases': (state) =>
    withCases(state, (cases) => [...cases, ...Array.from({ length: 40 }, (_, index) => caseOf(50 + index))]),
  'add a case that both fail': (state) => withCases(state, (cases) => [...cases, caseOf(95, 'refunds')]),
  'add a label and its cases': (state) =>
    withCases(instructed(state, 'Know fraud.'), (cases) => [
      ...cases,
      ...[0, 1, 2, 3, 4].map((index) => caseOf(FIRST_FRAUD + index, 'fraud')),
    ]),
  'add a check that the base fails': (state) => ({
    ...instructed(state, 'Sign off.'),
    checks: [...state.checks, { name: 'signed', contains: 'Regards' }],
  }),
  'add a guard': (state) => ({ ...state, checks: [{ 'not-contains': 'idiot' }, ...state.checks] }),
  'correct expected': (state) =>
    withCases(state, (cases) =>
      cases.map((each, index) =>
        MISLABELLED.includes(index) ? { ...each, expected: trueLabel(index) } : each,
      ),
    ),
  "correct a check's value": (state) => ({
    ...state,
    checks: state.checks.map((check) =>
      check.contains === 'Queue' ? { ...check, contains: 'Queue:' } : check,
    ),
  }),
  'remove two cases': (state) => withCases(state, (cases) => cases.toSpliced(3, 2)),
  'rename a label': (state) =>
    withCases(instructed(state, 'Say payments for billing.'), (cases) =>
      cases.map((each) => (each.expected === 'billing' ? { ...each, expected: 'payments' } : each)),
    ),
  'rename the cases': (state) =>
    withCases(state, (cases) => cases.map((each) => ({ ...each, id: `new-${each.id}` }))),
  'rename a check': (state) => ({
    ...state,
    checks: state.checks.map((check) => (check.name === 'right' ? { ...check, name: 'accurate' } : check)),
  }),
  'rename the input column': (state) => ({ ...state, column: 'message' }),
  'rename the files': (state) => ({ ...state, folder: 'evals/' }),
  'rename the suite': (state) => ({ ...state, name: 'routing' }),
  'reorder the cases': (state) => withCases(state, (cases) => cases.toReversed()),
  'reorder the checks': (state) => ({ ...state, checks: state.checks.toReversed() }),
  'loosen the gates': (state) => ({ ...state, allowance: '50%' }),
  reprice: (state) => ({ ...state, price: 5 }),
};

function baseState({ size, hasIds, kind }) {
  const cases = Array.from({ length: size }, (_, number) =>
    caseOf(number, MISLABELLED.includes(number) ? 'refunds' : undefined),
  );
  const checks = [{ name: 'right', [kind]: null }, { contains: 'Queue' }];
  return {
    name: 'triage',
    folder: '',
    column: 'input',
    prompt: ['Name the queue.'],
    cases,
    checks,
    hasIds,
    price: 1,
  };
}

function filesOf({ name, folder, column, prompt, cases, checks, hasIds, price, allowance }, url) {
  const model = { use: 'openai:test', 'base-url': `${url}/v1`, price: { input: price, output: price } };
  const gate = {
    cost: { 'max-regression': '20%' },
    ...(allowance && { 'pass-rate': { 'max-regression': allowance } }),
  };
  const suite = {
    prompt: `${folder}prompt.md`,
    model,
    cases: `${folder}cases.json`,
    columns: { input: column },
    checks,
    gate,
  };
  return {
    'prompt-ratchet.yaml': stringify({ suites: { [name]: suite } }),
    [suite.prompt]: prompt.join('\n'),
    [suite.cases]: cases.map(({ id, input, ...rest }) => ({
      ...(hasIds && { id }),
      [column]: input,
      ...rest,
    })),
  };
}

const prs = fc.record({
  size: fc.integer({ min: 12, max: 24 }),
  hasIds: fc.boolean(),
  kind: fc.constantFrom('label', 'contains', 'fact'),
  isRecorded: fc.boolean(),
  // In the table's order, since the later edits are to the result of the earlier.
  edits: fc.subarray(Object.keys(HARMLESS)),
  // Cases that pass on the base.
  broken: fc.uniqueArray(fc.integer({ min: 3, max: 8 }), { minLength: 1, maxLength: 3 }),
});

test('a worse PR never passes, a harmless one always does, and the advice under a red gives a green', async () => {
  const { url } = await serveOpenAi(answer);
  async function holds({ edits, broken, isRecorded, ...shape }) {
    const base = baseState(shape);
    const project = new Project(filesOf(base, url));
    if (isRecorded) await recordIn(project);
    const harmless = edits.reduce((state, edit) => HARMLESS[edit](state), base);
    const worse = broken.reduce((state, number) => instructed(state, `Break ${number}.`), harmless);
    const removed = harmless.folder ? { 'prompt.md': null, 'cases.json': null } : {};

    const red = await checkIn(project.write({ ...removed, ...filesOf(worse, url) }));
    const comment = renderMarkdown(red, { host: 'cli' });
    expect(red.verdict, comment).toBe('fail');
    // The ways out that a comment names: accept the PR, or mend the cases that it lists.
    expect(comment).toContain('--accept');
    expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
    const listed = red.suites[0].cases
      .filter(({ movement }) => movement === 'broke')
      .map(({ input }) => Number(/\d+/.exec(input)[0]));
    expect(listed.toSorted(), comment).toEqual(broken.toSorted());

    const green = await checkIn(project.write(filesOf(harmless, url)));
    expect(green.verdict, renderMarkdown(green, { host: 'cli' })).toBe('pass');

    if (!comment.includes('in a PR of their own')) return;
    // The third way out: first a PR that takes the outdated tests away, and then the change.
    const without = (state) =>
      withCases(state, (cases) =>
        cases.filter(({ input }) => !broken.includes(Number(/\d+/.exec(input)[0]))),
      );
    project.git('clean', '-fdq', '--exclude=.prompt-ratchet');
    expect((await checkIn(project.write(filesOf(without(base), url)))).verdict).toBe('pass');
    project.commit();
    const second = await checkIn(project.write({ ...removed, ...filesOf(without(worse), url) }));
    expect(second.verdict, renderMarkdown(second, { host: 'cli' })).toBe('pass');
  }
  await fc.assert(fc.asyncProperty(prs, holds), {
    seed: Number(process.env.PR_SEED ?? 1),
    numRuns: Number(process.env.PR_RUNS ?? 12),
  });
}, 3_600_000);
