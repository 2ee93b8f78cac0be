import { Option, type Command } from 'commander';
import { UserError } from '../../core/errors.ts';
import type { InitOptions } from '../../commands/init/init.ts';
import { STARTERS } from '../../commands/init/starter-names.ts';
import { plain } from '../../report/plain.ts';
import { repeated, wholeNumber } from './option-values.ts';
import { EXIT } from './process.ts';

export function addInitCommand(program: Command, signal: AbortSignal): void {
  const alone = (option: Option) =>
    option.conflicts(['prompt', 'app', 'starter', 'choose'].filter((name) => name !== option.name()));
  program
    .command('init')
    .description('find what to test in this folder, and write a config and a workflow; overwrites nothing')
    .option('--model <model>', 'provider:model (default: the one that the repository names)')
    .addOption(
      alone(
        new Option(
          '--choose <number>',
          'which of the listed findings to test (default: ask, or take the first)',
        ),
      ).argParser(wholeNumber),
    )
    .option('--prompt <file>', 'a prompt file to test; repeatable', repeated)
    .addOption(alone(new Option('--app <file:function>', 'a Python, JS or TS function to test')))
    .addOption(alone(new Option('--starter <name>', 'start from an example suite')).choices(STARTERS))
    .addHelpText(
      'after',
      '\nExamples:\n  prompt-ratchet init\n  prompt-ratchet init --app bot.py:answer\n  prompt-ratchet init --starter extraction',
    )
    .action(async (flags: InitOptions) => {
      const { init } = await import('../../commands/init/init.ts');
      const isTerminal = process.stdin.isTTY && process.stdout.isTTY && !process.env.CI;
      await init(flags, {
        say(text) {
          console.log(plain(text));
        },
        askNumber: isTerminal ? (most) => askNumber(most, signal) : undefined,
      });
      process.exitCode = EXIT.pass;
    });
}

async function askNumber(most: number, signal: AbortSignal): Promise<number> {
  const { createInterface } = await import('node:readline');
  const prompt = `Which one should the suite test? 1 to ${most}, or Enter for 1: `;
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt, signal });
  try {
    lines.prompt();
    for await (const line of lines) {
      const number = Number(line.trim() || 1);
      if (Number.isInteger(number) && number >= 1 && number <= most) return number;
      lines.prompt();
    }
  } finally {
    lines.close();
  }
  // Ctrl-C and Ctrl-D leave the cursor behind the question.
  console.log();
  throw new UserError('Nothing was chosen, so nothing was written.');
}
