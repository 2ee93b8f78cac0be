// Imports each promptfooconfig.yaml, which stands somewhere in a clone of a repository. Runs promptfoo and the imported config against
// one stand-in, and compares the requests and each assertion's verdict. It works on copies, and runs the repositories' code.
// usage: npm run trial:promptfoo -- FOLDER CONFIG... (FOLDER is where promptfoo is, or will be, installed)
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { parse, stringify } from 'yaml';
import { importPromptfoo } from '../../src/commands/import/import.ts';
import { UserError } from '../../src/core/errors.ts';
import { scratchFolder } from '../../src/platform/files/scratch.ts';
import { startStandIn, withoutSpace } from './stand-in.js';
import { CLI, EVAL, inSuiteOrder, isolate, REPORT, runTool } from './tools.js';

const [folder, ...configs] = process.argv.slice(2);
const promptfoo = isolate(folder);
const standIn = await startStandIn();
const url = `http://127.0.0.1:${standIn.port}`;
const redirect = join(import.meta.dirname, 'redirect');
const KEYS = ['ANTHROPIC', 'OPENROUTER', 'GOOGLE', 'GROQ', 'MISTRAL', 'DEEPSEEK', 'TOGETHER', 'XAI', 'AZURE'];
/** The stand-in gives no embeddings that mean anything, and latency is not its to decide. */
const [THEIR_UNCOMPARED, OUR_UNCOMPARED] = [/^(similar|latency)/, /^(bertscore|max-latency)/];

function environmentFor(config) {
  const named = [...config.matchAll(/\b(?:env\.|apiKeyEnvar:\W*)(\w+)/g)].map(([, name]) => name);
  const valueOf = (name) => (/URL|ENDPOINT|HOST/.test(name) ? 'http://127.0.0.1:8000' : 'dummy-value');
  return {
    ...Object.fromEntries(
      [...named, ...KEYS.map((name) => `${name}_API_KEY`)].map((name) => [name, valueOf(name)]),
    ),
    OPENAI_BASE_URL: `${url}/v1`,
    ANTHROPIC_BASE_URL: url,
    OLLAMA_BASE_URL: url,
    OLLAMA_HOST: url,
    AZURE_OPENAI_ENDPOINT: url,
    AZURE_OPENAI_API_KEY: 'dummy-value',
    STAND_IN_PORT: String(standIn.port),
    NODE_OPTIONS: `--require ${join(redirect, 'node.cjs')}`,
    PYTHONPATH: redirect,
  };
}

/** Also takes out the checks that need a local model, which cannot be downloaded here. */
function phrasesIn(files) {
  const phrases = new Set();
  for (const file of files.filter((each) => /(cases|prompt-ratchet)\.yaml$/.test(each))) {
    const data = parse(readFileSync(file, 'utf8'), (key, value) => {
      if (/^(not-)?(contains|starts-with|exact)/.test(key) && !key.endsWith('json'))
        for (const phrase of [value].flat()) if (typeof phrase === 'string') phrases.add(phrase);
      return key === 'checks' ? value.filter((check) => !('bertscore' in check)) : value;
    });
    writeFileSync(file, stringify(data));
  }
  return [...phrases];
}

async function importIn(cwd) {
  try {
    return await importPromptfoo(join(cwd, 'promptfooconfig.yaml'));
  } catch (error) {
    if (error instanceof UserError) return { written: [], dropped: [], notes: [], fault: error.message };
    throw error;
  }
}

/** Each request that `others` lacks, from where it departs from the nearest of them. */
function unmatched(requests, others) {
  return [...requests.difference(others)].map((request) => {
    const shared = (other) => request.split('').findIndex((character, index) => character !== other[index]);
    const [nearest = ''] = [...others.difference(requests)].sort((a, b) => shared(b) - shared(a));
    const part = (text) => text.slice(Math.max(0, shared(nearest) - 40)).slice(0, 160);
    return `${part(request)} IN PLACE OF ${part(nearest)}`;
  });
}

