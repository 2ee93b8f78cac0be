// An app's command, run in a workspace.
import pLimit from 'p-limit';
import { asText, type JsonObject } from '../../core/json.ts';
import type { Reply } from '../../core/reply.ts';
import { runCommandNow } from '../../platform/processes/command.ts';
import type { Surroundings } from '../../platform/processes/user-process.ts';
import { CONFIG_FOLDER } from '../apps/entry-points.ts';
import { parseReply, readReply } from '../apps/reply.ts';
import { DEFAULT_CONCURRENCY, timeoutOf, type AppSpec } from '../apps/spec.ts';
import { caseFilesOf } from './case-files.ts';
import type { Workspace } from './workspace.ts';

/** Systems limit the size of a variable: Windows to this many characters. */
const MAX_VARIABLE = 32_000;

/** Moves a process into a workspace, and tells it where it would have run. */
export function inFolder(folder: string, { cwd, env }: Surroundings): Surroundings {
  return { cwd: folder, env: { ...env, PWD: folder, [CONFIG_FOLDER]: cwd } };
}

export function workspaceCommand(
  spec: AppSpec,
  workspace: Workspace,
): (fields: JsonObject, surroundings: Surroundings, signal: AbortSignal) => Promise<Reply> {
  const { command = '', concurrency = DEFAULT_CONCURRENCY } = spec;
  const take = pLimit(concurrency);
  return async (fields, surroundings, signal) => {
    const text = asText(fields.input ?? '');
    // An agent expects its prompt on stdin, and an app the fields.
    const input = workspace.hasSkills
      ? text
      : JSON.stringify({ ...fields, files: Object.keys(caseFilesOf(fields)) });
    const fits = text.length < MAX_VARIABLE && !text.includes('\0');
    const env = { ...surroundings.env, PROMPT_RATCHET_INPUT: fits ? text : undefined };
    const run = async (folder: string): Promise<Reply> => {
      const start = performance.now();
      const options = { input: `${input}\n`, timeoutMs: timeoutOf(spec), signal };
      const printed = await runCommandNow(command, {
        ...inFolder(folder, { ...surroundings, env }),
        ...options,
      });
      const latency = performance.now() - start;
      return { ...readReply(parseReply(printed.replaceAll('\r\n', '\n').replace(/\n$/, ''))), latency };
    };
    const [reply, changes] = await take(() => workspace.edit(fields, run));
    return { ...reply, workspace: changes };
  };
}
