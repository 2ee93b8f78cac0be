import { Project } from '../../testbed/project.ts';
import { serveOpenAi } from '../../testbed/server.ts';

const CONFIG = 'prompt-ratchet.yaml';
const PROMPT = 'You are a clerk. Sort the message into billing or shipping.\n';
const MESSAGES = { 'I was charged twice': 'billing', 'I was charged a fee': 'billing', Late: 'shipping' };
const APP = `from openai import OpenAI
MODEL = "gpt-4o"
TONE = "plain"
SYSTEM = open("prompts/triage.md").read()

class Bot:
    def run(self, messages):
        return OpenAI().chat.completions.create(model=MODEL, temperature=0.2, messages=messages)
`;

/** Each edit is a file, the text to replace and its replacement. With no such text, it is the whole file. */
async function projectAfter(command, files, finish = []) {
  const server = await serveOpenAi((body) =>
    JSON.stringify(body).includes('charged') ? 'billing' : 'shipping',
  );
  const project = new Project(files, { env: server.env });
  const edit = (edits) => {
    for (const [file, ...texts] of edits)
      project.write({ [file]: texts.length > 1 ? project.read(file).replaceAll(...texts) : texts[0] });
  };
  await project.cli(...command);
  edit(finish);
  project.commit();
  return async (edits) => {
    edit(edits);
    const { status, log } = await project.cli('check');
    project.git('checkout', '.');
    project.git('clean', '-fdq');
    return { status, isStale: /is\s+a\s+copy/.test(log), log };
  };
}

async function expectVerdicts(check, { held, passed }) {
  for (const [name, edits] of Object.entries(held))
    expect(await check(edits), name).toMatchObject({ status: 1, isStale: true });
  for (const [name, edits] of Object.entries(passed))
    expect(await check(edits), name).toMatchObject({ status: 0 });
}

test('after init, a change to the code that the suite does not follow needs acceptance', async () => {
  const check = await projectAfter(['init'], { 'prompts/triage.md': PROMPT, 'app.py': APP }, [
    ['evals/triage.cases.csv', `input,expected\n${Object.entries(MESSAGES).join('\n')}\n`],
    [CONFIG, '    copied-from:\n', '    vars: { tone: plain }\n    copied-from:\n      vars: app.py\n'],
  ]);
  const model = ['app.py', 'gpt-4o', 'gpt-4o-mini'];
  const limit = ['app.py', '0.2', '0.2, max_tokens=5'];
  await expectVerdicts(check, {
    held: {
      'another model': [model],
      'the old name lives on': [['app.py', '"gpt-4o"', '"o3"\nOLD = "gpt-4o"']],
      'the list is shortened too': [model, [CONFIG, '      model: app.py\n', '']],
      'a token limit': [limit],
      'another prompt file': [['app.py', 'prompts/', 'prompts/v2/']],
      'another variable': [['app.py', 'plain', 'rude']],
    },
    passed: {
      'the suite follows the model': [model, [CONFIG, 'gpt-4o', 'gpt-4o-mini']],
      'the suite follows the limit': [
        limit,
        [CONFIG, 'openai:gpt-4o', '{ use: openai:gpt-4o, max-tokens: 5 }'],
      ],
      'a refactoring': [
        ['app.py', 'MODEL = "gpt-4o"', "# MODEL = 'o3'\nNAME: str = (\n  'gpt-4o'\n)\nTEMPERATURE = 0.20"],
        ['app.py', '"prompts/triage.md"', 'HERE / "prompts" / "triage.md"'],
      ],
      'the name moves': [
        ['app.py', 'MODEL = "gpt-4o"', ''],
        ['settings.yaml', 'model: gpt-4o # the big one\n'],
        [CONFIG, 'model: app.py', 'model: settings.yaml'],
      ],
    },
  });
  expect(await check([['app.py', null]])).toMatchObject({
    status: 2,
    log: expect.stringContaining('app.py'),
  });
});

test("after import, so does a change to promptfoo's prompts or providers", async () => {
  const file = 'promptfooconfig.yaml';
  const tests = Object.entries(MESSAGES).map(([text, value]) => ({
    vars: { text },
    assert: [{ type: 'contains', value }],
  }));
  const check = await projectAfter(['import', file], {
    [file]: { prompts: ['Sort this: {{text}}'], providers: ['openai:gpt-4o'], tests },
  });
  const [prompt, copy] = [file, 'imported/prompt.md'].map((each) => [each, 'Sort', 'Greet']);
  const model = [file, 'gpt-4o', 'gpt-4o-mini'];
  await expectVerdicts(check, {
    held: { prompt: [prompt], model: [model], 'one of two copies': [prompt, copy, model] },
    passed: {
      'the copy too': [prompt, copy],
      'the copy alone': [copy],
      'a description': [[file, 'prompts:', 'description: Triage\nprompts:']],
      'the end of promptfoo': [
        [file, null],
        [CONFIG, / +copied-from:\n.*\n.*\n/g, ''],
      ],
    },
  });
});
