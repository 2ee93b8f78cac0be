// The one server of the trial: every model, grader and app. Its answer depends only on what it is asked.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { stringify as canonical } from 'safe-stable-stringify';
import { parseJson } from '../../src/core/json.ts';

const USUAL_HEADER =
  /^(host|connection|accept.*|content-length|user-agent|sec-.*|x-promptfoo.*|transfer-encoding)$/;
const G_EVAL = /\*\*Evaluation Criteria\*\*(.*)\*\*Evaluation Steps.*\*\*Reply\*\*(.*)\*\*OUTPUT FORMAT/s;
/** promptfoo spells these out for Azure. */
const API_DEFAULTS = { top_p: 1, frequency_penalty: 0, presence_penalty: 0 };
const draw = (...seed) => createHash('sha256').update(JSON.stringify(seed)).digest()[0];
/** White space decides no answer, so verdicts can be compared where only that differs. */
export const withoutSpace = (json) => json.replace(/\s|\\[nrt]/g, '');
const plain = (content) =>
  typeof content === 'string' ? content : content.map((part) => part.text ?? canonical(part)).join('');

/** A request to a model in one form, whichever API it came by. Undefined for any other request. */
function modelRequest(url, body) {
  // An app can have Ollama's path too, but its body names no model.
  const isOllama = /^\/api\/(chat|generate)$/.test(url.pathname) && body.model;
  if (!isOllama && !/\/(chat\/completions|responses|v1\/messages)$|:generateContent/.test(url.pathname))
    return undefined;
  const {
    messages,
    input,
    contents,
    prompt,
    system,
    system_instruction,
    options,
    generationConfig,
    ...rest
  } = body;
  const listed = messages ?? contents ?? input ?? prompt;
  const turns = [
    ...[system ?? system_instruction?.parts ?? []]
      .filter(({ length }) => length)
      .map((content) => ({ role: 'system', content })),
    ...(typeof listed === 'string' ? [{ role: 'user', content: listed }] : listed),
  ];
  const { max_completion_tokens, max_output_tokens, maxOutputTokens, ...settings } = {
    ...rest,
    ...options,
    ...generationConfig,
  };
  return {
    model: /models\/(.*):/.exec(url.pathname)?.[1],
    max_tokens: max_completion_tokens ?? max_output_tokens ?? maxOutputTokens,
    ...Object.fromEntries(Object.entries(settings).filter(([name, value]) => API_DEFAULTS[name] !== value)),
    // How the answer is delivered, and whether Ollama may shorten the prompt.
    ...{ stream: undefined, store: undefined, truncate: undefined, shift: undefined },
    host: url.host.replace('localhost', '127.0.0.1'),
    // The line end that closes a prompt file is a known difference.
    messages: turns.map(({ role, content, parts }) => ({
      role,
      content: plain(content ?? parts).replace(/\n$/, ''),
    })),
  };
}

/** The verdict follows from the rubric and the answer, so the tools agree only if they show the same two. */
function verdictOn({ messages }) {
  const [first, last] = [messages[0].content, messages.at(-1).content];
  if (/^\s*Given evaluation criteria/.test(last)) return JSON.stringify({ steps: ['Read it.'] });
  const gEval = G_EVAL.exec(last)?.slice(1).reverse();
  const theirs = gEval ?? /<Output>(.*)<\/Output>\s*<Rubric>(.*)<\/Rubric>/s.exec(last)?.slice(1);
  const ours = /^You grade one answer.*?The rubric:\n(.*)/s.exec(first)?.[1];
  if (!theirs && !ours) return undefined;
  const [answer, rubric] = theirs ?? [/<(answer-\w+)>(.*)<\/\1>/s.exec(last)[2], ours];
  const pass =
    draw(...[parseJson(answer) ?? answer.trim(), rubric.trim()].map((part) => canonical(part))) % 2 === 0;
  return JSON.stringify(
    theirs && !gEval ? { reason: '.', pass, score: Number(pass) } : { reason: '.', score: pass ? 10 : 1 },
  );
}

/** One body that each API's client finds its answer in. */
function modelReply(text, { model }, { pathname }) {
  const message = { role: 'assistant', content: text };
  const usage = {
    prompt_tokens: 20,
    completion_tokens: 5,
    total_tokens: 25,
    input_tokens: 20,
    output_tokens: 5,
  };
  if (pathname.startsWith('/api/chat') || pathname.startsWith('/api/generate'))
    return {
      model,
      message,
      response: text,
      done: true,
      done_reason: 'stop',
      prompt_eval_count: 20,
      eval_count: 5,
    };
  return {
    ...{
      id: `reply-${Math.random()}`,
      model,
      usage,
      status: 'completed',
      type: 'message',
      role: 'assistant',
    },
    choices: [{ index: 0, finish_reason: 'stop', message }],
    output: [
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text, annotations: [] }] },
    ],
    ...{ content: [{ type: 'text', text }], stop_reason: 'end_turn' },
    candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }],
  };
}

/** `begin` takes the phrases that a config's assertions look for, and returns the set that collects the requests. */
export async function startStandIn() {
  let current;
  const answerTo = (asked) => {
    const text = ['An answer.', ...current.phrases.filter((phrase) => draw(asked, phrase) % 2)].join(' ');
    return draw(asked) % 3 === 0 ? JSON.stringify({ text }) : text;
  };

  function reply(request, sent) {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const body = parseJson(sent) ?? sent;
    if (url.pathname === '/api/version') return { version: '0.13.0' };
    if (url.pathname === '/api/show') return { capabilities: ['completion'] };
    if (url.pathname === '/api/tags')
      return {
        models: current.models
          .flatMap((name) => [name, `${name}:latest`])
          .map((name) => ({ name, model: name, digest: name })),
      };
    if (url.pathname.endsWith('/embeddings')) return { data: [{ embedding: [1, 0] }] };
    if (/promptfoo\.(app|dev)$/.test(url.hostname)) return {};
    const asked = modelRequest(url, body);
    const verdict = asked && verdictOn(asked);
    if (verdict) return modelReply(verdict, asked, url);
    const headers = Object.fromEntries(
      Object.entries(request.headers).filter(([name]) => !USUAL_HEADER.test(name)),
    );
    const key = canonical(asked ?? { method: request.method, url: url.href, headers, body });
    current.requests.add(key);
    if (asked) return modelReply(answerTo(withoutSpace(canonical(asked.messages))), asked, url);
    const text = answerTo(canonical(body));
    const fields = ['answer', 'response', 'reply', 'text', 'agent_response'].map((name) => [name, text]);
    return {
      ...Object.fromEntries(fields),
      links: [],
      cached: draw(text) % 2 === 0,
      blocked: draw(text, 1) % 2 === 0,
    };
  }

  const server = createServer(async (request, response) => {
    const sent = await textOf(request);
    try {
      const body = JSON.stringify(reply(request, sent));
      response.writeHead(200, { 'content-type': 'application/json' }).end(body);
    } catch (error) {
      response.writeHead(400).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const begin = (project) => (current = { ...project, requests: new Set() }).requests;
  return { port: server.address().port, begin, close: () => server.close() };
}
