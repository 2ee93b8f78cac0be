import type { Case } from '../../core/case.ts';
import { within } from '../../core/data-file.ts';
import type { Place } from '../../core/errors.ts';
import { without, type JsonObject } from '../../core/json.ts';
import type { Gate, Metric } from '../../core/metric.ts';
import { scriptIn } from '../../core/script.ts';
import type { WorkingTree } from '../../platform/git/working-tree.ts';
import { declarePublic } from '../../platform/secrets.ts';
import { ANSWER_METRICS, PASS_RATE_METRIC, STEPS } from '../../scoring/metrics/built-in.ts';
import { buildComposite, type Composite } from '../../scoring/metrics/composite.ts';
import { pooledMetrics } from '../../scoring/metrics/pooled.ts';
import { ROBUSTNESS } from '../../scoring/robustness/robustness.ts';
import type { CodeContext } from '../../subjects/apps/files.ts';
import type { Subject } from '../../subjects/subject.ts';
import { withFiles } from './cases/cases.ts';
import { loadCases } from './cases/load.ts';
import { withRatings } from './cases/ratings.ts';
import { withScripts } from './cases/scripts.ts';
import { withWorkspaceFiles } from './cases/workspace-files.ts';
import { appliesTo, fieldsReadBy, type SuiteCheck } from './checks.ts';
import { repriced, type Config } from './config.ts';
import { criteriaFiles } from './criteria-files.ts';
import { buildGates, findMetric, guardsSecrets } from './gates.ts';
import { judgeUnderTest, requireRecorded } from './judge-subject.ts';
import { judgeOpener, loadChecks, loadOwnChecks } from './load-checks.ts';
import { readOriginals, type Originals } from './originals.ts';
import { withPromptTests } from './prompt-tests.ts';
import { retrievalFields } from './retrieval-fields.ts';
import { isOn, type SuiteSpec } from './schema.ts';
import { loadSkillCases } from './skills/load.ts';
import { codeOf, openSubject } from './subject.ts';
import { openUser } from './user-model.ts';

export interface Suite {
  name: string;
  place: Place;
  spec: SuiteSpec;
  vars: JsonObject;
  subject: Subject;
  originals: Originals;
  cases: Case[];
  checks: SuiteCheck[];
  /** For the cases that have checks of their own, by id. */
  ownChecks: Map<string, SuiteCheck[]>;
  composite: Composite | undefined;
  metrics: Metric[];
  gates: Gate[];
  /** An answer that holds one of the run's secrets is a breach. */
  guardsSecrets: boolean;
  repeat: number;
  confirm: boolean;
  enforce: boolean;
  warning?: string;
}

/** One suite, as each side's commit has it. */
export interface SuitePair {
  base: Suite;
  head: Suite;
}

export interface SuiteOptions {
  head: WorkingTree;
  /** In a check: this suite in the other side's config. */
  counterpart?: SuiteSpec;
  /** The config whose prices count, if not the suite's own. */
  prices?: Config;
  /** The model that the suite calls there, as provider:name. */
  pricedModel?: string;
  /** Stops the code that gives the cases. */
  signal?: AbortSignal;
  /** The base's code files, if the PR changes none of them but its checks' scripts. */
  unchangedFiles?: ReadonlyMap<string, string>;
  /** For a scorecard: another model or prompt. */
  variant?: Pick<SuiteSpec, 'model' | 'prompt' | 'isWithoutSkill'>;
}

