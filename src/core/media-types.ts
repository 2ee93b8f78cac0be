// The types of file that can be attached, and how a copy of one is named. The pages load this too.

export const PDF = 'application/pdf';

/** Each type's file extension. None of them can run code in a page. */
export const EXTENSIONS = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/gif': 'gif',
  'image/webp': 'webp',
  [PDF]: 'pdf',
} as const;

export type MediaType = keyof typeof EXTENSIONS;

/** Beside a report: the folder of the copies that the pages show. */
export const COPIES_FOLDER = 'report-attachments';

/** The name of a copy. It holds nothing that a user wrote. */
export function copyName({ digest, mediaType }: { digest: string; mediaType: MediaType }): string {
  return `${digest}.${EXTENSIONS[mediaType]}`;
}
