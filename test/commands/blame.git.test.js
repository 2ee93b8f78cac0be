import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { check } from '../../src/commands/check/check.ts';
import { clearReport, writeReport } from '../../src/commands/job/report-files.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { scratch } from '../../testbed/project.ts';
import { agent, calling, LOOKUP } from '../support/agent.ts';
import { appWith, capturedApp } from '../support/captured-app.ts';
import { checkIn, optionsFor } from '../support/in-process.ts';
import { config, numberOf, refuse, tickets, triage } from '../support/triage.ts';

const RULE = 'A refund always goes to billing.';
const BASE = `You sort mail.\n\nBe brief. ${RULE}\nSign with a name.\n`;
const HEAD = 'You sort the mail.\n\nBe brief.\nSign with a name.\nUse emoji.\n';
const FIXED = HEAD.replace('brief.', `brief. ${RULE}`);
const FIRST_THREE = ['t0', 't1', 't2'];

const sent = ({ body }) => JSON.stringify(body);
const failing = (isHarmed) => (request) =>
  isHarmed(sent(request), numberOf(request.user)) ? 'other' : 'billing';
const needsRule = failing((text, ticket) => ticket < 3 && !text.includes(RULE));
const comment = (result) => renderMarkdown(result, { host: 'github' });
const named = ({ suites }) => suites[0].causes?.map(({ text, cases }) => [text, cases]);

async function pull({ head = { 'prompt.md': HEAD }, files, answer = needsRule, ...options } = {}) {
  const opened = await triage({
    ...options,
    answer,
    files: { 'prompt.md': BASE, 'cases.json': tickets(10), ...files },
  });
  Object.assign(process.env, opened.server.env);
  opened.project.write(head);
  return opened;
}

function applyPatch(project, result) {
  const folder = scratch();
  writeReport(result, folder, '');
  project.git('apply', `${folder}/fix.patch`);
  return folder;
}

test('the harmful sentence is named, its patch passes, and a re-run says the same for nothing', async () => {
  const answer = failing(
    (text, ticket) => (ticket < 3 && !text.includes(RULE)) || (ticket === 9 && !text.includes('emoji')),
  );
  const { project, calls } = await pull({ answer });
  const result = await checkIn(project);
  expect(result.suites[0].causes).toEqual([
    { file: 'prompt.md', lines: [3, 3], text: RULE, cases: FIRST_THREE, change: 'removed' },
  ]);
  expect(comment(result).split('\n')[2]).toBe(
    `Removing "\`${RULE}\`" (\`prompt.md:3\`) broke 3 cases. With that line back, all 3 pass and the case that this PR fixed stays fixed. ` +
      '`fix.patch` in the report folder makes that change, and passed 6 other cases too.',
  );
  const withBlame = calls();

  const again = await checkIn(project);
  expect([calls(), again.suites[0].causes, again.patch]).toEqual([0, result.suites[0].causes, result.patch]);

  project.write(config({}, { explain: false }));
  const silent = await checkIn(project, { fresh: true });
  expect([silent.verdict, silent.suites[0].causes, silent.patch]).toEqual(['fail', undefined, undefined]);
  expect(withBlame).toBeLessThanOrEqual(2 * calls());

  const folder = applyPatch(project, result);
  expect([project.read('prompt.md'), (await checkIn(project)).verdict]).toEqual([FIXED, 'pass']);
  clearReport(folder);
  expect(existsSync(`${folder}/fix.patch`)).toBe(false);
});

test.each([
  [
    'CRLF, a byte-order mark and no last line end',
    'prompt.md',
    (text) => `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`,
    3,
  ],
  ['front matter', 'my prompts/é.md', (text) => `---\ntemperature: 0\n---\n\n${text}`, 7],
  ['messages in JSON', 'chat.json', (content) => JSON.stringify([{ role: 'system', content }], null, 2), 4],
])('the patch applies from the root to a file in a subfolder with %s', async (_, prompt, saved, line) => {
  const file = `bot/${prompt}`;
  const { project } = await pull({
    files: {
      'bot/prompt-ratchet.yaml': config({ prompt, cases: '../cases.json' })['prompt-ratchet.yaml'],
      [file]: saved(BASE),
    },
    head: { [file]: saved(HEAD) },
  });
  const result = await check({
    ...optionsFor(project),
    config: project.path('bot/prompt-ratchet.yaml'),
    base: 'HEAD',
  });
  expect(result.suites[0].causes).toMatchObject([{ file, lines: [line, line], text: RULE }]);
  applyPatch(project, result);
  expect(project.read(file)).toBe(saved(FIXED));
});

