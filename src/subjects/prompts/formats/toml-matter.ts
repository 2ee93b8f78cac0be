// Front matter in TOML, between two lines of +++, as Hugo and Zola write it.
import { parse, TomlError } from 'smol-toml';
import { UserError } from '../../../core/errors.ts';
import type { Json } from '../../../core/json.ts';
import { lineAt } from '../syntax/template.ts';
import { TOML_MATTER, type SplitPrompt } from './front-matter.ts';

export function splitTomlMatter(text: string, file: string): SplitPrompt {
  const [whole = '', opening = '', inside = ''] = TOML_MATTER.exec(text) ?? [];
  const above = lineAt(text, whole.length) - 1;
  return {
    // Empty lines in place of the opening keep the line numbers.
    matter: {
      value: parseToml(opening.replace(/[^\n]/g, '') + inside, file),
      place: () => ({ file, line: 1 }),
    },
    body: text.slice(whole.length),
    placeInBody: (line) => ({ file, line: above + line }),
  };
}

function parseToml(text: string, file: string): Json {
  try {
    return parse(text) as Json;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [cause] = error.message.replace(/^Invalid TOML document: /, '').split('\n');
    throw new UserError(`The front matter is not valid TOML: ${cause ?? ''}.`, { file, line: error.line });
  }
}
