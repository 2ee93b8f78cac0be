// For each repository: where its real prompt is, the line that the regression takes out, what a good answer is, and the
// edits that a user makes after `init`. What the repository itself expects is read from the clone.
import Papa from 'papaparse';

const TODO = /TODO\(prompt-ratchet\) /;
const confirmGuess = (text) => text.replace(TODO, '');
const fillIn =
  (...values) =>
  (text) =>
    values.reduce((now, value) => now.replace(/TODO\(prompt-ratchet\) .*/, value), text);
/** The trial has no network, so the base cannot install anything. This counts as an edit. */
const offline = (text) => text.replace(/^ *setup: .*\n/m, '');
const all =
  (...edits) =>
  (text) =>
    edits.reduce((now, edit) => edit(now), text);
const withVariables =
  (...lines) =>
  (text) =>
    text + lines.map((line) => `          ${line}\n`).join('');

/** Five cases in place of the placeholder, and the answers that go with them. */
function ownCases(rows) {
  return {
    cases: (text) =>
      `${text.split('\n')[0]}\n${Papa.unparse(
        rows.map((row, index) => [`case-${index + 1}`, ...row]),
        { newline: '\n' },
      )}\n`,
    answer: ({ sent }) => ({ good: `Here it is: ${rows.find(([input]) => sent.includes(input))?.at(-1)}` }),
  };
}

const CODING = ownCases([
  ['Return 404 for an unknown route.', '404'],
  ['Add a CORS header to every reply.', 'Access-Control-Allow-Origin'],
  ['Refuse a body that is not JSON.', '400'],
  ['Cache each reply for a minute.', 'max-age=60'],
  ['Ask for a bearer token.', 'Authorization'],
]);