test('the patch of a linked prompt is for the file that it links to', async () => {
  const { project } = await pull({ suite: { prompt: 'link.md' }, head: {} });
  symlinkSync('prompt.md', project.path('link.md'));
  project.commit();
  applyPatch(project, await checkIn(project.write({ 'prompt.md': HEAD })));
  expect(readFileSync(project.path('link.md'), 'utf8')).toBe(FIXED);
});

test('edits that break other cases, and two that break only together, are told apart', async () => {
  const answer = failing((text, ticket) =>
    ticket < 3 ? !text.includes(RULE) : ticket < 5 && text.includes('emoji') && text.includes('the mail'),
  );
  const result = await checkIn((await pull({ answer, files: { 'cases.json': tickets(20) } })).project);
  expect(named(result)).toEqual([
    [RULE, FIRST_THREE],
    ['You sort the mail.', ['t3', 't4']],
    ['Use emoji.', ['t3', 't4']],
  ]);
  expect(comment(result)).toMatch(/broke 2 cases together: [^]*With those taken back, all 5 pass\./);
});

test('no patch is offered that breaks a case which the PR fixed', async () => {
  const answer = failing((text, ticket) => (text.includes(RULE) ? ticket === 9 : ticket < 3));
  const result = await checkIn((await pull({ answer })).project);
  expect(result.patch).toBeUndefined();
  expect(comment(result)).toContain('With that line back, all 3 pass, but another case fails: `t9`.\n');
});

test('no patch is offered with which a case cannot be asked', async () => {
  const known = tickets(10).map((each) => ({ ...each, tier: 'gold' }));
  const { project } = await pull({
    files: { 'prompt.md': `Sort {{ input }}.\nFor {{ tier }}: ${RULE}\n`, 'cases.json': known },
    head: { 'prompt.md': 'Sort {{ input }}.\nUse emoji.\n', 'cases.json': [...known, tickets(11)[10]] },
  });
  const { suites, patch } = await checkIn(project);
  expect([suites[0].causes.length, suites[0].revert.unasked, patch]).toEqual([1, 1, undefined]);
});

test.each([
  ['passes with it', () => false, undefined],
  ['passes only without it', (text) => text.includes(RULE) && text.includes('emoji'), ['triage', 'other']],
  [
    'fails with it too',
    (text, ticket) => (text.includes(RULE) ? text.includes('emoji') && ticket === 9 : ticket < 3),
    ['triage', 'other'],
  ],
])('the patch depends on another suite that reads the file and %s', async (_, isHarmed, sharedBy) => {
  const { triage: suite } = config()['prompt-ratchet.yaml'].suites;
  const { project, calls } = await pull({
    files: {
      'prompt-ratchet.yaml': { suites: { triage: suite, other: { ...suite, model: 'openai:other' } } },
    },
    answer: (request) => (request.body.model === 'other' ? failing(isHarmed) : needsRule)(request),
  });
  const result = await checkIn(project);
  expect([result.suites[0].revert.sharedBy, result.patch === undefined]).toEqual([sharedBy, !!sharedBy]);
  expect(comment(result)).toContain(sharedBy ? 'it would change: `triage` and `other`' : '`fix.patch`');
  calls();
  expect([(await checkIn(project)).patch, calls()]).toEqual([result.patch, 0]);
});

test('an edit to a file that `vars` reads is placed in that file', async () => {
  const { project } = await pull({
    suite: { vars: { policy: { file: 'our policy.txt' } } },
    files: { 'prompt.md': '{{ policy }}', 'our policy.txt': BASE },
    head: { 'our policy.txt': HEAD },
  });
  expect((await checkIn(project)).suites[0].causes).toMatchObject([
    { file: 'our policy.txt', lines: [3, 3] },
  ]);
});

