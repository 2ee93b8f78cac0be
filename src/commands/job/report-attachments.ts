// The page and `review` show attachments from copies beside the report, so that no report holds a file's bytes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { inMib, LIMITS } from '../../core/limits.ts';
import { COPIES_FOLDER, copyName } from '../../core/media-types.ts';
import type { CaseResult } from '../../core/result/case.ts';
import type { Result } from '../../core/result/result.ts';
import { count } from '../../core/text.ts';
import { attachmentBytes } from '../../platform/files/attachments.ts';
import { makeReportFolder } from './report-files.ts';

/** A reader looks at these first, so they are the last to be left out. */
const isNotable = ({ movement, head }: CaseResult) => movement !== undefined || head.pass !== true;

/** Runs inside the job, which alone can read the base's files and the downloads. Gives the warnings. */
export function copyAttachments({ suites }: Result, out: string): string[] {
  const shown = suites
    .flatMap(({ cases }) => cases.filter(({ attachments }) => attachments))
    .sort((a, b) => Number(isNotable(b)) - Number(isNotable(a)))
    .flatMap(({ attachments = [] }) => attachments);
  const left = new Map(shown.map((attachment) => [copyName(attachment), attachment]));
  if (left.size === 0) return [];
  let cause = `A report's folder takes ${inMib(LIMITS.copiedBytes)} of them.`;
  try {
    makeReportFolder(out);
    mkdirSync(join(out, COPIES_FOLDER), { recursive: true });
    let room = LIMITS.copiedBytes;
    for (const [name, attachment] of left) {
      if ((room -= attachment.size) < 0) break;
      writeFileSync(join(out, COPIES_FOLDER, name), attachmentBytes(attachment));
      left.delete(name);
    }
  } catch (error) {
    // A picture that cannot be shown must not cost the run its verdict.
    cause = messageOf(error);
  }
  return left.size > 0 ? [`The page shows ${count(left.size, 'attachment')} by name alone. ${cause}`] : [];
}
