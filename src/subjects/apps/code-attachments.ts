// A case's attachments, as the user's code gets them.
import { posix } from 'node:path';
import { ATTACHMENTS_FIELD, replaceAttachments } from '../../core/attachment.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Model } from '../../core/model.ts';
import { attachmentBytes, attachmentFile } from '../../platform/files/attachments.ts';

/** Code is told a file's name and not its folder, so moving the folder changes no request. */
export function withBareNames(fields: JsonObject): JsonObject {
  return replaceAttachments(fields, (attachments) => ({
    [ATTACHMENTS_FIELD]: attachments.map((each) => ({ ...each, name: posix.basename(each.name) })),
  }));
}

/** Only for the length of one call. A server may run elsewhere, so it gets no `path`. */
export function withAttachmentData(fields: JsonObject, { isServer = false } = {}): JsonObject {
  return replaceAttachments(fields, (attachments) => ({
    attachments: attachments.map((attachment) => {
      const bytes = attachmentBytes(attachment);
      return {
        name: attachment.name,
        type: attachment.mediaType,
        data: bytes.toString('base64'),
        ...(!isServer && { path: attachmentFile(attachment, bytes) }),
      };
    }),
  }));
}

/** The request, and so the fingerprint, keeps the digests. */
export function sendingAttachments(app: Model, isServer: boolean): Model {
  const { control } = app;
  return {
    ...app,
    control: control && (() => sendingAttachments(control(), isServer)),
    call: async (request, options) =>
      app.call({ ...request, fields: withAttachmentData(request.fields ?? {}, { isServer }) }, options),
  };
}