function compare(theirs, ours) {
  const expected = inSuiteOrder(theirs.report);
  const actual = (ours.report?.suites ?? []).flatMap(({ cases }) => cases.map(({ head }) => head));
  const [wantedRequests, sent] = [theirs, ours].map(
    ({ requests }) => new Set([...requests].map(withoutSpace)),
  );
  const tally = {
    requests: theirs.requests.intersection(ours.requests).size,
    butForSpace: [...theirs.requests.difference(ours.requests)].filter((each) => sent.has(withoutSpace(each)))
      .length,
    verdicts: 0,
    passes: 0,
    errors: 0,
  };
  const differences = [
    ...unmatched(wantedRequests, sent).map((text) => `only promptfoo sends ${text}`),
    ...unmatched(sent, wantedRequests).map((text) => `only the import sends ${text}`),
  ];
  if (actual.length !== expected.length)
    return {
      tally,
      differences: [
        `${actual.length} cases in place of ${expected.length}: ${ours.log.slice(-400)}`,
        ...differences,
      ],
    };
  for (const [index, { gradingResult, error }] of expected.entries()) {
    const { scores, reasons = {}, error: ourError } = actual[index];
    const wanted = (gradingResult?.componentResults ?? [])
      .filter(
        ({ assertion, componentResults }) => !componentResults && !THEIR_UNCOMPARED.test(assertion?.type),
      )
      .map(({ pass }) => pass);
    const got = Object.keys(scores)
      .filter((name) => !OUR_UNCOMPARED.test(name))
      .map((name) => (scores[name] === null ? 'unscored' : !(name in reasons)));
    if (!gradingResult && ourError) tally.errors++;
    else if (wanted.join() !== got.join())
      differences.push(`case ${index + 1}: [${wanted}] ${error ?? ''} became [${got}] ${ourError ?? ''}`);
    else
      Object.assign(tally, {
        verdicts: tally.verdicts + got.length,
        passes: tally.passes + got.filter(Boolean).length,
      });
  }
  return { tally, differences };
}

async function trial(clone, folderInClone) {
  const copy = scratchFolder();
  const cwd = join(copy, folderInClone);
  execFileSync('cp', ['-a', `${clone}/.`, copy]);
  try {
    const config = readFileSync(join(cwd, 'promptfooconfig.yaml'), 'utf8');
    const env = environmentFor(config);
    const { written, dropped, notes, fault } = await importIn(cwd);
    const listed = [
      ...notes.map((note) => `told: ${note}`),
      ...dropped.map(({ what, why }) => `listed: ${what}: ${why}`),
    ];
    const dryRun =
      written.length > 0 && !fault && (await runTool([...CLI, 'run', '--dry-run'], cwd, undefined, env));
    const models = [...config.matchAll(/ollama:(?:chat:|completion:)?([\w.:/-]+)/g)].map(([, name]) => name);
    const project = { models, phrases: phrasesIn(written) };
    const run = async (args, report) => ({
      requests: standIn.begin(project),
      ...(await runTool(args, cwd, report, env)),
    });

    const theirs = await run([promptfoo, ...EVAL], 'out.json');
    const loaded = dropped.length > 0 ? 'loads in part' : 'loads whole';
    if (!theirs.report?.results.results.length) {
      const outcome = `not loaded by promptfoo (the import ${dryRun.status === 0 ? loaded : 'does not load'})`;
      return {
        outcome,
        lines: [/^\w*Error.*/m.exec(theirs.log)?.[0] ?? theirs.log, ...new Set(listed), fault ?? []].flat(),
      };
    }
    if (dryRun.status !== 0) {
      const { results } = theirs.report.results;
      const errors = results.filter(({ gradingResult }) => !gradingResult);
      const inPromptfoo = `promptfoo sends ${theirs.requests.size} distinct requests, and ${errors.length} of its ${results.length} cases are errors. ${errors[0]?.error ?? ''}`;
      return { outcome: 'does not load', lines: [...listed, fault ?? dryRun.log ?? [], inPromptfoo].flat() };
    }
    const { tally, differences } = compare(theirs, await run([...CLI, 'run'], REPORT));
    const lines = [
      ...new Set(listed),
      ...[...new Set(differences)].slice(0, 6).map((each) => `DIFFERS: ${each}`),
    ];
    return {
      outcome: loaded,
      ...tally,
      differences: differences.length,
      lines,
    };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

const rows = {};
for (const home of configs.map((config) => dirname(config))) {
  const clone = execFileSync('git', ['-C', home, 'rev-parse', '--show-toplevel'], {
    encoding: 'utf8',
  }).trim();
  const name = basename(clone);
  const { lines, ...row } = await trial(clone, relative(clone, home));
  rows[name] = row;
  console.log(`${name}: ${JSON.stringify(row)}`);
  for (const line of lines) console.log(`  ${line.replace(/\s+/g, ' ').slice(0, 500)}`);
}
console.table(rows);
standIn.close();
