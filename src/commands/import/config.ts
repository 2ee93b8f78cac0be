import { distance } from 'fastest-levenshtein';
import { stringify } from 'yaml';
import { CRITERIA_FIELDS } from '../../core/case.ts';
import { asText, isObject, type JsonObject } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { readCriteria, type ImportedCriteria } from './cases.ts';
import { readPrompts } from './prompts.ts';
import { Providers } from './providers.ts';
import type { SourceItem, PromptfooSource } from './source.ts';
import { subjectsOf, type ImportedSubjects } from './subjects.ts';

const CARRIED = ['description', 'prompts', 'providers', 'targets', 'tests', 'defaultTest', 'evaluateOptions'];
/** These change no request and no verdict. */
const HARMLESS = [
  ...['$schema', 'assertionTemplates', 'definitions', 'outputPath', 'sharing', 'tags', 'metadata'],
  ...['writeLatestResults', 'tracing', 'commandLineOptions'],
];
const HARMLESS_OPTIONS = [
  ...['cache', 'delay', 'showProgressBar', 'progressBar', 'timeoutMs', 'maxEvalTimeMs', 'silent', 'verbose'],
  ...['table', 'tableCellMaxLength', 'write', 'share', 'noShare', 'output', 'watch', 'description', 'tags'],
];
const LOST = {
  scenarios: 'Write them out as tests, and import again.',
  env: 'Set these in the environment, or in a .env file.',
  derivedMetrics: 'A suite can have a "composite" of its metrics.',
  extensions: 'No hook runs. Do that work in the workflow, or in the app.',
  nunjucksFilters: 'Add each to the engine in promptfoo-prompt.mjs, with addFilter.',
  redteam: 'promptfoo makes up and grades those tests itself, so keep running them there.',
  basePath: "Paths are read from the config's folder.",
};
const GRADED_BY_MODEL = ['judge', 'not-judge', 'grounded', 'relevant'];
/** promptfoo's own choice where there is a key for OpenAI. */
const USUAL_GRADER = 'openai:gpt-6-sol';

export const YAML_STYLE = { lineWidth: 0, aliasDuplicateObjects: false, nullStr: '' };

/** The new config, with a suite for each prompt and provider. Undefined if there is nothing to make one of. */
export function convertConfig(
  config: SourceItem,
  file: string,
  source: PromptfooSource,
): JsonObject | undefined {
  source.dropKnown(config, [...CARRIED, ...HARMLESS], LOST);
  const options = ['commandLineOptions', 'evaluateOptions'].map((key) => config.get(key));
  for (const each of options) source.dropOthers(each, ['repeat', 'maxConcurrency', ...HARMLESS_OPTIONS]);
  const option = (key: string) => options.map((each) => each.get(key).value).find(Boolean);
  const [repeat, concurrency] = [option('repeat'), option('maxConcurrency')];

  const providers = new Providers(source);
  const targets = ['providers', 'targets'].flatMap((key) => providers.addAll(config.get(key)));
  const criteria = readCriteria(config, providers, source);
  const prompts = readPrompts(config.get('prompts'), source);
  const { vars, checks, cases } = criteria;
  if (cases.length === 0 || (checks.length === 0 && config.get('tests').value === undefined)) {
    source.drop('tests', config.get('tests').place, 'There is none to carry over, so no config was written.');
    return undefined;
  }

  const subjects = subjectsOf({ prompts, targets, concurrency }, criteria, source);
  const columns = ownColumns(criteria);
  const rest = {
    cases: addCases(criteria, subjects, source),
    ...(Object.keys(columns).length > 0 && { columns }),
    ...(Object.keys(vars).length > 0 && { vars }),
    ...(repeat !== undefined && { repeat }),
    ...(checks.length > 0 && { checks }),
    'copied-from': {
      model: `${source.link(file)}#${config.keys.includes('targets') ? 'targets' : 'providers'}`,
      prompt: `${source.link(file)}#prompts`,
    },
  };
  const specs = [...providers.models].map(
    ([name, spec]) => [name, concurrency ? { ...spec, concurrency } : spec] as const,
  );
  reportParsedOutput(config, providers, source);
  return {
    ...(specs.length > 0 && { models: Object.fromEntries(specs) }),
    ...judgeFor(criteria, providers, source),
    suites: Object.fromEntries([...subjects.suites].map(([name, keys]) => [name, { ...keys, ...rest }])),
  };
}

function addCases(
  { cases, vars, reads, variables }: ImportedCriteria,
  subjects: ImportedSubjects,
  source: PromptfooSource,
): string {
  // To Nunjucks a missing variable is empty text. Here it would be an error.
  const needed = [...new Set([...subjects.reads, ...reads])].filter((name) => !Object.hasOwn(vars, name));
  // Code is never given `expected` or `category`, so it gets those variables under a second name.
  const hidden = CRITERIA_FIELDS.filter((name) => subjects.hasAdapter && variables.get(name)?.name === name);
  const whole = cases.map((fields) => ({
    ...fields,
    ...Object.fromEntries(needed.filter((name) => !Object.hasOwn(fields, name)).map((name) => [name, ''])),
    ...Object.fromEntries(hidden.map((name) => [`var_${name}`, fields[name]])),
  }));
  const lines = whole.map((fields) => `${JSON.stringify(fields)}\n`).join('');
  const isLarge = lines.length > LIMITS.yamlBytes / 8;
  return isLarge ? source.add('cases.jsonl', lines) : source.add('cases.yaml', stringify(whole, YAML_STYLE));
}

/** A field whose name is close to a known one's is taken for a slip, unless `columns` vouches for it. */
function ownColumns({ variables, cases }: ImportedCriteria): JsonObject {
  const isNear = (name: string) =>
    CRITERIA_FIELDS.some((field) => name !== field && distance(name.toLowerCase(), field) <= 2);
  const names = [...variables.values()].map(({ name }) => name);
  return Object.fromEntries(
    names
      .filter((name) => isNear(name) && cases.some((fields) => name in fields))
      .map((name) => [name, name]),
  );
}

/** promptfoo picks a grader by the keys that are set. A config must name one. */
function judgeFor(
  { checks, cases }: ImportedCriteria,
  { models }: Providers,
  source: PromptfooSource,
): JsonObject {
  const all = [...checks, ...cases.flatMap((fields) => fields.checks ?? [])].filter(isObject);
  if (!all.some((check) => GRADED_BY_MODEL.some((kind) => kind in check) && !check.model)) return {};
  const [judge = USUAL_GRADER] = models.keys();
  source.notes.add(
    `No grader came over, so "judge" is ${judge}. Choose a strong model that you have a key for.`,
  );
  return { judge };
}

function reportParsedOutput(config: SourceItem, { models }: Providers, source: PromptfooSource): void {
  const isParsed = [...models.values()].some(({ params }) => asText(params).includes('"type":"json_schema"'));
  if (!isParsed || ![...source.files.keys()].some((file) => /assertion\.\w+$/.test(file))) return;
  const why =
    'With a JSON Schema, promptfoo hands scripts the parsed answer. Here they get its text, and must parse it.';
  source.drop('parsed output', config.get('providers').place, why);
}
