// Where a run finds each attachment's bytes. They stay in git or on disk, so memory does not grow with their number.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Attachment } from '../../core/attachment.ts';
import { UserError } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import { inMib, LIMITS } from '../../core/limits.ts';
import { copyName, EXTENSIONS, type MediaType } from '../../core/media-types.ts';
import { quote } from '../../core/text.ts';
import { perRun } from '../run-scope.ts';
import { scratchFolder } from './scratch.ts';

type ReadAgain = () => Buffer | undefined;

/** By digest. */
const currentReaders = perRun<Map<string, ReadAgain>>((outer) => new Map(outer));
const currentScratch = perRun(() => ({ folder: scratchFolder() }));

const digestOf = (bytes: Buffer) => hash('sha256', bytes, 'buffer').toString('hex', 0, 16);

/** Throws a UserError for a file that cannot be attached. Bytes that cannot be read again go to a scratch file. */
export async function registerAttachment(
  name: string,
  bytes: Buffer,
  readAgain?: ReadAgain,
): Promise<Attachment> {
  const size = bytes.length;
  refuseIfTooLarge(name, size);
  const attachment: Attachment = {
    name,
    mediaType: await mediaTypeOf(name, bytes),
    digest: digestOf(bytes),
    size,
  };
  const readers = currentReaders();
  if (!readers.has(attachment.digest)) readers.set(attachment.digest, readAgain ?? spill(attachment, bytes));
  return attachment;
}

function refuseIfTooLarge(name: string, size: number): void {
  if (size <= LIMITS.attachmentBytes) return;
  throw new UserError(
    `The attachment ${quote(name, 200)} is over the limit of ${inMib(LIMITS.attachmentBytes)}. Shrink or split it.`,
  );
}

async function mediaTypeOf(name: string, bytes: Buffer): Promise<MediaType> {
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(bytes);
  if (found && Object.hasOwn(EXTENSIONS, found.mime)) return found.mime as MediaType;
  const is = bytes.length === 0 ? 'is empty' : found ? `has the type ${found.mime}` : 'is no image or PDF';
  throw new UserError(
    `The attachment ${quote(name, 200)} ${is}. Attach a PNG, JPEG, GIF, WebP or PDF file. ` +
      'For text, such as SVG or HTML, use a field with { file: PATH }.',
  );
}

function spill(attachment: Attachment, bytes: Buffer): ReadAgain {
  const file = join(currentScratch().folder, copyName(attachment));
  writeFileSync(file, bytes);
  return readerOf(file);
}

// Apart from `spill`, so that the closure cannot hold on to the bytes.
const readerOf = (file: string) => () => readFileSync(file);

export function isRegistered({ digest }: Attachment): boolean {
  return currentReaders().has(digest);
}

/** Throws a CallError rather than give other bytes than those that the fingerprint names. */
export function attachmentBytes({ name, digest }: Attachment): Buffer {
  const bytes = currentReaders().get(digest)?.();
  if (bytes && digestOf(bytes) === digest) return bytes;
  throw new CallError('rejected', `The attachment ${quote(name, 200)} is gone, or changed during the run.`);
}

export function attachmentBase64(attachment: Attachment): string {
  return attachmentBytes(attachment).toString('base64');
}

/** A copy for the user's code, so that both sides see the same file and neither can harm the original. */
export function attachmentFile(attachment: Attachment, bytes: Buffer): string {
  const folder = join(currentScratch().folder, 'for-code');
  const file = join(folder, copyName(attachment));
  mkdirSync(folder, { recursive: true });
  if (!existsSync(file) || !readFileSync(file).equals(bytes)) writeFileSync(file, bytes);
  return file;
}
