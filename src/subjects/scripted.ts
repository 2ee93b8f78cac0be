// Gives a subject of one call the further steps that its tools and a case's script ask for. A case that needs
// none is asked exactly as it would be without this.
import { isDeepStrictEqual } from 'node:util';
import { mainInput } from '../core/case.ts';
import { isFaultOfFiles, UserError } from '../core/errors.ts';
import { CallError } from '../core/failure.ts';
import { digest, without, type Json, type JsonObject } from '../core/json.ts';
import type { AskModel, Model } from '../core/model.ts';
import type { Request } from '../core/request.ts';
import { isConversation, SCRIPT_FIELD, scriptIn, type CaseScript } from '../core/script.ts';
import { isBrokenOff, type Transcript, type TranscriptStep } from '../core/transcript.ts';
import { withConversationId, withConversationIds } from './conversations/app-turns.ts';
import { mayGoOn, playConversation, type AnswerTurn } from './conversations/conversation.ts';
import { appHistory, modelHistory, turnFields, withStateRestored } from './conversations/history.ts';
import { singleCall, type CaseInput, type Subject, type SubjectResponse } from './subject.ts';
import type { ToolHandler } from './tools/handler.ts';
import { DEFAULT_MAX_STEPS, namesOf, runToolLoop, unfinished } from './tools/loop.ts';
import { resultOf } from './tools/returns.ts';
import { toolSettings, type Toolbox } from './tools/toolbox.ts';

interface Scripting {
  /** Absent for an app, which has its own tools. */
  toolbox?: Toolbox;
  maxSteps?: number;
  signal: AbortSignal;
}

const PROBE = 'A message that only tests the prompt.';

export function scripted(single: Subject, scripting: Scripting): Subject {
  const { model: own } = single;
  if (!own) return single;
  const { toolbox, maxSteps = DEFAULT_MAX_STEPS } = scripting;
  const isAnswering = toolbox !== undefined && toolbox.handlers.size > 0;
  const loop = { returns: toolbox?.returns ?? {}, maxSteps };
  const player = new Player(single, toolbox ? own : withConversationIds(own), { ...scripting, maxSteps });

  async function firstRequest(fields: JsonObject, script: CaseScript, signal: AbortSignal): Promise<Request> {
    const request = await player.firstRequest(fields, script, signal);
    // A prompt may render the first turn as before and a later one otherwise.
    const code = digest([toolbox?.code, isConversation(script) && single.key]);
    return { ...request, script: { case: digest(script), loop: digest(loop), code } };
  }

  return {
    ...single,
    key: isAnswering || scripting.maxSteps ? digest([single.key, loop, toolbox?.code]) : single.key,
    settings: {
      ...single.settings,
      ...(toolbox && toolSettings(toolbox)),
      ...(scripting.maxSteps && { 'max-steps': maxSteps }),
    },
    files: toolbox?.files.size
      ? () => new Map([...(single.files?.() ?? []), ...toolbox.files])
      : single.files,
    tools: toolbox?.tools && { names: toolbox.tools.map(({ name }) => name), isAnswering, maxSteps },
    withModel: (model) => scripted({ ...single, ...singleCall(model) }, scripting),
    request(fields, signal) {
      const script = scriptIn(fields) ?? (isAnswering ? {} : undefined);
      return script ? firstRequest(fields, script, signal) : single.request(fields, signal);
    },
    respond: (input, ask) => (input.request.script ? player.play(input, ask) : single.respond(input, ask)),
  };
}

class Player {
  readonly #single: Subject;
  readonly #model: Model;
  readonly #scripting: Scripting & { maxSteps: number };
  #probed: Promise<void> | undefined;

  constructor(single: Subject, model: Model, scripting: Scripting & { maxSteps: number }) {
    this.#single = single;
    this.#model = model;
    this.#scripting = scripting;
  }

