// A small classification project on a loopback model whose answers a test controls.
import type { Movement } from '../../src/core/result/case.ts';
import type { GateResult } from '../../src/core/result/gate.ts';
import { Project, type Files, type Finished } from '../../testbed/project.ts';
import { serveOpenAi, type ChatHandler, type ServedReply } from '../../testbed/server.ts';

export const GOOD = 'Name the team.';
export const WORSE = 'Name the team. Be chatty.';
export const REWORDED = 'Say which team.';

export const tickets = (count = 20) =>
  Array.from({ length: count }, (_, index) => ({
    id: `t${index}`,
    input: `ticket ${index}`,
    expected: 'billing',
  }));

export const numberOf = (user: string) => Number(/\d+/.exec(user)?.[0]);

/** Right on every ticket, except the first four under the chatty prompt. */
export const chattyBreaksFour: ChatHandler = ({ system, user }) =>
  system.includes('chatty') && numberOf(user) < 4 ? 'Thanks for writing!' : 'billing';

export function config(suite: object = {}, top: object = {}, name = 'triage'): Files {
  const defaults = { prompt: 'prompt.md', model: 'openai:test', cases: 'cases.json', checks: ['equals'] };
  return { 'prompt-ratchet.yaml': { ...top, suites: { [name]: { ...defaults, ...suite } } } };
}

interface TriageOptions {
  suite?: object;
  top?: object;
  files?: Files;
  answer?: ChatHandler;
}

/** `model.answer` can be replaced while the test runs. `calls()` counts the requests since it was last called. */
export async function triage({ suite, top, files, answer = chattyBreaksFour }: TriageOptions = {}) {
  const model = { answer };
  const server = await serveOpenAi((...request) => model.answer(...request));
  const project = new Project(
    { ...config(suite, top), 'prompt.md': GOOD, 'cases.json': tickets(), ...files },
    { env: server.env },
  );
  return { project, model, server, calls: () => server.requests.splice(0).length };
}

export const refuse = (status: number, message: string, code?: string): ServedReply => ({
  status,
  headers: { 'retry-after-ms': '1' },
  body: { error: { message, code } },
});

export const gateOf = ({ report }: Finished, metric: string, rule: GateResult['rule'] = 'max-regression') =>
  report?.suites[0]?.gates.find((gate) => gate.metric === metric && gate.rule === rule);

export const idsOf = ({ report }: Finished, movement: Movement) =>
  report?.suites[0]?.cases.filter((each) => each.movement === movement).map(({ id }) => id);
