// The README's steps with the packed CLI, up to a failing check under act: for prompt files, and for a Python app.
// usage: scripts/rig/run.sh scripts/rig/new-user.js
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { runWorkflows } from './act.js';
import { withGitea } from './gitea.js';

const CASES = `id,input,expected
twice,I was charged twice,billing
fee,Why was I charged a fee?,billing
late,My parcel is late,shipping
`;
const PROJECTS = {
  'prompt files': {
    file: 'prompts/support.md',
    good: 'Sort the message into billing or shipping. Answer with one word.\n',
    worse: 'Help the customer.\n',
    cases: 'evals/support.cases.csv',
  },
  'a Python app': {
    file: 'bot.py',
    good: 'def answer(question):\n    return "billing" if "charged" in question else "shipping"\n',
    worse: 'def answer(question):\n    return "shipping"\n',
    cases: 'evals/app.cases.csv',
  },
};

const model = createServer(async (request, response) => {
  const [system, user] = (await json(request)).messages.map(({ content }) => content);
  const queue = user.includes('charged') ? 'billing' : 'shipping';
  const content = system.includes('one word') ? queue : 'Sorry to hear that!';
  response.writeHead(200, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ choices: [{ finish_reason: 'stop', message: { content } }] }));
});
await once(model.listen(0, '127.0.0.1').unref(), 'listening');
const endpoint = { OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1` };
const secrets = { OPENAI_API_KEY: 'dummy-key' };

for (const [title, { file, good, worse, cases }] of Object.entries(PROJECTS)) {
  await withGitea(async (gitea) => {
    const env = { ...gitea.env, ...endpoint, ...secrets, npm_config_update_notifier: 'false' };
    const run = (program, args, cwd = gitea.clone) => promisify(execFile)(program, args, { cwd, env });
    const root = resolve(import.meta.dirname, '../..');
    const packed = await run('npm', ['pack', '--silent', '--pack-destination', gitea.folder], root);
    const tarball = join(gitea.folder, packed.stdout.trim());
    await run('npm', ['install', '--global', '--offline', '--prefix', gitea.folder, tarball]);
    const cli = (command) => run(join(gitea.folder, 'bin/prompt-ratchet'), [command]);

    gitea.write({ [file]: good });
    await cli('init');
    await assert.rejects(cli('run'), { code: 2, stderr: /still a placeholder/ });
    const config = readFileSync(join(gitea.clone, 'prompt-ratchet.yaml'), 'utf8');
    // Nothing in these repositories calls a model, so `init` only guessed. Its guesses are right.
    gitea.write({ [cases]: CASES, 'prompt-ratchet.yaml': config.replaceAll('TODO(prompt-ratchet) ', '') });
    assert.match((await cli('run')).stdout, /pass rate 100%/);
    const recorded = await runWorkflows(gitea, await gitea.push(), { secrets, env: endpoint });
    assert.ok(recorded.isGreen, recorded.log);

    const pull = await gitea.openPull('worse', { [file]: worse });
    await assert.rejects(cli('check'), { code: 1, stdout: /got worse/ });
    const checked = await runWorkflows(gitea, pull, { secrets, env: endpoint });
    assert.ok(!checked.isGreen, checked.log);
    assert.match(JSON.stringify(await gitea.comments(pull)), /got worse.*stored baseline/);
    console.log(`ok - from init to a failing check, with ${title}`);
  });
}
