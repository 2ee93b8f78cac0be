// Tools from the user's MCP server. Each side runs its own, so that an edited description is tested.
import * as z from 'zod';
import { UserError } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import { digest } from '../../core/json.ts';
import type { Tool } from '../../core/request.ts';
import { clip, quote } from '../../core/text.ts';
import { perRun } from '../../platform/run-scope.ts';
import { once, withAdvice } from '../apps/checkout.ts';
import { defineCode } from '../apps/definition.ts';
import type { CodeContext } from '../apps/files.ts';
import { openCheckout } from '../apps/open-checkout.ts';
import { codePromptSchema, timeoutOf, type AppSpec } from '../apps/spec.ts';
import { readTools } from '../prompts/tools.ts';
import type { ToolHandler } from './handler.ts';
import type { McpConnection } from './mcp-connection.ts';
import { storedHandler } from './stored.ts';

const { files, env, setup, share, timeout } = codePromptSchema.shape;

export const mcpSchema = z.strictObject({
  mcp: z.string().min(1).describe('A shell command that starts an MCP server on standard input and output.'),
  call: z.boolean().optional().describe("Run the server's tools when the model calls them. Default: false."),
  files,
  env,
  setup,
  share,
  timeout: timeout.describe('How long the start, or one call, may take. Default: 2m.'),
});

export type McpSpec = z.infer<typeof mcpSchema>;

export function serverCodeOf({ mcp, ...spec }: McpSpec): AppSpec {
  return { ...spec, command: mcp };
}

/** By the digest of the server's code, so that a base with the PR's code need not be checked out. */
const currentLists = perRun(() => new Map<string, Promise<Tool[]>>());

/** Throws a UserError if the server does not list its tools. */
export async function openMcp(
  spec: McpSpec,
  context: CodeContext,
  signal: AbortSignal,
): Promise<{ tools: Tool[]; handler: ToolHandler }> {
  const code = serverCodeOf(spec);
  const definition = defineCode(code, context);
  const checkoutOf = once((stop) => openCheckout(code, context, stop));
  let connection: McpConnection | undefined;

  /** A server that has ended is started again, so that one call's crash costs no other its result. */
  async function connected<T>(stop: AbortSignal, work: (to: McpConnection) => Promise<T>): Promise<T> {
    const checkout = await checkoutOf(stop);
    const { McpConnection: Connection } = await import('./mcp-connection.ts');
    if (!connection?.isAlive) connection = new Connection(spec.mcp, checkout, timeoutOf(code));
    return withAdvice(checkout, work(connection));
  }

  async function list(): Promise<Tool[]> {
    try {
      const tools = readTools(await connected(signal, (server) => server.listTools(signal)));
      if (tools.length > 0) return tools;
      throw new UserError(`The MCP server ${quote(spec.mcp)} lists no tools.`);
    } catch (error) {
      throw error instanceof CallError ? new UserError(error.message) : error;
    } finally {
      if (!spec.call) connection?.close();
    }
  }

  const [lists, key] = [currentLists(), digest(definition)];
  const listed = lists.get(key) ?? list();
  lists.set(key, listed);
  const handler = storedHandler({
    label: `mcp:${clip(spec.mcp, 60)}`,
    concurrency: 1,
    definition,
    run: (call, stop) => connected(stop, (server) => server.callTool(call, stop)),
  });
  return { tools: await listed, handler };
}
