// The docs are run against the product.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { examples } from '../testbed/doc-examples.ts';
import { Project, ROOT } from '../testbed/project.ts';
import { completion, serve } from '../testbed/server.ts';

const own = (path) => readFileSync(join(ROOT, path), 'utf8');
const all = examples();
const configs = all.filter(({ path }) => path?.endsWith('prompt-ratchet.yaml'));
// guide.e2e.test.js runs the guide's.
const standAlone = configs.filter(({ page }) => !page.startsWith('docs/guide/'));
const STOCK = Object.fromEntries(
  ['prompts/triage.md', 'evals/tickets.csv'].map((file) => [file, own(`fixtures/triage/${file}`)]),
);
const VERDICT = '{"reason":"Fine.","score":8}';

function answerAsAnyProvider({ url, body }) {
  const text = body.response_format || body.output_config || body.format ? VERDICT : 'billing';
  if (url.endsWith('/chat/completions')) return completion(text);
  if (url.endsWith('/messages')) {
    return {
      body: {
        type: 'message',
        content: [{ type: 'text', text }],
        stop_reason: 'end_turn',
        usage: { input_tokens: 20, output_tokens: 5 },
      },
    };
  }
  if (url === '/api/chat')
    return {
      body: {
        done: true,
        done_reason: 'stop',
        message: { content: text },
        prompt_eval_count: 20,
        eval_count: 5,
      },
    };
  const named = configs.flatMap(({ text: config }) => config.match(/(?<=ollama:)\w[\w.:-]*/g) ?? []);
  const models = [...new Set(['one', 'two', ...named])].map((name) =>
    name.includes(':') ? name : `${name}:latest`,
  );
  return {
    body: {
      models: models.map((name) => ({ name, model: name, digest: 'abc' })),
      capabilities: ['completion'],
    },
  };
}

/** These would reach a host of their own or download a model, so they are validated and planned but not asked. */
const NEEDS_OUTSIDE = /base-url|bedrock:|azure:|api: responses|toxicity|bertscore|summarization|https:/;
/** The stand-in says "billing" to every ticket and passes every answer, which is too seldom right for these examples' gates. */
const MISSED_MINIMUM = { 'The config': 'pass-rate', Gates: 'pass-rate', 'Testing a judge': 'agreement' };

test.each(standAlone)('the config under "$heading" in $page runs', async (example) => {
  const beside = all.filter(
    ({ page, heading, path }) => path && page === example.page && heading === example.heading,
  );
  const files = Object.fromEntries([...beside, example].map(({ path, text }) => [path, text]));
  const { url } = await serve(answerAsAnyProvider);
  const env = {
    OPENAI_BASE_URL: url,
    ANTHROPIC_BASE_URL: url,
    OLLAMA_HOST: url,
    OPENAI_API_KEY: 'dummy',
    ANTHROPIC_API_KEY: 'dummy',
  };
  const flags = NEEDS_OUTSIDE.test(example.text) ? ['--dry-run'] : [];
  const { status, log, report } = await new Project({ ...STOCK, ...files }, { env }).cli(
    'run',
    '--config',
    example.path,
    ...flags,
  );
  const missed = MISSED_MINIMUM[example.heading];
  const suites = report?.suites ?? [];
  const unmet = suites.flatMap(({ gates }) => gates.filter((gate) => gate.status !== 'pass'));
  const unanswered = suites.filter(({ counts }) => counts.errors + counts.unscored > 0);
  expect({ status, unmet, unanswered, isAsked: suites.length > 0 }, log).toMatchObject({
    status: missed ? 1 : 0,
    unmet: missed ? [{ metric: missed, rule: 'min', status: 'fail' }] : [],
    unanswered: [],
    isAsked: flags.length === 0,
  });
});

test('the JSON Schema accepts every example and fixture, and knows a misspelt key', async () => {
  const project = new Project({});
  await project.cli('init');
  const schema = /\$schema=(\S+)/.exec(project.read('prompt-ratchet.yaml'))[1];
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(project.read(schema)));
  const fixtures = readdirSync(join(ROOT, 'fixtures')).filter((name) => !name.includes('.'));
  const texts = [
    ...configs.map(({ text }) => text),
    ...fixtures.map((name) => own(`fixtures/${name}/prompt-ratchet.yaml`)),
  ];
  expect(texts.filter((text) => !isValid(parse(text)))).toEqual([]);
  expect(isValid({ suites: { s: { cases: 'a.csv', checks: [{ contians: 'a' }] } } })).toBe(false);
});

test('the references for the config and the CLI match the code', async () => {
  const project = new Project({}, { git: false });
  const { status, log } = await project.start([join(ROOT, 'scripts/docs/reference.js'), '--check']).done;
  expect([status, log]).toEqual([0, '']);
});

test('every command in the docs exists, with its flags', () => {
  const reference = own('docs/reference/cli.md');
  const sectionOf = (title) =>
    reference.split('\n### ').find((section) => section.replace('`', '').startsWith(title)) ?? '';
  const commands = all.flatMap(({ text }) => [...text.matchAll(/(?<![\w/-])prompt-ratchet (\w+)(.*)/g)]);
  expect(commands.length).toBeGreaterThan(5);
  for (const [, name, rest] of commands) {
    expect(sectionOf(name)).not.toBe('');
    for (const flag of rest.match(/--[\w-]+/g) ?? [])
      expect(sectionOf(name) + sectionOf('Shared')).toContain(`\`${flag}`);
  }
  const scripts = all.flatMap(({ text }) => text.match(/(?<=npm run )[\w:-]+/g) ?? []);
  expect(Object.keys(JSON.parse(own('package.json')).scripts)).toEqual(expect.arrayContaining(scripts));
});

test('every link leads to a file, and to a heading in it', () => {
  const pages = [
    'README.md',
    'SECURITY.md',
    ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`),
  ];
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...own(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const isThere =
          existsSync(join(ROOT, target)) &&
          (!anchor ||
            own(target)
              .match(/(?<=^#+ ).*/gm)
              .map(slug)
              .includes(anchor));
        return isThere ? [] : `${page}: ${link}`;
      }),
    );
  expect(broken).toEqual([]);
});
