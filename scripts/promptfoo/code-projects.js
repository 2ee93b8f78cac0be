// The projects of parity.js whose prompts and providers are code, or a server. Each answers with what stands between << and >>.

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==';
const TURNS = [
  { role: 'user', content: 'One "quoted"\nline' },
  { role: 'assistant', content: 'Two' },
];

const testsWith = (vars, ...assert) =>
  ['<<yes>>', '<<no>>', '<<yes, é>>'].map((answer) => ({ vars: { answer, category: 'c', ...vars }, assert }));

const PROMPTS = {
  'text.cjs':
    'module.exports = ({ vars, provider }) => `${provider.label} ${vars.category} {{ answer | trim }}`;',
  'named.mjs':
    'export const chat = async ({ vars }) => ({ prompt: [...vars.turns, { role: "user", content: vars.answer }], config: { temperature: 0.7 } });',
  'typed.ts':
    'export default ({ vars }: { vars: Record<string, string> }): string => vars.answer + vars.loaded;',
  'function.py':
    'def build(context):\n    print("noise")\n    return [{"role": "user", "content": context["vars"]["answer"] + context["provider"]["id"]}]\n',
  'script.py': 'import json, sys\nprint("Script " + json.loads(sys.argv[1])["vars"]["answer"])\n',
  'loop.json':
    '[{% for turn in turns %}{"role": "{{ turn.role }}", "content": {{ turn.content | dump }} },{% endfor %}{"role": "user", "content": {{ answer | dump }} }]',
  'loop.yaml':
    '- role: system\n  content: Be brief.\n{% for turn in turns %}- {{ turn | dump }}\n{% endfor %}- role: user\n  content: {{ answer | dump }}\n',
  'filters.md':
    '---\ntitle: Note\n---\n{% set n = turns | length %}{{ n + 1 }} {{ category | title }} {{ answer }} {{ computed }}\n',
  'image.json': [
    {
      role: 'user',
      content: [
        { type: 'text', text: '{{ answer }}' },
        { type: 'image_url', image_url: { url: '{{ photo }}' } },
      ],
    },
  ],
};
const FUNCTIONS = { 'named.mjs': ':chat', 'function.py': ':build' };

const PROVIDERS = {
  'class.cjs':
    'module.exports = class { constructor({ id, config }) { this.id = () => id; this.end = config.end; } async callApi(prompt, { vars }) { return { output: prompt + vars.category + this.end, metadata: { size: prompt.length } }; } };',
  'typed.ts':
    'export default class { id() { return "typed"; } callApi(prompt: string) { return { output: { answer: prompt }, metadata: { size: 1 } }; } }',
  'app.py': [
    'def call_api(prompt, options, context):\n    return {"output": prompt + options["config"]["end"] + context["vars"]["category"]}',
    'async def other(prompt, options, context):\n    return {"output": prompt.upper(), "metadata": {"size": 12}}\n',
  ].join('\n'),
  'program.mjs': 'console.log(process.argv[3], process.argv[2], JSON.parse(process.argv[5]).vars.category);',
};

export function codeProjects(url) {
  const http = (label, config) => ({
    id: 'http',
    label,
    config: { url: `${url}/app`, method: 'POST', ...config },
  });
  const json = { 'Content-Type': 'application/json' };
  const vars = {
    turns: TURNS,
    photo: 'file://dot.png',
    loaded: 'file://load.cjs',
    computed: 'file://load.py',
  };
  return {
    'prompts in code': {
      'promptfooconfig.yaml': {
        prompts: Object.keys(PROMPTS).map((file) => `file://${file}${FUNCTIONS[file] ?? ''}`),
        providers: [{ id: 'openai:chat:gpt-4o-mini', label: 'Mini', config: { apiBaseUrl: url } }],
        tests: testsWith(vars, { type: 'starts-with', value: 'yes' }),
      },
      ...PROMPTS,
      'dot.png': Buffer.from(PNG, 'base64'),
      'load.cjs': 'module.exports = (name, prompt, vars) => ({ output: name + vars.category });',
      'load.py': 'def get_var(name, prompt, others):\n    return {"output": name + others["category"]}\n',
    },
    'providers in code': {
      'promptfooconfig.yaml': {
        prompts: ['Say "{{ answer }}"'],
        providers: [
          { id: 'file://class.cjs', config: { end: '!' } },
          'file://typed.ts',
          { id: 'file://app.py', config: { end: '?' }, transform: 'output + context.vars.category' },
          'python:app.py:other',
          { id: 'exec:node program.mjs "two words"', config: {} },
          'echo',
          http('object', {
            body: { q: '{{prompt}}', n: 1, list: '["{{category}}"]' },
            transformResponse: 'json.answer',
          }),
          http('text', {
            headers: json,
            body: '{"q": "{{prompt}}"{% if absent %}, "a": 1{% endif %}}',
            transformResponse: 'json',
          }),
          http('form', {
            body: 'q={{ answer }}&c={{ category | urlencode }}',
            headers: { 'X-Who': '{{ category }}' },
          }),
          http('get', {
            url: `${url}/app/{{ category }}`,
            method: 'GET',
            queryParams: { q: '{{ answer }}' },
            transformResponse:
              '(json, text) => ({ output: json.links[0] + text, metadata: { size: json.links[0] } })',
          }),
          http('files', {
            body: {},
            transformRequest: '({ wrapped: prompt })',
            transformResponse: 'file://response.cjs',
          }),
        ],
        tests: [
          { type: 'contains', value: 'yes' },
          { type: 'javascript', value: 'typeof output === "object" || context.metadata?.size > 11' },
          {
            type: 'javascript',
            value: 'output.includes("YES") && context.prompt.startsWith("Say")',
            transform: 'JSON.stringify(output).toUpperCase()',
          },
          { type: 'python', value: 'isinstance(output, dict) and "yes" in output["answer"]' },
        ].flatMap((assertion, number) => testsWith({ number }, assertion)),
      },
      ...PROVIDERS,
      'response.cjs': 'module.exports = (json) => json.answer + json.links.length;',
    },
  };
}
