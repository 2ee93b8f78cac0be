// From a suite's `tools` to the list that the model is sent, and to what answers each tool.
import { posix } from 'node:path';
import { parseYaml, within } from '../../core/data-file.ts';
import { isObject, without, type Json } from '../../core/json.ts';
import type { Tool } from '../../core/request.ts';
import { InvalidValue, type Path } from '../../core/validate.ts';
import { defineCode } from '../../subjects/apps/definition.ts';
import { entryPointNames } from '../../subjects/apps/entry-points.ts';
import { codeFiles, type CodeContext } from '../../subjects/apps/files.ts';
import { codePromptSchema, type AppSpec } from '../../subjects/apps/spec.ts';
import type { CallSettings } from '../../subjects/prompts/formats/format.ts';
import { readTools } from '../../subjects/prompts/tools.ts';
import { openMcp, serverCodeOf, type McpSpec } from '../../subjects/tools/mcp.ts';
import { codeHandler, templateHandler, toolCodeIn } from '../../subjects/tools/returns.ts';
import { unansweredTools, type Toolbox } from '../../subjects/tools/toolbox.ts';
import type { Config } from './config.ts';
import type { SuiteSpec } from './schema.ts';

export interface ToolsContext {
  config: Config;
  path: Path;
  code: () => CodeContext;
  /** In a check: this suite in the other side's config. */
  counterpart?: SuiteSpec;
  signal: AbortSignal;
}

const isMcp = (tools: SuiteSpec['tools']): tools is McpSpec =>
  typeof tools === 'object' && !Array.isArray(tools);

/** It starts an MCP server to list its tools, and runs nothing else. */
export async function openToolbox(
  { tools: written }: SuiteSpec,
  call: CallSettings,
  context: ToolsContext,
): Promise<Toolbox> {
  if (written !== undefined && call.tools)
    throw new InvalidValue('The prompt file sets this too. Take "tools" out of the suite.', ['tools']);
  const toolbox = written === undefined ? unansweredTools(call.tools) : await suiteTools(written, context);
  return { ...toolbox, tools: chosenTools(toolbox.tools, call.toolNames) };
}

function suiteTools(
  written: NonNullable<SuiteSpec['tools']>,
  context: ToolsContext,
): Toolbox | Promise<Toolbox> {
  const { data, tree } = context.config;
  const path = [...context.path, 'tools'];
  if (isMcp(written)) return within(data, path, () => serverTools(written, context));
  if (typeof written !== 'string')
    return listedTools(written, (at, work) => within(data, [...path, ...at], work), context);
  const file = parseYaml(tree.text(written), tree.locate(written));
  return listedTools(file.value, (at, work) => within(file, at, work), context);
}

function listedTools(list: Json, placed: <T>(at: Path, work: () => T) => T, context: ToolsContext): Toolbox {
  const entries = Array.isArray(list) ? list : undefined;
  const sent = entries?.map((entry) => (isObject(entry) ? without(entry, ['returns']) : entry));
  const tools = placed([], () => readTools(sent ?? list));
  const toolbox = unansweredTools(tools);
  for (const [index, tool] of tools.entries()) {
    const returns = returnsIn(entries?.[index]);
    if (returns === undefined) continue;
    toolbox.returns[tool.name] = returns;
    placed([index, 'returns'], () => {
      const spec = toolCodeIn(returns);
      if (!spec) return toolbox.handlers.set(tool.name, templateHandler(returns, tool));
      const code = codeContextOf(context, spec, theirCode(tool, context));
      addCode(toolbox, tool.name, spec, code);
      return toolbox.handlers.set(tool.name, codeHandler(spec, code));
    });
  }
  return toolbox;
}

const returnsIn = (entry: unknown): Json | undefined => (isObject(entry) ? entry.returns : undefined);

/** The other side's code for this tool. Its `setup` and `files` count on this side too, as an app's do. */
function theirCode({ name }: Tool, { counterpart }: ToolsContext): AppSpec | undefined {
  const theirs = Array.isArray(counterpart?.tools)
    ? counterpart.tools.find((tool) => tool.name === name)
    : undefined;
  return codePromptSchema.safeParse(returnsIn(theirs)).data;
}

async function serverTools(spec: McpSpec, context: ToolsContext): Promise<Toolbox> {
  const { counterpart, signal } = context;
  const code = codeContextOf(
    context,
    serverCodeOf(spec),
    isMcp(counterpart?.tools) ? serverCodeOf(counterpart.tools) : undefined,
  );
  const { tools, handler } = await openMcp(spec, code, signal);
  const toolbox = unansweredTools(tools);
  if (!spec.call) return toolbox;
  addCode(toolbox, 'mcp', serverCodeOf(spec), code);
  for (const { name } of tools) toolbox.handlers.set(name, handler);
  return { ...toolbox, returns: Object.fromEntries(tools.map(({ name }) => [name, 'from the MCP server'])) };
}

function codeContextOf({ code }: ToolsContext, own: AppSpec, counterpart: AppSpec | undefined): CodeContext {
  const context = code();
  // A script that gives the cases is no part of the subject, unless it runs a tool too.
  const entryPoints = entryPointNames(own).map((name) => posix.join(context.tree.folder, name));
  const ignored = context.ignored.filter((file) => !entryPoints.includes(file));
  return { ...context, ignored, counterpart, unchangedFiles: undefined };
}

function addCode(toolbox: Toolbox, name: string, spec: AppSpec, context: CodeContext): void {
  toolbox.code[name] = defineCode(spec, context);
  for (const [file, id] of codeFiles(spec, context)) toolbox.files.set(file, id);
}

function chosenTools(tools: Tool[] | undefined, names: string[] | undefined): Tool[] | undefined {
  if (!names) return tools;
  if (names.length === 0) return undefined;
  return names.map((name) => {
    const tool = tools?.find((each) => each.name === name);
    if (tool) return tool;
    throw new InvalidValue(`The prompt names the tool "${name}". Define it under \`tools\` in the suite.`, [
      'tools',
    ]);
  });
}
