import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Project, ROOT, scratch } from '../../testbed/project.ts';
import { startReview } from '../../testbed/review.ts';
import { visit } from './browser.js';

const REPORT = '.prompt-ratchet/report';

async function receipts() {
  const dir = scratch();
  cpSync(join(ROOT, 'fixtures/receipts'), dir, { recursive: true });
  const project = new Project({ '.gitignore': '.prompt-ratchet' }, { dir });
  const { status, log } = await project.cli('run');
  assert.equal(status, 0, log);
  return project;
}

/** Fails unless the browser could load and decode the picture. */
async function widthOfPicture(page) {
  const picture = page.locator('.attachments img').first();
  await picture.scrollIntoViewIfNeeded();
  return picture.evaluate((image) => image.decode().then(() => image.naturalWidth));
}

export function testAttachments(browser) {
  async function openReport(project) {
    const { page } = await visit(browser, pathToFileURL(project.path(`${REPORT}/report.html`)).href);
    await page.getByRole('searchbox').fill('receipt-01');
    return page;
  }

  test('attachments: the report shows a picture from disk, or says where it should be', async () => {
    const project = await receipts();
    const page = await openReport(project);
    assert.equal(await widthOfPicture(page), 512);
    await page.close();

    rmSync(project.path(`${REPORT}/report-attachments`), { recursive: true });
    const alone = await openReport(project);
    await alone.getByText('receipt-01.png (not in the folder report-attachments').waitFor();
    await alone.close();
  });

  test('attachments: review shows a picture, and links to a PDF', async () => {
    const { page } = await visit(browser, (await startReview(await receipts())).url);
    const found = new Set();
    for (let number = 1; number <= 12; number++) {
      await page.getByRole('heading', { name: new RegExp(`^Case ${number}\\b`) }).waitFor();
      const href = await page.locator('.attachments a').evaluate((link) => link.href);
      found.add(
        href.endsWith('.pdf') ? (await fetch(href)).headers.get('content-type') : await widthOfPicture(page),
      );
      await page.keyboard.press('n');
    }
    assert.deepEqual(found, new Set([512, 'application/pdf']));
    await page.close();
  });
}
