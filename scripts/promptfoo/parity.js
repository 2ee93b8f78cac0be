// Runs promptfoo, and the config imported from its own, against one loopback server. Compares every request, and
// each case's answer and result.
// usage: npm run parity:promptfoo -- FOLDER [PROJECT] (FOLDER is where promptfoo is, or will be, installed)
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { stringify as canonical } from 'safe-stable-stringify';
import { stringify } from 'yaml';
import { importPromptfoo } from '../../src/commands/import/import.ts';
import { asText, parseJson } from '../../src/core/json.ts';
import { scratchFolder } from '../../src/platform/files/scratch.ts';
import { codeProjects } from './code-projects.js';
import { projects } from './projects.js';
import { CLI, EVAL, inSuiteOrder, isolate, REPORT, runTool } from './tools.js';

const [folder, only] = process.argv.slice(2);
const promptfoo = isolate(folder);

/** The grader passes an answer that holds the rubric's WORD, in the form that each tool asks for. */
function grade(messages) {
  const [, word] = /WORD=(\w+)/.exec(JSON.stringify(messages));
  const text = messages.at(-1).content;
  const theirs = /<Output>(.*?)<\/Output>/s.exec(text);
  const answer = (theirs ?? /<answer[^>]*>(.*)<\/answer/s.exec(text))[1];
  const pass = answer.includes(word);
  return JSON.stringify(
    theirs ? { reason: '.', pass, score: Number(pass) } : { reason: '.', score: pass ? 10 : 1 },
  );
}

let requests = new Set();
const server = createServer(async (request, response) => {
  const body = await textOf(request);
  if (request.url.startsWith('/v1/app')) {
    const { method, url, headers } = request;
    const sent = {
      method,
      url,
      who: headers['x-who'],
      type: headers['content-type'],
      body: parseJson(body) ?? body,
    };
    requests.add(canonical(sent));
    const [, answer] = /<<(.*?)>>/s.exec(decodeURIComponent(url) + body);
    return response.end(JSON.stringify({ answer, links: [answer.length] }));
  }
  const { messages, max_completion_tokens: limit, ...rest } = JSON.parse(body);
  // Two names for one setting.
  const settings = { max_tokens: limit, ...rest };
  const text = asText(messages.at(-1).content);
  const isGrader = settings.model === 'grader';
  // The line end that closes a prompt file is a known difference.
  const sent = messages.map(({ role, content }) => ({
    role,
    content: typeof content === 'string' ? content.replace(/\n$/, '') : content,
  }));
  if (!isGrader) requests.add(canonical({ ...settings, messages: sent }));
  const content = isGrader ? grade(messages) : /<<(.*)>>/s.exec(text)[1];
  await sleep(5);
  const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }];
  const usage = { prompt_tokens: 20, completion_tokens: content.length, total_tokens: 20 + content.length };
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices, usage }));
});
await once(server.listen(0, '127.0.0.1'), 'listening');

/** The report that the program writes, and the requests that it makes. */
async function run(args, cwd, report) {
  requests = new Set();
  const ran = await runTool(args, cwd, report);
  if (!ran.report) throw new Error(`No report from ${args.join(' ')}:\n${ran.log}`);
  return { ...ran, requests };
}

async function compare(name, files) {
  const cwd = scratchFolder();
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(
      join(cwd, file),
      typeof content === 'string' || Buffer.isBuffer(content)
        ? content
        : (file.endsWith('.json') ? JSON.stringify : stringify)(content),
    );
  }
  const { dropped } = await importPromptfoo(join(cwd, 'promptfooconfig.yaml'));
  const theirs = await run([promptfoo, ...EVAL], cwd, 'out.json');
  const ours = await run([...CLI, 'run'], cwd, REPORT);

  const expected = inSuiteOrder(theirs.report);
  const actual = ours.report.suites.flatMap(({ cases }) => cases.map(({ head }) => head));
  const differing = expected.filter(({ success, response }, index) => {
    const side = actual[index];
    return !side || side.error || side.pass !== success || side.output !== asText(response?.output);
  });
  const faults = [
    ...(actual.length === expected.length
      ? []
      : [`${actual.length} cases in place of ${expected.length}\n${ours.log}`]),
    ...differing.map(
      ({ success, vars, testCase }) =>
        `promptfoo ${success ? 'passes' : 'fails'} ${JSON.stringify([vars, testCase.assert])}`,
    ),
    ...[...theirs.requests.difference(ours.requests)].map((request) => `only promptfoo sends ${request}`),
    ...[...ours.requests.difference(theirs.requests)].map((request) => `only the import sends ${request}`),
  ];
  const passed = expected.filter(({ success }) => success).length;
  console.log(
    `${name}: ${expected.length - differing.length} of ${expected.length} cases agree (${passed} pass), ${theirs.requests.size} distinct requests`,
  );
  for (const { what } of dropped) console.log(`  listed: ${what}`);
  for (const fault of faults.slice(0, 10)) console.log(`  DIFFERS: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

const url = `http://127.0.0.1:${server.address().port}/v1`;
for (const [name, files] of Object.entries({ ...projects(url), ...codeProjects(url) }))
  if (name.startsWith(only ?? '')) await compare(name, files);
server.close();
