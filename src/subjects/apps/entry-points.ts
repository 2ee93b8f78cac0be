import { posix } from 'node:path';
import { commandOf, type AppSpec } from './spec.ts';

/** The variable that tells a command in a workspace where the config's folder is. */
export const CONFIG_FOLDER = 'PROMPT_RATCHET_DIR';
const IN_CONFIG_FOLDER = new RegExp(String.raw`[$%]\{?${CONFIG_FOLDER}[}%]?"?[/\\]`, 'g');

/** What may be files that the spec names, relative to the config. A command's words are guesses. */
export function entryPointNames(spec: AppSpec): string[] {
  const words = (commandOf(spec) ?? '')
    .replace(IN_CONFIG_FOLDER, '')
    .replace(/>+ *\S+/g, '')
    .split(/[\s"'=;&|<()]+/);
  const guesses = words.filter(Boolean).flatMap((word) => {
    // As in `python -m shop.main` and `uvicorn shop.main:app`.
    const module = word.replace(/:.*/, '').replaceAll('.', '/');
    return [word, `${module}.py`, `${module}/__main__.py`];
  });
  return [spec.module ?? spec.http?.adapter ?? [], guesses]
    .flat()
    .map((name) => posix.normalize(name.replaceAll('\\', '/')));
}

/** The paths and globs that a command in a workspace names through the config's folder. These are no guesses. */
export function pathsInConfigFolder(command: string): string[] {
  return command
    .split(IN_CONFIG_FOLDER)
    .slice(1)
    .map((rest) => posix.join(rest.replace(/[\s"':;&|<>()].*/s, '').replaceAll('\\', '/'), '.'));
}
