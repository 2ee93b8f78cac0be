// An app in a conversation gets the history and an id, so it may keep either.
import { randomUUID } from 'node:crypto';
import type { Model } from '../../core/model.ts';
import type { Request } from '../../core/request.ts';
import type { Transcript } from '../../core/transcript.ts';

const ID_FIELD = 'conversation-id';

/**
 * The id is made when the first turn is really asked, and stored with its reply. So no two plays of a case share
 * one, not even a retry, and a run that resumes goes on under the same id.
 */
export function withConversationIds(app: Model): Model {
  return {
    ...app,
    async call(request, options) {
      if (request.fields?.[ID_FIELD] !== undefined) return app.call(request, options);
      const conversationId = randomUUID();
      const fields = { ...request.fields, [ID_FIELD]: conversationId };
      return { ...(await app.call({ ...request, fields }, options)), conversationId };
    },
  };
}

export function withConversationId(request: Request, earlier: readonly Transcript[]): Request {
  const id = earlier[0]?.[0].reply.conversationId;
  return id === undefined ? request : { ...request, fields: { ...request.fields, [ID_FIELD]: id } };
}
