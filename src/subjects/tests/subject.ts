// The user's own tests as a subject. docs/reference/existing-evals.md gives the rules.
import { digest, without, type JsonObject } from '../../core/json.ts';
import { defineCode } from '../apps/definition.ts';
import { codeFiles, type CodeContext } from '../apps/files.ts';
import { singleCall, type Subject } from '../subject.ts';
import { isTestHelper } from '../test-like.ts';
import { testsModel } from './model.ts';
import { asCode, type TestsSpec } from './spec.ts';
import { readVersion } from './version.ts';
import type { Pairing } from './checkout.ts';

export type TestsSubject = Subject & Required<Pick<Subject, 'tests' | 'model' | 'files'>>;

export const isTestsSubject = (subject: Subject): subject is TestsSubject => subject.tests !== undefined;

/** One side's code under its own tests. */
export function openTests(spec: TestsSpec, context: CodeContext): TestsSubject {
  const side = { version: readVersion(spec, context), context };
  return subjectFor({ code: side, tests: side });
}

/** The code of one side under the tests of another. Where that is one of the two as it stands, it is that one. */
export function underTestsOf(code: TestsSubject, tests: TestsSubject): TestsSubject {
  const mixed = subjectFor({ code: code.tests.code, tests: tests.tests.tests });
  const same = [code, tests].find(({ definition }) => digest(definition) === digest(mixed.definition));
  return same ?? mixed;
}

/** The base's subject, with the run that tells a broken base from a checkout that lacks something. */
export function withControl(base: TestsSubject, head: TestsSubject): TestsSubject {
  const definition = { control: head.definition, base: base.definition };
  const control = () => testsModel({ ...head.tests, checkout: base.tests.code }, definition);
  return base === head ? base : { ...base, model: { ...base.model, control } };
}

function subjectFor(pairing: Pairing): TestsSubject {
  const { version, context } = pairing.code;
  const { isTestFile, files: testFiles, settings } = pairing.tests.version;
  const spec = asCode(version.spec);
  const files = new Map([...codeFiles(spec, context)].filter(([file]) => !isTestFile(file)));
  const definition: JsonObject = {
    ...without(defineCode(spec, context), ['command', 'folder']),
    ...settings,
    files: digest(Object.fromEntries([...files, ...testFiles])),
  };
  const model = testsModel(pairing, definition);
  return {
    ...singleCall(model),
    model,
    tests: pairing,
    key: 'tests',
    variables: undefined,
    settings: {},
    files: () => files,
    isTestLike: (file) => isTestHelper(testFiles.keys(), version.tree, file),
    request: ({ id = null, input = null, category = null }) => ({
      messages: [],
      fields: { id, file: category, name: input },
    }),
  };
}
