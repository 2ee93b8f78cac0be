import type { AskModel } from '../../core/model.ts';
import type { ToolCall } from '../../core/request.ts';

export interface ToolResult {
  result: string;
  /** The model is told of the error, and goes on. */
  isError?: true;
}

/** Where a call stands, for a handler that has its result stored. */
export interface CallSite {
  ask: AskModel;
  /** Tells this call from every other of the draw, also from one with the same arguments. */
  position: string;
}

/** Throws a CallError if the tool is broken, which leaves the case with no answer. */
export type ToolHandler = (call: ToolCall, site: CallSite) => ToolResult | Promise<ToolResult>;
