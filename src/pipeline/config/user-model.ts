import { InvalidValue, type Path } from '../../core/validate.ts';
import { DEFAULT_MAX_TURNS, enlistUser } from '../../subjects/conversations/simulated-user.ts';
import { openModel } from '../../subjects/models/open.ts';
import { withModel } from './call.ts';
import type { CaseScriptContext } from './cases/scripts.ts';
import type { Config } from './config.ts';
import type { SuiteSpec } from './schema.ts';

/** The suite's simulated user, if it has one. */
export async function openUser(
  config: Config,
  path: Path,
  spec: SuiteSpec,
): Promise<CaseScriptContext['user']> {
  const { 'user-model': ref, 'max-turns': maxTurns } = spec;
  if (ref === undefined) {
    if (maxTurns === undefined) return undefined;
    throw new InvalidValue('"max-turns" limits a simulated user. Add "user-model", or remove it.', [
      'max-turns',
    ]);
  }
  const model = await withModel(config, ref, [...path, 'user-model'], (own) => openModel(own, config.tree));
  return { ...enlistUser(model), maxTurns: maxTurns ?? DEFAULT_MAX_TURNS };
}
