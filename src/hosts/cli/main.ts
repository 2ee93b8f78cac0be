import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { messageOf } from '../../core/errors.ts';
import { assetPath } from '../../platform/assets.ts';
import { redact } from '../../platform/secrets.ts';
import { crashLog } from '../../commands/job/crash-log.ts';
import { errorOf } from '../../commands/job/failed.ts';
import { plain } from '../../report/plain.ts';
import { EXIT, watchSignals } from './process.ts';
import { buildProgram } from './program.ts';
import { clearStaleReport } from './stale-report.ts';

export async function main(): Promise<void> {
  // Node's own status for a crash is 1, which here would mean a breach.
  process.on('uncaughtException', (error) => {
    complain(error);
    process.exit(EXIT.error);
  });
  process.exitCode = EXIT.error;

  const program = buildProgram(watchSignals());
  try {
    await program.version(readFileSync(assetPath('version.txt'), 'utf8')).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) complain(error);
    else if (error.exitCode === 0) {
      process.exitCode = EXIT.pass;
      return;
    }
    try {
      clearStaleReport(
        process.argv.slice(2),
        program.commands.map((command) => command.name()),
      );
    } catch (later) {
      if (messageOf(later) !== messageOf(error)) complain(later);
    }
  }
}

function complain(error: unknown): void {
  process.stderr.write(crashLog({ isPrivate: false }));
  console.error(plain(redact(errorOf(error).message)));
}
