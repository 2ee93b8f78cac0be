// The cases of a suite with `tests`. They come from a run of the tests, whose results are then its first pass.
import { posix } from 'node:path';
import { UserError } from '../../../core/errors.ts';
import type { Reply } from '../../../core/reply.ts';
import { clip, count } from '../../../core/text.ts';
import { LIST_REQUEST, readList, type ListedTest, type TestList } from '../../../subjects/tests/list.ts';
import { isTestsSubject, type TestsSubject } from '../../../subjects/tests/subject.ts';
import { openSuiteCheck } from '../../config/checks.ts';
import type { Suite } from '../../config/suite.ts';
import { askingFor, NOT_STORED, type RunContext } from '../../measure/context.ts';

const MAX_FAULT_LENGTH = 500;
/** Runners report the tests that such an option leaves out as skipped. */
const NAME_FILTER = /\s(-t|--testNamePattern|--test-name-pattern)[\s=]/;

export interface FoundTests extends Omit<TestList, 'errors'> {
  /** Why some tests, or all, may be missing. */
  fault?: string;
}

/**
 * Undefined in a dry run that finds no stored list. A test may have been skipped for want of a key that is there
 * now, so a stored list stands only if all that it skips is among `skippedToday`.
 */
export async function findTests(
  { model }: TestsSubject,
  context: RunContext,
  skippedToday: readonly string[] = [],
): Promise<FoundTests | undefined> {
  const isStale = (reply: Reply) =>
    'run' in reply && readList(reply).skipped.some((id) => !skippedToday.includes(id));
  const outcome = await askingFor('0', context)(model, LIST_REQUEST, {
    purpose: 'subject',
    objection: (reply) => (isStale(reply) ? 'An earlier run skipped tests.' : undefined),
  });
  if (outcome === NOT_STORED) return undefined;
  if (!outcome.answer) return { tests: [], skipped: [], fault: outcome.failure.message };
  const { tests, skipped, errors } = readList(outcome.answer);
  const [error] = errors;
  if (error) {
    const message = clip(error.message.replace(/\s+/g, ' '), MAX_FAULT_LENGTH);
    const where = error.file ? `${error.file} could not be run` : 'The runner failed outside any test';
    return { tests, skipped, fault: `${where}: ${message}` };
  }
  if (tests.length > 0) return { tests, skipped };
  const fault =
    skipped.length > 0
      ? 'Every test was skipped. They may need a key or a variable.'
      : 'The command ran no test.';
  return { tests, skipped, fault };
}

/** The PR's suite with its tests as cases. Any other suite has its cases already. */
export async function withListedTests(suite: Suite, context: RunContext): Promise<Suite> {
  const { subject, name, place } = suite;
  const found = isTestsSubject(subject) && (await findTests(subject, context));
  if (!found) return suite;
  const { tests, skipped, fault } = found;
  if (fault !== undefined) throw new UserError(`The tests of "${name}" gave no result. ${fault}`, place);

  const { tree, isTestFile, spec } = subject.tests.tests.version;
  if (skipped.length > tests.length && !NAME_FILTER.test(spec.command)) {
    throw new UserError(
      `The command of "${name}" skipped ${skipped.length} of ${skipped.length + tests.length} tests, such as ${clip(skipped[0] ?? '', 120)}. ` +
        'They may need a key or a variable. If they are not meant to run, leave their files out of the command.',
      place,
    );
  }
  const stray = tests
    .map(({ file }) => posix.join(tree.folder, file))
    .find((file) => tree.contents().has(file) && !isTestFile(file));
  if (stray !== undefined) {
    throw new UserError(
      `The command of "${name}" runs tests in ${stray}, which is not among its "test-files". Add it there, or narrow the command.`,
      place,
    );
  }
  const warning =
    skipped[0] &&
    `The runner skipped ${count(skipped.length, 'test')}, and a skipped test is no case. The first is ${clip(skipped[0], 120)}.`;
  return { ...(await withCases(suite, subject, tests)), warning };
}

export async function withCases(suite: Suite, subject: TestsSubject, tests: ListedTest[]): Promise<Suite> {
  const cases = tests.map(({ id, file, name }) => ({
    id,
    fields: { id, input: name, category: file },
    category: file || undefined,
    critical: false,
    writtenChecks: ['test'],
    place: () => suite.place,
  }));
  const { tree } = subject.tests.tests.version;
  const judge = () => Promise.reject(new UserError('Tests bring their own judge.'));
  const checks = [await openSuiteCheck('test', { tree, vars: {}, cases, judge }, [])];
  return { ...suite, cases, ownChecks: new Map(cases.map(({ id }) => [id, checks])) };
}
