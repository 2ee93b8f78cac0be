// The chromium on PATH, and report.html written from the bundle's assets.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { HTML_ASSETS, renderHtml } from '../../src/report/html/html.ts';

const ASSETS = join(
  import.meta.dirname,
  '../..',
  process.env.FROM_SOURCE ? 'src/platform' : 'build/dist',
  'assets',
);

export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

export function launch() {
  return chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** `faults` collects script errors, refusals by the page's policy, dialogs and requests to anywhere else. */
export async function visit(browser, url, options) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.url().startsWith(url.split('#')[0]) || faults.push(request.url()));
  await page.goto(url);
  return { page, faults };
}

/** Returns the file's URL. */
export async function writeHtml(result, file) {
  const assets = HTML_ASSETS.map((name) => [name, readFileSync(join(ASSETS, name), 'utf8')]);
  await writeFile(file, renderHtml(result, Object.fromEntries(assets)));
  return pathToFileURL(file).href;
}
