import { parseArgs } from 'node:util';
import { DEFAULT_OUT } from '../../commands/job/options.ts';
import { clearReport } from '../../commands/job/report-files.ts';

const JOBS = ['check', 'record', 'run', 'watch', 'coverage'];

/**
 * After a failure that came before the job could start, such as a mistyped flag, an earlier report must not pass
 * for this run's. The arguments are read leniently, since they may be the fault.
 */
export function clearStaleReport(args: string[], commands: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: {
      out: { type: 'string' },
      'dry-run': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const command = positionals.find((word) => word === 'help' || commands.includes(word));
  // A command that is mistyped may have been a job.
  const isJob = command === undefined ? positionals.length > 0 : JOBS.includes(command);
  if (isJob && !values['dry-run'] && !values.help)
    clearReport(typeof values.out === 'string' ? values.out : DEFAULT_OUT);
}
