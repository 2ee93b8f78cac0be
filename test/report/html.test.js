// What can be seen without a browser. `npm run test:page` has the rest.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'parse5';
import { assetPath } from '../../src/platform/assets.ts';
import { HTML_ASSETS, renderHtml } from '../../src/report/html/html.ts';
import { outlineOf } from '../../src/report/html/outline.ts';
import { comparison, hostile, regression, STATES } from '../../testbed/page-results.ts';
import { caseResult, result, suite } from '../../testbed/results.ts';

const EMPTY = { 'report.js': '', 'report.css': '' };

const descendants = (node) => (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)]);
const textOf = (node) => node.childNodes[0]?.value ?? '';
const attribute = (node, name) => node.attrs.find((it) => it.name === name)?.value;

/** After the trip through UTF-8 that a file makes. */
function elementsOf(found, assets = EMPTY) {
  const html = Buffer.from([...renderHtml(found, assets)].join('')).toString();
  return descendants(parse(html)).filter((node) => node.tagName);
}

const casesIn = (elements) =>
  elements
    .filter((node) => attribute(node, 'type') === 'application/json')
    .flatMap((node) => JSON.parse(textOf(node)).cases ?? [])
    .map((each) => ({ ...each, lead: undefined }));

const chartsOf = (found) => outlineOf(found).sections.flatMap(({ charts }) => charts);
const titlesOf = (found) => chartsOf(found).map(({ title }) => title);

test('no text adds an element or is changed on its way', () => {
  const tags = (elements) => elements.map(({ tagName }) => tagName);
  const expected = tags(elementsOf(hostile('plain')));
  const pieces = [
    '</script>',
    '<script>',
    '<!--',
    '-->',
    '</title>',
    '</noscript>',
    '<img>',
    '\0',
    '\ud800',
    '\\',
    '"',
    '&lt;',
    '$&',
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 });
  const holds = fc.property(text, (said) => {
    const elements = elementsOf(hostile(said));
    expect(tags(elements)).toEqual(expected);
    expect(casesIn(elements)).toMatchObject(hostile(said).suites[0].cases);
  });
  fc.assert(holds, { seed: 1, numRuns: 50 });
});

test("the policy admits the page's own script and style, and no address", () => {
  const assets = HTML_ASSETS.map((name) => [name, readFileSync(assetPath(name), 'utf8')]);
  const elements = elementsOf(regression(), Object.fromEntries(assets));
  const policy = attribute(
    elements.find((node) => attribute(node, 'http-equiv')),
    'content',
  );
  for (const tag of ['script', 'style']) {
    const source = textOf(elements.findLast(({ tagName }) => tagName === tag));
    expect(policy).toContain(`${tag}-src 'sha256-${createHash('sha256').update(source).digest('base64')}';`);
  }
  expect(policy).toMatch(/^default-src 'none';/);
  // The attachments' copies lie beside the page.
  expect(policy.replace("img-src data: 'self';", '')).not.toMatch(/\*|https?:|self|unsafe/);
});

test('every case is written, in chunks that do not grow with the suite', () => {
  const found = regression(301);
  expect(casesIn(elementsOf(found)).map(({ id }) => id)).toEqual(found.suites[0].cases.map(({ id }) => id));
  expect(Math.max(...[...renderHtml(found, EMPTY)].map(({ length }) => length))).toBeLessThan(50_000);
});

test('the page of a private run still says what went wrong, and warns that it holds the data', () => {
  const { error, notices } = outlineOf({ ...STATES.error(), isPrivate: true });
  expect(error).toContain('OPENAI_API_KEY is not set');
  expect(JSON.stringify(notices)).toContain('The data is private');
});

describe('charts', () => {
  test('a check has one for each metric that moved, the trend, the categories and the perturbations', () => {
    expect(titlesOf(regression())).toEqual([
      ...['Pass rate', 'tone', 'Cost per 1,000 cases', 'Latency', 'Robustness loss'],
      ...['Pass rate over time', 'Pass rate by category', 'Robustness by perturbation'],
    ]);
  });

  test('there is none where nothing differs', () => {
    expect(titlesOf(result([suite([caseResult('a', true, true)])]))).toEqual([]);
    expect(titlesOf(STATES.run())).toEqual([]);
  });

  test('quality against cost has each candidate, with the beaten one hollow', () => {
    const { points } = chartsOf(comparison()).find(({ kind }) => kind === 'scatter');
    expect(points).toMatchObject([
      { x: expect.closeTo(0.0001, 8), y: 0.75, isHollow: false },
      { x: expect.closeTo(0.0009, 8), y: 0.9, isHollow: false },
      { x: expect.closeTo(0.0003, 8), y: 0.65, isHollow: true },
    ]);
  });

  test('of many categories, those that moved most are drawn', () => {
    const categories = Array.from({ length: 77 }, (_, n) => ({
      name: `c${n}`,
      cases: 1,
      base: 1,
      head: n === 50 ? 0 : 1,
    }));
    const [{ groups }] = chartsOf(result([suite([caseResult('a', true, true)], [], { categories })]));
    expect([groups.length, groups[0].label]).toEqual([8, 'c50']);
  });
});
