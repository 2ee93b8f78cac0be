import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOSTILE } from '../../testbed/page-results.ts';
import { Project } from '../../testbed/project.ts';
import { startReview } from '../../testbed/review.ts';
import { serveOpenAi } from '../../testbed/server.ts';
import { PHONE, visit } from './browser.js';

const MODELS = ['openai:aardvark', 'openai:zebra'];

/** Two models have answered two cases, and the judge has liked all four answers. */
async function compared() {
  const server = await serveOpenAi(({ model }) => {
    if (model === 'judge') return JSON.stringify({ reason: 'Fine.', score: 10 });
    return model === 'zebra' ? 'A good answer' : HOSTILE;
  });
  const cases = ['One', 'Two'].map((input) => ({ input, criterion: 'Is helpful' }));
  const config = {
    judge: 'openai:judge',
    compare: { models: MODELS },
    suites: { qa: { model: MODELS[0], cases, checks: ['judge'] } },
  };
  const project = new Project({ 'prompt-ratchet.yaml': config }, { env: server.env });
  const { status, log } = await project.cli('run');
  assert.equal(status, 0, log);
  return project;
}

const FILE = 'prompt-ratchet.ratings.jsonl';

const button = (page, letter, name) => page.getByLabel(`Rate Answer ${letter}`).getByRole('button', { name });

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until the page has dealt with every key and click, and gives the rating that it shows for each answer. */
async function shown(page) {
  await page.locator('main:not([aria-busy=true])').waitFor();
  return page
    .locator('.answer')
    .evaluateAll((cards) => cards.map((card) => card.querySelector('[aria-pressed=true] b')?.textContent));
}

async function opened(browser, url) {
  const { page } = await visit(browser, url);
  await page.getByRole('heading', { name: 'Case 1' }).waitFor();
  return page;
}

