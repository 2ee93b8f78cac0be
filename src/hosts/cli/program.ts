import { Command } from 'commander';
import { loadDotEnv } from '../../platform/dotenv.ts';
import { addInitCommand } from './init-command.ts';
import { addJobCommands } from './job-commands.ts';
import { addToolCommands } from './tool-commands.ts';

const HELP = `
Examples:
  prompt-ratchet init                      find what to test, and write a config and a workflow
  prompt-ratchet check                     compare the working tree with the default branch
  prompt-ratchet run --model A --model B   choose between models

Exit status: 0 pass, 1 a gate was breached, 2 no verdict, 130 or 143 on a signal.
Keys come from the environment, or from a .env file in the current folder.`;

export function buildProgram(signal: AbortSignal): Command {
  const program = new Command('prompt-ratchet')
    .description("Tells you whether a change made a model's answers worse, slower or dearer.")
    .addHelpText('after', HELP)
    .showHelpAfterError('Add --help for usage.')
    .hook('preAction', () => {
      loadDotEnv('.');
    })
    .exitOverride();
  addJobCommands(program, signal);
  addInitCommand(program, signal);
  addToolCommands(program, signal);
  return program;
}
