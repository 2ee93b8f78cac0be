// junit.xml. A CI system shows red for any failure or error in it, so only what blocks is one. A case that
// fails without blocking, as it did on the base, is skipped and says why.
import { asText } from '../core/json.ts';
import type { CaseResult } from '../core/result/case.ts';
import type { GateResult } from '../core/result/gate.ts';
import type { Result, SuiteResult } from '../core/result/result.ts';
import { clip } from '../core/text.ts';
import { breach, metricOf } from './content/gates.ts';
import { onGroup } from './content/groups.ts';
import { doubt, nameOf } from './content/suite-status.ts';
import { viewOf, WITHHELD, type View } from './content/view.ts';
import { headline } from './headline.ts';
import { plain } from './plain.ts';
import { answerOf, reasonsOf } from './sides.ts';
import { plainText } from './text.ts';

type Problem = 'failure' | 'error' | 'skipped';

interface JunitTest {
  name: string;
  problem?: Problem;
  message?: string;
  /** Only needed, and so only made, when the test is written. */
  detail?: () => string;
  ms?: number;
}

const LONGEST_TEXT = 2000;
const OF_VERDICT = { pass: undefined, fail: 'failure', error: 'error', partial: 'skipped' } as const;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** `plain` also takes out all that XML forbids. Jenkins and GitLab would attach the file that `[[ATTACHMENT|` names. */
function escape(text: string): string {
  return plain(text)
    .replace(/\[\[(?=ATTACHMENT)/g, '[ [')
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}

function gateTest(suite: SuiteResult, gate: GateResult, blocks: boolean, view: View): JunitTest {
  const rule = gate.category === undefined ? gate.rule : `category ${gate.category}`;
  const name = `gate: ${metricOf(suite, gate) ? `${gate.metric} ` : ''}${rule}${onGroup(gate.group)}`;
  if (gate.status === 'pass') {
    return suite.verdict === 'error' ? { name, problem: 'skipped', message: 'No verdict' } : { name };
  }
  const finding =
    gate.status === 'unconfirmed' ? [': ', doubt(suite, gate)] : [' ', breach(suite, gate, view)];
  const message = plainText([nameOf(suite), finding]);
  if (gate.status === 'fail' && blocks) return { name, problem: 'failure', message };
  return {
    name,
    problem: 'skipped',
    message: `Does not block (${gate.status === 'fail' ? 'not enforced' : gate.status}): ${message}`,
  };
}

function caseDetail({ input, expected, base, head }: CaseResult, view: View): string {
  const fields = {
    Input: input,
    Expected: expected === undefined ? undefined : asText(expected),
    [view.base]: base ? answerOf(base) : undefined,
    [base ? view.head : 'Answer']: answerOf(head),
  };
  return Object.entries(fields)
    .flatMap(([label, text]) => (text === undefined ? [] : [`${label}: ${clip(text, LONGEST_TEXT)}`]))
    .join('\n');
}

function caseTest(item: CaseResult, suite: SuiteResult, blocks: boolean, view: View): JunitTest {
  const { id: name, base, head, movement } = item;
  if (head.pass && movement !== 'broke') return { name, ms: head.latency };
  const isToBlame = movement === 'broke' || (base === null && head.pass === false);
  const isError = head.pass === null && blocks && suite.verdict === 'error';
  const problem = isError ? 'error' : blocks && suite.verdict === 'fail' && isToBlame ? 'failure' : 'skipped';
  const state = head.pass === null ? 'not measured' : (movement ?? (base ? 'fails on both sides' : 'fails'));
  const cause = view.isPrivate ? Object.keys(head.reasons ?? {}).join(', ') : (head.error ?? reasonsOf(head));
  const detail = view.isPrivate ? undefined : () => caseDetail(item, view);
  return { name, problem, message: cause ? `${state}: ${cause}` : state, detail, ms: head.latency };
}

function suiteTests(suite: SuiteResult, { verdict }: Result, view: View): JunitTest[] {
  if (suite.verdict === 'unchanged') return [{ name: 'suite', problem: 'skipped', message: 'Unchanged' }];
  const blocks = suite.enforced && verdict !== 'pass';
  const message = view.isPrivate ? WITHHELD : suite.error;
  const fault: JunitTest = { name: 'suite', problem: blocks ? 'error' : 'skipped', message };
  return [
    ...(suite.verdict === 'error' ? [fault] : []),
    ...suite.gates.map((gate) => gateTest(suite, gate, blocks, view)),
    ...suite.cases.map((item) => caseTest(item, suite, blocks, view)),
  ];
}

function totals(tests: JunitTest[]): string {
  const having = (problem: Problem) => tests.filter((test) => test.problem === problem).length;
  return `tests="${tests.length}" failures="${having('failure')}" errors="${having('error')}" skipped="${having('skipped')}"`;
}

function testElement(escapedSuite: string, { name, problem, message = '', detail, ms }: JunitTest): string {
  const start = `    <testcase classname="${escapedSuite}" name="${escape(name)}" time="${((ms ?? 0) / 1000).toFixed(3)}"`;
  if (!problem) return `${start}/>\n`;
  const body = problem === 'skipped' ? '' : escape(detail?.() ?? message);
  return `${start}><${problem} message="${escape(clip(message, LONGEST_TEXT))}">${body}</${problem}></testcase>\n`;
}

export function* renderJunit(result: Result): Iterable<string> {
  const view = viewOf(result);
  const cause = result.isPrivate ? undefined : result.error?.message;
  const message = headline(result);
  const verdict: JunitTest = {
    name: 'verdict',
    problem: OF_VERDICT[result.verdict],
    message,
    detail: () => cause ?? message,
  };
  const groups = [
    { name: result.config, tests: [verdict] },
    ...(result.verdict === 'partial' ? [] : result.suites).map((suite) => ({
      name: plainText(nameOf(suite), 200),
      tests: suiteTests(suite, result, view),
    })),
  ];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites name="prompt-ratchet" ${totals(groups.flatMap(({ tests }) => tests))}>\n`;
  for (const { name, tests } of groups) {
    const escaped = escape(name);
    yield `  <testsuite name="${escaped}" ${totals(tests)} timestamp="${escape(result.at.slice(0, 19))}">\n`;
    for (const test of tests) yield testElement(escaped, test);
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}