/** Reads and checks every file that the suite names. It makes no call, and runs only the code that gives the cases. */
export async function loadSuite(written: Config, name: string, options: SuiteOptions): Promise<Suite> {
  const config = withPromptTests(written, name);
  const { data, tree } = config;
  const path = ['suites', name];
  const spec = { ...config.spec.suites[name], ...options.variant } as SuiteSpec;

  return within(data, path, async () => {
    const vars = loadVars(config, name);
    const answering = await loadSubject(config, name, options);
    if (spec.ratings) requireRecorded(answering);
    const { head, counterpart, signal = new AbortController().signal } = options;
    const variables = [
      ...fieldsReadBy(spec.checks),
      ...retrievalFields(spec.checks),
      ...(answering.variables ?? []),
      ...(spec.ratings ? [spec.ratings] : []),
    ];
    // Tests are found by running them, which is left until the suite is known to have changed.
    const loaded = spec.tests
      ? []
      : spec.part
        ? loadSkillCases(spec, tree)
        : await loadCases(
            { cases: spec.cases, columns: spec.columns ?? {}, variables, answerField: answering.column },
            { config: data, path, tree, head, counterpart: counterpart?.cases, signal },
          );
    const scripted = withScripts(spec.ratings ? withRatings(loaded, spec.ratings) : loaded, {
      subject: answering,
      tree,
      user: await openUser(config, path, spec),
    });
    const cases = spec.app?.workspace === undefined ? scripted : withWorkspaceFiles(scripted, tree);
    const side = () => ({ app: codeOf(spec), context: codeContext(config, options) });
    const context = { tree, side, vars, cases, judge: judgeOpener(config) };
    const listed = await loadChecks(config, path, spec, context);

    declarePublic(writtenValues({ spec, vars, subject: answering, cases, checks: listed }));

    const parts = {
      subject: answering,
      checks: listed,
      ownChecks: await loadOwnChecks(cases, listed, context),
    };
    const { subject, checks, ownChecks } = spec.ratings ? judgeUnderTest(parts, context, signal) : parts;
    const ofChecks = checks.flatMap(({ metrics }) => metrics);
    const measured = [
      ...(spec.ratings !== undefined || isOnlyCompared(checks, ownChecks) ? [] : [PASS_RATE_METRIC]),
      ...ofChecks,
      ...pooledMetrics([checks, ...new Set(ownChecks.values())].flat(), ofChecks),
      ...(spec.robustness ? [ROBUSTNESS] : []),
      ...ANSWER_METRICS,
      ...(countsSteps(spec, subject, cases, checks) ? [STEPS] : []),
    ];
    const { composite: weights } = spec;
    const composite =
      weights &&
      within(data, [...path, 'composite'], () =>
        buildComposite(weights, (part) => findMetric(part, measured, [part])),
      );
    const metrics = composite ? [...measured, composite.metric] : measured;
    return {
      name,
      place: data.place(path),
      spec,
      vars,
      subject,
      originals: readOriginals(config, path, {
        own: spec['copied-from'],
        other: counterpart?.['copied-from'],
        code: codeOf(spec),
      }),
      cases,
      checks,
      ownChecks,
      composite,
      metrics,
      gates: within(data, [...path, 'gate'], () => buildGates(spec.gate ?? {}, metrics, checks)),
      guardsSecrets: guardsSecrets(spec.gate),
      repeat: spec.repeat ?? 1,
      confirm: isOn(spec.confirm),
      enforce: isOn(spec.enforce),
    };
  });
}

/** Such a suite has no pass rate: no answer is tested alone. */
function isOnlyCompared(checks: SuiteCheck[], ownChecks: Suite['ownChecks']): boolean {
  return checks.length > 0 && checks.every(({ compare }) => compare) && ownChecks.size === 0;
}

/** A check may have that name, and then keeps it. */
function countsSteps({ app }: SuiteSpec, { tools }: Subject, cases: Case[], checks: SuiteCheck[]): boolean {
  const hasSteps =
    app !== undefined || tools?.isAnswering === true || cases.some(({ fields }) => scriptIn(fields));
  return hasSteps && !checks.some(({ name }) => name === STEPS.name);
}

/** What the suite's own files hold. A recorded answer is not among it, nor are a model's settings, which may hold a key. */
function writtenValues(
  suite: Pick<Suite, 'spec' | 'vars' | 'subject' | 'cases' | 'checks'>,
): Iterable<unknown> {
  const { spec, vars, subject, cases, checks } = suite;
  return {
    *[Symbol.iterator]() {
      yield [vars, subject.prompt?.text, spec.tools, spec['output-schema'], checks.map(({ entry }) => entry)];
      for (const { id, fields, writtenChecks } of cases)
        yield [id, writtenChecks, subject.column === undefined ? fields : without(fields, [subject.column])];
    },
  };
}

function loadVars({ data, tree, spec }: Config, name: string): JsonObject {
  return within(data, ['suites', name, 'vars'], () => withFiles(spec.suites[name]?.vars ?? {}, tree));
}

export function loadSubject(config: Config, name: string, options: SuiteOptions): Promise<Subject> {
  const { counterpart, prices, pricedModel, variant, signal = new AbortController().signal } = options;
  const path = ['suites', name];
  return within(config.data, path, async () =>
    openSubject({ ...config.spec.suites[name], ...variant } as SuiteSpec, {
      config,
      path,
      vars: loadVars(config, name),
      counterpart,
      signal,
      isCandidate: variant?.model !== undefined,
      reprice:
        prices &&
        ((model, ref) => repriced(model, ref, prices, { ref: counterpart?.model, use: pricedModel })),
      code: () => codeContext(config, options),
    }),
  );
}

function codeContext(config: Config, { head, counterpart, unchangedFiles }: SuiteOptions): CodeContext {
  const ignored = criteriaFiles(config);
  return { tree: config.tree, head, ignored, counterpart: codeOf(counterpart), unchangedFiles };
}

/** The checks that a suite gives one of its cases: the suite's, and then the case's own. */
export function checksFor({ checks, ownChecks }: Suite, testCase: Case): SuiteCheck[] {
  return [...checks, ...(ownChecks.get(testCase.id) ?? [])].filter((check) => appliesTo(check, testCase));
}
