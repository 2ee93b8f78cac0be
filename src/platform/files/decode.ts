import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { EnvironmentError, UserError } from '../../core/errors.ts';
import { isLfsPointer } from '../git/lfs.ts';

/** UTF-8, or UTF-16 with a byte-order mark. Line ends become LF, so that a CRLF checkout is no change. */
export function decode(bytes: Buffer, file: string): string {
  refuseLfsPointer(bytes, file);
  const text = legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n');
  const placeOf = (offset: number) => ({ file, line: text.slice(0, offset).split('\n').length });
  // A PDF can be valid UTF-8 throughout.
  const binary = text.search(/^%PDF-|\0/);
  if (binary !== -1) {
    throw new UserError(
      'This is a binary file, such as an image, a PDF or an Office document, or text with a NUL character in it, ' +
        'as UTF-16 with no byte-order mark has. Save its text as UTF-8. An image or a PDF goes in a case\'s "attachments".',
      placeOf(binary),
    );
  }
  const damage = text.indexOf('\ufffd');
  if (damage === -1) return text;
  throw new UserError(
    'This is not UTF-8 text, or it holds the mark that a failed conversion leaves (U+FFFD). ' +
      'Save the file as UTF-8; in Excel, choose "CSV UTF-8".',
    placeOf(damage),
  );
}

/** The file itself may be sound, so this is a fault of the checkout. */
export function refuseLfsPointer(bytes: Buffer, file: string): void {
  if (!isLfsPointer(bytes)) return;
  throw new EnvironmentError(
    'This is a Git LFS pointer, not the file. Run "git lfs pull", or give actions/checkout "lfs: true".',
    { file },
  );
}
