// The main job from end to end, with no key: a scratch repository, a worse prompt, and the real check.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const own = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const cli = process.argv[2] ?? own('dist/cli.js');
const cwd = mkdtempSync(join(tmpdir(), 'prompt-ratchet-demo-'));
const git = (...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=demo', '-c', 'user.email=demo@example.invalid', '-c', 'commit.gpgsign=false', ...args],
    { cwd },
  );

cpSync(own('fixtures/triage'), cwd, { recursive: true });
git('init', '--quiet', '--initial-branch=main');
git('add', '--all');
git('commit', '--quiet', '--no-verify', '--message=Sort support messages');

const prompt = join(cwd, 'prompts/triage.md');
const tidied = readFileSync(prompt, 'utf8')
  .replace("You sort a shop's support messages", "Sort a shop's support messages")
  .replace(/^.*refund.*$/m, 'Messages may be in any language.')
  .replace('and nothing else.', 'and nothing else, in lower case.');
writeFileSync(prompt, tidied);
console.log(
  'Someone tidies prompts/triage.md with four edits. One of them does harm.\n\n$ prompt-ratchet check\n',
);
const failed = spawnSync(process.execPath, [cli, 'check'], { cwd, stdio: 'inherit' });

const patch = '.prompt-ratchet/report/fix.patch';
console.log(`\nThe check exited with ${failed.status}.\n\n$ git apply ${patch}\n$ prompt-ratchet check\n`);
git('apply', patch);
// The first report stays, for whoever wants to open it.
const mended = spawnSync(process.execPath, [cli, 'check', '--out', '.prompt-ratchet/mended'], {
  cwd,
  encoding: 'utf8',
});
console.log(mended.stdout.trim().split('\n')[0]);

console.log('\nThe model is a mock that answers from a file of rules; all else is real.');
console.log(`The repository and its reports are in ${cwd}`);
process.exitCode = failed.status === 1 && mended.status === 0 ? 0 : 1;
