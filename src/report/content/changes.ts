// What the PR changed in a suite.
import type { Changes } from '../../core/result/changes.ts';
import { count } from '../../core/text.ts';
import { keyFold, list, paragraph, table, type Block } from '../blocks.ts';
import { code, join, names, t } from '../text.ts';
import { promptDiff } from './prompt-diff.ts';
import { sentBlocks } from './sent.ts';
import type { View } from './view.ts';

export function changes(changed: Changes | undefined, view: View): Block[] {
  if (!changed) return [];
  const { renamedFrom, prompt, sent, settings, addedCases, removedCases, edits, held } = changed;
  const { codeFiles = [], testFiles = [], editedCases = [] } = changed;
  const value = (text: string | null) => (text === null ? '(none)' : code(text));
  const sides = view.isPrivate ? [] : [view.base, view.head];
  const values = ({ base, head }: { base: string | null; head: string | null }) =>
    view.isPrivate ? [] : [value(base), value(head)];
  const facts = [
    renamedFrom !== undefined && t`Renamed from ${code(renamedFrom)}.`,
    codeFiles.length > 0 && t`Files changed: ${names(codeFiles, 20)}.`,
    testFiles.length > 0 && t`Tests changed: ${names(testFiles, 20)}.`,
    addedCases.length > 0 && t`${count(addedCases.length, 'case')} added: ${names(addedCases, 10)}.`,
    removedCases.length > 0 && t`${count(removedCases.length, 'case')} removed: ${names(removedCases, 10)}.`,
    editedCases.length > 0 &&
      t`${count(editedCases.length, 'case')} with an edited input or attachment: ${names(editedCases, 10)}.`,
  ].filter((fact) => fact !== false);
  const topics = [
    prompt && (prompt.file === undefined ? 'the prompt' : code(prompt.file)),
    codeFiles.length > 0 && 'the code',
    testFiles.length > 0 && 'the tests',
    sent?.firstSteps[0] && 'what the app sends',
    settings.length > 0 &&
      (settings.length > 2
        ? count(settings.length, 'setting')
        : join(
            settings.map(({ what }) => what),
            ', ',
          )),
    addedCases.length + removedCases.length + editedCases.length > 0 && 'cases',
    edits.length > 0 && count(edits.length, 'edit to what is expected', 'edits to what is expected'),
    renamedFrom !== undefined && 'the name',
  ].filter(Boolean);
  const hidden = paragraph('The prompt changed. Its text is private.');
  return keyFold(t`What changed${topics.length ? ': ' : ''}${join(topics, ', ')}`, [
    ...(prompt ? (view.isPrivate ? [hidden] : promptDiff(prompt)) : []),
    ...sentBlocks(sent, view),
    ...table(['Setting', ...sides], 'lll', settings, (setting) => [setting.what, ...values(setting)]),
    ...(facts.length === 1 ? facts.map(paragraph) : list(facts)),
    ...table(['Edited', 'Field', ...sides], 'llll', edits, (edit) => [
      code(edit.target),
      edit.field,
      ...values(edit),
    ]),
    ...(held.length
      ? [paragraph('This PR removes or loosens these. They still count until it is merged:'), ...list(held)]
      : []),
  ]);
}
