// Which edit broke which cases, and what came of taking it back.
import type { Cause, RevertResult } from '../../core/result/cause.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { count } from '../../core/text.ts';
import { list, paragraph, type Block } from '../blocks.ts';
import { code, join, names, t, type Text } from '../text.ts';
import type { View } from './view.ts';

export const PATCH_FILE = 'fix.patch';

/** An edit, or two that broke the same cases. */
type Culprit = [Cause, Cause?];

const VERBS = {
  added: 'adding',
  removed: 'removing',
  changed: 'changing',
  moved: 'moving',
  spaced: 'changing',
};

function culpritsOf(causes: Cause[]): Culprit[] {
  return causes.flatMap((cause, at): Culprit[] => {
    if (causes[at - 1]?.withNext) return [];
    return [cause.withNext ? [cause, causes[at + 1]] : [cause]];
  });
}

/** Each cause with the sentence that names it, for a note beside its lines. */
export function causeNotes({ causes = [] }: SuiteResult, view: View): { cause: Cause; text: Text }[] {
  return culpritsOf(causes).flatMap((culprit) => {
    const text = t`${accusation(culprit, view)}: ${names(culprit[0].cases, 5)}.`;
    return culprit.flatMap((cause) => (cause ? { cause, text } : []));
  });
}

export function causeBlocks(suite: SuiteResult, view: View): Block[] {
  const { causes = [], revert } = suite;
  const culprits = culpritsOf(causes);
  const [first] = culprits;
  if (!first || !revert) return [];
  const after = join([outcome(suite, revert, culprits), offer(revert)], ' ');
  if (culprits.length === 1) return [paragraph(t`${accusation(first, view)}. ${after}`)];
  const items = culprits.map((culprit) => t`${accusation(culprit, view)}: ${names(culprit[0].cases)}.`);
  return [...list(items), paragraph(after)];
}

function accusation([first, second]: Culprit, view: View): Text {
  const verb = VERBS[first.change];
  const edit = t`${verb.charAt(0).toUpperCase()}${verb.slice(1)} ${objectOf(first, view)}`;
  const cases = count(first.cases.length, 'case');
  if (!second) return t`${edit} broke ${cases}`;
  const both = t`${edit} and ${VERBS[second.change]} ${objectOf(second, view)}`;
  return first.withNext === 'together'
    ? t`${both} broke ${cases} together`
    : t`${both} each broke the same ${cases}`;
}

function objectOf({ change, text, was, setting, file, lines: [line] }: Cause, { isPrivate }: View): Text {
  const place = code(`${file}:${line}`);
  if (change === 'spaced') return t`the white space near ${place}`;
  const subject = setting === 'model' ? 'the model' : setting && code(setting);
  if (isPrivate) return t`${subject ?? 'the text'} at ${place}`;
  if (!subject) return t`${was === undefined ? '' : t`"${code(was)}" to `}"${code(text)}" (${place})`;
  if (was === undefined) return t`${subject} (${code(text)}, at ${place})`;
  return t`${subject} from "${code(was)}" to "${code(text)}" (${place})`;
}

function outcome({ cases }: SuiteResult, { passed, failed }: RevertResult, culprits: Culprit[]): Text {
  const having = (movement: string) => cases.filter((each) => each.movement === movement).map(({ id }) => id);
  const [broken, fixed] = [having('broke'), having('fixed')];
  const named = new Set(culprits.flatMap(([cause]) => cause.cases)).size;
  const lost = failed.filter((id) => !broken.includes(id));
  const isAll = passed.broke === broken.length && named === broken.length;
  const all =
    broken.length === 1 ? 'it passes' : broken.length === 2 ? 'both pass' : `all ${broken.length} pass`;
  const mended = isAll
    ? all
    : `${passed.broke} of the ${broken.length} broken cases ${passed.broke === 1 ? 'passes' : 'pass'}`;
  const staysFixed =
    fixed.length > 0 &&
    passed.fixed === fixed.length &&
    ` and the ${fixed.length === 1 ? 'case that this PR fixed stays' : `${fixed.length} that this PR fixed stay`} fixed`;
  const but =
    lost.length > 0 &&
    t`, but ${lost.length === 1 ? 'another case fails' : `${lost.length} other cases fail`}: ${names(lost)}`;
  return t`${undoing(culprits)}, ${join([mended, staysFixed, but], '')}.`;
}

function undoing(culprits: Culprit[]): string {
  const [[first, second], ...others] = culprits as [Culprit, ...Culprit[]];
  if (others.length > 0) return 'With those taken back';
  if (second) return first.withNext === 'together' ? 'With the second taken back' : 'With both taken back';
  if (first.setting !== undefined) return 'With that taken back';
  if (first.change === 'removed') return 'With that line back';
  return first.change === 'added' ? 'Without that line' : 'With that taken back';
}

function offer({ passed: { kept }, isOffered, sharedBy }: RevertResult): Text | false {
  if (sharedBy)
    return t`There is no patch, since it has not passed in every suite whose prompt it would change: ${names(sharedBy)}.`;
  const others = kept > 0 ? `, and passed ${count(kept, 'other case')} too` : '';
  return isOffered && t`${code(PATCH_FILE)} in the report folder makes that change${others}.`;
}
