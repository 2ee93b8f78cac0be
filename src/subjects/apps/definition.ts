import { UserError } from '../../core/errors.ts';
import { digest, type JsonObject } from '../../core/json.ts';
import { workspaceFiles } from '../workspaces/files.ts';
import { codeFiles, harnessFiles, type CodeContext } from './files.ts';
import { keepDotEnvSecrets } from './local-settings.ts';
import { refuseIdleShare, sharePatterns } from './share.ts';
import { listOf, type AppSpec } from './spec.ts';

/** All that could change what this side's code returns. Headers and variables enter only as digests. */
export function defineCode(spec: AppSpec, context: CodeContext): JsonObject {
  refuseMissingModule(spec, context);
  if (context.tree === context.head) {
    refuseIdleShare(spec, context.head);
    // Before any answer is read from the store, since one may refer to them.
    keepDotEnvSecrets(context);
  }
  const { module, command, http, setup } = spec;
  const variables = [...listOf(spec.env), ...listOf(context.counterpart?.env)];
  const harness = harnessFiles(spec, context);
  const share = sharePatterns(spec, context);
  const copied = [
    ...workspaceFiles(spec.workspace, context.tree, context.ignored),
    ...(context.installed?.files ?? []),
  ]
    .map(([path, { id, isExecutable }]) => `${path} ${id} ${isExecutable}`)
    .sort();
  return {
    ...(module && { module }),
    ...(command && { command }),
    ...(http && { http: digest(http) }),
    ...(setup && { setup }),
    folder: context.tree.folder,
    files: digest(Object.fromEntries(codeFiles(spec, context))),
    ...(copied.length > 0 && { workspace: digest(copied) }),
    ...(harness.size > 0 && { harness: digest(Object.fromEntries(harness)) }),
    ...(share.length > 0 && { share }),
    ...(variables.length > 0 && {
      env: digest(Object.fromEntries(variables.map((name) => [name, process.env[name] ?? null]))),
    }),
  };
}

function refuseMissingModule(spec: AppSpec, { tree, head }: CodeContext): void {
  const module = spec.module ?? spec.http?.adapter;
  if (module === undefined || tree.has(module)) return;
  // A module that is built, and so is in no commit, is the base's `setup` to make.
  const isBuilt = head.has(module) && !head.contents().has(head.locate(module));
  if (tree !== head && (isBuilt || spec.setup)) return;
  throw new UserError(`There is no module ${tree.locate(module)}. Paths are relative to the config file.`);
}
