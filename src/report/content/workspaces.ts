// What each side did to the workspace of a case.
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import { fold, MAX_ROWS, paragraph, type Block } from '../blocks.ts';
import { code, t } from '../text.ts';
import type { View } from './view.ts';

const MAX_CASES = 5;

export function workspaceDiffs(cases: CaseResult[], view: View): Block[] {
  if (view.isPrivate) return [];
  const diff = (label: string, side: SideResult | null): Block[] => {
    if (side?.diff === undefined) return [];
    if (side.diff === '') return [paragraph(`${label}: no file changed.`)];
    const lines = side.diff.split('\n');
    return [paragraph(`${label}:`), { kind: 'diff', lines: lines.slice(0, MAX_ROWS), total: lines.length }];
  };
  return cases
    .filter(({ base, head }) => base?.diff || head.diff)
    .slice(0, MAX_CASES)
    .flatMap(({ id, base, head }) =>
      fold(t`Files changed in ${code(id)}`, [
        ...diff(view.base, base),
        ...diff(view.head === 'Value' ? 'Answer' : view.head, head),
      ]),
    );
}
