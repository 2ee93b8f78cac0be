import type { JsonObject } from '../../core/json.ts';
import type { Tool } from '../../core/request.ts';
import type { ToolHandler } from './handler.ts';

/** A suite's tools, and what answers them. */
export interface Toolbox {
  tools: Tool[] | undefined;
  handlers: Map<string, ToolHandler>;
  /** What each answered tool returns, as it is written. */
  returns: JsonObject;
  /** The definition of the code behind each tool that runs some. */
  code: JsonObject;
  /** Of that code: each file's content id, by path. */
  files: Map<string, string>;
}

export function unansweredTools(tools: Tool[] | undefined): Toolbox {
  return { tools, handlers: new Map(), returns: {}, code: {}, files: new Map() };
}

/** Each part of each tool apart, so that a reader is shown the one that changed. */
export function toolSettings({ tools = [], returns }: Toolbox): JsonObject {
  const parts = tools.flatMap(({ name, ...sent }) =>
    Object.entries({
      ...sent,
      returns: Object.hasOwn(returns, name) ? returns[name] : undefined,
    })
      .filter(([, value]) => value !== undefined)
      .map(([part, value]) => [`tool ${name} ${part}`, value] as const),
  );
  const names = tools.map(({ name }) => name).join(', ');
  return tools.length === 0 ? {} : { tools: names, ...(Object.fromEntries(parts) as JsonObject) };
}