test("the two ends of a template's block go back together", async () => {
  const { project } = await pull({
    suite: { syntax: 'jinja', vars: { shop: false } },
    head: { 'prompt.md': HEAD.replace('brief.', `brief. {% if shop %}${RULE}{% endif %}`) },
  });
  expect(named(await checkIn(project))).toEqual([['{% if shop %} … {% endif %}', FIRST_THREE]]);
});

const tool = (name, description) => ({ name, description, parameters: { type: 'object', properties: {} } });
const settings = (use, temperature, description, policy) => ({
  model: { use, temperature },
  tools: [tool('find', description), tool('close', 'Closes.')],
  vars: { policy },
});

test.each([
  ['"model":"small"', 'model', 'openai:small'],
  ['"temperature":1', 'temperature', '1'],
  ['Guesses', 'tool find', 'Guesses.'],
  ['Hurry', undefined, 'Hurry up.'],
])('a change to the config that sends %s is named, at its line', async (harm, setting, text) => {
  const { project } = await pull({
    suite: settings('openai:test', 0, 'Finds.', 'Be fair. Be kind.'),
    files: { 'prompt.md': '{{ policy }} Sort {{ input }}' },
    head: config(settings('openai:small', 1, 'Guesses.', 'Be fair. Hurry up. Be kind.')),
    answer: failing((body, ticket) => ticket < 3 && body.includes(harm)),
  });
  const { suites, patch } = await checkIn(project);
  const [cause, ...others] = suites[0].causes;
  expect([cause.setting, cause.text, cause.file, others, patch]).toEqual([
    setting,
    text,
    'prompt-ratchet.yaml',
    [],
    undefined,
  ]);
  expect(project.read(cause.file).split('\n')[cause.lines[0] - 1]).toContain(text);
});

test("a prompt built in code is blamed for words around each case's own", async () => {
  const code = (system, ask) =>
    `export default ({ input }) => [\n  { role: 'system', content: ${JSON.stringify(system)} },\n  { role: 'user', content: '${ask} this one: ' + input },\n];\n`;
  const { project } = await pull({
    suite: { prompt: { module: 'prompt.mjs' } },
    files: { 'prompt.mjs': code(BASE, 'Sort') },
    head: { 'prompt.mjs': code(HEAD, 'Guess') },
    answer: failing((text, ticket) => ticket < 3 && text.includes('Guess')),
  });
  const { suites, patch } = await checkIn(project);
  expect([suites[0].causes, patch]).toMatchObject([
    [{ file: 'prompt.mjs', lines: [3, 3], cases: FIRST_THREE }],
    undefined,
  ]);
});

test.each([
  [RULE, (text) => !text.includes(RULE)],
  ['1', (text) => text.includes('"temperature":1')],
])("an app's own call is changed on its way, and the app's answer scored: %s", async (text, isHarmed) => {
  const app = (system, more) =>
    appWith(`\nreturn (await say(${JSON.stringify(system)}, input,\n${more})).toLowerCase();`);
  const answer = (heard) => (/ticket [01]/.test(heard.text) && isHarmed(heard.text) ? 'NO' : 'YES');
  const { project, model } = await capturedApp(app(BASE, '{}'), answer, { cases: 6 });
  const result = await checkIn(project.write({ 'app.mjs': app(HEAD, '{ temperature: 1 }') }));
  expect(result.suites[0].causes).toMatchObject([{ file: 'app.mjs', text, cases: ['c0', 'c1'] }]);
  const asked = model.requests.length;
  expect([named(await checkIn(project)), model.requests.length]).toEqual([named(result), asked]);
});

test('a spent budget or a failing call while explaining changes nothing else', async () => {
  const { project, model, calls } = await pull({ suite: { explain: false } });
  const { suites } = await checkIn(project);
  const outcome = (result) => [
    result.verdict,
    result.suites[0].gates,
    result.suites[0].causes,
    result.suites[0].warnings,
    result.warnings,
  ];
  const expected = ['fail', suites[0].gates, undefined, [], []];

  calls();
  project.write(config({}, { budget: { calls: 2 } }));
  expect([outcome(await checkIn(project)), calls()]).toEqual([expected, 2]);
  project.write(config());
  for (const status of [400, 401]) {
    model.answer = () => refuse(status, 'No.');
    expect(outcome(await checkIn(project))).toEqual(expected);
  }
});

