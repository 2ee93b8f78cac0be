// No earlier report passes for this run's.
import { existsSync } from 'node:fs';
import { Project } from '../../testbed/project.ts';

const FILES = {
  'prompt-ratchet.yaml': {
    suites: {
      s: {
        model: 'recorded:answer',
        cases: [{ input: 'q', answer: 'a', expected: 'a' }],
        checks: ['equals'],
      },
    },
  },
};
const USUAL = '.prompt-ratchet/report';

test.each([
  ['check --bsae main', [USUAL]],
  ['coverage --bogus', [USUAL]],
  ['chek', [USUAL]],
  ['--fresh run', [USUAL]],
  ['run --concurrency none', [USUAL]],
  ['check --shard 3/2', [USUAL]],
  ['check --base', [USUAL]],
  ['run --bogus --out other', ['other']],
  ['run --out=other --bogus', ['other']],
  ['run --bogus --dry-run', []],
  ['run --dry-run --suite none', []],
  ['run --bogus --help', []],
  ['review --bogus', []],
  ['help nothing', []],
  ['--version', []],
])('%s removes the report in %j', async (args, removed) => {
  const project = new Project(
    { ...FILES, [`${USUAL}/report.md`]: '✅', 'other/report.md': '✅' },
    { git: false },
  );
  await project.cli(...args.split(' '));
  expect([USUAL, 'other'].filter((folder) => !existsSync(project.path(`${folder}/report.md`)))).toEqual(
    removed,
  );
});

test('a report that cannot be written is a plain message, and the verdict stands', async () => {
  const { status, log } = await new Project({ ...FILES, file: '' }, { git: false }).cli(
    'run',
    '--out',
    'file/report',
  );
  expect(status).toBe(0);
  expect(log).toMatch(/Could not write the report to file\/report \(ENOTDIR.*The verdict above stands/);
  expect(log).not.toMatch(/did not expect|Every case/);
});
