import { changedKeys } from '../../core/changed-keys.ts';
import { asText, digest, without } from '../../core/json.ts';
import type { GateResult } from '../../core/result/gate.ts';
import { clip } from '../../core/text.ts';
import type { SuitePair } from '../config/suite.ts';
import { noComparison } from './plan.ts';
import { staleCopies } from './stale-copies.ts';

/** The parts of a definition that are digests of the subject's files. */
const FROM_FILES = ['files', 'workspace'];

/** The changes to the subject that its answers cannot be trusted to show. */
export function untestedChanges(sides: SuitePair): GateResult[] {
  return [...unusedSettings(sides), ...staleCopies(sides), ...editedTestsInSubject(sides)];
}

/** Each side runs its own version of such a test, so an edit to it could hide what another edit breaks. */
function editedTestsInSubject({ base: { subject: base }, head: { subject: head } }: SuitePair): GateResult[] {
  const { isTestLike } = base;
  if (!isTestLike || !base.files || !head.files) return [];
  const [before, after] = [base.files(), head.files()];
  const changed = changedKeys(before, after);
  const tests = changed.filter((file) => before.has(file) && isTestLike(file));
  const isAllElseEqual =
    changed.every((file) => tests.includes(file) || head.isTestLike?.(file)) &&
    digest([base.key, without(base.definition, FROM_FILES)]) ===
      digest([head.key, without(head.definition, FROM_FILES)]);
  if (tests.length === 0 || isAllElseEqual) return [];
  const remedy = base.tests ? ' List them under `test-files` there, and later PRs can change both.' : '';
  return [
    noComparison(
      `The PR changes what is tested, and also these tests or helpers, which could hide a loss: ${clip(tests.join(', '), 300)}. ` +
        `Change them in a PR of their own.${remedy}`,
    ),
  ];
}

/** A prompt file may name a model that the suite does not call. A change to that is shipped, and no answer shows it. */
function unusedSettings({ base: { subject: base }, head: { subject: head } }: SuitePair): GateResult[] {
  const removed = (base.untested ?? []).filter((what) => !(what in head.settings));
  const changed = [...(head.untested ?? []), ...removed].filter(
    (what) => base.settings[what] !== head.settings[what],
  );
  if (changed.length === 0) return [];
  const changes = changed.map(
    (what) =>
      `the ${what} from ${asText(base.settings[what] ?? 'none')} to ${asText(head.settings[what] ?? 'none')}`,
  );
  return [
    noComparison(
      `The PR changes ${changes.join(' and ')}, but the suite calls ${head.label}, so that was not tested. ` +
        "To test it, make the suite's `model` agree with the file.",
    ),
  ];
}
