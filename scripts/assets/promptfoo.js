// What the adapters that `import` writes need. It goes into the user's repository, so it carries its licences.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '../..');
const licence = (name) => `${name}\n${readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8')}`;

export default (folder) =>
  build({
    stdin: {
      contents: "export { default as nunjucks } from 'nunjucks'; export { parse as parseYaml } from 'yaml';",
      resolveDir: root,
    },
    outfile: join(folder, 'promptfoo-libraries.mjs'),
    bundle: true,
    // These builds of the two need no other module.
    platform: 'browser',
    format: 'esm',
    minify: true,
    banner: { js: `/* eslint-disable */\n/*\n${['nunjucks', 'yaml'].map(licence).join('\n')}*/` },
  });
