import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Project, scratch } from '../../testbed/project.ts';
import { askMany, modelOf, open, question, runWith } from './support.js';

const MIB = 1024 * 1024;
const DAY = 86_400_000;
const model = modelOf((text) => `answer to ${text} ✓`);

const logsOf = (store) => readdirSync(join(store, 'format-1')).map((name) => join(store, 'format-1', name));
const sizeOf = (store) => logsOf(store).reduce((sum, file) => sum + statSync(file).size, 0);
const fill = (stores, ...texts) =>
  runWith({ stores }, (answers) => Promise.all(texts.map((text) => answers.ask(question(model, text)))));

/** How many answers the store has for each text. It is left as it is. */
async function held(store, texts, rest) {
  const answers = await open({ stores: [scratch(), store] });
  return Promise.all(texts.map(async (text) => (await answers.stored(question(model, text, rest))).length));
}

afterEach(() => vi.restoreAllMocks());

test('an answer is on disk before it is handed on', async () => {
  const store = scratch();
  await (await open({ stores: [store] })).ask(question(model, 'a'));
  expect(await held(store, ['a'])).toEqual([1]);
});

test("git ignores a store, but not the user's own files in its folder", async () => {
  const project = new Project({ 'README.md': '' }).write({ 'evals/mine.csv': '' });
  await fill([project.path('evals')], 'a');
  expect(project.git('status', '--porcelain', '-uall')).toBe('?? evals/mine.csv');
});

test('stores that are copied over each other add up, with nothing twice', async () => {
  const [one, other] = [scratch(), scratch()];
  await fill([one], 'a');
  cpSync(one, other, { recursive: true });
  await fill([one], 'b');
  await fill([other], 'c');
  cpSync(logsOf(one)[0], join(other, 'format-1/copy.log'));
  cpSync(other, one, { recursive: true });
  expect(await held(one, ['a', 'b', 'c', 'd'])).toEqual([1, 1, 1, 0]);
});

test('answers used from a later store end up in the first, once; later stores are not written and may be missing', async () => {
  const [first, shard] = [scratch(), scratch()];
  await fill([shard], 'a', 'b');
  const before = [sizeOf(shard), model.seen.calls.length];
  const stores = [first, join(shard, 'missing'), shard];
  await fill(stores, 'a');
  const size = sizeOf(first);
  await fill(stores, 'a');
  expect(await held(first, ['a', 'b'])).toEqual([1, 0]);
  expect([sizeOf(shard), model.seen.calls.length, sizeOf(first)]).toEqual([...before, size]);
});

test('an export holds just what the run asked for, looked up or kept', async () => {
  const [store, exported] = [scratch(), scratch()];
  await fill([store], 'found', 'looked up', 'unused');
  await runWith({ stores: [store] }, async (answers) => {
    const { answer } = await answers.ask(question(model, 'found'));
    await answers.ask(question(model, 'new'));
    await answers.stored(question(model, 'looked up'));
    for (const text of ['kept', 'kept']) await answers.keep(question(model, text), answer);
    answers.exportTo(exported);
  });
  expect(await held(exported, ['found', 'new', 'looked up', 'kept', 'unused'])).toEqual([1, 1, 1, 1, 0]);
});

test('a file cut or altered at any byte gives right answers or none, and keeps the other lines', async () => {
  const store = scratch();
  await fill([store], 'a', 'b');
  const [file] = logsOf(store);
  const whole = readFileSync(file);
  const middle = whole.indexOf('\n');
  const answersIn = async (bytes) => {
    writeFileSync(file, bytes);
    const answers = await open({ stores: [store] });
    return Promise.all(['a', 'b'].map((text) => answers.stored(question(model, text))));
  };
  const [a, b] = await answersIn(whole);
  expect([a.length, b.length]).toEqual([1, 1]);
  for (let index = 0; index < middle; index++) {
    const altered = Buffer.from(whole);
    altered[index] ^= 1;
    expect(await answersIn(altered)).toEqual([[], b]);
    if (middle + index < whole.length - 1)
      expect(await answersIn(whole.subarray(0, middle + index))).toEqual([a, []]);
  }
  expect(await answersIn(whole.toString().replaceAll('\n', '\r\n'))).toEqual([a, b]);
});

