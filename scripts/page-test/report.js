import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { headline } from '../../src/report/headline.ts';
import { comparison, HOSTILE, hostile, LONG_NAMES, regression, STATES } from '../../testbed/page-results.ts';
import { Project, scratch } from '../../testbed/project.ts';
import { caseResult, gate, many, metric, result, side, suite } from '../../testbed/results.ts';
import { serveOpenAi } from '../../testbed/server.ts';
import { PHONE, visit, writeHtml } from './browser.js';

const texts = (page, selector) => page.locator(selector).allTextContents();
const status = (page) => page.getByRole('status').textContent();
const focused = (page) => page.locator('.case:has(> summary:focus) .id').allTextContents();
const pair = (base, head) =>
  caseResult('pair', true, false, {
    base: side(true, { output: base }),
    head: side(false, { output: head }),
  });

async function unfold(page) {
  const closed = page.locator('details:not([open])');
  while (await closed.count()) {
    await closed.evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await page.waitForFunction(`!document.querySelector('details[open] > .body:empty')`);
  }
}

/** Every canvas has some colour on it that is neither grey nor clear. */
const CHARTS_ARE_DRAWN = () =>
  [...globalThis.document.querySelectorAll('canvas')].every((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width || 1, canvas.height || 1);
    return data.some((red, at) => at % 4 === 0 && data[at + 3] === 255 && Math.abs(red - data[at + 2]) > 60);
  });

