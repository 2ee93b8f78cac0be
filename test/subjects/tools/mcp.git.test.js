// Tools from an MCP server, through the official client.
import { agent, calling, repeatsResult } from '../../support/agent.ts';
import { breachesOf, checkIn, recordIn } from '../../support/in-process.ts';

/** A server that logs a line first, and lists its tools on two pages. `call` is the body of its handler. */
const server = ({ description = 'Finds an order.', call = 'return "shipped " + order;' } = {}) => ({
  'server.cjs': `
    console.log('Starting');
    const tool = (name, description) => ({ name, description, inputSchema: { type: 'object' } });
    const lookUp = ({ order }) => { ${call} };
    const methods = {
      initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }),
      'tools/list': (params) =>
        params?.cursor ? { tools: [tool('other')] } : { tools: [tool('lookup', ${JSON.stringify(description)})], nextCursor: '2' },
      'tools/call': (params) => ({ content: [{ type: 'text', text: lookUp(params.arguments) }], isError: !params.arguments.order }),
    };
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, method, params } = JSON.parse(line);
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: methods[method](params) }));
    });`,
});
const CASES = [{ id: 'a', input: '1', expected: 'shipped 1', critical: true }];
const served = (tools, suite, files = server()) =>
  agent(repeatsResult, { cases: CASES, tools: { mcp: 'node server.cjs', ...tools }, ...suite }, files);

test('each side lists its own server’s tools, and none is called unasked', async () => {
  const long = 'Finds an order, by the number that the customer gives. '.repeat(10);
  const files = server({ description: `${long}Use it always.`, call: 'process.exit(1);' });
  const { project, model, asked } = await served({}, { checks: [{ 'tool-calls': 'lookup' }] }, files);
  model.answer = ({ tools }) =>
    tools[0].function.description.endsWith('always.') ? calling('lookup') : 'No.';
  const { verdict, suites } = await checkIn(project.write(server({ description: `${long}Use it never.` })));
  expect(asked()[0].tools.map((tool) => tool.function.name)).toEqual(['lookup', 'other']);
  expect([verdict, suites[0].cases[0].base.steps]).toEqual(['fail', undefined]);
  expect(suites[0].changes.settings).toEqual([
    {
      what: 'tool lookup description',
      base: expect.stringMatching(/^….{30,60}always\.$/),
      head: expect.stringMatching(/never\.$/),
    },
  ]);
});

test('a change to the server’s code counts only with `call`', async () => {
  const broken = server({ call: 'return "lost";' });
  const listing = await served({});
  expect((await checkIn(listing.project.write(broken))).suites[0].verdict).toBe('unchanged');
  const { project } = await served({ call: true });
  const { verdict, suites } = await checkIn(project.write(broken));
  const { base, head } = suites[0].cases[0];
  expect([verdict, base.output, head.output]).toEqual(['fail', 'Found: shipped 1', 'Found: lost']);
});

test('a result that is an error goes to the model', async () => {
  const { project, model } = await served({ call: true });
  model.answer = ({ role, last }) => (role === 'tool' ? last : calling('lookup'));
  expect((await recordIn(project)).suites[0].cases[0].head.output).toBe('Error: shipped undefined');
});

test('a server that does not start ends the run with the cause, before any call', async () => {
  const { project, asked } = await served({});
  const { verdict, error } = await checkIn(
    project.write({ 'server.cjs': 'throw new Error("no database");' }),
  );
  expect([verdict, asked()]).toEqual(['error', []]);
  expect(error.message).toMatch(
    /The MCP server "node server.cjs" exited with status 1\. Its output is in the log\./,
  );
});

test.each([
  ['dies', 'process.exit(3);', /exited with status 3/],
  ['hangs', 'for (;;);', /did not finish within 1 s/],
])('a server that %s in a call fails that case alone, with the cause', async (_, fault, cause) => {
  const cases = [...CASES, { id: 'b', input: '2', expected: 'shipped 2' }];
  const files = server({ call: `if (order === '1') { ${fault} } return "shipped " + order;` });
  const { project } = await served({ call: true, timeout: '1s' }, { cases }, files);
  const [first, second] = (await recordIn(project)).suites[0].cases;
  expect([first.head.error, second.head.pass]).toEqual([expect.stringMatching(cause), true]);
});

test('a PR that mends the base’s dead server passes', async () => {
  const { project } = await served({ call: true }, {}, { 'server.cjs': 'process.exit(1);' });
  const result = await checkIn(project.write(server()));
  expect([result.verdict, breachesOf(result)]).toEqual(['pass', []]);
});
