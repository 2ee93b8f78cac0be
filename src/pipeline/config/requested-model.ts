// A prompt built in code may name its own model and settings, and other ones for each case.
import { messageOf } from '../../core/errors.ts';
import { digest, without, type JsonObject } from '../../core/json.ts';
import type { Model } from '../../core/model.ts';
import type { Request } from '../../core/request.ts';
import type { Transcript } from '../../core/transcript.ts';
import { openModel } from '../../subjects/models/open.ts';
import * as providers from '../../subjects/models/providers/index.ts';
import { splitUse, type ModelSpec } from '../../subjects/models/spec.ts';
import type { Subject } from '../../subjects/subject.ts';
import type { Config } from './config.ts';
import { withPromptSettings } from './prompt-model.ts';

/** The code's choices win, since they are what ships. A scorecard's candidate keeps its own. */
export function withRequestedModels(
  subject: Subject,
  spec: ModelSpec,
  { config, isCandidate = false }: { config: Config; isCandidate?: boolean },
): Subject {
  const models = new Map<string, Model>();

  async function openRequested(settings: JsonObject): Promise<Model> {
    const { model: name, ...parameters } = settings;
    const named = typeof name === 'string' && !isCandidate ? renamed(spec, name) : spec;
    return openModel(withPromptSettings(named, { parameters }, isCandidate), config.tree);
  }
  const requested = ({ settings }: Request) => settings && models.get(digest(settings));

  return {
    ...subject,
    async respond(input, ask) {
      const response = await subject.respond(input, async (model, request, role) => {
        const { settings } = request;
        try {
          const opened = settings && !requested(request) && (await openRequested(settings));
          if (opened && !requested(request)) models.set(digest(settings), opened);
        } catch (error) {
          return { failure: { kind: 'rejected', message: messageOf(error) } };
        }
        return ask(requested(request) ?? model, request, role);
      });
      if (!response.transcript || models.size === 0) return response;
      const steps = response.transcript.map((step) => ({ ...step, model: requested(step.request) }));
      return { transcript: steps as unknown as Transcript };
    },
  };
}

/** A bare name is a model on the suite's server. The suite's price is for its own model alone. */
function renamed(spec: ModelSpec, name: string): ModelSpec {
  const { provider } = splitUse(spec);
  const [named = ''] = name.split(':');
  const use = name.includes(':') && Object.hasOwn(providers, named) ? name : `${provider}:${name}`;
  if (use === spec.use) return spec;
  return use.startsWith(`${provider}:`) ? { ...without(spec, ['price']), use } : { use };
}
