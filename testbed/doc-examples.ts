// The examples in the README and docs. A fenced block that has a path after its language is a file.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.ts';

const FENCE = /^ *```(\w*)(?: (\S+))?\n([^]*?)^ *```$/gm;

export interface DocExample {
  page: string;
  heading: string | undefined;
  language: string;
  path: string | undefined;
  text: string;
}

export function examples(): DocExample[] {
  const pages = [
    'README.md',
    ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) => `docs/${name}`),
  ];
  return pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) => {
      const source = readFileSync(join(ROOT, page), 'utf8');
      return [...source.matchAll(FENCE)].map(({ 1: language = '', 2: path, 3: text = '', index }) => {
        const headings = source
          .slice(0, index)
          .replace(FENCE, '')
          .match(/(?<=^#+ ).*/gm);
        return { page, heading: headings?.at(-1), language, path, text };
      });
    });
}
