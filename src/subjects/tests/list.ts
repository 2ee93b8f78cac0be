// Which tests there are is known only from a run of them all. The list is asked for, and stored, like any answer.
import type { Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { byId, type TestAddress, type TestReport } from './report.ts';

export type ListedTest = TestAddress & { id: string };

export interface TestList {
  tests: ListedTest[];
  skipped: string[];
  errors: TestReport['errors'];
}

export const LIST_REQUEST: Request = { messages: [] };

export const isListRequest = ({ fields }: Request): boolean => fields === undefined;

export function listOfTests({ tests, errors }: TestReport): Reply {
  const list: TestList = { tests: [], skipped: [], errors };
  for (const [id, { file, name, status }] of byId(tests)) {
    if (status === 'skipped') list.skipped.push(id);
    else list.tests.push({ id, file, name });
  }
  return { output: JSON.stringify(list), stop: 'complete' };
}

export const readList = ({ output }: Reply): TestList => JSON.parse(output) as TestList;

/** Such a list may only show that a package or a key was missing, so no later run should take it from the store. */
export function isFaultyList(reply: Reply): boolean {
  if (!reply.output.startsWith('{')) return false;
  const { tests, errors } = readList(reply);
  return tests.length === 0 || errors.length > 0;
}
