import { readConfig } from '../../../src/pipeline/config/config.ts';
import { loadSuite } from '../../../src/pipeline/config/suite.ts';
import { CommitTree } from '../../../src/platform/git/commit-tree.ts';
import { WorkingTree } from '../../../src/platform/git/working-tree.ts';
import { checkIn } from '../../support/in-process.ts';
import { load } from '../../support/load.ts';
import { messages, shop } from '../../support/shop.ts';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'7'.repeat(64)}\nsize 9120\n`;

describe.each([
  ['a prompt', 'p.md', { prompt: 'p.md' }],
  ["a variable's file", 'v.txt', { vars: { v: { file: 'v.txt' } } }],
  ["a case's file", 'v.txt', { cases: [{ input: { file: 'v.txt' } }] }],
  ['cases', 'a.csv', { cases: 'a.csv' }],
])('as %s', (_, name, suite) => {
  const read = (content) =>
    load({
      'prompt-ratchet.yaml': {
        suites: { s: { model: 'openai:x', cases: [{ input: 'a' }], checks: ['json'], ...suite } },
      },
      [name]: content,
    });

  test.each([
    ['an LFS pointer', POINTER, 'This is a Git LFS pointer'],
    ['an image', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'This is a binary file'],
    ['a PDF', '%PDF-1.4\n1 0 obj\n', 'This is a binary file'],
  ])('%s is refused', async (_, content, cause) => {
    await expect(read(content)).rejects.toThrow(new RegExp(`${name}[:\\d]+ ${cause}`));
  });

  test('text that quotes a pointer is text', async () => {
    expect((await read(`input\n${POINTER}`)).cases.length).toBeGreaterThan(0);
  });
});

test.each(['prompt.md', 'cases.json'])(
  'a base that has only the pointer of %s is a fault of the checkout',
  async (name) => {
    const { project } = await shop({ answer: () => 'billing', files: { [name]: POINTER } });
    project.write({ 'prompt.md': 'New.', 'cases.json': messages(10, 'billing') });
    const result = await checkIn(project);
    expect(result.verdict).toBe('error');
    expect(JSON.stringify(result)).toMatch(/Git LFS/);
  },
);

test.each([
  ['nothing', {}, {}, true],
  ['the cases', { 'cases.json': [{ input: 'b', expected: 'x' }] }, {}, false],
  ['a file that a case reads', { 'a.txt': 'b' }, {}, false],
  ['the columns', {}, { columns: { category: 'note' } }, false],
])('whether the sides share their cases when a PR changes %s', async (_, files, changes, isShared) => {
  const cases = [{ input: { file: 'a.txt' }, note: 'n', expected: 'x' }];
  const { project, config } = await shop({ answer: () => '', files: { 'a.txt': 'a', 'cases.json': cases } });
  project.write({ ...files, ...config(changes) });
  const head = new WorkingTree(project.path('prompt-ratchet.yaml'));
  const casesOf = async (tree) =>
    (await loadSuite(readConfig('prompt-ratchet.yaml', tree), 'shop', { head })).cases;
  const [now] = await casesOf(head);
  const [before] = await casesOf(new CommitTree(head, 'HEAD'));
  expect(before.fields).toEqual({ input: 'a', note: 'n', expected: 'x' });
  expect(before === now).toBe(isShared);
});
