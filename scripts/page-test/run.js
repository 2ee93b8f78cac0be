// Tests report.html and the review page in a real browser.
// usage: node scripts/page-test/run.js, with chromium on PATH and the bundle in build/dist
import { after } from 'node:test';
import { tearDown } from '../../testbed/teardown.ts';
import { testAttachments } from './attachments.js';
import { launch } from './browser.js';
import { testReport } from './report.js';
import { testReview } from './review.js';

const browser = await launch();
after(async () => {
  await browser.close();
  tearDown();
});
testReport(browser);
testReview(browser);
testAttachments(browser);
