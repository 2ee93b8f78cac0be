// The commands that ask no model. Each loads its code only when it is used.
import type { Command } from 'commander';
import { placed } from '../../core/errors.ts';
import { count } from '../../core/text.ts';
import { DEFAULT_CONFIG, DEFAULT_OUT } from '../../commands/job/options.ts';
import { plain } from '../../report/plain.ts';
import { wholeNumber } from './option-values.ts';
import { EXIT, wantsColor } from './process.ts';

export function addToolCommands(program: Command, signal: AbortSignal): void {
  program
    .command('import')
    .description('write an equivalent config from a promptfoo config, and list what cannot be carried over')
    .argument('[file]', 'the promptfoo config', 'promptfooconfig.yaml')
    .option('--to <path>', 'the file or folder to write (default: beside the original)')
    .addHelpText('after', '\nExamples:\n  prompt-ratchet import promptfooconfig.yaml')
    .action(async (file: string, flags: { to?: string }) => {
      const { importPromptfoo } = await import('../../commands/import/import.ts');
      const { written, dropped, notes, fault } = await importPromptfoo(file, flags);
      for (const name of written) console.log(plain(`Wrote ${name}`));
      if (notes.length > 0) console.log('\nWhat differs from promptfoo:');
      for (const note of notes) console.log(plain(`  ${note}`));
      if (dropped.length > 0) console.error(`\n${count(dropped.length, 'thing')} could not be carried over:`);
      for (const { what, place, why } of dropped)
        console.error(plain(`  ${placed(`${what}: ${why}`, place)}`));
      if (fault) console.error(plain(`\nThe new config does not load until you mend this:\n  ${fault}`));
      else if (written.length > 0)
        console.log(
          '\nNext, see what a run would ask and cost: prompt-ratchet run --dry-run\n' +
            'Then write the workflow: prompt-ratchet init',
        );
      process.exitCode =
        written.length === 0 ? EXIT.error : dropped.length > 0 || fault ? EXIT.fail : EXIT.pass;
    });

  program
    .command('show')
    .description("print a case from the last run: each side's request, answer, scores and reasons")
    .argument('<id>', "the case's id")
    .option('--suite <name>', 'look only in this suite')
    .option('--out <dir>', 'where the reports are', DEFAULT_OUT)
    .addHelpText('after', '\nExamples:\n  prompt-ratchet show refund-1')
    .action(async (id: string, flags: { out: string; suite?: string }) => {
      const { show } = await import('../../commands/show/show.ts');
      process.stdout.write(show({ ...flags, id, color: wantsColor(process.stdout) }));
      process.exitCode = EXIT.pass;
    });

  program
    .command('review')
    .description("rate the last run's answers in a browser, blind and shuffled")
    .option('--config <file>', 'the config file', DEFAULT_CONFIG)
    .option('--out <dir>', 'where the reports are', DEFAULT_OUT)
    .option('--port <n>', 'the port on 127.0.0.1 (default: any free one)', wholeNumber)
    .addHelpText('after', '\nExamples:\n  prompt-ratchet review')
    .action(async (flags: { config: string; out: string; port?: number }) => {
      const { review } = await import('../../commands/review/review.ts');
      await review({ ...flags, signal });
      process.exitCode = EXIT.pass;
    });
}