test.each([0, 1])('a newer format in store %d is refused and left untouched', async (index) => {
  const stores = [scratch(), scratch()];
  mkdirSync(join(stores[index], 'format-2'));
  await expect(open({ stores })).rejects.toThrow(/has format 2.*Update Prompt Ratchet/);
  expect(execFileSync('ls', ['-A', stores[index]], { encoding: 'utf8' })).toBe('format-2\n');
});

test('when the store cannot be written the run goes on, warns, and saves all it can at its end', async () => {
  for (const isMended of [false, true]) {
    const store = join(scratch(), 'store');
    const answers = await open({ stores: [store] });
    writeFileSync(store, 'in the way');
    expect((await askMany(answers, model, 3))[2].answer.output).toBe('answer to 2 ✓');
    if (isMended) rmSync(store);
    answers.close();
    expect(answers.warnings).toEqual(isMended ? [] : [expect.stringMatching(/Could not write.*3 answers/)]);
    expect(await held(store, [0, 1, 2])).toEqual(Array(3).fill(isMended ? 1 : 0));
  }
});

describe('pruning', () => {
  test('many files become one, and a run that is still writing loses nothing', async () => {
    const store = scratch();
    const slow = await open({ stores: [store] });
    await slow.ask(question(model, 'before'));
    const texts = Array.from({ length: 32 }, (_, index) => index);
    for (const text of texts) await fill([store], text);
    expect(logsOf(store)).toHaveLength(1);
    await slow.ask(question(model, 'after'));
    expect(await held(store, ['before', 'after', ...texts])).toEqual(Array(34).fill(1));
  });

  test('the least recently used answers go; those in use and references stay, however old', async () => {
    const store = scratch();
    const start = Date.now();
    const onDay = (day, work) => {
      vi.spyOn(Date, 'now').mockReturnValue(start + day * DAY);
      return runWith({ stores: [store] }, work);
    };
    const large = modelOf(() => 'x'.repeat(MIB));
    const reference = { sample: 'reference 1' };
    await onDay(0, async (answers) => {
      for (const text of ['forgotten', 'used lately', 'in use']) await answers.ask(question(model, text));
      await answers.ask(question(model, 'reference', reference));
    });
    await onDay(400, (answers) => askMany(answers, large, 34, { sample: 'old' }));
    await onDay(401, (answers) => answers.ask(question(model, 'used lately')));
    await onDay(403, async (answers) => {
      await answers.ask(question(model, 'in use'));
      await askMany(answers, large, 17, { sample: 'new' });
    });
    expect(await held(store, ['forgotten', 'used lately', 'in use'])).toEqual([0, 1, 1]);
    expect(await held(store, ['reference'], reference)).toEqual([1]);
    expect(Math.round(sizeOf(store) / MIB)).toBe(31 + 17);
  });
});

test('lines of every length are found, wherever the reading of a large file divides them', async () => {
  const store = scratch();
  const sized = modelOf((text) => '✓'.repeat(text % 500 === 0 ? 50_000 : text % 7));
  const asked = await runWith({ stores: [store] }, (answers) => askMany(answers, sized, 3000));
  const found = await runWith({ stores: [store] }, (answers) => askMany(answers, sized, 3000));
  expect(sized.seen.calls).toHaveLength(3000);
  expect(found).toEqual(asked);
});

test('a run still reads and exports its answers after another has pruned their files away', async () => {
  const [store, exported] = [scratch(), scratch()];
  await fill([store], 'old');
  await runWith({ stores: [store] }, async (slow) => {
    await slow.ask(question(model, 'new'));
    for (let text = 0; text < 31; text++) await fill([store], text);
    expect(logsOf(store)).toHaveLength(1);
    await slow.ask(question(model, 'later'));
    expect(await slow.stored(question(model, 'old'))).toHaveLength(1);
    slow.exportTo(exported);
  });
  expect(await held(exported, ['old', 'new', 'later'])).toEqual([1, 1, 1]);
});
