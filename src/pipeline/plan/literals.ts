// The texts and numbers that are written out in a file of code or of settings. Read as text, so any language will do.
export interface Literal {
  /** The name that stands before it, with the marks between, such as `MODEL=` or `open(`. */
  slot: string;
  value: string;
}

const COMMENT_LINE = /^[ \t]*(?:#|\/\/|\/?\*).*/gm;
/** In these, a text needs no quotes. */
const SETTINGS_FILE = /\.(ya?ml|ini|cfg|properties)$|(^|\/)\.env[^/]*$/;
const QUOTED = /(?<mark>['"`])(?<quoted>(?:\\.|(?!\k<mark>)[^\\\n])*)\k<mark>/.source;
const IN_CODE = new RegExp(String.raw`${QUOTED}|(?<=[:=] ?)(?<bare>\d[\d._]*)`, 'g');
const IN_SETTINGS = new RegExp(String.raw`${QUOTED}|(?<=(?:[:-] |=) ?)(?<bare>[^\s'"#][^#\r\n]*)`, 'g');
const LONGEST_SLOT = 80;

export function literalsIn(file: string, text: string): Literal[] {
  const code = text.replace(COMMENT_LINE, '');
  return [...code.matchAll(SETTINGS_FILE.test(file) ? IN_SETTINGS : IN_CODE)].map(({ index, groups }) => {
    // A type between a name and its value says nothing about which value it is.
    const before = code.slice(Math.max(0, index - LONGEST_SLOT), index).replace(/: *\w+ *=\s*$/, '=');
    const slot = /\w+\W*$/.exec(before)?.[0].replace(/[\s'"`]/g, '') ?? '';
    return { slot, value: groups?.quoted ?? groups?.bare?.trim() ?? '' };
  });
}
