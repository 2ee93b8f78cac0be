import { join } from 'node:path';
import { ROOT } from '../../testbed/project.ts';
import { GOOD, tickets, triage, WORSE } from '../support/triage.ts';

const files = {
  'cases.json': tickets().map((each, n) => ({ ...each, category: n < 15 ? 'early' : 'late' })),
};
const idsIn = ({ report }) => report.suites.flatMap(({ cases }) => cases.map(({ id }) => id));

test('a narrowed run asks only the chosen cases, and says that it is partial', async () => {
  const { project, calls } = await triage({ files });
  const ran = await project.cli('run', '--case', 't3', '--category', 'late', '--limit', '3');
  expect(idsIn(ran)).toEqual(['t3', 't15', 't16']);
  expect(calls()).toBe(3);
  expect(ran).toMatchObject({ status: 0, report: { verdict: 'partial', narrowed: { cases: 3, of: 20 } } });
  expect(ran.stdout).not.toContain('✅');

  const mistyped = await project.cli('run', '--category', 'lat');
  expect(mistyped.status).toBe(2);
  expect(mistyped.log).toContain('There is no category "lat". Did you mean "late"?');
  expect(calls()).toBe(0);
});

test('a narrowed check is never a pass, and leaves the baseline as it was', async () => {
  const answer = ({ user }) => (user === 'ticket 7' ? 'shipping' : 'billing');
  const { project, calls } = await triage({ answer });
  await project.cli('record');
  project.write({ 'prompt.md': WORSE });
  const passing = await project.cli('check', '--base', 'main', '--case', 't5');
  expect(passing).toMatchObject({
    status: 2,
    report: { verdict: 'partial', suites: [{ verdict: 'partial' }] },
  });
  expect(passing.markdown).not.toContain('✅');

  // A whole check in which both sides fail every case would throw their answers away.
  expect((await project.cli('check', '--base', 'main', '--case', 't7')).report.verdict).toBe('partial');
  calls();
  expect((await project.write({ 'prompt.md': GOOD }).cli('run')).status).toBe(0);
  expect(calls()).toBe(0);

  for (const job of [['record'], ['watch'], ['check', '--accept'], ['check', '--shard', '1/2']])
    expect(await project.cli(...job, '--limit', '1')).toMatchObject({ status: 2, report: null });
});

test("show prints each side's request, answer and reasons, with no secret and no control character", async () => {
  const { project } = await triage();
  project.env.SHOP_TOKEN = 'tok-4711-abcdef';
  const code = (text) =>
    `export default () => [{ role: 'system', content: ${text} }, { role: 'user', content: 'ticket 1' }];`;
  project.commit({
    'prompt-ratchet.yaml': {
      suites: {
        s: {
          prompt: { module: 'p.mjs' },
          model: 'openai:test',
          cases: tickets(2).slice(1),
          checks: ['equals'],
        },
      },
    },
    'p.mjs': code("'Name the team.'"),
  });
  project.write({ 'p.mjs': code("'Be chatty.\\u001b[2J Use ' + process.env.SHOP_TOKEN") });
  await project.cli('check', '--base', 'main');
  const { status, stdout } = await project.cli('show', 't1');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Base .*passed[^]*│ Name the team\.[^]*│ billing[^]*^PR .*failed/m);
  expect(stdout).toContain('│ Be chatty.\\u001b[2J Use [redacted]');
  expect(stdout).toContain('✗ equals 0.00: Expected "billing", got "Thanks for writing!".');
  for (const name of ['report.json', 'report.html'])
    expect(project.read(`.prompt-ratchet/report/${name}`)).not.toContain('4711');

  const unknown = await project.cli('show', 't2');
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean "t1"?') });
});

test('after mistyped commands show still has the last results, and no earlier verdict is left', async () => {
  const { project } = await triage();
  await project.cli('run', '--case', 't99');
  expect((await project.cli('show', 't1')).stderr).toContain('It stopped before it had any results.');

  await project.cli('run', '--case', 't1');
  for (const mistake of ['run --case t99', 'run --limit x', 'check --suite none']) {
    expect((await project.cli(...mistake.split(' '))).report?.verdict ?? 'error').toBe('error');
    expect((await project.cli('show', 't1')).stdout).toMatch(/^The latest run has no results[^]*│ billing/);
  }
  await project.cli('run', '--case', 't2');
  expect((await project.cli('show', 't2')).stdout).toMatch(/^Case t2/);
});

test('show opens a report of format 1', async () => {
  const { project } = await triage();
  const out = join(ROOT, 'test/fixtures/format-1');
  const { default: old } = await import(join(out, 'report.json'), { with: { type: 'json' } });
  const [{ id, head }] = old.suites[0].cases;
  const { status, stdout } = await project.cli('show', id, '--out', out);
  expect(status).toBe(0);
  expect(stdout).toContain(`│ ${head.output}`);
  expect(stdout).toContain('an earlier release wrote this report');
});
