// The base's version of a suite. Only a suite that is new has none.
import { at } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import { without } from '../../core/json.ts';
import type { Subject } from '../../subjects/subject.ts';
import { casesCodeOf } from '../config/cases/spec.ts';
import type { Config } from '../config/config.ts';
import type { SuiteSpec } from '../config/schema.ts';
import { loadSubject, loadSuite, type Suite, type SuiteOptions } from '../config/suite.ts';
import { bindChecks } from './alone.ts';
import { unlessInvalid, type BaseConfig } from './base-config.ts';

export interface BaseSuite {
  suite: Suite;
  warning?: string;
  /** Why the base's own cases are not known, if that needs acceptance. */
  unknownTests?: string;
}

const SUBJECT_KEYS = [
  'prompt',
  'syntax',
  'model',
  'app',
  'tests',
  'skills',
  'agent',
  'part',
  'vars',
  'tools',
  'max-steps',
  'output-schema',
];
const CASE_KEYS = ['cases', 'columns', 'user-model', 'max-turns'];

/** As much of the base's own as is valid, with the PR's in place of the rest. */
export async function loadBaseSuite(
  base: BaseConfig,
  name: string,
  head: Suite,
  options: SuiteOptions & { prices: Config },
): Promise<BaseSuite> {
  const own = base.spec.suites[name] as SuiteSpec;
  const standIn = (where: string) =>
    `The base's version of this suite is not valid (see ${where}), so the PR's stands in for the faulty part.`;
  const whole = await unlessInvalid(() => loadUsable(base, name, options));
  if (typeof whole !== 'string')
    return {
      suite: whole,
      warning: base.mended.has(own.part?.of ?? name) ? standIn(base.tree.locate(base.name)) : undefined,
    };

  const withKeys = (keys: string[]): Config => {
    const taken = Object.entries(own).filter(([key]) => keys.includes(key));
    const spec = { ...without(head.spec, keys), ...Object.fromEntries(taken) } as SuiteSpec;
    const { judge, models } = options.prices.spec;
    return {
      ...base,
      spec: {
        ...base.spec,
        judge,
        models: { ...models, ...base.spec.models },
        suites: { ...base.spec.suites, [name]: spec },
      },
    };
  };
  const attempts = [
    () => loadUsable(withKeys([...SUBJECT_KEYS, ...CASE_KEYS]), name, options),
    async () => ({ ...head, name, subject: await loadSubject(base, name, options) }),
    async () => ({ ...head, name, subject: await loadSubject(withKeys([]), name, options) }),
  ];
  for (const attempt of attempts) {
    const suite = await unlessInvalid(attempt);
    if (typeof suite === 'string') continue;
    // Code can fail for want of a package or a key, and would then hide the base's tests from every PR.
    return casesCodeOf(own.cases) && suite.cases === head.cases
      ? { suite, unknownTests: noCasesFromCode(whole) }
      : { suite, warning: standIn(whole) };
  }
  return {
    suite: { ...head, name, subject: unusable(head.subject, `The base is not valid: see ${whole}.`) },
  };
}

function noCasesFromCode(where: string): string {
  return (
    `The base's code gave no valid cases (see ${where}), so both sides ran the PR's, and a removed case would go unseen. ` +
    'The base runs in a fresh checkout. If its code needs packages or built files, have "setup" under "cases" make them.'
  );
}

/** A suite that loads may still have a case that its checks cannot score. */
async function loadUsable(config: Config, name: string, options: SuiteOptions): Promise<Suite> {
  const suite = await loadSuite(config, name, options);
  for (const testCase of suite.cases) at(testCase.place, () => bindChecks(suite, testCase));
  return suite;
}

/** A subject that fails on every case, as a base does that crashes. */
function unusable(like: Subject, cause: string): Subject {
  return {
    ...like,
    key: cause,
    prompt: undefined,
    files: undefined,
    tests: undefined,
    request() {
      throw new CallError('crash', cause);
    },
  };
}
