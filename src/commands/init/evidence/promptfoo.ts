import { posix } from 'node:path';
import { placed, UserError } from '../../../core/errors.ts';
import { count } from '../../../core/text.ts';
import type { ProjectDraft, Scan } from '../draft.ts';
import { packageOf } from '../repository/packages.ts';
import { STRENGTH, type Finding } from './finding.ts';

const CONFIG = /promptfoo[^/]*\.(ya?ml|json)$|promptfoo\/[^/]*\.ya?ml$/i;
/** The config names code of the user's, whose packages must be installed. */
const SCRIPT = /\w\.(py|[cm]?[jt]s)\b/;
const hasKey = (text: string, key: string) => new RegExp(`^\\s*"?${key}"?:`, 'm').test(text);

export function findPromptfoo(scan: Scan): Finding[] {
  const { repository } = scan;
  return repository.files
    .filter((file) => CONFIG.test(file) && hasKey(repository.text(file), '(providers|targets)'))
    .map((file) => ({
      path: file,
      title: `The promptfoo config ${file}`,
      why: 'it can be imported, with its tests',
      strength: STRENGTH.evals,
      weight: 40 - file.split('/').length,
      draft: () => imported(file, scan),
    }));
}

/** The import writes its own files, beside the original. */
async function imported(file: string, { repository }: Scan): Promise<ProjectDraft> {
  const { importPromptfoo } = await import('../../import/import.ts');
  const { written, dropped, notes, fault } = await importPromptfoo(file);
  const losses = dropped.map(
    ({ what, why, place }) => `Not carried over: ${placed(`${what}: ${why}`, place)}`,
  );
  if (written.length === 0) throw new UserError(['Nothing in it could be imported.', ...losses].join('\n'));
  const folder = posix.dirname(file);
  const script = SCRIPT.exec(repository.text(file).replace(/^\s*#.*/gm, ''))?.[1];
  return {
    folder,
    config: undefined,
    files: {},
    notes: [
      `Imported ${file} into ${written[0] ?? ''}, with ${count(written.length - 1, 'more file')}.`,
      ...notes,
    ],
    todo: [
      ...(fault === undefined ? [] : [`The config does not load until you mend this: ${fault}`]),
      ...losses,
    ],
    setup: script === undefined ? undefined : packageOf(posix.join(folder, `script.${script}`), repository),
  };
}