  /** Where a simulated user writes the first message, the goal stands in for it. */
  async firstRequest(fields: JsonObject, script: CaseScript, signal: AbortSignal): Promise<Request> {
    if (!isConversation(script)) return this.#single.request(shownOf(fields), signal);
    const input = script.turns?.[0] ?? mainInput(fields) ?? script.user?.goal ?? '';
    const first = turnFields(shownOf(fields), input, []);
    const request = await this.#single.request(first, signal);
    await (this.#probed ??= this.#refuseUnsentTurns(first, request, signal));
    return request;
  }

  play({ fields, request }: CaseInput, ask: AskModel): Promise<SubjectResponse> {
    const script = scriptIn(fields) ?? {};
    const { toolbox, maxSteps } = this.#scripting;
    const overrides = Object.entries(script.toolResults ?? {}).map(([name, value]): [string, ToolHandler] => [
      name,
      () => resultOf(value),
    ]);
    const handlers = new Map([...(toolbox?.handlers ?? []), ...overrides]);
    const loop = { model: this.#model, handlers, maxSteps };
    if (!isConversation(script)) return runToolLoop({ ...loop, request }, ask);

    const answerTurn: AnswerTurn = async (input, earlier) => {
      const asked = { ...(await this.#turnRequest(fields, input, earlier)), script: request.script };
      if (!toolbox) return singleCall(this.#model).respond({ fields, request: asked }, ask);
      const response = await runToolLoop({ ...loop, request: asked }, ask);
      const { transcript } = response;
      return transcript && mayGoOn(script, earlier.length + 1)
        ? { transcript: ifCallIsOpen(transcript) }
        : response;
    };
    return playConversation({ script, opening: mainInput(fields), answerTurn }, ask);
  }

  async #turnRequest(fields: JsonObject, input: Json, earlier: readonly Transcript[]): Promise<Request> {
    const { toolbox, signal } = this.#scripting;
    const history = toolbox ? modelHistory(earlier) : appHistory(earlier);
    try {
      const request = await this.#single.request(turnFields(shownOf(fields), input, history), signal);
      if (!toolbox) return withConversationId(request, earlier);
      return { ...request, messages: withStateRestored(request.messages, history) };
    } catch (error) {
      if (!isFaultOfFiles(error)) throw error;
      throw new CallError(
        'crash',
        `The prompt cannot be filled for turn ${earlier.length + 1}. ${error.message}`,
      );
    }
  }

  /** A prompt that drops a turn's input or the history would be green about something else. */
  async #refuseUnsentTurns(first: JsonObject, request: Request, signal: AbortSignal): Promise<void> {
    const history = (['user', 'assistant'] as const).map((role) => ({ role, content: PROBE }));
    const probes = {
      input: { ...first, input: PROBE },
      messages: turnFields(first, first.input ?? '', history),
    };
    for (const [name, fields] of Object.entries(probes)) {
      // Code that fails on the probe has read it.
      const other = await (async () => this.#single.request(fields, signal))().catch(() => undefined);
      if (!isDeepStrictEqual(other, request)) continue;
      throw new UserError(
        `The prompt never sends "${name}", so it cannot hold a conversation. Use that field in it.`,
      );
    }
  }
}

/** A simulated user's goal is for it to tell. A case's own `prompt` would be sent in place of every turn. */
function shownOf(fields: JsonObject): JsonObject {
  return without(fields, scriptIn(fields)?.user ? [SCRIPT_FIELD, 'goal', 'prompt'] : [SCRIPT_FIELD]);
}

/** No API takes a further message while a call waits for its result. */
function ifCallIsOpen(transcript: Transcript): Transcript {
  const last = transcript.at(-1) as TranscriptStep;
  const { toolCalls = [], stop } = last.reply;
  if (toolCalls.length === 0 || isBrokenOff({ stop })) return transcript;
  const cause =
    stop === 'complete'
      ? `The conversation cannot go on, because nothing answers the call to ${namesOf(toolCalls)}. Give the tool a "returns".`
      : `The conversation cannot go on, because the call to ${namesOf(toolCalls)} was ${stop}.`;
  return transcript.with(-1, unfinished(last, cause)) as unknown as Transcript;
}
