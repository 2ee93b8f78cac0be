import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTION } from '../../support/forge.ts';
import { ROOT } from '../../../testbed/project.ts';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

function rowsUnder(heading) {
  const [section] = read('docs/reference/action.md').split(`\n## ${heading}\n`)[1].split('\n## ');
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replace(/^`(.*)`$/, '$1')),
  );
}

test('the docs give the inputs and outputs of action.yml', () => {
  const inputs = Object.entries(ACTION.inputs).map(([name, input]) => [
    name,
    input.default ?? '',
    input.description,
  ]);
  expect(rowsUnder('Inputs')).toEqual(inputs);
  expect(rowsUnder('Outputs')).toEqual(
    Object.entries(ACTION.outputs).map(([name, output]) => [name, output.description]),
  );
});

test('action.yml declares the inputs that the code reads, and its description fits the Marketplace', () => {
  const source = readdirSync(join(ROOT, 'src/hosts/action'))
    .map((file) => read(`src/hosts/action/${file}`))
    .join('\n');
  const names = Array.from(source.matchAll(/\b(?:get\w*Input|choice|list)\('([\w-]+)'/g), ([, name]) => name);
  expect(new Set(names)).toEqual(new Set(Object.keys(ACTION.inputs)));
  expect(ACTION.description.length).toBeLessThan(125);
});
