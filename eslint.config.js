import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// A folder of src imports only from those before it.
const layers = [
  'core',
  'platform',
  'answers',
  'subjects',
  'scoring',
  'gate',
  'pipeline',
  'report',
  'commands',
  'hosts',
];

const importsRunOneWay = layers.slice(0, -1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${layers.slice(index + 1).join('|')})/`,
            message: 'A folder imports only from those before it in eslint.config.js.',
          },
          { group: ['@actions/*', '@octokit/*'], message: 'Only src/hosts/action knows GitHub.' },
        ],
      },
    ],
  },
}));

const mayNotImport = (folder, others) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${others.join('|')})/`,
            message: 'What test and scripts share goes in testbed, which imports neither.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', 'build', 'src/platform/assets'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.vitest } },
  {
    files: ['src/**/programs/**'],
    rules: { 'no-unused-vars': ['error', { argsIgnorePattern: '^__[A-Z]+__$' }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  {
    files: ['{test,testbed}/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.test.json' } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  importsRunOneWay,
  mayNotImport('test', ['scripts']),
  mayNotImport('scripts', ['test']),
  mayNotImport('testbed', ['test', 'scripts']),
);
