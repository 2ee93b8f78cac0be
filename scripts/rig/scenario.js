// The docs' workflows, run as they are written on real pull requests. Start it with run.sh.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { runWorkflows } from './act.js';
import { withGitea } from './gitea.js';

const [GOOD, BAD, MENDED] = ['Repeat the word.', 'Be wrong.', 'Say the word again.'];
const CASES = 12;
const PROJECT = {
  'prompt-ratchet.yaml':
    'suites:\n  echo: { prompt: prompt.md, model: "openai:echo", cases: cases.csv, checks: [equals] }\n',
  'prompt.md': GOOD,
  'cases.csv': `input,expected\n${Array.from({ length: CASES }, (_, i) => `word${i},word${i}\n`).join('')}`,
};

function fromDocs(page, file) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const [, rest] = text.split(`\`\`\`yaml ${file}\n`);
  return { [file]: rest.slice(0, rest.indexOf('```')) };
}

/** Repeats the input unless the prompt says to be wrong. `prompts` has the prompt of each call that it answered. */
async function serveModel() {
  const model = { prompts: [], refusals: 0 };
  const server = createServer(async (request, response) => {
    const [system, user] = (await json(request)).messages.map(({ content }) => content);
    const isRefused = model.refusals-- > 0;
    if (!isRefused) model.prompts.push(system);
    const choices = [{ finish_reason: 'stop', message: { content: system === BAD ? 'no idea' : user } }];
    response.writeHead(isRefused ? 401 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(isRefused ? { error: { message: 'Bad key' } } : { choices }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}/v1` });
}

await withGitea(async (gitea) => {
  const model = await serveModel();
  async function step(title, event, verify) {
    model.prompts = [];
    const run = await runWorkflows(gitea, event, {
      secrets: { OPENAI_API_KEY: 'dummy-key' },
      env: { OPENAI_BASE_URL: model.url },
    });
    const comments = event.payload.number ? await gitea.comments(event) : [];
    try {
      assert.doesNotMatch(run.log, /Could not |Failed to (save|restore)/);
      verify({ ...run, comments, prompts: model.prompts });
    } catch (error) {
      console.error(`${run.log}\n\nnot ok - ${title}`);
      throw error;
    }
    console.log(`ok - ${title}`);
    return comments;
  }

  const plain = fromDocs('guide/getting-started.md', '.github/workflows/prompt-ratchet.yml');
  await step(
    'a push stores the baseline',
    await gitea.push({ ...PROJECT, ...plain }),
    ({ isGreen, prompts }) => {
      assert.ok(isGreen);
      assert.ok(prompts.length >= CASES);
    },
  );

  const worse = await gitea.openPull('worse', { 'prompt.md': BAD });
  const [comment] = await step(
    'a worse prompt takes its base answers from the store, comments and fails',
    worse,
    (run) => {
      assert.deepEqual(run.jobs, { evals: 'failure' });
      assert.equal(run.comments.length, 1);
      assert.match(run.comments[0].body, /got worse: pass rate 100% → 0%[^]*stored baseline/);
    },
  );

  const mended = await gitea.pushToPull(worse, { 'prompt.md': MENDED });
  await step('a fix edits the same comment and passes', mended, ({ isGreen, comments, prompts }) => {
    assert.ok(isGreen);
    assert.deepEqual(
      comments.map(({ id }) => id),
      [comment.id],
    );
    assert.match(comments[0].body, /### ✅/);
    assert.deepEqual(new Set(prompts), new Set([MENDED]));
  });

  await gitea.pushToPull(worse, { 'prompt.md': BAD });
  await step(
    'the label accepts the regression, with no new call',
    await gitea.label(worse, 'accept-regression'),
    (run) => {
      assert.ok(run.isGreen);
      assert.match(run.comments[0].body.split('\n')[1], /accepted/i);
      assert.deepEqual(run.prompts, []);
    },
  );
  await step(
    'the acceptance outlasts a push to another file',
    await gitea.pushToPull(worse, { 'README.md': 'Hello' }),
    (run) => assert.ok(run.isGreen),
  );
  await step(
    'but not a change of model',
    await gitea.pushToPull(worse, {
      'prompt.md': BAD,
      'prompt-ratchet.yaml': PROJECT['prompt-ratchet.yaml'].replace('openai:echo', 'openai:other'),
    }),
    (run) => assert.deepEqual(run.jobs, { evals: 'failure' }),
  );

  const durable = fromDocs('reference/watch.md', '.github/workflows/prompt-ratchet.yml');
  await step('baseline-branch keeps the baseline on the forge', await gitea.push(durable), ({ isGreen }) => {
    assert.ok(isGreen);
    gitea.git(['fetch', '-q', 'origin']);
    assert.match(gitea.git(['ls-tree', '-r', 'origin/prompt-ratchet-baselines']), /history\.jsonl[^]*\.log/);
  });

  await gitea.push({
    '.github/workflows/prompt-ratchet.yml': null,
    ...fromDocs('reference/action.md', '.github/workflows/evals-sharded.yml'),
  });
  const sharded = await gitea.openPull('sharded', { 'prompt.md': MENDED });
  await step(
    'the matrix asks each case once and posts one comment',
    sharded,
    ({ isGreen, comments, prompts }) => {
      assert.ok(isGreen);
      assert.equal(prompts.length, CASES);
      assert.equal(comments.length, 1);
      assert.match(comments[0].body, /### ✅[^]*no calls/);
    },
  );

  model.refusals = 1;
  await step(
    'its last job gives the verdict although a shard failed',
    await gitea.pushToPull(sharded, { 'prompt.md': BAD }),
    ({ jobs, comments }) => {
      assert.ok(Object.entries(jobs).some(([name, result]) => name !== 'evals' && result === 'failure'));
      assert.equal(jobs.evals, 'failure');
      assert.match(comments[0].body, /got worse/);
    },
  );
});