export const REPOSITORIES = [
  {
    repository: '1712n/wall-e',
    prompt: 'src/prompt/markdown/improve_worker.md',
    line: 13,
    answer: CODING.answer,
    edits: () => ({ config: confirmGuess, cases: CODING.cases }),
  },
  {
    repository: 'elie222/inbox-zero',
    prompt: 'apps/web/utils/ai/categorize-sender/ai-categorize-single-sender.ts',
    line: 44,
    answer({ url, body, sent }, project) {
      if (url.startsWith('/redis'))
        return {
          always: {
            status: 200,
            body: Array.isArray(body[0]) ? body.map(() => ({ result: 1 })) : { result: 1 },
          },
        };
      const tests = project.read('apps/web/__tests__/eval/categorize-senders.test.ts');
      const known = [...tests.matchAll(/sender: "([^"]+)"[^]*?expected: (?:"([^"]+)"|null)/g)];
      const category = known.find(([, sender]) => sent.includes(`:\n${sender}`))?.[2] ?? 'Unknown';
      return { good: JSON.stringify({ rationale: 'It fits.', category }) };
    },
    edits: (url) => ({
      config: (text) =>
        text
          .replace('__tests__/eval', '__tests__/eval/categorize-senders')
          .replace(/setup: .*/, 'share: [generated]'),
      workflow: withVariables(
        `EVAL_MODELS: '[{"provider":"openai","label":"default"}]'`,
        `UPSTASH_REDIS_URL: ${url}/redis`,
        'UPSTASH_REDIS_TOKEN: dummy-token-0000',
      ),
    }),
  },
  {
    repository: 'anthropics/courses',
    prompt: 'prompt_evaluations/05_prompt_foo_code_graded_animals/prompts.py',
    line: 10,
    answer({ sent }, project) {
      const rows = Papa.parse(
        project.read('prompt_evaluations/05_prompt_foo_code_graded_animals/animal_legs_tests.csv'),
      );
      return { good: rows.data.slice(1).find(([statement]) => statement && sent.includes(statement))?.[1] };
    },
  },
  {
    repository: 'github/gh-models',
    prompt: 'examples/json_schema_prompt.yml',
    line: 39,
    answer: () => ({ good: JSON.stringify({ name: 'An animal', habitat: 'Land', diet: 'omnivore' }) }),
  },
  {
    repository: 'Azure-Samples/contoso-chat',
    prompt: 'src/api/contoso_chat/chat.prompty',
    line: 51,
    answer: ({ sent }) => ({ good: `Our catalog has ${sent.length} things for that.` }),
    // The prompt loops over `documentation`, and its own sample is not a list.
    edits: () => ({ config: all(fillIn('[]'), (text) => text.replace('  id: "1"', '- id: "1"')) }),
  },
  {
    repository: 'google/adk-samples',
    folder: 'python/agents/customer-service',
    prompt: 'python/agents/customer-service/customer_service/prompts.py',
    line: 26,
    answer({ body }, project) {
      const turns = JSON.parse(
        project.read('python/agents/customer-service/eval/eval_data/simple.test.json'),
      );
      const asked = JSON.stringify(body.contents.at(-1));
      return { good: turns.find(({ query }) => asked.includes(query))?.reference };
    },
    edits: () => ({
      config: all(offline, (text) =>
        text.replace('pytest eval', 'pytest eval -k simple -o asyncio_mode=auto'),
      ),
      // As they stand, these tests never await the evaluation, and so cannot fail.
      'python/agents/customer-service/eval/test_eval.py': (text) =>
        text.replace(/^def (test_[^]*?)^ {4}(?=\w+\.evaluate)/m, 'async def $1    await '),
    }),
  },
  {
    repository: 'AvdLee/Xcode-Disk-Cleanup-Agent-Skill',
    prompt: 'xcode-disk-cleanup/SKILL.md',
    line: 19,
    answer({ body, sent }) {
      const read = {
        tool: { name: 'read_file', arguments: { path: /skills\/\S+\/SKILL\.md/.exec(sent)?.[0] } },
      };
      return body.messages.length === 1 ? { always: read } : { good: 'I measured it, and deleted nothing.' };
    },
    edits: () => ({ config: fillIn('anthropic:claude-sonnet-5-5', 'anthropic:claude-haiku-5-5') }),
  },
  {
    repository: 'microsoft/promptflow',
    folder: 'examples/flows/standard/web-classification',
    prompt: 'examples/flows/standard/web-classification/classify_with_llm.jinja2',
    line: 2,
    answer({ sent }, project) {
      const rows = project.read('examples/flows/standard/web-classification/data.jsonl').trim().split('\n');
      return { good: rows.map((row) => JSON.parse(row)).find(({ url }) => sent.includes(url))?.answer };
    },
    edits: () => ({ config: all(confirmGuess, fillIn('[]', 'The page could not be fetched')) }),
  },
  {
    repository: 'All-Hands-AI/OpenHands',
    prompt: 'openhands/agenthub/codeact_agent/prompts/system_prompt.j2',
    line: 1,
    answer: CODING.answer,
    edits: () => ({ config: confirmGuess, cases: CODING.cases }),
  },
  {
    repository: 'vercel/ai-chatbot',
    prompt: 'lib/ai/prompts.ts',
    line: 5,
    answer: CODING.answer,
    edits: (url) => ({
      config: all(offline, confirmGuess, fillIn('chat-model', '{ city: Oslo }'), (text) =>
        text.replace(/(?<=base-url: ).*/, `${url}/v1`),
      ),
      cases: CODING.cases,
    }),
  },
  {
    repository: 'Nutlope/aicommits',
    prompt: 'src/utils/prompt.ts',
    line: 47,
    answer: CODING.answer,
    edits: () => ({ config: all(offline, fillIn('en', '50', 'conventional')), cases: CODING.cases }),
  },
  {
    repository: 'TheR1D/shell_gpt',
    prompt: 'sgpt/role.py',
    line: 31,
    answer: CODING.answer,
    // With an empty home folder, it does not start without this variable.
    edits: () => ({
      config: all(offline, confirmGuess),
      cases: CODING.cases,
      workflow: withVariables('DEFAULT_TEMPERATURE: 0.1'),
    }),
  },
];
