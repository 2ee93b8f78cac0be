// An attachment that is given as a URL: the bytes themselves (data:), or where to download them.
import type { Attachment } from '../../core/attachment.ts';
import { EnvironmentError, messageOf, UserError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { registerAttachment } from '../files/attachments.ts';
import { perRun } from '../run-scope.ts';
import { fetchWithRetries } from './client.ts';

/** The name of an attachment that came as bytes alone. */
export const UNNAMED = 'attachment';

/** Each is downloaded once, so that both sides get the same bytes. */
const currentDownloads = perRun(() => new Map<string, Promise<Attachment>>());

export const isAttachmentUrl = (source: string): boolean => /^(https?:\/\/|data:)/i.test(source);

export async function attachmentAt(url: string, signal: AbortSignal): Promise<Attachment> {
  if (/^data:/i.test(url)) return registerAttachment(UNNAMED, bytesInUrl(url));
  const downloads = currentDownloads();
  const attachment = downloads.get(url) ?? download(url, signal);
  downloads.set(url, attachment);
  return attachment;
}

function bytesInUrl(url: string): Buffer {
  const head = /^data:[^,]*;base64,/i.exec(url)?.[0];
  if (head) return Buffer.from(url.slice(head.length), 'base64');
  throw new UserError('A data: URL must be in base64, as in data:image/png;base64,iVBOR….');
}

async function download(url: string, signal: AbortSignal): Promise<Attachment> {
  if (!URL.canParse(url)) throw new UserError("An attachment's URL is not valid.");
  // The rest of a URL may hold a password or a signature.
  const { origin, pathname } = new URL(url);
  const name = pathname.split('/').findLast(Boolean) ?? UNNAMED;
  const bytes = await fetchWithRetries({ url, method: 'GET', signal }, async ({ ok, status, body }) => {
    if (!ok || !body) return body?.cancel().then(() => `HTTP ${status}`) ?? `HTTP ${status}`;
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      if ((size += chunk.length) > LIMITS.attachmentBytes) break;
    }
    return Buffer.concat(chunks);
  }).catch((error: unknown) => messageOf(error).replaceAll(url, name));
  if (typeof bytes === 'string')
    throw new EnvironmentError(`Cannot download the attachment ${origin}${pathname}: ${bytes}.`);
  return registerAttachment(name, bytes);
}
