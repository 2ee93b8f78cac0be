import { symlinkSync } from 'node:fs';
import { CommitTree } from '../../src/platform/git/commit-tree.ts';
import { WorkingTree } from '../../src/platform/git/working-tree.ts';
import { Project } from '../../testbed/project.ts';

function trees(project) {
  const working = new WorkingTree(project.path('evals/prompt-ratchet.yaml'));
  return { working, commit: new CommitTree(working, project.git('rev-parse', 'HEAD')) };
}

test('each side reads its own files, and the repository is left as it was', () => {
  const project = new Project({
    'evals/a.txt': 'old',
    'evals/gone.txt': 'x',
    'app.js': '1',
    '.gitignore': '*.log',
  });
  project.write({ 'evals/a.txt': 'new', 'evals/b.txt': 'b', 'evals/gone.txt': null, 'run.log': '' });
  const status = project.git('status', '--porcelain');
  const { working, commit } = trees(project);

  expect([commit.text('a.txt'), working.text('a.txt')]).toEqual(['old', 'new']);
  expect([commit.glob('*.txt'), working.glob('*.txt')]).toEqual([
    ['a.txt', 'gone.txt'],
    ['a.txt', 'b.txt'],
  ]);
  expect([...working.contents().keys()]).toEqual(['.gitignore', 'app.js', 'evals/a.txt', 'evals/b.txt']);
  expect(working.contents().get('app.js')).toBe(commit.contents().get('app.js'));
  expect(working.contents().get('evals/a.txt')).not.toBe(commit.contents().get('evals/a.txt'));
  expect(new Project(undefined, { dir: commit.directory() }).read('a.txt')).toBe('old');
  expect(project.git('status', '--porcelain')).toBe(status);
});

test('no path or link leads outside the repository or into its git folder', () => {
  const elsewhere = new Project({ 'secret.txt': 'secret' }, { git: false });
  const project = new Project({ 'evals/a.txt': 'inside' });
  symlinkSync(elsewhere.dir, project.path('evals/out'));
  symlinkSync('a.txt', project.path('evals/link.txt'));
  project.commit();

  for (const tree of Object.values(trees(project))) {
    expect(tree.text('link.txt')).toBe('inside');
    for (const path of ['out/secret.txt', '../../x', elsewhere.path('secret.txt'), '../.git/config']) {
      expect(() => tree.text(path)).toThrow(/outside the repository/);
    }
  }
});

test('a folder without git has contents too', () => {
  const project = new Project({ 'evals/a.txt': 'a' }, { git: false });
  const working = new WorkingTree(project.path('evals/prompt-ratchet.yaml'));
  expect([...working.contents().keys()]).toEqual(['a.txt']);
  expect(working.glob('**/*.txt')).toEqual(['a.txt']);
});

test.each(['sha1', 'sha256'])(
  "a commit's file comes from the disk only if it is the same there, with %s",
  (format) => {
    const project = new Project();
    project.git('init', '-q', `--object-format=${format}`);
    project.commit({ 'evals/same.txt': 'same', 'evals/hidden.txt': 'old', 'evals/folder.txt': 'a file' });
    // Git no longer looks at this file, and its size stays the same.
    project.git('update-index', '--assume-unchanged', 'evals/hidden.txt');
    project.write({ 'evals/hidden.txt': 'new', 'evals/folder.txt': null, 'evals/folder.txt/a': '' });
    const id = project.git('rev-parse', 'HEAD:evals/same.txt');
    const { commit } = trees(project);
    project.write({ [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null });

    const texts = ['same.txt', 'hidden.txt', 'folder.txt'].map((file) => commit.text(file));
    expect(texts).toEqual(['same', 'old', 'a file']);
  },
);

test.each([
  ['removes', '.gitattributes', '*.txt filter=loud', null, 'QUIET'],
  ['adds', '.gitattributes', null, '*.txt filter=loud', 'quiet'],
  ['edits', 'evals/.gitattributes', '*.txt filter=loud', '*.md filter=loud', 'QUIET'],
])("a commit's file has that commit's filter when a PR %s %s", (_, attributes, before, after, text) => {
  const project = new Project({ 'evals/a.txt': 'quiet', ...(before && { [attributes]: before }) });
  project.git('config', 'filter.loud.smudge', 'tr a-z A-Z');
  const { commit } = trees(project);
  project.write({ [attributes]: after, 'evals/a.txt': after?.includes('txt') ? 'QUIET' : 'quiet' });
  expect(commit.text('a.txt')).toBe(text);
});
