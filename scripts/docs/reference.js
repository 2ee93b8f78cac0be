// Writes the reference parts of docs/reference/config.md, docs/reference/cli.md and docs/reference/checks.md from the code.
// With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { markdownTable } from 'markdown-table';
import * as z from 'zod';
import { buildProgram } from '../../src/hosts/cli/program.ts';
import { configSchemaWith } from '../../src/pipeline/config/schema.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { withEveryKind } from './checks-table.js';

const code = (text) => `\`${text}\``;
const table = (rows) =>
  markdownTable(
    rows.map((row) => row.map((cell) => cell.replaceAll('|', '\\|'))),
    { alignDelimiters: false },
  );

/** The keys of the mapping that a schema describes, whichever of its forms that is. */
function keysOf(schema) {
  const inner = [...(schema.anyOf ?? []), schema.additionalProperties, schema.items].filter(
    (each) => typeof each === 'object',
  );
  return schema.properties ?? inner.map(keysOf).find(Boolean);
}

function configReference() {
  const top = z.toJSONSchema(configSchemaWith(z.unknown()), { io: 'input' });
  const sections = [
    ['The file', ''],
    ['A suite', 'suites'],
    ['A gate', 'suites.gate'],
    ['A model', 'models'],
    ['A price', 'models.price'],
    ['An app', 'suites.app'],
    ['An HTTP app', 'suites.app.http'],
    ['Cases from code', 'suites.cases'],
    ['A tool', 'suites.tools'],
    ['The budget', 'budget'],
    ['Candidates', 'compare'],
  ];
  return sections.map(([title, path]) => {
    const keys = path
      .split('.')
      .filter(Boolean)
      .reduce((found, key) => keysOf(found[key]), keysOf(top));
    return `### ${title}\n\n${table([['Key', 'Meaning'], ...Object.entries(keys).map(([key, { description }]) => [code(key), description])])}`;
  });
}

function limitsReference() {
  const [mib, number] = [(bytes) => `${bytes / 2 ** 20} MiB`, (amount) => amount.toLocaleString('en-US')];
  return table([
    ['What', 'Limit'],
    ['A file', mib(LIMITS.fileBytes)],
    ['A YAML file', mib(LIMITS.yamlBytes)],
    ['An XLSX or Parquet file, unpacked', mib(LIMITS.unpackedBytes)],
    ['Cases from code', mib(LIMITS.answerBytes)],
    ['Cases in a suite', number(LIMITS.cases)],
    ['An attachment', mib(LIMITS.attachmentBytes)],
    ['Attachments of a message', number(LIMITS.attachments)],
    ['Attachments of a case, together', mib(LIMITS.attachedBytes)],
    ['An answer', mib(LIMITS.answerBytes)],
    ['Expansions of a YAML alias', number(LIMITS.yamlAliases)],
    ['Levels of nesting', number(LIMITS.nesting)],
    [
      'Filling a template once',
      `${number(LIMITS.templateCharacters)} characters, and ${LIMITS.templateMs / 1000} s`,
    ],
    ['A pattern on one answer', `${LIMITS.regexMs / 1000} s`],
  ]);
}

function cliReference() {
  const { commands } = buildProgram(new AbortController().signal);
  const rowOf = ({ flags, description, defaultValue, argChoices }) => [
    code(flags),
    description +
      (argChoices ? `: ${argChoices.join(', ')}` : '') +
      (defaultValue ? ` (default: ${code(defaultValue)})` : ''),
  ];
  const jobs = commands.filter(({ options }) => options.some(({ long }) => long === '--dry-run'));
  const shared = jobs[0].options.filter(({ flags }) =>
    jobs.every(({ options }) => options.some((other) => other.flags === flags)),
  );
  const section = (title, text, options) => [
    `### ${title}`,
    text,
    options.length > 0 && table([['Flag', 'Meaning'], ...options.map(rowOf)]),
  ];
  return [
    ...commands.flatMap((command) => {
      const own = command.options.filter(
        ({ flags }) => !jobs.includes(command) || !shared.some((other) => other.flags === flags),
      );
      const title = [
        command.name(),
        ...command.registeredArguments.map((argument) =>
          argument.required ? `<${argument.name()}>` : `[${argument.name()}]`,
        ),
      ].join(' ');
      return section(
        code(title),
        `${command.description().replace(/^./, (first) => first.toUpperCase())}.`,
        own,
      );
    }),
    ...section('Shared flags', `These work on ${jobs.map((job) => code(job.name())).join(', ')}.`, shared),
  ].filter(Boolean);
}

const withParts = (parts) => (page) =>
  page.replace(
    /(<!-- generated: (\w+) -->\n)[^]*?(?=<!-- end -->)/g,
    (_, start, name) => `${start}\n${parts[name].join('\n\n')}\n\n`,
  );

const pages = {
  'docs/reference/config.md': withParts({ keys: configReference(), limits: [limitsReference()] }),
  'docs/reference/cli.md': withParts({ commands: cliReference() }),
  'docs/reference/checks.md': withEveryKind,
};
for (const [page, update] of Object.entries(pages)) {
  const file = new URL(`../../${page}`, import.meta.url);
  const before = readFileSync(file, 'utf8');
  const after = update(before);
  if (process.argv[2] !== '--check') writeFileSync(file, after);
  else if (after !== before) throw new Error(`${page} does not match the code. Run "npm run docs".`);
}
