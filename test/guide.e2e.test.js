// Each page of the guide is followed as a reader would: a block with a path is saved, an `sh` block is run, and the
// lines of the `console` block after it must be among what it prints.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import getPort from 'get-port';
import { examples } from '../testbed/doc-examples.ts';
import { entry, Project, ROOT, scratch } from '../testbed/project.ts';

const guide = examples().filter(({ page }) => page.startsWith('docs/guide/'));
const pages = [...new Set(guide.filter(({ language }) => language === 'sh').map(({ page }) => page))];
const FIXED_PORT = /\b843\d\b/g;

const linesOf = (text) =>
  text
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter((line) => line && line !== '…');

/** One shell follows the whole page, so that `cd` and `export` last. It prints a mark after each `sh` block. */
function scriptOf(blocks) {
  const steps = blocks.map(({ language, path, text }) => {
    if (path) return `mkdir -p ${dirname(path)}\ncat > ${path} <<'END_OF_FILE'\n${text}END_OF_FILE`;
    return language === 'sh' ? `${text}printf '\\n#status %s\\n' $?` : '';
  });
  return ['exec 2>&1', ...steps].join('\n');
}

async function follow(blocks) {
  const bin = new Project({}, { git: false }).write({
    'prompt-ratchet': `#!/bin/sh\nexec ${[process.execPath, ...entry('cli')].map((word) => `'${word}'`).join(' ')} "$@"\n`,
  });
  chmodSync(bin.path('prompt-ratchet'), 0o755);
  const env = { ...bin.env, PATH: `${bin.dir}:${bin.env.PATH}` };
  const script = scriptOf(blocks).replace(FIXED_PORT, String(await getPort()));
  const shell = spawn('sh', ['-c', script], { cwd: scratch(), env, stdio: ['ignore', 'pipe', 'inherit'] });
  let printed = '';
  shell.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
  await once(shell, 'close');
  return [...printed.matchAll(/([^]*?)^#status (\d+)$/gm)].map(([, log, status]) => ({
    log,
    status: Number(status),
  }));
}

test.each(pages)('%s can be followed to its end', async (page) => {
  const blocks = guide.filter((block) => block.page === page);
  const results = await follow(blocks);
  const commands = blocks.flatMap(({ language }, at) => (language === 'sh' ? at : []));
  expect(results).toHaveLength(commands.length);
  for (const [index, at] of commands.entries()) {
    const shown = blocks[at + 1]?.language === 'console' ? blocks[at + 1].text : '';
    const { log, status } = results[index];
    if (process.env.SHOW_GUIDE) console.log(`$ ${blocks[at].text}${log}`);
    const printed = linesOf(log).join(' ');
    expect
      .soft(
        linesOf(shown).filter((line) => !printed.includes(line)),
        log,
      )
      .toEqual([]);
    expect.soft(status, log).toBe(shown.startsWith('❗') ? 2 : shown.startsWith('❌') ? 1 : 0);
  }
});

test("the text names each file to save, since GitHub does not show a block's path", () => {
  const isNamed = ({ page, path }) => readFileSync(join(ROOT, page), 'utf8').includes(`\`${path}\``);
  expect(guide.filter((block) => block.path && !isNamed(block))).toEqual([]);
});

test.skipIf(process.env.FROM_SOURCE)('the demo ends well, and the README quotes its comment', async () => {
  const project = new Project({}, { git: false });
  const demo = project.start([join(ROOT, 'scripts/demo.js'), ...entry('cli')], { TMPDIR: project.dir });
  const { status, stdout } = await demo.done;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/got worse[^]*No regression[^]*is a mock/)]);
  const folder = /reports are in (.+)/.exec(stdout)[1];
  const comment = readFileSync(join(folder, '.prompt-ratchet/report/report.md'), 'utf8').split('\n');
  const quoted = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/(?<=^> ).+/gm);
  expect(comment).toEqual(expect.arrayContaining(quoted));
});