export function testReport(browser) {
  /** `found` is a result, or gives the URL of a page. The page must have no fault by the end. */
  const onPage = (name, found, check, options) =>
    test(`report: ${name}`, async () => {
      const url = await (typeof found === 'function'
        ? found()
        : writeHtml(found, join(scratch(), 'report.html')));
      const { page, faults } = await visit(browser, url, { offline: true, ...options });
      await check(page);
      assert.deepEqual(faults, []);
      await page.close();
    });

  for (const [name, make] of Object.entries(STATES)) {
    const check = async (page) => {
      assert.ok((await page.locator('h1').textContent()).endsWith(headline(make()).slice(-20)));
      await unfold(page);
      await page.waitForFunction(CHARTS_ARE_DRAWN);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);
      assert.doesNotMatch(await page.locator('main').textContent(), /undefined|NaN|\[object/);
    };
    onPage(`${name} opens with its verdict and fits a phone`, make(), check, PHONE);
  }

  async function covered() {
    const server = await serveOpenAi(({ system }) => (system.includes('capital') ? 'Paris' : 'Lyon'));
    const cases = [{ id: 'france', input: 'France?' }];
    const qa = { prompt: 'prompt.md', model: 'openai:any', cases, checks: [{ contains: 'Paris' }] };
    const prompt = `Name the capital.\nNever write <img src=x onerror=alert(1)> or ${'x'.repeat(80)}.`;
    const files = { 'prompt-ratchet.yaml': { suites: { qa } }, 'prompt.md': prompt };
    const project = new Project(files, { env: server.env });
    const { status, log } = await project.cli('coverage');
    assert.equal(status, 0, log);
    return pathToFileURL(project.path('.prompt-ratchet/report/report.html')).href;
  }

  async function showsMarks(page) {
    assert.match(await page.locator('h1').textContent(), /1 of 2 instructions/);
    const [noticed, unnoticed] = await page.locator('.marked-prompt li').allInnerTexts();
    assert.match(noticed, /Name the capital\.\s+✓ noticed by france · ~5 tokens/);
    assert.match(unnoticed, /<img src=x[^]*✗ unnoticed/);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);
  }
  onPage('coverage marks each instruction, as text, and fits a phone', covered, showsMarks, PHONE);

  async function checked() {
    const server = await serveOpenAi(({ system }) =>
      system.includes('terse') ? 'It is Lyon' : 'It is Paris',
    );
    const cases = [{ id: 'france', input: 'The capital of France?' }];
    const qa = { prompt: 'prompt.md', model: 'openai:any', cases, checks: [{ contains: 'Paris' }] };
    const project = new Project(
      { 'prompt-ratchet.yaml': { suites: { qa } }, 'prompt.md': 'Answer.' },
      { env: server.env },
    );
    await project.write({ 'prompt.md': 'Be terse.' }).cli('check', '--base', 'main');
    return pathToFileURL(project.path('.prompt-ratchet/report/report.html')).href;
  }

  onPage('`check` writes it', checked, async (page) => {
    assert.deepEqual(await texts(page, '.answer .text'), ['It is Paris', 'It is Lyon']);
    assert.deepEqual(await texts(page, '.answer :is(del, ins)'), ['Paris', 'Lyon']);
    await page.getByText('Requests').click();
    await page.locator('.sent').first().waitFor();
    const question = 'The capital of France?';
    assert.deepEqual(await texts(page, '.sent .text'), ['Answer.', question, 'Be terse.', question]);
  });

  onPage('text stays text', hostile(), async (page) => {
    await unfold(page);
    assert.ok((await texts(page, '.text')).includes(HOSTILE));
    assert.equal(await page.locator('main :is(img, script, a:not([href^="#"]))').count(), 0);
  });

  test('report: its policy lets no request out', async () => {
    const server = await serveOpenAi(() => 'Reached');
    const { page } = await visit(browser, await writeHtml(regression(), join(scratch(), 'report.html')));
    await assert.rejects(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), server.url));
    assert.deepEqual(server.requests, []);
    await page.close();
  });

  onPage('search and filters combine, and survive a reload', regression(), async (page) => {
    await page.getByRole('link', { name: '6 broke' }).click();
    await page.getByText('6 cases', { exact: true }).waitFor();
    await page.getByLabel('Filter by category').selectOption('billing');
    await page.reload();
    assert.deepEqual(await texts(page, '.id'), ['ticket-0', 'ticket-4']);
    await page.getByLabel('Filter by outcome').selectOption('');
    await page.getByLabel('Filter by check').selectOption('tone');
    assert.equal(await status(page), '3 cases');
    await page.getByRole('searchbox').fill('CANNOT grant 1008');
    assert.deepEqual(await texts(page, '.id'), ['ticket-8']);
    await page.getByRole('searchbox').fill('nowhere');
    assert.equal(await status(page), 'No case matches.');
  });

  const undecided = suite([caseResult('a', true, false, { movement: 'unconfirmed' })], [], {
    verdict: 'error',
  });
  onPage('says what now fails in a suite with no verdict', result([undecided]), async (page) => {
    assert.deepEqual(await texts(page, '.outcome'), ['Now failing']);
  });

  onPage('works by keyboard', regression(), async (page) => {
    await page.keyboard.press('/');
    await page.keyboard.type('ticket-4');
    assert.equal(await status(page), '11 cases');
    const last = page.locator('.case').last();
    for (let tabs = 0; tabs < 30 && !(await last.locator(':focus').count()); tabs++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await last.locator('.answers').waitFor();
  });

  onPage('shows 10,000 cases a page at a time, and finds the last', regression(10_000), async (page) => {
    await page.getByRole('button', { name: 'Next' }).click();
    assert.equal(await status(page), '26–50 of 10,000 cases');
    await page.getByRole('searchbox').fill('ticket-9999');
    assert.deepEqual(await texts(page, '.id'), ['ticket-9999']);
  });

  onPage('sets candidates side by side, in the order asked for', comparison(), async (page) => {
    await page.getByLabel('Order').selectOption('Slowest');
    const first = page.locator('.case').first();
    assert.deepEqual(await texts(first, '.id'), ['ticket-39']);
    assert.deepEqual(await texts(first, 'h3'), comparison().scorecard.candidates);
  });

  const long = 'word '.repeat(400_000);
  const unlike = (word) => Array.from({ length: 1500 }, (_, n) => word + n).join(' ');
  const pairs = [
    pair('今日は晴れです', '今日は雨です'),
    pair(long, `start ${long}`),
    pair(unlike('a'), unlike('b')),
  ];
  const marked = result([suite(pairs.map((it, id) => ({ ...it, id: String(id) })))]);
  onPage('marks words in any script, and gives up on what is too much', marked, async (page) => {
    assert.deepEqual(await texts(page, 'del, ins'), ['晴れ', '雨']);
    assert.deepEqual(await texts(page, '.note'), [
      'Too long to compare word by word.',
      'Too different to compare word by word.',
    ]);
    await page.getByRole('button', { name: 'Show all 2,000,006' }).click();
    assert.ok((await texts(page, '.text')).includes(`start ${long}`));
    await page.getByLabel('Mark differences').uncheck();
    assert.deepEqual(await texts(page, 'del, ins'), []);
  });

  const calling = (team) => side(true, { output: '', toolCalls: [{ name: 'route', arguments: { team } }] });
  const varied = suite([
    caseResult('broke', true, false),
    caseResult('flaky', true, false, { movement: 'flaky' }),
    caseResult('fixed', false, true),
    caseResult('error', true, null),
    caseResult('calls', true, true, { base: calling('billing'), head: calling('shipping') }),
    caseResult('failing', false, false),
  ]);
  onPage('the counts add up, and answers differ by their tool calls too', result([varied]), async (page) => {
    const outcomes = ['broke', 'not measured', 'flaky', 'fixed', 'failing', 'passing'];
    assert.deepEqual(await texts(page, '.total, .tally'), ['6 cases:', ...outcomes.map((it) => `1 ${it}`)]);
    await page.getByRole('link', { name: '5 of them have answers that differ' }).click();
    await page.getByText('5 cases', { exact: true }).waitFor();
    assert.ok((await texts(page, '.id')).includes('calls'));
  });

  const dearer = (n) => [{ metric: 'tokens', rule: 'max-regression', base: 10, head: 10 * n }];
  const wordy = suite(
    many(40, (n) => caseResult(`c${n}`, true, n > 0, { behind: n > 37 ? dearer(n) : undefined })),
    [gate('pass'), gate('fail', { metric: 'tokens', limit: 0.2, isRelative: true })],
    { metrics: { tokens: metric('Tokens', 'tokens', 10, 28.75) } },
  );
  onPage('opens on the cases behind the gate that failed', result([wordy]), async (page) => {
    assert.deepEqual(await texts(page, '.case[open] .id'), ['c39', 'c38', 'c0']);
    assert.deepEqual(await texts(page, '.lead'), ['tokens 10 → 390', 'tokens 10 → 380']);
  });

  const slipping = caseResult('slips', true, true, {
    movement: 'broke',
    later: { head: side(false, { output: 'No idea.' }) },
  });
  onPage('shows an answer that failed only when asked again', result([suite([slipping])]), async (page) => {
    assert.deepEqual(await texts(page, '.answer h3'), ['Base', 'PR', 'PR, asked again']);
    assert.equal((await texts(page, '.answer .text')).at(-1), 'No idea.');
  });

  onPage('a search that was only typed survives a reload', regression(), async (page) => {
    await page.getByRole('searchbox').pressSequentially('1008');
    await page.reload();
    assert.deepEqual(await texts(page, '.id'), ['ticket-8']);
  });

  const shared = async () => `${await writeHtml(regression(), join(scratch(), 'report.html'))}#outcome=Fixed`;
  for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    const opensAtCases = async (page) => {
      await page.waitForFunction(CHARTS_ARE_DRAWN);
      const { y, height } = await page.locator('.case > summary').boundingBox();
      assert.ok(y > 0 && y + height < page.viewportSize().height, `The case is at ${y}.`);
      assert.deepEqual(await focused(page), ['ticket-6']);
    };
    onPage(`a shared address opens at its cases on a ${screen}`, shared, opensAtCases, options);
  }

  onPage("a filter moves the keyboard's focus to the list", regression(), async (page) => {
    for (let times = 0; times < 2; times++) {
      await page.getByRole('link', { name: '1 fixed' }).press('Enter');
      await page.locator('summary:focus').waitFor();
      assert.deepEqual(await focused(page), ['ticket-6']);
    }
    await page.getByLabel('Filter by outcome').selectOption('Broke');
    assert.deepEqual(await focused(page), ['ticket-0']);
    await page.getByRole('searchbox').fill('1003');
    await page.getByRole('searchbox').press('Enter');
    assert.deepEqual(await focused(page), ['ticket-3']);
    // Someone who steps through a menu has not chosen yet.
    await page.getByLabel('Filter by outcome').press('ArrowDown');
    assert.equal(await page.evaluate('document.activeElement.name'), 'outcome');
  });

  const start = 'We are sorry to hear that.\n'.repeat(2000);
  const late = result([suite([pair(`${start}Ask billing.`, `${start}Ask shipping.`)])]);
  onPage('long answers open at their first difference', late, async (page) => {
    const mark = await page.locator('ins').boundingBox();
    assert.ok(mark.y - (await page.locator('.answer').last().boundingBox()).y < 200);
    assert.deepEqual(await texts(page, 'del, ins'), ['billing', 'shipping']);
    await page.getByLabel('Mark differences').uncheck();
    const shown = await texts(page, '.answer .text');
    assert.ok(shown[1].length < 200 && shown[1].endsWith('Ask shipping.'));
    await page.getByRole('button', { name: 'Show the first' }).last().click();
    await page.getByRole('button', { name: 'Show all' }).click();
    assert.equal((await texts(page.locator('.answer').last(), '.text')).join(''), `${start}Ask shipping.`);
  });

  const inArabic = (word, city) =>
    side(true, {
      output: unlike(word),
      toolCalls: [{ name: 'route', arguments: { via: ['القاهرة', city] } }],
    });
  const arabic = caseResult('ar', true, true, {
    base: inArabic('مرحبا', 'دبي'),
    head: inArabic('شكرا', 'عمان'),
  });
  onPage(
    'tool calls and notes are set apart from right-to-left text',
    result([suite([arabic])]),
    async (page) => {
      const answer = page.locator('.answer').last();
      const directions = await answer
        .locator('.note, .text')
        .evaluateAll((all) => all.map((each) => globalThis.getComputedStyle(each).direction));
      assert.deepEqual(directions, ['ltr', 'rtl', 'ltr']);
      assert.deepEqual(await texts(answer, '.calls'), ['→ route({"via":["القاهرة","عمان"]})']);
      const [first, second] = await Promise.all(
        ['القاهرة', 'عمان'].map((city) => answer.getByText(city).boundingBox()),
      );
      assert.ok(first.x < second.x);
      assert.deepEqual(await texts(answer, '.calls ins'), ['"عمان"']);
    },
  );

  const grounded = caseResult('rag', true, true, {
    conversation: 'user: Hello',
    fields: { tier: 'platinum' },
    head: side(true, { context: ['Refunds take "five" days.\nAsk billing.', 'Parcels go by zebra.'] }),
  });
  const withContext = result([suite([caseResult('other', true, true), grounded])]);
  onPage('context reads as text, and is searched with the turns and fields', withContext, async (page) => {
    await page.getByRole('searchbox').fill('"five" zebra platinum hello');
    assert.deepEqual(await texts(page, '.id'), ['rag']);
    assert.deepEqual(await texts(page, '.asked .label'), ['Earlier turns', 'Input', 'Expected', 'tier']);
    await unfold(page);
    assert.ok((await texts(page, '.text')).some((text) => text.includes('take "five" days.\nAsk billing.')));
  });

  const moved = caseResult('rag', true, false, {
    base: side(true, { context: ['returns.md', 'shipping.md'] }),
    head: side(false, { context: ['shipping.md', 'account.md'] }),
  });
  onPage('a case says which documents left or entered', result([suite([moved])]), async (page) => {
    await unfold(page);
    assert.ok(
      (await texts(page, 'p')).some((text) => text.endsWith('left: returns.md · entered: account.md')),
    );
  });

  /** The cells and names that are cut off, or that another cell covers. */
  const hidden = (page) =>
    page.locator('td:visible, .answer h3, .key').evaluateAll((all) =>
      all.flatMap((each) => {
        each.scrollIntoView({ block: 'center' });
        each.closest('.table')?.scrollTo(0, 0);
        const { right, top, height } = each.getBoundingClientRect();
        const onTop = globalThis.document.elementFromPoint(right - 2, top + height / 2);
        return each.contains(onTop) && each.scrollWidth <= each.clientWidth + 1 ? [] : [each.textContent];
      }),
    );
  for (const [what, found] of Object.entries({
    'the limit': regression(),
    'a long name': comparison(LONG_NAMES),
  }))
    onPage(
      `${what} stays readable on a phone`,
      found,
      async (page) => assert.deepEqual(await hidden(page), []),
      PHONE,
    );

  const followsTheme = async (page) => {
    const isDark = () =>
      page.evaluate(`parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128`);
    const chart = () =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.toDataURL());
    await page.waitForFunction(CHARTS_ARE_DRAWN);
    const before = await chart();
    assert.equal(await isDark(), true);
    await page.getByLabel('Switch between light and dark').click();
    assert.equal(await isDark(), false);
    assert.notEqual(await chart(), before);
  };
  onPage("follows the system's theme, and switches", regression(), followsTheme, { colorScheme: 'dark' });
}
