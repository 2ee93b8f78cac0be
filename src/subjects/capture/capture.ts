// Sees the model calls of one side's app, and ties each to its case.
import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { CallError } from '../../core/failure.ts';
import type { CallOptions, Relay } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { Rewrite } from '../../core/request.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { childEnvironment, type Environment } from '../../platform/processes/environment.ts';
import type { Surroundings } from '../../platform/processes/user-process.ts';
import { searchFiles } from './findings.ts';
import { forward } from './forward.ts';
import { openGateway } from './gateway.ts';
import { unmendedFailure, withCalls } from './outcome.ts';
import { withModel, type AppCall } from './read-call.ts';
import { Recording } from './recording.ts';
import { rewriteCall } from './rewrite-call.ts';
import { findRoutes, proxyExemption, redirected } from './routes.ts';
import { isCapturing, type CaptureSpec } from './spec.ts';
import { Upstream } from './upstream.ts';

/** A channel is one of the app's processes, or anything else that works on one case at a time. */
export interface Capture {
  /** The changes to a process's environment that send its calls here. */
  environment: (channel?: string) => Environment;
  /** From now on the channel's calls belong to the case of this name. By default that is the channel's own name. */
  assign: (channel: string, name: string) => void;
  /** Hears each name that the app's process announces, in time to start a `during` for it. */
  onAssign?: (name: string) => void;
  /** Adds the case's calls to its reply. Throws a CallError if one of them failed and the app went on. */
  during: (name: string, options: CallOptions, work: () => Promise<Reply>) => Promise<Reply>;
  hasSeenCalls: () => boolean;
}

interface OpenCase {
  recording: Recording;
  rewrite?: Rewrite;
  hasCandidate?: true;
}

export async function openCapture(
  spec: CaptureSpec,
  checkout: Surroundings,
  { tree }: { tree: Tree },
): Promise<Capture | undefined> {
  if (!isCapturing(spec)) return undefined;
  const { candidate } = spec;
  const env = childEnvironment(checkout.env);
  const routes = findRoutes(env, searchFiles(checkout.cwd, tree));
  const upstream = new Upstream(candidate?.price ?? spec.price);
  const names = new Map<string, string>();
  const open = new Map<string, OpenCase>();
  let latestRelay: Relay | undefined;
  let hasSeenCalls = false;

  async function onCall(channel: string, given: AppCall, response: ServerResponse): Promise<void> {
    hasSeenCalls = true;
    const isReplaced = candidate && given.api.providers.includes(candidate.provider);
    const call = isReplaced ? withModel(given, candidate.name) : given;
    const current = open.get(names.get(channel) ?? channel);
    if (current && isReplaced) current.hasCandidate = true;
    const recording = current?.recording ?? outsideAnyCase();
    if (recording)
      return recording.serve(current?.rewrite ? rewriteCall(call, current.rewrite) : call, response);
    await forward(call.outgoing, response, false);
    response.end();
  }

  /** Such a call counts against the budget, and is neither listed nor replayed. */
  function outsideAnyCase(): Recording | undefined {
    const relay = latestRelay;
    return relay && new Recording(upstream, (model, request) => relay(model, request, randomUUID()));
  }

  const assign: Capture['assign'] = (channel, name) => names.set(channel, name);
  const onCase: Capture['assign'] = (channel, name) => {
    assign(channel, name);
    capture.onAssign?.(name);
  };
  const gateway = await openGateway(routes, {
    onCall,
    onCase,
    onEmbedding: (channel, ...exchange) =>
      open.get(names.get(channel) ?? channel)?.recording.embed(...exchange),
  });

  const capture: Capture = {
    assign,
    hasSeenCalls: () => hasSeenCalls,
    environment(channel = 'main') {
      const own = `${gateway}/${channel}`;
      const variables = routes.map((route) => [route.variable, redirected(route, own)] as const);
      return { ...proxyExemption(env), ...Object.fromEntries(variables), PROMPT_RATCHET_CAPTURE: own };
    },
    async during(name, { relay, rewrite }, work) {
      if (!relay) return work();
      latestRelay = relay;
      const current: OpenCase = { recording: new Recording(upstream, relay), rewrite };
      open.set(name, current);
      const [outcome] = await Promise.allSettled([work()]);
      open.delete(name);
      const recorded = await current.recording.end();
      const failure = unmendedFailure(recorded, current.recording.failedEmbedding);
      if (failure) throw failure;
      if (outcome.status === 'rejected') throw outcome.reason;
      const other = recorded[0]?.call.api;
      if (candidate && other && !current.hasCandidate)
        throw new CallError(
          'model',
          `The app speaks ${other}, so ${candidate.use} cannot take its model's place.`,
        );
      return withCalls(outcome.value, recorded);
    },
  };
  return capture;
}
