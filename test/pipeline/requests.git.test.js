import { requestOf } from '../../src/core/shown-request.ts';
import { RequestPacker } from '../../src/pipeline/measure/request-packer.ts';
import { withRunScope } from '../../src/platform/run-scope.ts';
import { keepSecret } from '../../src/platform/secrets.ts';
import { Project } from '../../testbed/project.ts';
import { many } from '../../testbed/results.ts';
import { checkIn } from '../support/in-process.ts';

const RULES = many(200, (n) => `Rule ${n} says that a refund of this kind goes to billing.`).join('\n');

/** Packs one request for each case, and checks that each reads back as it was. */
function packed(cases, textOf) {
  const packer = new RequestPacker();
  const kept = cases.map((asked) => {
    const head = [{ label: 'user', text: textOf(asked) }];
    return { ...asked, request: packer.add(asked, { base: [], head }) };
  });
  for (const each of kept) expect(requestOf(packer.table, each, 'head')[0].text).toBe(textOf(each));
  return packer.table;
}

test("the result holds each side's request, and the case's other fields", async () => {
  const cases = many(3, (n) => ({ input: `Ticket ${n}`, context: ['One.', 'Two.'], tier: `tier ${n}` }));
  const project = new Project({
    'prompt-ratchet.yaml': {
      suites: { s: { prompt: 'p.md', model: 'mock:m.yaml', cases, checks: ['json'] } },
    },
    'p.md': 'Sort {{input}} of {{tier}}.',
    'm.yaml': { default: '{}' },
  });
  project.write({ 'p.md': 'File {{input}} of {{tier}}.' });
  const [suite] = (await checkIn(project)).suites;
  const last = suite.cases[2];
  expect(last.fields).toEqual({ context: ['One.', 'Two.'], tier: 'tier 2' });
  expect(requestOf(suite, last, 'base')).toEqual([{ label: 'user', text: 'Sort Ticket 2 of tier 2.' }]);
  expect(requestOf(suite, last, 'head')).toEqual([{ label: 'user', text: 'File Ticket 2 of tier 2.' }]);
  expect(suite.requests).toHaveLength(2);
});

test('a prompt is kept once, wherever the fields stand in it, also if one is a word of the prompt', () => {
  const cases = many(300, (n) => ({
    input: n === 0 ? 'refund' : `Ticket ${n}`,
    fields: { name: `Name ${n}` },
  }));
  const table = packed(cases, ({ input, fields }) => `To ${fields.name}:\n${RULES}\n${input}\nAnswer.`);
  expect(table.requests).toHaveLength(2);
  expect(JSON.stringify(table).length).toBeLessThan(RULES.length * 3);
});

test.each(['\n', ' '])(
  'text that is no field costs a case only its own part (rules joined by %j)',
  (joint) => {
    const rules = RULES.replaceAll('\n', joint);
    const cases = many(300, (n) => ({ input: `Ticket ${n}` }));
    const table = packed(cases, ({ input }) => `${input.toUpperCase()}\n${rules}\n${input.toLowerCase()}`);
    expect(JSON.stringify(table).length).toBeLessThan(rules.length * 2 + 300 * 100);
  },
);

test('a secret is redacted before the request is cut into passages', () =>
  withRunScope(async () => {
    keepSecret('first-half-91\nsecond-half-17');
    const packer = new RequestPacker();
    const head = [{ label: 'system', text: 'Use first-half-91\nsecond-half-17 now.' }];
    packer.add({ input: 'Hello' }, { base: [], head });
    expect(packer.table.passages).toEqual(['Use [redacted] now.']);
  }));
