import { UserError } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import { programText } from '../../platform/programs.ts';
import type { Converting } from './converting.ts';
import type { SourceItem } from './source.ts';

const CONTEXT_KEY = /\bcontext(?:\??\.|\[["']|\.get\(["'])(\w+)/g;
const UNAVAILABLE = ['provider', 'logProbs', 'trace'];
const ONLY_OF_APPS = ['providerResponse', 'metadata'];

/** `code` is the assertion's value, with its variables filled in. */
export function scriptCheck(assertion: SourceItem, code: string, context: Converting): JsonObject {
  const { source, providers, variables } = context;
  const type = assertion.get('type').text ?? '';
  if (code.startsWith('package:')) throw new UserError('Call the package from a file of your own.');
  const [, reference, name] = /^(file:\/\/.*?\.\w+)(?::([\w.]+))?$/.exec(code) ?? [];
  const path = reference && source.pathOf(reference);
  const text = path ? source.tree.text(path) : code;
  const absent = [...UNAVAILABLE, ...(providers.tested.model ? ONLY_OF_APPS : [])];
  const missing = [...text.matchAll(CONTEXT_KEY)].find(([, key = '']) => absent.includes(key))?.[1];
  if (missing) throw new UserError(`It reads context.${missing}, which a script is not given.`);
  const words = new Set(text.match(/\w+/g));
  const [loaded] =
    [...variables].find(([each, { loadedFrom }]) => loadedFrom && words.has('vars') && words.has(each)) ?? [];
  if (loaded) throw new UserError(`It reads the variable ${loaded}, whose file a script is not given.`);

  // A file of text holds code, just as the value itself could.
  const file = path && !path.endsWith('.txt') && source.link(path);
  const isPython = file ? file.endsWith('.py') : type.endsWith('python');
  const { value: threshold } = assertion.get('threshold');
  const { value: config } = assertion.get('config');
  const transforms = [context.transform?.text ?? [], assertion.get('transform').text ?? []].flat();
  if (transforms.some((each) => isPython || each.startsWith('file://')))
    throw new UserError(
      'Only a transform that is written out is run, and only for javascript. Move it into the assertion.',
    );
  const scores = namedScores(text, assertion, context);
  const program = isPython ? 'assertion.py' : 'assertion.mjs';
  // TypeScript is loaded only from TypeScript.
  const shim =
    file && file.endsWith('ts')
      ? source.add('assertion.mts', `// @ts-nocheck\n${programText(program)}`)
      : source.add(program, programText(program));
  return {
    script: isPython ? { command: `python3 ${shim}` } : shim,
    with: {
      ...(file ? { file } : { code: isPython && !path ? text : text.trim() }),
      ...(name && { function: name }),
      ...(threshold !== undefined && { threshold }),
      ...(config !== undefined && { config }),
      ...(transforms.length > 0 && { transforms }),
      ...(scores.length > 0 && { scores }),
      // Not `not-script`: an assertion that throws fails either way.
      ...(type.startsWith('not-') && { inverted: true }),
    },
    ...(scores.length > 0 && { scores }),
    ...(file && { files: [file] }),
  };
}

/** The keys of the mapping that the code gives as its named scores, where it writes that out. */
function namedScores(text: string, assertion: SourceItem, { source, values }: Converting): string[] {
  if (!/named_?scores/i.test(text)) return [];
  const entries = /named_?scores["']?\s*[:=]\s*\{([^{}]*)\}/i.exec(text)?.[1] ?? '';
  const keys = entries
    .replace(/\([^()]*\)/g, '')
    .matchAll(/(?:^|,)\s*(?:["']([^"']+)["']|(\w+))\s*(?=[:,]|$)/g);
  const names = values ? [] : [...keys].map(([, quoted, bare]) => quoted ?? bare ?? '');
  const why = 'They are metrics only of a check of the suite\'s that lists them under "scores".';
  if (names.length === 0) source.drop('namedScores', assertion.place, why);
  return names;
}
