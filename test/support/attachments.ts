// Small files of the types that can be attached. Each label gives other bytes.
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

/** Readers ignore what follows a PNG's last chunk. */
export const png = (label: string): Buffer =>
  Buffer.concat([Buffer.from(PIXEL, 'base64'), Buffer.from(label)]);

export const pdf = (label: string): Buffer => Buffer.from(`%PDF-1.4\n% ${label}\n%%EOF\n`);

/** The label of a `png`. */
export const labelIn = (base64: string): string =>
  Buffer.from(base64, 'base64').subarray(Buffer.byteLength(PIXEL, 'base64')).toString();
