// Some files hold a runner's settings beside the project's own. That part of them belongs to the tests.
import { posix } from 'node:path';
import { objectOr, parseJson } from '../../core/json.ts';

interface SharedFormat {
  /** Empty if the file has none. */
  testPart: (text: string, command: string) => string;
  /** The text with this part in place of its own. */
  withPart: (text: string, part: string, command: string) => string;
}

/** From a header such as [tool.pytest.ini_options] to the next header. */
const PYTEST_SECTION = /^[ \t]*\[\s*(tool[.:])?pytest\b.*(\r?\n(?![ \t]*\[[\w\s.:"'[\]-]+\]\s*(#.*)?$).*)*/gm;

const sections: SharedFormat = {
  testPart: (text) => (text.match(PYTEST_SECTION) ?? []).map((section) => section.trim()).join('\n'),
  withPart: (text, part) => `${text.replace(PYTEST_SECTION, '')}\n${part}\n`,
};

const packageJson: SharedFormat = {
  testPart(text, command) {
    const { jest, scripts } = objectOr(parseJson(text));
    const words = command.split(/[\s;&|]+/);
    const named = Object.entries(objectOr(scripts)).filter(([name]) => words.includes(name));
    return jest === undefined && named.length === 0
      ? ''
      : JSON.stringify({ jest, scripts: Object.fromEntries(named) });
  },
  withPart(text, part) {
    const [own, taken] = [objectOr(parseJson(text)), objectOr(parseJson(part))];
    const scripts = { ...objectOr(own.scripts), ...objectOr(taken.scripts) };
    return JSON.stringify({ ...own, jest: taken.jest, scripts }, null, 2);
  },
};

const FORMATS = new Map([
  ['pyproject.toml', sections],
  ['setup.cfg', sections],
  ['tox.ini', sections],
  ['package.json', packageJson],
]);

export function sharedFormatOf(file: string): SharedFormat | undefined {
  return FORMATS.get(posix.basename(file));
}
