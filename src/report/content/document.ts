// A whole report: the verdict, the suites that explain it, the rest, and the footer.
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { count } from '../../core/text.ts';
import { fold, heading, keyFold, list, MAX_ROWS, paragraph, type Block } from '../blocks.ts';
import { code, join, names, t, type Text } from '../text.ts';
import { agreementBlocks } from './agreement.ts';
import { coverageBlocks, coverageVerdict } from './coverage.ts';
import { footer } from './footer.ts';
import { ruledOut } from './ruled-out.ts';
import { scorecardBlocks } from './scorecard.ts';
import { isQuiet, nameOf, STATES, suiteStatuses, type SuiteStatus } from './suite-status.ts';
import { points, suiteBlocks, warning } from './suite.ts';
import { caveats } from './tally.ts';
import { gist, verdictOf } from './verdict.ts';
import { isErrorWithheld, reportedSuites, viewOf, WITHHELD, type Reader, type View } from './view.ts';

/** Past this many suites of one kind, one line for each comes before, or instead of, their details. */
const FEW_SUITES = 4;

const summary = ({ state, text }: SuiteStatus): Text => t`${STATES[state].icon} ${text}`;

/** Of a suite that passes, this may be all that a reader sees. */
const quietSummary = (status: SuiteStatus): Text => join([summary(status), ruledOut(status.suite)], '. ');

export function describe(result: Result, reader: Reader): Block[] {
  const view = viewOf(result);
  if (result.job === 'coverage') return describeCoverage(result, view, reader);
  const all = suiteStatuses(reportedSuites(result), view);
  const unchanged = result.suites.filter(({ verdict }) => verdict === 'unchanged').map(({ name }) => name);
  return [
    { kind: 'verdict', ...verdictOf(result) },
    ...cause(result),
    ...notices(result),
    ...suites(
      all.filter(({ suite }) => suite.candidate === undefined),
      result,
      view,
    ),
    ...(result.scorecard ? scorecardBlocks(result.scorecard) : []),
    ...candidateNotes(
      all.filter(({ suite }) => suite.candidate !== undefined),
      view,
    ),
    ...(result.agreement ?? []).flatMap(agreementBlocks),
    ...(unchanged.length
      ? [paragraph(t`${count(unchanged.length, 'suite')} unchanged: ${names(unchanged, 8)}.`)]
      : []),
    footer(result, reader),
  ];
}

function describeCoverage(result: Result, view: View, reader: Reader): Block[] {
  const title = (suite: SuiteResult) =>
    result.suites.length > 1 ? [heading(t`${nameOf(suite)}: ${coverageVerdict([suite]).text}`)] : [];
  return [
    { kind: 'verdict', ...verdictOf(result) },
    ...cause(result),
    ...notices(result),
    ...result.suites.flatMap((suite) => [...title(suite), ...coverageBlocks(suite, view)]),
    footer(result, reader),
  ];
}

/** The warnings that concern no one suite. */
export function notices({ acceptance, warnings }: Result): Block[] {
  const outdated = t`The change has moved on since it was accepted. To accept it as it is now, remove the label ${code('accept-regression')} and add it again.`;
  return points([...(acceptance === 'outdated' ? [outdated] : []), ...warnings].map(warning));
}

/** A candidate's figures are in the scorecard, so only what weakens them, or why it has none, is left to say. */
function candidateNotes(candidates: SuiteStatus[], view: View): Block[] {
  const notes = candidates.flatMap(({ suite }) => {
    const error = suite.error && (view.isPrivate ? WITHHELD : suite.error);
    const texts = error ? [error] : [...caveats(suite, view), ...suite.warnings];
    return texts.map((text) => warning(t`${nameOf(suite)}: ${text}`));
  });
  return points(notes);
}

const fitsFirstLine = (message: string) => gist(message) === message.trim().replace(/\.$/, '');

/** The suite that the first line is about, less an error which that line gave whole. */
function namedSuiteBlocks({ suite, state }: SuiteStatus, view: View): Block[] {
  const isSaid = state === 'error' && !view.isPrivate && fitsFirstLine(suite.error ?? '');
  return suiteBlocks(isSaid ? { ...suite, error: undefined } : suite, view);
}

/** The whole of the error whose start is on the first line. */
function cause(result: Result): Block[] {
  const { error } = result;
  if (!error) return [];
  const { message, place } = error;
  const where = place ? t`${code(`${place.file}${place.line ? `:${place.line}` : ''}`)}: ` : '';
  if (isErrorWithheld(result)) return [paragraph([where, WITHHELD])];
  return fitsFirstLine(message)
    ? []
    : message
        .split('\n', 20)
        .filter((line) => line.trim())
        .map(paragraph);
}

function suites(all: SuiteStatus[], result: Result, view: View): Block[] {
  const [first] = all;
  if (first && all.length === 1 && !result.error) return namedSuiteBlocks(first, view);
  const [loud, quiet] = [all.filter((it) => !isQuiet(it)), all.filter(isQuiet)];
  // The first line already names a lone suite that needs attention.
  const isNamed = loud.length === 1 && !result.error;
  const section = (status: SuiteStatus): Block[] =>
    isNamed
      ? namedSuiteBlocks(status, view)
      : [
          { kind: 'heading', text: summary(status), tone: STATES[status.state].tone },
          ...suiteBlocks(status.suite, view),
        ];
  const foldOf = loud.length || quiet.length > FEW_SUITES ? fold : keyFold;
  const folded = (status: SuiteStatus) => foldOf(quietSummary(status), suiteBlocks(status.suite, view));
  return [
    ...(loud.length > FEW_SUITES ? list(loud.map(summary)) : []),
    { kind: 'suites', groups: loud.slice(0, MAX_ROWS).map(section), total: loud.length },
    ...(loud.length && quiet.length ? [{ kind: 'heading', text: 'Other suites' } as const] : []),
    ...(quiet.length > FEW_SUITES * 2 ? list(quiet.map(quietSummary)) : quiet.flatMap(folded)),
  ];
}
