// Runs a promptfoo javascript assertion as a check. The check's "with" holds its code, or names its file.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

async function load({ code, file, function: name }) {
  if (file) {
    const module = await import(pathToFileURL(resolve(file)).href);
    const found = name ? (module[name] ?? module.default?.[name]) : (module.default?.default ?? module.default);
    if (typeof found !== 'function') throw new Error(file + ' exports no such function.');
    return found;
  }
  // One line is an expression, which may follow declarations. Several lines are a function's body.
  const line = /^(const|let|var)\s/.test(code) ? 'eval(' + JSON.stringify(code) + ')' : code;
  return new Function('output', 'context', 'process', code.includes('\n') ? code : 'return ' + line);
}

export default async function ({ output: text, vars: fields, messages, metadata, with: assertion }) {
  const run = await load(assertion);
  const vars = Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name.replace(/^var_/, ''),
      typeof value === 'string' ? value.replace(/\n$/, '') : value,
    ]),
  );
  // An imported provider tells the rest of its response in the metadata.
  const prompt = metadata?.prompt ?? (messages.length === 1 ? messages[0].content : JSON.stringify(messages, null, 2));
  let output = metadata?.isJson ? JSON.parse(text) : text;
  const context = {
    vars,
    prompt,
    test: { vars, metadata: vars.metadata },
    config: assertion.config,
    providerResponse: { ...metadata?.response, output },
    metadata: metadata?.response?.metadata,
  };
  const mainModule = { require: createRequire(resolve('index.js')) };
  let result;
  try {
    for (const code of assertion.transforms ?? []) {
      output = await (await load({ code }))(output, context, process);
      if (output === undefined || output === null) throw new Error('Its transform returned nothing.');
    }
    result = await run(output, context, Object.create(process, { mainModule: { value: mainModule } }));
  } catch (error) {
    return { pass: false, score: 0, reason: 'The assertion threw ' + error, scores: scoresOf({}, false, assertion) };
  }

  const { threshold, inverted = false } = assertion;
  const reason = result?.reason ?? 'The assertion returned ' + JSON.stringify(result) + '.';
  if (typeof result === 'boolean') result = { pass: result, score: Number(result) };
  if (Number.isFinite(result)) result = { pass: threshold === undefined ? result > 0 : result >= threshold, score: result };
  if (typeof result?.pass !== 'boolean') return { pass: false, score: 0, reason, scores: scoresOf({}, false, assertion) };
  const pass = result.pass !== inverted;
  // A score above 1 goes on as it is, for the check's "scale".
  const score = !inverted && result.score >= 0 ? result.score : Number(pass);
  return { pass, score, reason: pass ? undefined : reason, scores: scoresOf(result.namedScores, pass, assertion) };
}

/** Named scores fail nothing by themselves. An assertion that fails before it has worked them out scores 0 on each. */
function scoresOf(named, pass, { scores: expected = [] }) {
  const given = { ...(!pass && Object.fromEntries(expected.map((name) => [name, 0]))), ...named };
  const scores = Object.entries(given).map(([name, score]) => [name, { score: Number(score), pass: true }]);
  return scores.length > 0 ? Object.fromEntries(scores) : undefined;
}
