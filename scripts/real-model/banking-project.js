// A scratch repository that sorts banking77 messages with a real model, and the CLI run on it.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Papa from 'papaparse';
import { stringify } from 'yaml';
import { scratchProject } from './project.js';
import { serveRealModels } from './serve.js';

const MODEL = 'smollm2-360m';

/** banking77's intents, and the one word that the prompt asks for. */
const TOPICS = {
  exchange_rate: 'exchange',
  change_pin: 'pin',
  terminate_account: 'account',
  card_arrival: 'card',
};
export const EXAMPLES = [
  ['What is the exchange rate?', 'exchange'],
  ['I need a different PIN.', 'pin'],
  ['Close my account, please.', 'account'],
  ['My new card has not come yet.', 'card'],
];

export const INSTRUCTION = 'Name the topic of the message: pin, exchange, account or card.';

export function promptFile(instruction = INSTRUCTION, examples = EXAMPLES) {
  const turns = examples.flatMap(([message, topic]) => [
    { role: 'user', content: message },
    { role: 'assistant', content: topic },
  ]);
  const messages = [
    { role: 'system', content: instruction },
    ...turns,
    { role: 'user', content: '{{ input }}' },
  ];
  return { 'prompts/triage.yaml': stringify(messages, { lineWidth: 0 }) };
}

/** A well-meant edit: a warmer tone, and fewer examples to save tokens. */
export const DAMAGED = promptFile(
  'You are a friendly bank assistant. Help the customer and name the topic: pin, exchange, account or card.',
  EXAMPLES.slice(0, 1),
);

/** The script's arguments: the data folder, and where the reports go. */
export function folders(script) {
  const [data, out = `build/real-model/${script}`] = process.argv.slice(2);
  if (data) return { data, out: resolve(out) };
  console.error(`usage: node scripts/real-model/${script}.js DATA_FOLDER [OUT_FOLDER]`);
  process.exit(2);
}

/** The good prompt is committed on main. */
export async function bankingProject({ data, casesPerTopic, temperature, suite }) {
  const cases = casesFrom(data, casesPerTopic);
  const server = await serveRealModels([MODEL]);
  const project = scratchProject(server.env);
  const config = {
    models: { local: { use: `ollama:${MODEL}`, 'max-tokens': 12, temperature, concurrency: 2 } },
    suites: {
      triage: {
        prompt: 'prompts/triage.yaml',
        model: 'local',
        cases: 'evals/messages.csv',
        checks: ['equals'],
        ...suite,
      },
    },
  };
  project.commit({ 'prompt-ratchet.yaml': stringify(config), 'evals/messages.csv': cases, ...promptFile() });
  return { ...project, stop: server.stop };
}

/** The first messages of each intent, as CSV. */
function casesFrom(data, perTopic) {
  const { data: rows } = Papa.parse(readFileSync(join(data, 'banking77-test.csv'), 'utf8'), { header: true });
  const cases = Object.entries(TOPICS).flatMap(([intent, topic]) =>
    rows
      .filter(({ category }) => category === intent)
      .slice(0, perTopic)
      .map(({ text }, index) => ({
        id: `${topic}-${index + 1}`,
        input: text.trim(),
        expected: topic,
        category: intent,
      })),
  );
  return Papa.unparse(cases);
}
