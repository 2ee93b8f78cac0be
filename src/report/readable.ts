/**
 * Data for a reader. Texts keep their lines and quotes as they are, which JSON would escape: a list of passages
 * becomes paragraphs, and a mapping `name: value` lines.
 */
export function readable(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!holdsProse(value)) return JSON.stringify(value, null, Array.isArray(value) ? undefined : 2);
  if (Array.isArray(value))
    return value.map((item, index) => `[${index + 1}] ${readable(item)}`).join('\n\n');
  return Object.entries(value as object)
    .map(
      ([name, item]) =>
        `${name}:${typeof item === 'object' && holdsProse(item) ? '\n' : ' '}${readable(item)}`,
    )
    .join('\n');
}

/** A text of several words, anywhere in it. */
function holdsProse(value: unknown): boolean {
  if (typeof value === 'string') return value.length > 40 || /\n|\s\S+\s/.test(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsProse);
}
