// Puts a result where people look. Each place fails on its own, as a warning.
import { resolve } from 'node:path';
import { error as annotateError, getInput, info, notice, setOutput, summary, warning } from '@actions/core';
import { writeReport } from '../../commands/job/report-files.ts';
import { EnvironmentError, type Place } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { causeNotes } from '../../report/content/causes.ts';
import { isQuiet, suiteStatuses } from '../../report/content/suite-status.ts';
import { viewOf } from '../../report/content/view.ts';
import { headline } from '../../report/headline.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { plainText, t } from '../../report/text.ts';
import { isRefusal } from './api.ts';
import { COMMENT_LENGTH } from './comments.ts';
import { missingKeyAdvice, payload, runUrl } from './event.ts';
import { folderOf } from './folders.ts';
import { forAnnotation, orWarn, warn } from './log.ts';
import type { Step } from './step.ts';

/** A summary of over 1 MiB is dropped whole, and a UTF-16 unit takes up to three bytes. */
const SUMMARY_LENGTH = 300_000;
/** The runner shows ten of a kind. */
const MAX_ANNOTATIONS = 9;

export async function publish(step: Step, result: Result): Promise<void> {
  const folder = resolve(folderOf(step.config, 'report'));
  const markdown = renderMarkdown(result, { host: 'github', maxLength: COMMENT_LENGTH, runUrl: runUrl() });
  annotate(result);
  await orWarn('set the outputs', () => {
    setOutput('verdict', result.verdict);
    setOutput('headline', headline(result));
    setOutput('report-dir', folder);
  });
  await orWarn('write the job summary', () =>
    summary.addRaw(renderMarkdown(result, { host: 'github', maxLength: SUMMARY_LENGTH })).write(),
  );
  await orWarn('comment on the PR', () => comment(step, result, markdown));
  try {
    writeReport(result, folder, markdown);
  } catch (error) {
    if (!(error instanceof EnvironmentError)) throw error;
    warn(error.message);
  }
}

async function comment({ pull }: Step, result: Result, markdown: string): Promise<void> {
  const isWanted = getInput('comment').toLowerCase() !== 'false' && !getInput('shard');
  if (!pull || !payload.pull_request || !isWanted) return;
  try {
    if (!(await pull.comment(result, markdown)))
      info('The PR has a newer run, so the comment is left to that one.');
  } catch (error) {
    if (!isRefusal(error)) throw error;
    warn(
      'The token may not comment on this PR, so the report is in the job summary. That is usual for a fork or Dependabot. ' +
        'Otherwise, give the job "pull-requests: write".',
    );
  }
}

function annotate(result: Result): void {
  const at = (place: Place | undefined) => ({
    title: 'Prompt Ratchet',
    file: place?.file,
    startLine: place?.line,
  });
  const view = viewOf(result);
  const notable = suiteStatuses(result.suites, view).filter((status) => !isQuiet(status));
  const notes = notable.flatMap(({ suite, state, text }) => {
    const causes = causeNotes(suite, view).map(({ cause: { file, lines }, text: about }) => ({
      state,
      text: t`${text}. ${about}`,
      where: { ...at({ file, line: lines[0] }), endLine: lines[1] },
    }));
    const own = causes.length > 0 ? causes : [{ state, text, where: at(suite.place) }];
    return own.map((note, rank) => ({ ...note, rank }));
  });
  // Every suite gets a note before any gets its second.
  for (const { state, text, where } of notes.sort((a, b) => a.rank - b.rank).slice(0, MAX_ANNOTATIONS)) {
    const say =
      state === 'fail' || state === 'error' ? annotateError : state === 'accepted' ? notice : warning;
    say(forAnnotation(plainText(text, 300)), where);
  }
  const { error, isPrivate } = result;
  if (!error) return;
  const advice = error.isMissingKey ? ` ${missingKeyAdvice()}` : '';
  annotateError(forAnnotation((isPrivate ? headline(result) : error.message) + advice), at(error.place));
}
