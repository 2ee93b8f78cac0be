// The official client, on a process that the run supervises like any other of the user's. Loaded only when used.
import {
  Client,
  ProtocolError,
  ReadBuffer,
  serializeMessage,
  type CallToolResult,
  type Transport,
} from '@modelcontextprotocol/client';
import { messageOf } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import { asText, objectOr, type Json } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { MAX_TIMER_MS } from '../../core/quantities.ts';
import type { ToolCall } from '../../core/request.ts';
import { quote } from '../../core/text.ts';
import { UserProcess, type Surroundings } from '../../platform/processes/user-process.ts';
import type { ToolResult } from './handler.ts';

const MIN_START_MS = 30_000;
/** The process's own deadline says more than the client's would. */
const NO_TIMEOUT = { timeout: MAX_TIMER_MS };
/** JSON-RPC's code. Older servers answer bad arguments with it, and newer ones with a result that is an error. */
const INVALID_PARAMS = -32602;

/** Each method throws a CallError, and has then ended the server. */
export class McpConnection {
  readonly #name: string;
  readonly #timeoutMs: number;
  readonly #server: UserProcess;
  readonly #client = new Client({ name: 'prompt-ratchet', version: '1' });
  #started: Promise<void> | undefined;

  constructor(command: string, surroundings: Surroundings, timeoutMs: number) {
    this.#name = `The MCP server ${quote(command)}`;
    this.#timeoutMs = timeoutMs;
    this.#server = new UserProcess(command, surroundings, 'pipe');
  }

  get isAlive(): boolean {
    return this.#server.isAlive;
  }

  async listTools(signal: AbortSignal): Promise<Json> {
    const { tools } = await this.#ask(() => this.#client.listTools(undefined, NO_TIMEOUT), signal);
    const sent = tools.map(({ name, description = null, inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
    return sent as Json;
  }

  callTool({ name, arguments: given }: ToolCall, signal: AbortSignal): Promise<ToolResult> {
    const call = () =>
      this.#client
        .callTool({ name, arguments: objectOr(given) }, NO_TIMEOUT)
        .then(readResult, ifBadArguments);
    return this.#ask(call, signal);
  }

  close(): void {
    this.#server.kill();
  }

  async #ask<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const connect = () => this.#client.connect(transportOn(this.#server), NO_TIMEOUT);
    await (this.#started ??= this.#within(connect, Math.max(this.#timeoutMs, MIN_START_MS), signal));
    return this.#within(work, this.#timeoutMs, signal);
  }

  #within<T>(work: () => Promise<T>, timeoutMs: number, signal: AbortSignal): Promise<T> {
    const [name, server] = [this.#name, this.#server];
    const outcome = work().catch(async (error: unknown) => {
      if (error instanceof CallError) throw error;
      throw server.crash(
        server.isAlive ? `${name} failed: ${messageOf(error)}` : `${name} ${await server.ended}.`,
      );
    });
    return server.within(outcome, { name, timeoutMs, signal });
  }
}

function transportOn(server: UserProcess): Transport {
  const { stdin, stdout } = server.process;
  const buffer = new ReadBuffer({ maxBufferSize: LIMITS.answerBytes });
  const transport: Transport = {
    start() {
      stdin?.on('error', () => undefined);
      stdout?.on('data', (chunk: Buffer) => {
        try {
          buffer.append(chunk);
          for (let message; (message = buffer.readMessage());) transport.onmessage?.(message);
        } catch (error) {
          transport.onerror?.(error as Error);
        }
      });
      void server.ended.then(() => transport.onclose?.());
      return Promise.resolve();
    },
    send(message) {
      stdin?.write(serializeMessage(message));
      return Promise.resolve();
    },
    close: () => Promise.resolve(),
  };
  return transport;
}

/** Only text goes to the model. Anything else is named by its type. */
function readResult({ content, structuredContent, isError }: CallToolResult): ToolResult {
  const texts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource_link') return `[${part.name}](${part.uri})`;
    return part.type === 'resource' && 'text' in part.resource ? part.resource.text : `[${part.type}]`;
  });
  const result = texts.length === 0 && structuredContent ? asText(structuredContent) : texts.join('\n');
  return { result, ...(isError && { isError }) };
}

function ifBadArguments(error: unknown): ToolResult {
  if (error instanceof ProtocolError && error.code === INVALID_PARAMS)
    return { result: error.message, isError: true };
  throw error;
}
