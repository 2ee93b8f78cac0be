import { randomUUID } from 'node:crypto';
import type { JsonObject } from '../../core/json.ts';
import type { CallOptions, Model } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import { clip } from '../../core/text.ts';
import type { Capture } from '../capture/capture.ts';
import { isCapturing, type CandidateModel, type CaptureSpec } from '../capture/spec.ts';
import { openPrice } from '../models/price.ts';
import { workspaceCommand } from '../workspaces/command.ts';
import { openWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { once, withAdvice, type Checkout, type CheckoutSpec } from './checkout.ts';
import { defineCode } from './definition.ts';
import type { CodeContext } from './files.ts';
import { adaptedPost } from './http/adapter.ts';
import { deployedApp } from './http/deployed.ts';
import { openPost } from './http/post.ts';
import { StartedApp } from './http/started.ts';
import { tiedToCases } from './http/tied-to-cases.ts';
import { invoker } from './invoke.ts';
import { openCheckout } from './open-checkout.ts';
import { parseReply, readReply } from './reply.ts';
import { commandOf, DEFAULT_CONCURRENCY, timeoutOf, type AppSpec, type HttpSpec } from './spec.ts';

type Answerer = (fields: JsonObject, options: CallOptions) => Promise<Reply>;
type AppStarter = (checkout: Checkout, signal: AbortSignal, capture?: Capture) => Promise<Answerer>;

/** The user's app as a model. Nothing is started or checked out before the first call. */
export async function openApp(
  spec: AppSpec,
  context: CodeContext,
  candidate?: CandidateModel,
): Promise<Model> {
  const { http } = spec;
  // The PR's price counts for both sides.
  const price = context.tree === context.head ? spec.price : (context.counterpart?.price ?? spec.price);
  // So does its word on capture, or the sides' tokens and tool calls could not be compared.
  const capture =
    context.tree === context.head || !context.counterpart ? spec.capture : context.counterpart.capture;
  const capturing = { capture, command: commandOf(spec), price, candidate };
  const common = {
    definition: { ...defineCode(spec, context), ...(candidate && { model: candidate.use }) },
    concurrency: spec.concurrency ?? (http ? undefined : DEFAULT_CONCURRENCY),
    slots: spec.concurrency,
    cost: await openPrice('app', candidate?.price ?? price, undefined),
  };
  if (http && !http.start) {
    const side = context.tree === context.head ? 'head' : 'base';
    // Where each side is deployed now is for the PR's config to say.
    const theirs = side === 'base' ? context.counterpart?.http : undefined;
    const url = theirs && !theirs.start ? theirs.url : http.url;
    const post = http.adapter
      ? adaptedPost(http, (signal) => openCheckout(spec, context, signal), timeoutOf(spec))
      : openPost(http);
    return { ...common, ...deployedApp({ ...http, url }, side, post), timeoutMs: timeoutOf(spec) };
  }
  const { tree, head, counterpart } = context;
  const app = { ...common, ...localApp(spec, context, capturing) };
  if (tree === head || !counterpart || (counterpart.http && !counterpart.http.start)) return app;
  const swapped = { ...context, counterpart: spec };
  return {
    ...app,
    control: () => ({
      ...common,
      ...localApp({ ...counterpart, isControl: true }, swapped, capturing),
      definition: { control: defineCode(counterpart, { ...swapped, tree: head }), base: common.definition },
    }),
  };
}

function localApp(
  spec: CheckoutSpec,
  context: CodeContext,
  capturing: CaptureSpec,
): Pick<Model, 'label' | 'endpoint' | 'isCapturing' | 'prepare' | 'inResult' | 'call'> {
  const { http } = spec;
  const name = spec.module ?? commandOf(spec) ?? '';
  // A control run is the PR's subject, and its workspace is part of that.
  const workspace = openWorkspace(spec, spec.isControl ? { ...context, tree: context.head } : context);
  const start = http
    ? serverStarter(http, timeoutOf(spec))
    : workspace
      ? workspaceStarter(spec, workspace)
      : codeStarter(spec);
  const ready = once(async (signal) => {
    const checkout = await openCheckout(spec, context, signal);
    const { openCapture } = await import('../capture/capture.ts');
    const capture = await openCapture(capturing, checkout, context);
    return { checkout, answer: await withAdvice(checkout, start(checkout, signal, capture)) };
  });
  return {
    label: `app:${clip(name, 60)}${capturing.candidate ? ` on ${capturing.candidate.use}` : ''}`,
    isCapturing: isCapturing(capturing),
    // Both sides run on this machine and call the same services, so they share one limit.
    endpoint: `app:${name}`,
    prepare: async (signal) => {
      await ready(signal);
    },
    inResult: workspace?.inResult.bind(workspace),
    async call({ fields = {}, rewrite }, options) {
      const { checkout, answer } = await ready(options.signal);
      return withAdvice(checkout, answer(fields, { ...options, rewrite }));
    },
  };
}

function serverStarter(http: HttpSpec, timeoutMs: number): AppStarter {
  const plainPost = openPost(http);
  return async (checkout, signal, capture) => {
    const post = http.adapter ? adaptedPost(http, () => Promise.resolve(checkout), timeoutMs) : plainPost;
    const env = { ...checkout.env, ...capture?.environment() };
    const app = new StartedApp(http, post, { ...checkout, env, timeoutMs });
    await app.running(signal);
    return capture ? tiedToCases(app, capture) : (fields, options) => app.answer(fields, options);
  };
}

function codeStarter(spec: AppSpec): AppStarter {
  return (checkout, _, capture) => {
    const invoke = invoker(spec, checkout, parseReply, capture);
    return Promise.resolve((fields, options) => {
      const name = randomUUID();
      const work = async () => {
        const { value, ms } = await invoke(fields, options.signal, name);
        return { ...readReply(value), latency: ms };
      };
      return capture ? capture.during(name, options, work) : work();
    });
  };
}

function workspaceStarter(spec: AppSpec, workspace: Workspace): AppStarter {
  const run = workspaceCommand(spec, workspace);
  return (checkout, _, capture) =>
    Promise.resolve((fields, options) => {
      const name = randomUUID();
      const env = { ...checkout.env, ...capture?.environment(name) };
      const work = () => run(fields, { ...checkout, env }, options.signal);
      return capture ? capture.during(name, options, work) : work();
    });
}
