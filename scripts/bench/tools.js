// The same suite for each tool: one prompt, one model, a CSV of cases and one check, with its store or cache on.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MODEL = 'gpt-4.1-mini';
const PROMPT =
  'Sort this support ticket into billing, shipping or account. Answer with one word.\n\n{{input}}\n';

function writeSuite(folder, cases, configFile, config) {
  const rows = Array.from(
    { length: cases },
    (_, index) => `I was charged twice for order ${index} last week,billing`,
  );
  writeFileSync(join(folder, 'prompt.txt'), PROMPT);
  writeFileSync(join(folder, 'cases.csv'), `input,expected\n${rows.join('\n')}\n`);
  writeFileSync(join(folder, configFile), JSON.stringify(config));
}

/** Gives each case a file of its own. Readers ignore what follows a GIF's last block. */
function addPictures(folder, bytes) {
  const pixel = Buffer.from('R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=', 'base64');
  const [header, ...rows] = readFileSync(join(folder, 'cases.csv'), 'utf8').trim().split('\n');
  const withPictures = rows.map((row, index) => {
    writeFileSync(join(folder, `${index}.gif`), Buffer.concat([pixel, Buffer.alloc(bytes, `${index} `)]));
    return `${row},${index}.gif`;
  });
  writeFileSync(join(folder, 'cases.csv'), [`${header},attachments`, ...withPictures].join('\n'));
}

/** Commits the suite as the base, and then changes the prompt, so that both sides of every case are asked. */
function changePrompt(folder) {
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], options);
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('commit', '--quiet', '--message=Add the suite');
  appendFileSync(join(folder, 'prompt.txt'), '\nUse lower case.\n');
}

export function promptRatchet(bundle) {
  return {
    setUp(folder, { cases, answerBytes, pictureBytes, isCheck }) {
      const checks = [answerBytes ? 'contains' : 'equals'];
      const triage = { prompt: 'prompt.txt', model: `openai:${MODEL}`, cases: 'cases.csv', checks };
      writeSuite(folder, cases, 'prompt-ratchet.yaml', { suites: { triage } });
      if (pictureBytes) addPictures(folder, pictureBytes);
      if (isCheck) changePrompt(folder);
    },
    args: ({ isCheck, flags = [] }) => [
      join(bundle, 'cli.js'),
      ...(isCheck ? ['check', '--base', 'HEAD'] : ['run']),
      ...flags,
    ],
    passed({ folder }) {
      const report = JSON.parse(readFileSync(join(folder, '.prompt-ratchet/report/report.json'), 'utf8'));
      return report.suites[0].cases.filter(({ head }) => head.pass).length;
    },
  };
}

export function promptfoo(installation) {
  const config = {
    prompts: ['file://prompt.txt'],
    providers: [`openai:chat:${MODEL}`],
    tests: 'file://cases.csv',
    defaultTest: { assert: [{ type: 'equals', value: '{{expected}}' }] },
  };
  return {
    setUp: (folder, { cases }) => writeSuite(folder, cases, 'promptfooconfig.yaml', config),
    args: (row) => [
      join(installation, 'node_modules/promptfoo/dist/src/entrypoint.js'),
      ...['eval', '--no-table', '--no-progress-bar', '--no-share', ...(row.promptfooFlags ?? [])],
    ],
    env: {
      PROMPTFOO_DISABLE_TELEMETRY: '1',
      PROMPTFOO_DISABLE_SHARING: '1',
      PROMPTFOO_DISABLE_UPDATE: '1',
      PROMPTFOO_DISABLE_REMOTE_GENERATION: '1',
    },
    // Its status is 0 only if every case passed. On a busy machine it may exit before it prints the counts.
    passed: ({ status, output, cases }) =>
      status === 0 ? cases : Number(/([\d,]+) passed/.exec(output)?.[1].replaceAll(',', '')),
  };
}
