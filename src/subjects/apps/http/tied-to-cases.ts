// Nothing in a server's model call says which case it is for. So a server that makes any gets one case at a time.
import type { JsonObject } from '../../../core/json.ts';
import type { CallOptions } from '../../../core/model.ts';
import type { Reply } from '../../../core/reply.ts';
import type { Capture } from '../../capture/capture.ts';
import type { StartedApp } from './started.ts';
import { Turns } from './turns.ts';

export function tiedToCases(app: StartedApp, capture: Capture) {
  const turns = new Turns();
  let isFirst = true;

  return async (fields: JsonObject, options: CallOptions): Promise<Reply> => {
    const work = () => app.answer(fields, options);
    // The first case shows what kind of server it is.
    const mayShare = !isFirst;
    isFirst = false;
    const [shared] = mayShare
      ? await Promise.allSettled([turns.together(async () => (capture.hasSeenCalls() ? undefined : work()))])
      : [];
    // If a first call came meanwhile, it could be any of these cases', so they are all asked again.
    if (shared && !capture.hasSeenCalls()) {
      if (shared.status === 'rejected') throw shared.reason;
      return { ...(shared.value as Reply), calls: [] };
    }
    return turns.alone(() => capture.during('main', options, work));
  };
}