test('a mix of the sides that takes more steps than either gets no more calls than the check made', async () => {
  const answer = ({ messages }) => {
    const [hasRule, hasEmoji] = [RULE, 'emoji'].map((text) => messages[0].content.includes(text));
    if (hasRule && hasEmoji && messages.length < 12)
      return calling('lookup', { order: `${messages.length}` });
    return hasRule || numberOf(messages[1].content) > 2 ? 'billing' : 'other';
  };
  const suite = { cases: tickets(6), tools: [{ ...LOOKUP, returns: 'Shipped.' }], explain: false };
  const { project, config, asked } = await agent(answer, suite, { 'prompt.md': BASE });
  await checkIn(project.write({ 'prompt.md': HEAD }));
  const ofCheck = asked().length;
  expect((await checkIn(project.write(config({ explain: true })))).verdict).toBe('fail');
  expect(asked().length).toBeLessThanOrEqual(ofCheck);
  await checkIn(project);
  expect(asked()).toEqual([]);
});

test("an app that makes more calls with an edit taken back is held to the check's, and a re-run makes none", async () => {
  const app = (system) =>
    appWith(`let said = 'AGAIN';
for (let step = 0; step < 60 && said === 'AGAIN'; step++) said = await say(${JSON.stringify(system)}, input + ' step ' + step);
return said.toLowerCase();`);
  const answer = ({ text }) =>
    text.includes(RULE)
      ? text.includes('emoji')
        ? 'AGAIN'
        : 'YES'
      : /ticket [01]/.test(text)
        ? 'NO'
        : 'YES';
  const { project, model } = await capturedApp(app(BASE), answer, { cases: 6, suite: { explain: false } });
  const calls = () => model.requests.splice(0).length;
  await checkIn(project.write({ 'app.mjs': app(HEAD) }));
  const ofCheck = calls();

  project.write({
    'prompt-ratchet.yaml': project.read('prompt-ratchet.yaml').replace(/(explain"?: )false/, '$1true'),
  });
  const result = await checkIn(project);
  expect(calls()).toSatisfy((made) => made > 0 && made <= ofCheck);
  expect([result.verdict, named(await checkIn(project)), calls()]).toEqual(['fail', named(result), 0]);
});

test('a run that is stopped while explaining keeps its verdict', async () => {
  const { project } = await pull();
  const stop = new AbortController();
  const { verdict, error, suites, patch, warnings } = await check({
    ...optionsFor(project),
    base: 'HEAD',
    signal: stop.signal,
    onProgress: ({ step }) => step === 'Explaining' && stop.abort('SIGTERM'),
  });
  expect([verdict, error, suites[0].causes, patch]).toEqual(['fail', undefined, undefined, undefined]);
  expect(warnings).toEqual([expect.stringContaining('The verdict stands')]);
});

test('an accepted change is not explained, and a private one is not quoted', async () => {
  const { project } = await pull({ top: { private: true } });
  expect(named(await checkIn(project, { accept: true }))).toBeUndefined();
  const markdown = comment(await checkIn(project));
  expect(markdown).toContain('Removing the text at `prompt.md:3` broke 3 cases.');
  expect(markdown).not.toContain('refund');
});

test.each([
  ['Ping @team <img src=x> with ', 'Ping', 'Ping @team <img src=x> with [redacted]'],
  ['', 'dummy4Qm81', '[redacted]'],
])("a prompt's text stays text, and no part of a secret in it is quoted: %s", async (lead, harm, shown) => {
  const code = (added) =>
    `export default ({ input }) => [{ role: 'system', content: 'Sort.\\n' + ${added} }, { role: 'user', content: input }];`;
  const { project } = await pull({
    suite: { prompt: { module: 'prompt.mjs' } },
    files: { 'prompt.mjs': code("''") },
    head: { 'prompt.mjs': code(`'${lead}' + process.env.SHOP_PASSWORD`) },
    answer: failing((text, ticket) => ticket < 3 && text.includes(harm)),
  });
  process.env.SHOP_PASSWORD = lead ? 'dummy4Qm81xTz7Lw09' : 'dummy4Qm81!Tz7Lw09';
  const result = await checkIn(project);
  expect(comment(result)).toContain(`\nAdding "\`${shown}\`"`);
  expect(JSON.stringify(result.suites[0].causes)).not.toMatch(/dummy4Qm81|Tz7Lw09/);
});