export function testReview(browser) {
  test('review: shows all that was asked, and nothing that only one side sent', async () => {
    const server = await serveOpenAi(({ system }) => (system.includes('brief') ? 'No.' : 'We are closed.'));
    const messages = [{ role: 'assistant', content: 'How can I help?' }];
    const cases = [{ input: 'Open now?', messages, context: 'Hours: 9 to 5', plan: 'premium' }];
    const suites = { qa: { prompt: 'p.md', model: MODELS[0], cases, checks: [{ contains: '.' }] } };
    const prompt = (line) => ({ 'p.md': `You run a shop.\n${line}` });
    const project = new Project(
      { 'prompt-ratchet.yaml': { suites }, ...prompt('Be warm.') },
      { env: server.env },
    );
    await project.write(prompt('Be brief.')).cli('check', '--base', 'HEAD');
    const page = await opened(browser, (await startReview(project)).url);
    await page.getByText('Request', { exact: true }).press('Enter');
    await page.getByText('You run a shop.').waitFor();
    const text = await page.locator('main').innerText();
    for (const shown of ['How can I help?', 'Hours: 9 to 5', 'premium', 'differs'])
      assert.ok(text.includes(shown), shown);
    assert.doesNotMatch(text, /warm|brief/);
    await page.close();
  });

  test('review: a double click saves once, and only Clear withdraws', async () => {
    const page = await opened(browser, (await startReview(await compared())).url);
    await button(page, 'A', 'Good').dblclick({ delay: 100 });
    await button(page, 'A', 'Good').click();
    await button(page, 'B', 'Poor').dblclick();
    assert.deepEqual(await shown(page), ['4', '2']);
    await page.getByRole('button', { name: 'Clear the rating of Answer A' }).click();
    assert.deepEqual(await shown(page), [undefined, '2']);
    await page.close();
  });

  test('review: the second click of a double click rates nothing on the case that the first one opened', async () => {
    const page = await opened(browser, (await startReview(await compared())).url);
    await page.getByRole('button', { name: 'Next', exact: true }).click();
    await page.getByRole('heading', { name: 'Case 2' }).waitFor();
    await button(page, 'A', 'Good').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.deepEqual(await shown(page), [undefined, undefined]);
    await page.close();
  });

  test('review: on a rated case the keys go through the answers, and then rate nothing', async () => {
    const page = await opened(browser, (await startReview(await compared())).url);
    await type(page, '1', '2', 'n', '1', '2', 'p', '4', '5', '3');
    assert.deepEqual(await shown(page), ['4', '5']);
    await page.close();
  });

  test('review: a stale tab overwrites nothing, and shows what was saved meanwhile', async () => {
    const project = await compared();
    const stale = await opened(browser, (await startReview(project)).url);
    const other = await opened(browser, (await startReview(project)).url);
    await type(other, '5');
    await shown(other);
    await type(stale, '1', '2');
    assert.deepEqual(await shown(stale), ['5', '2']);
    await stale.getByRole('alert').getByText('rated 5 in another').waitFor();
    await type(other, '0');
    assert.deepEqual(await shown(other), ['5', '2']);
    await type(stale, 'ArrowRight', '1');
    assert.deepEqual(await shown(stale), ['1', '2']);
    assert.equal(await stale.getByRole('alert').count(), 0);
    await Promise.all([stale.close(), other.close()]);
  });

  test('review: a failed save is shown until it is made good, and the next key rates the next answer', async () => {
    const project = await compared();
    const page = await opened(browser, (await startReview(project)).url);
    project.write({ [FILE]: '<<<<<<< HEAD\n' });
    await type(page, '5');
    await page.getByRole('alert').waitFor();
    project.write({ [FILE]: null });
    await type(page, '2');
    assert.deepEqual(await shown(page), [undefined, '2']);
    await type(page, 'n');
    await shown(page);
    assert.match(await page.getByRole('alert').textContent(), /Case 1, Answer A.*conflict/);
    await type(page, 'p', '5');
    assert.deepEqual(await shown(page), ['5', '2']);
    assert.equal(await page.getByRole('alert').count(), 0);
    await page.close();
  });

  test('review: ratings typed in a rush reach the next run, beside the judge', async () => {
    const project = await compared();
    const { url, stop } = await startReview(project);
    const { page, faults } = await visit(browser, url);
    for (const title of ['Case 1', 'Case 2']) {
      await page.getByRole('heading', { name: title }).waitFor();
      assert.doesNotMatch(await page.content(), /aardvark|zebra/);
      await page.getByText('Is helpful').waitFor();
      const answers = await page.locator('.answer .text').allTextContents();
      assert.deepEqual(answers.toSorted(), [HOSTILE, 'A good answer']);
      const [first, second] = answers.map((answer) => (answer === HOSTILE ? '1' : '5'));
      for (const key of ['3', 'ArrowLeft', '0', first, second, 'Enter']) await page.keyboard.press(key);
    }
    await page.getByText('All done').waitFor();
    assert.deepEqual(faults, []);
    await page.close();
    await stop();
    const { report } = await project.cli('run');
    assert.deepEqual(
      report.suites.map(({ metrics }) => metrics.rating.head),
      [0, 1],
    );
    assert.equal(report.agreement[0].sameVerdict, 0.5);
    assert.deepEqual(
      report.agreement[0].disagreements.map(({ candidate }) => candidate),
      [MODELS[0], MODELS[0]],
    );
  });

  test('review: works by touch, resumes, and says when a rating was not saved', async () => {
    const { url, stop } = await startReview(await compared());
    const { page } = await visit(browser, url, PHONE);
    const rate = (letter, word) =>
      page.getByLabel(`Rate Answer ${letter}`).getByRole('button', { name: word }).tap();
    await rate('A', 'Good');
    await rate('B', 'Poor');
    await page.getByText('1 of 2 rated').waitFor();
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);
    await page.reload();
    await page.getByRole('heading', { name: 'Case 2' }).waitFor();
    await stop();
    await rate('A', 'Good');
    await page.getByRole('alert').getByText('was not saved').waitFor();
    assert.equal(await page.locator('[aria-pressed=true]').count(), 0);
    await page.close();
  });
}
