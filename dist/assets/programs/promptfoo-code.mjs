// Calls the code that a promptfoo config named. `modules` loads each JavaScript or TypeScript file, by its path.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

export const PYTHON = process.env.PROMPTFOO_PYTHON || (process.platform === 'win32' ? 'python' : 'python3');

/** What the program prints, trimmed. */
export async function runProgram([program, ...args], input = '') {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.on('error', () => undefined).end(input);
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (status !== 0) throw new Error(`${program} exited with status ${status}.`);
  return stripVTControlCharacters(printed.trim());
}

export async function exportOf({ file, function: name }, modules) {
  const module = await modules[file]();
  const main = module.default?.default ?? module.default ?? module;
  const found = name ? (module[name] ?? main[name]) : main;
  if (typeof found !== 'function') throw new Error(`${file} does not export ${name ?? 'a function'}.`);
  return found;
}

export async function callFunction(code, args, modules) {
  if (!code.file.endsWith('.py')) return (await exportOf(code, modules))(...args);
  const caller = fileURLToPath(new URL('promptfoo-call.py', import.meta.url));
  const command = [code.python ?? PYTHON, caller, code.file, code.function];
  const { value, raised } = JSON.parse(await runProgram(command, JSON.stringify(args)));
  if (raised) throw new Error(`${code.file} raised ${raised}`);
  return value;
}

/** A transform is a file's function, or the text of a function, an expression or a function's body. */
export async function transform(code, args, modules) {
  if (typeof code !== 'string') return callFunction(code, Object.values(args), modules);
  const compile = (body) => new Function(...Object.keys(args), body);
  let run;
  try {
    run = compile(`return (${code.trim().replace(/;$/, '')}\n)`);
  } catch {
    run = compile(code);
  }
  const result = run(...Object.values(args));
  return typeof result === 'function' ? result(...Object.values(args)) : result;
}
