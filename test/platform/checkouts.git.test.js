// Reading a commit from a clone that does not hold all of it.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { EnvironmentError } from '../../src/core/errors.ts';
import { CommitTree } from '../../src/platform/git/commit-tree.ts';
import { WorkingTree } from '../../src/platform/git/working-tree.ts';
import { Project, scratch } from '../../testbed/project.ts';
import { withEnv } from '../support/apps.ts';

const treeAt = (project, ref) =>
  new CommitTree(new WorkingTree(project.path('prompt-ratchet.yaml')), project.git('rev-parse', ref));
const checkedOut = (tree) => new Project(undefined, { dir: tree.checkOut() });

function failure(work) {
  try {
    work();
  } catch (error) {
    return error instanceof EnvironmentError ? error.message : error;
  }
}

describe('Git LFS, with a stand-in for its filter', () => {
  const sha = (text) => createHash('sha256').update(text).digest('hex');
  const pointer = (text) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${sha(text)}\nsize ${text.length}\n`;

  function withLfs() {
    const objects = new Project({ [sha('old')]: 'old' }, { git: false });
    const project = new Project({
      '.gitattributes': '*.md filter=stand-in',
      'a.md': pointer('old'),
      'unused.md': pointer('gone'),
    });
    const smudge = `cat "${objects.dir}/$(sed -n 's/^oid sha256://p')"`;
    project.git(
      'config',
      'filter.stand-in.smudge',
      `if [ "$GIT_LFS_SKIP_SMUDGE" = 1 ]; then cat; else ${smudge}; fi`,
    );
    project.git('config', 'filter.stand-in.clean', 'cat');
    project.git('config', 'filter.stand-in.required', 'true');
    return project.write({ 'a.md': 'new' });
  }

  test("the base gets the files that the PR's side has, and no others are downloaded", async () => {
    const tree = treeAt(withLfs(), 'HEAD');
    expect(await withEnv({ GIT_LFS_SKIP_SMUDGE: '1' }, () => tree.text('a.md'))).toBe('old');
    const base = checkedOut(tree);
    expect([base.read('a.md'), base.read('unused.md')]).toEqual(['old', pointer('gone')]);
  });

  test('an object that cannot be downloaded is no fault of the base', () => {
    expect(failure(() => treeAt(withLfs(), 'HEAD').text('unused.md'))).toMatch(
      /^Git cannot read unused\.md of commit/,
    );
  });
});

test('a partial clone fetches what it lacks, and says so when it cannot', () => {
  const origin = new Project({ 'a.md': 'old a', 'b.md': 'old b', 'far/c.md': 'c' });
  origin.commit({ 'a.md': 'new a', 'b.md': 'new b', 'far/c.md': null });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = new Project();
  clone.git('clone', '-q', '--filter=blob:none', `file://${origin.dir}`, '.');
  const tree = treeAt(clone, 'HEAD^');
  expect(tree.text('a.md')).toBe('old a');
  clone.git('remote', 'set-url', 'origin', `file://${scratch()}`);
  expect(tree.has('far/c.md')).toBe(true);
  expect(failure(() => tree.text('far/c.md'))).toMatch(/^Git cannot read far\/c\.md/);
  expect(failure(() => tree.checkOut())).toMatch(/^Git cannot read the files/);
});

test('a shallow submodule fetches the commit that the base names', () => {
  const library = new Project({ 'a.md': 'old' });
  const old = library.git('rev-parse', 'HEAD');
  library.commit({ 'a.md': 'new' });
  const project = new Project({ 'x.md': '' });
  project.git('update-index', '--add', '--cacheinfo', `160000,${old},sub`);
  project.git('commit', '-qm', 'Add a submodule');
  const clone = () => project.git('clone', '-q', '--depth=1', `file://${library.dir}`, 'sub');

  clone();
  expect([
    treeAt(project, 'HEAD').text('sub/a.md'),
    checkedOut(treeAt(project, 'HEAD')).read('sub/a.md'),
  ]).toEqual(['old', 'old']);
  rmSync(project.path('sub'), { recursive: true });
  clone();
  project.git('-C', 'sub', 'remote', 'set-url', 'origin', `file://${scratch()}`);
  expect(failure(() => treeAt(project, 'HEAD').text('sub/a.md'))).toMatch(
    /^Git cannot read the submodule sub/,
  );
});
