// The models and prompts that `run` tries in place of each suite's own.
import { relative, resolve } from 'node:path';
import { within } from '../../core/data-file.ts';
import { UserError } from '../../core/errors.ts';
import { chosenSuites, findModel } from '../../pipeline/config/config.ts';
import { findMetric } from '../../pipeline/config/gates.ts';
import type { ModelRef } from '../../pipeline/config/schema.ts';
import { loadSuite, type SuiteOptions } from '../../pipeline/config/suite.ts';
import { planAlone } from '../../pipeline/plan/alone.ts';
import { narrowed } from '../../pipeline/plan/narrow.ts';
import type { Plan } from '../../pipeline/plan/plan.ts';
import { withListedTests } from '../../pipeline/plan/tests/cases.ts';
import { isCaptured } from '../../subjects/apps/spec.ts';
import { fitsAnApp } from '../../subjects/capture/spec.ts';
import { expandModel } from '../../subjects/models/open.ts';
import type { RunOptions } from '../job/options.ts';
import type { Session } from '../job/session.ts';

export interface Candidate {
  name: string;
  /** One for each suite, in the same order for every candidate. */
  plans: Plan[];
}

interface CandidateChoice {
  names: string[];
  variant: SuiteOptions['variant'];
}

const AS_CONFIGURED: CandidateChoice = { names: [], variant: {} };

/** Every model with every prompt. With neither, the one candidate is the config as it stands. */
export async function planCandidates(
  session: Session,
  options: Pick<RunOptions, 'suites' | 'models' | 'prompts' | 'lift' | 'narrowing'>,
): Promise<Candidate[]> {
  const { config, tree, signal } = session;
  const tried = await choicesOf(session, options);
  const fitting = suitesFor(session, options.suites, tried);
  const choices = options.lift ? tried.flatMap(withAndWithoutSkill) : tried;
  const names = options.lift ? skillSuites(session, fitting) : fitting;

  const candidates: Candidate[] = [];
  for (const { names: parts, variant } of choices) {
    const plans: Plan[] = [];
    for (const [index, name] of names.entries()) {
      const suite = await loadSuite(config, name, { head: tree, variant, signal });
      // A case without an id is known by its input, and which fields are input can depend on the model.
      const first = candidates[0]?.plans[index]?.own.head.cases;
      const plan = await planAlone(await withListedTests(suite, session), signal);
      const cases = plan.own.cases.map((planned, at) => ({
        ...planned,
        source: { ...planned.source, id: first?.[at]?.id ?? planned.source.id },
      }));
      plans.push({ ...plan, own: { ...plan.own, cases } });
    }
    candidates.push({ name: distinct(parts.join(' · ') || 'as configured', candidates), plans });
  }
  const metrics = candidates.flatMap(({ plans }) => plans.flatMap((plan) => plan.own.metrics));
  for (const name of Object.keys(config.spec.weights ?? {}))
    within(config.data, ['weights'], () => findMetric(name, metrics, [name]));
  const { narrowing } = options;
  if (!narrowing) return candidates;
  return candidates.map(({ name, plans }) => {
    const chosen = narrowed(plans, narrowing);
    session.result.narrowed = chosen.extent;
    return { name, plans: chosen.plans };
  });
}

async function choicesOf(
  { config, tree }: Session,
  given: Pick<RunOptions, 'models' | 'prompts'>,
): Promise<CandidateChoice[]> {
  const isGiven = given.models.length + given.prompts.length > 0;
  const fromHere = given.prompts.map((file) => relative(tree.directory(), resolve(file)));
  const { models = [], prompts = [] } = isGiven
    ? { models: given.models, prompts: fromHere }
    : (config.spec.compare ?? {});
  if (models.length + prompts.length === 0) return [AS_CONFIGURED];

  const expand = async (ref: ModelRef): Promise<CandidateChoice[]> => {
    const { spec } = findModel(config, ref);
    const specs = await expandModel(spec);
    if (specs[0] === spec)
      return [{ names: [typeof ref === 'string' ? ref : ref.use], variant: { model: ref } }];
    return specs.map((model) => ({ names: [model.use], variant: { model } }));
  };
  const expanded = models.map((ref, index) =>
    isGiven ? expand(ref) : within(config.data, ['compare', 'models', index], () => expand(ref)),
  );
  const byModel = models.length > 0 ? (await Promise.all(expanded)).flat() : [{ names: [], variant: {} }];
  if (prompts.length === 0) return byModel;
  return byModel.flatMap(({ names, variant }) =>
    prompts.map((prompt) => ({ names: [...names, prompt], variant: { ...variant, prompt } })),
  );
}

/** Of an app, only the name of the model in its captured calls can be replaced. */
function suitesFor(session: Session, wanted: string[], choices: CandidateChoice[]): string[] {
  const { config, result } = session;
  const names = withoutJudges(session, chosenSuites(config, wanted), choices);
  const isOnlyName = ({ variant: { model, prompt } = {} }: CandidateChoice) =>
    model !== undefined && prompt === undefined && fitsAnApp(findModel(config, model).spec);
  const apps = names.filter((name) => {
    const { agent, app = agent, tests } = config.spec.suites[name] ?? {};
    return (
      choices[0] !== AS_CONFIGURED && (tests ?? (app && !(isCaptured(app) && choices.every(isOnlyName))))
    );
  });
  const cause =
    'An app chooses its own prompt, server and settings, so only a model of the API that it speaks can be tried on it, and only if its calls are captured';
  if (apps.length === names.length)
    throw new UserError(`${cause}. For more, build the prompt in code: prompt: { module: FILE }.`);
  if (apps.length > 0) result.warnings.push(`${cause}. Left out: ${apps.join(', ')}.`);
  return names.filter((name) => !apps.includes(name));
}

function withoutJudges({ config, result }: Session, names: string[], choices: CandidateChoice[]): string[] {
  const judges = names.filter((name) => choices[0] !== AS_CONFIGURED && config.spec.suites[name]?.ratings);
  const cause =
    'A suite with "ratings" tests its judge on recorded answers, so no other model or prompt can answer it';
  if (judges.length === names.length)
    throw new UserError(`${cause}. To try another judge, change "judge" and run check.`);
  if (judges.length > 0) result.warnings.push(`${cause}. Left out: ${judges.join(', ')}.`);
  return names.filter((name) => !judges.includes(name));
}

function withAndWithoutSkill({ names, variant }: CandidateChoice): CandidateChoice[] {
  return [
    { names: [...names, 'with the skill'], variant },
    { names: [...names, 'without it'], variant: { ...variant, isWithoutSkill: true } },
  ];
}

function skillSuites({ config }: Session, names: string[]): string[] {
  const ofSkills = names.filter((name) => config.spec.suites[name]?.part?.folder !== undefined);
  if (ofSkills.length > 0) return ofSkills;
  throw new UserError('--lift needs a suite with "skills", and a skill that has evals/evals.json.');
}

function distinct(name: string, others: Candidate[]): string {
  let free = name;
  for (let number = 2; others.some((other) => other.name === free); number++) free = `${name} (${number})`;
  return free;
}
