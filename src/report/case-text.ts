// One case as terminal output. Nothing is shortened or wrapped, so a request reads as it was sent.
import { styleText } from 'node:util';
import { answerText, callText } from '../core/call-text.ts';
import type { CaseResult, SideResult, StepResult } from '../core/result/case.ts';
import type { RequestPart } from '../core/result/request.ts';
import type { Result, SuiteResult } from '../core/result/result.ts';
import { inputBesideAttachments, otherFields, partTitle, requestOf } from '../core/shown-request.ts';
import { viewOf } from './content/view.ts';
import { expenseOf } from './expense.ts';
import { formatValue } from './format.ts';
import { outcomeOf, OUTCOME_NAMES, statusOfSide } from './outcomes.ts';
import { plain } from './plain.ts';
import { readable } from './readable.ts';

export interface SuiteCase {
  suite: SuiteResult;
  asked: CaseResult;
}

/** A title, with a text or further entries under it. */
type Entry = [title: string, content: string | Entry[]];

const INDENT = '  ';

const entry = (title: string, value: unknown): Entry[] =>
  value === undefined ? [] : [[title, readable(value)]];

/** `runs` hold the same case: once, or once for each candidate. */
export function renderCase(runs: SuiteCase[], result: Result, color: boolean): string {
  const [first] = runs;
  if (!first) return '';
  const { suite, asked } = first;
  const facts = [
    `Case ${asked.id}`,
    `suite ${suite.name}`,
    asked.category !== undefined && `category ${asked.category}`,
    asked.critical && 'critical',
    runs.length === 1 && OUTCOME_NAMES[outcomeOf(asked)].toLowerCase(),
  ];
  const question: Entry = [
    facts.filter(Boolean).join(' · '),
    [
      ...entry('Earlier turns', asked.conversation),
      ...entry('Input', inputBesideAttachments(asked)),
      ...entry('Attachments', asked.attachments?.map(({ name }) => name).join('\n')),
      ...entry('Expected', asked.expected),
      ...entry('Criterion', asked.criterion),
      ...Object.entries(otherFields(asked)).flatMap(([name, value]) => entry(name, value)),
    ],
  ];
  const entries = [question, ...runs.flatMap((run) => sideEntries(run, result))];
  return `${entries.map((each) => draw(each, '', color)).join('\n\n')}\n`;
}

function sideEntries({ suite, asked }: SuiteCase, result: Result): Entry[] {
  const view = viewOf(result);
  return (['base', 'head'] as const).flatMap((name): Entry[] => {
    const side = asked[name];
    if (!side) return [];
    const { passed = 0, asked: times = 0 } = asked.again?.[name] ?? {};
    const label = suite.candidate ?? (view[name] === 'Value' ? undefined : view[name]);
    const facts = [
      ...new Set([label, suite.model?.[name]]),
      statusOfSide(side),
      times > 0 && `passed ${passed} of ${times} when asked again`,
    ];
    const content = [
      requestEntry(requestOf(suite, asked, name)),
      ...answerEntries(side),
      ...sampleEntries(side),
      ...laterEntries(asked.later?.[name]),
    ];
    return [[facts.filter(Boolean).join(' · '), content]];
  });
}

function requestEntry(parts: RequestPart[] | undefined): Entry {
  if (!parts)
    return ['Request', '(not known: no model call was seen, or an earlier release wrote this report)'];
  return ['Request', parts.map((part) => [partTitle(part, parts), part.text])];
}

function answerEntries(side: SideResult): Entry[] {
  const { error, steps, stop, context, reasoning, diff } = side;
  const title = stop ? `Answer (${stop === 'truncated' ? 'cut off' : stop})` : 'Answer';
  const answer: Entry = steps
    ? [title, steps.map((step, index) => [`Step ${index + 1}`, stepEntries(step)])]
    : [title, answerText(side)];
  return [
    ...entry('Retrieved context', context),
    ...entry('Reasoning', reasoning),
    ...(error !== undefined && answer[1] === '' ? [] : [answer]),
    ...entry('Error', error),
    ...entry('Files changed', diff),
    ...entry('Scores', scoreLines(side).join('\n') || undefined),
    ...entry('Used', expenseOf(side) || undefined),
  ];
}

function stepEntries({ user, output, toolCalls = [] }: StepResult): Entry[] {
  return [
    ...entry('user', user),
    ...entry('assistant', output === '' && toolCalls.length > 0 ? undefined : output),
    ...toolCalls.flatMap((call) => [
      ...entry('tool call', callText(call)),
      ...entry(call.isError ? 'tool error' : 'tool result', call.result),
    ]),
  ];
}

function laterEntries(later: SideResult | undefined): Entry[] {
  return later ? [[`Asked again · ${statusOfSide(later)}`, answerEntries(later)]] : [];
}

function sampleEntries({ samples = [] }: SideResult): Entry[] {
  return samples.map((sample, index) => [
    `Sample ${index + 1} · ${statusOfSide(sample)}`,
    answerEntries(sample),
  ]);
}

function scoreLines({ scores, reasons = {}, notes = {}, criteria = {} }: SideResult): string[] {
  // Maps, because a check may have a name that every object has, such as "constructor".
  const said = new Map(Object.entries({ ...notes, ...reasons }));
  const judged = new Map(Object.entries(criteria));
  return Object.entries(scores).flatMap(([check, score]) => {
    const sign = score === null ? '!' : Object.hasOwn(reasons, check) ? '✗' : '✓';
    const reason = said.has(check) && !judged.has(check) ? `: ${said.get(check) ?? ''}` : '';
    return [
      `${sign} ${check} ${formatValue(score, 'score')}${reason}`,
      ...(judged.get(check) ?? []).map(
        (it) => `${INDENT}${it.pass ? '✓' : '✗'} ${it.criterion} (${it.reason})`,
      ),
    ];
  });
}

/** A bar stands before each line of text, so that no text can pass for a title. */
function draw([title, content]: Entry, indent: string, color: boolean): string {
  const paint = (style: 'bold' | 'cyan' | 'dim', text: string) =>
    color ? styleText(style, text, { validateStream: false }) : text;
  const inner = indent + INDENT;
  const lines =
    typeof content === 'string'
      ? plain(content || '(empty)')
          .split('\n')
          .map((line) => `${inner}${paint('dim', '│')} ${line}`)
      : content.map((each) => draw(each, inner, color));
  return [indent + paint(indent ? 'cyan' : 'bold', plain(title).replaceAll('\n', ' ')), ...lines].join('\n');
}
