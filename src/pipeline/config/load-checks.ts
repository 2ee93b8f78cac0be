// A suite's checks, its cases' own, and the judges that they ask.
import type { Case } from '../../core/case.ts';
import { within } from '../../core/data-file.ts';
import { at, UserError } from '../../core/errors.ts';
import type { Json } from '../../core/json.ts';
import { suggest } from '../../core/text.ts';
import { InvalidValue, type Path } from '../../core/validate.ts';
import type { CheckContext } from '../../scoring/checks/check.ts';
import { checkForTask } from '../../scoring/checks/open.ts';
import { openModel } from '../../subjects/models/open.ts';
import { withModel } from './call.ts';
import { openSuiteCheck, type SuiteCheck } from './checks.ts';
import type { Config } from './config.ts';
import type { SuiteSpec } from './schema.ts';

export async function loadChecks(
  { data }: Config,
  path: Path,
  spec: SuiteSpec,
  context: CheckContext,
): Promise<SuiteCheck[]> {
  const categories = [...new Set(context.cases.flatMap(({ category }) => category ?? []))];
  const checks: SuiteCheck[] = [];
  for (const [index, entry] of (spec.checks ?? []).entries()) {
    await within(data, [...path, 'checks', index], async () => {
      const check = await openSuiteCheck(entry, context, checks);
      const idle = check.categories?.find((category) => !categories.includes(category));
      if (idle !== undefined) {
        throw new InvalidValue(`No case has the category "${idle}". ${suggest(idle, categories)}`, [
          'categories',
        ]);
      }
      checks.push(check);
    });
  }
  const forTask = spec.task && checkForTask(spec.task, context.cases);
  if (!forTask || checks.some(({ kind }) => kind === forTask)) return checks;
  return [await within(data, [...path, 'task'], () => openSuiteCheck(forTask, context, checks)), ...checks];
}

export async function loadOwnChecks(
  cases: Case[],
  shared: SuiteCheck[],
  context: CheckContext,
): Promise<Map<string, SuiteCheck[]>> {
  const byEntries = new Map<string, SuiteCheck[]>();
  const open = async (entries: Json[]) => {
    const own: SuiteCheck[] = [];
    for (const entry of entries) own.push(await openSuiteCheck(entry, context, [...shared, ...own]));
    const compared = own.find(({ compare }) => compare);
    if (!compared) return own;
    throw new UserError(
      `"${compared.kind}" is counted over a whole suite, so it cannot be a case's own check. List it under the suite's checks, with "categories" if need be.`,
    );
  };
  const byCase = new Map<string, SuiteCheck[]>();
  for (const { id, writtenChecks, place } of cases.filter((each) => each.writtenChecks.length > 0)) {
    const key = JSON.stringify(writtenChecks);
    const own = byEntries.get(key) ?? (await at(place, () => open(writtenChecks)));
    byEntries.set(key, own);
    byCase.set(id, own);
  }
  return byCase;
}

export function judgeOpener(config: Config): CheckContext['judge'] {
  const opened = new Map<string | undefined, ReturnType<CheckContext['judge']>>();
  const open = async (name: string | undefined) => {
    const ref = name ?? config.spec.judge;
    if (ref === undefined)
      throw new UserError('There is no judge. Add `judge: provider:model` at the top of the config.');
    return withModel(config, ref, ['judge'], (spec) => openModel(spec, config.tree));
  };
  return (name) => {
    const judge = opened.get(name) ?? open(name);
    opened.set(name, judge);
    return judge;
  };
}
