// Asks a promptfoo provider that is your own code or server, by promptfoo's rules.
import { callFunction, exportOf, runProgram, transform } from './promptfoo-code.mjs';
import { fill, jsonIn, mapTexts, render, withFiles } from './promptfoo-prompt.mjs';

const isObject = (value) => typeof value === 'object' && value !== null;

/** From promptfoo's response to a reply. The metadata is for the assertions' adapters. */
async function replyOf({ output, error, ...response }, { text, vars }, setup, modules) {
  if (error) throw new Error(String(error));
  const context = { vars, prompt: { raw: text, label: text }, metadata: response.metadata };
  const { transform: code } = setup.provider;
  const answer = code ? await transform(code, { output, context }, modules) : output;
  const { prompt: input, completion } = response.tokenUsage ?? {};
  return {
    output: answer,
    ...(setup.context && { context: await transform(setup.context, { output: answer, context }, modules) }),
    ...((input ?? completion) !== undefined && { usage: { input, output: completion } }),
    metadata: { prompt: text, isJson: typeof answer !== 'string', response: { ...response, raw: undefined } },
  };
}

/** For a suite's `app: { module }`. */
export function asApp(setup, modules) {
  const { id, label, code, command, config: written = {} } = setup.provider;
  let instance;

  async function ask({ text, vars, template, config: ofPrompt }, metadata) {
    const settings = mapTexts(written, (each) => each.replace(/\{\{\s*env\b.*?\}\}/g, (tag) => fill(tag, {})));
    const options = { id, label, config: { ...settings, basePath: process.cwd() } };
    const prompt = { raw: template, label: template, config: ofPrompt };
    const context = { vars, prompt, test: { vars, metadata } };
    if (command)
      return { output: await runProgram([...command, text, JSON.stringify(options), JSON.stringify(context)]) };
    if (!code) return { output: text };
    if (code.file.endsWith('.py'))
      return callFunction(code, [text, { ...options, config: withFiles(options.config) }, context]);
    instance ??= new (await exportOf(code, modules))(options);
    return instance.callApi(text, { ...context, logger: console }, {});
  }

  return async (fields) => {
    const rendered = await render(setup, fields, modules);
    return replyOf(await ask(rendered, fields.metadata ?? {}), rendered, setup, modules);
  };
}

function jsonBody(body, vars) {
  if (isObject(vars.prompt)) return { ...body, ...vars.prompt };
  if (typeof body !== 'string')
    return mapTexts(fill(body, vars), (text) => (/^\s*[{[]/.test(text) && jsonIn(text)) || text);
  // A text is filled in as it stands or, if that gives no JSON, with the values escaped.
  const escaped = Object.entries(vars).map(([name, value]) => [
    name,
    typeof value === 'string' ? JSON.stringify(value).slice(1, -1) : value,
  ]);
  const text = fill(body, vars);
  return jsonIn(text) ?? jsonIn(fill(body, Object.fromEntries(escaped))) ?? text;
}

async function requestOf(http, { text: prompt, vars: given }, modules) {
  const { method = 'GET', path, query, headers, body, transformRequest: code } = http;
  const vars = { ...given, prompt };
  const request = fill({ method: method.toUpperCase(), path, query, headers }, vars);
  if (request.method === 'GET' || body === undefined) return request;
  if (code) vars.prompt = await transform(typeof code === 'string' ? fill(code, vars) : code, { prompt, vars }, modules);
  const isJson = headers['content-type'].includes('application/json');
  const parsed = (typeof body === 'string' && jsonIn(body)) || body;
  return { ...request, body: isJson ? jsonBody(withFiles(parsed), vars) : fill(body, vars).trim() };
}

/** For a suite's `app: { http: { adapter } }`. */
export const asHttpAdapter = (setup, modules) => async (fields, response) => {
  const { http } = setup.provider;
  const rendered = await render(setup, fields, modules);
  if (!response) return requestOf(http, rendered, modules);
  const { status, headers, text } = response;
  const json = jsonIn(text) || null;
  const context = { response: { data: text, status, headers } };
  const result = http.transformResponse
    ? await transform(http.transformResponse, { json, text, context }, modules)
    : { output: json ?? text };
  const isResponse = isObject(result) && ('output' in result || 'error' in result);
  const given = { metadata: { http: { status } }, ...(isResponse ? result : { output: result }) };
  return replyOf(given, rendered, setup, modules);
};
