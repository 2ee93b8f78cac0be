// The prompt, with each instruction marked by whether some case notices when it is gone.
import { groupBy } from '../../core/group-by.ts';
import { sum } from '../../core/numbers.ts';
import type { CoveredInstruction, PromptPiece } from '../../core/result/coverage.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { count, numeral } from '../../core/text.ts';
import { heading, list, paragraph, type Block, type PromptRow, type Tone } from '../blocks.ts';
import { code, join, names, t, type Text } from '../text.ts';
import { warning } from './suite.ts';
import { WITHHELD, type View } from './view.ts';

const MEANING =
  'Without an unnoticed instruction no case did worse, so the checks would not show its loss. Add a case that depends on it, or delete it if it is not needed.';

const having = (all: CoveredInstruction[], noticed: boolean | null) =>
  all.filter((it) => it.noticed === noticed);

function tokensOf(some: CoveredInstruction[]): string {
  const total = sum(some.map(({ tokens }) => tokens));
  return (some.some(({ isEstimate }) => isEstimate) ? '~' : '') + numeral(total);
}

/** Such as "Cases notice 3 of 7 instructions; 4 are unnoticed (52 tokens)". */
export function coverageVerdict(suites: SuiteResult[]): { text: Text; tone: Tone } {
  const all = suites.flatMap(({ coverage = [] }) => coverage);
  if (all.length === 0) return { text: 'No instructions were found', tone: 'warning' };
  const [noticed, unnoticed, unknown] = [having(all, true), having(all, false), having(all, null)];
  const parts = [
    `Cases notice ${noticed.length} of ${count(all.length, 'instruction')}`,
    unnoticed.length > 0 &&
      `${count(unnoticed.length, 'is', 'are')} unnoticed (${tokensOf(unnoticed)} tokens)`,
    unknown.length > 0 && `${count(unknown.length, 'was', 'were')} not measured`,
  ];
  return { text: join(parts, '; '), tone: noticed.length === all.length ? 'good' : 'warning' };
}

export function coverageBlocks(suite: SuiteResult, view: View): Block[] {
  const { coverage = [], prompt = [], cases, warnings, error } = suite;
  const pieceOf = (piece: PromptPiece) =>
    typeof piece === 'number' ? (coverage[piece] as CoveredInstruction) : piece;
  const byFile = groupBy(prompt.map(pieceOf), ({ file = '' }) => file);
  const unknown = groupBy(having(coverage, null), ({ reason = '' }) => (view.isPrivate ? WITHHELD : reason));
  const passing = cases.filter(({ head }) => head.pass).length;
  const errors = cases.filter(({ head }) => head.error !== undefined).length;
  const unscored = errors > 0 ? `, and ${count(errors, 'has', 'have')} an error` : '';
  return [
    paragraph(
      `With the whole prompt, ${numeral(passing)} of ${count(cases.length, 'case')} passed${unscored}.`,
    ),
    ...[...byFile].flatMap(([file, pieces]): Block[] => [
      heading(file ? code(file) : `${byFile.size > 1 ? 'Also sent' : 'Sent'} to the model`),
      { kind: 'prompt', rows: pieces.map((piece) => rowOf(piece, view)) },
    ]),
    ...list([
      ...[...unknown].map(([reason, some]) =>
        warning(`${count(some.length, 'instruction')} not measured: ${reason}`),
      ),
      ...(error !== undefined && unknown.size === 0 ? [warning(view.isPrivate ? WITHHELD : error)] : []),
      ...warnings.map(warning),
    ]),
    ...(having(coverage, false).length > 0 ? [paragraph(MEANING)] : []),
  ];
}

function rowOf(piece: Exclude<PromptPiece, number> | CoveredInstruction, { isPrivate }: View): PromptRow {
  const row = { line: piece.lines?.[0], text: isPrivate ? '(private)' : piece.text };
  if (!('noticed' in piece)) return row;
  const { noticed, cases = [], reason } = piece;
  const marked = { ...row, tokens: tokensOf([piece]) };
  if (noticed === null) return { ...marked, mark: '? not measured', tone: 'warning' };
  return noticed
    ? { ...marked, mark: '✓ noticed', tone: 'good', note: t`by ${names(cases, 2)}` }
    : { ...marked, mark: '✗ unnoticed', tone: 'bad', note: reason };
}
