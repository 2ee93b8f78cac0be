// The promptfoo projects that parity.js imports. The server answers with what a prompt has between << and >>.

const ANSWERS = [
  'billing',
  'Billing',
  ' billing\n',
  'billing, then shipping',
  'It is about SHIPPING.',
  'biling',
  'a <OR> b',
  '007',
  '7',
  'İstanbul café',
  '{"label": "billing", "sure": true}',
  '{"label": 3}',
  'Here: {"label": "billing"} ok',
  '```json\n{"label": "billing"}\n```',
  'Dear {name}, hello',
  'Cut short: {"label": "billing", "sure": true',
  "{label: 'billing', // a comment\n sure: true}",
  '[1, 2]',
];
const FEW_ANSWERS = ['billing', '7', '{"label": "billing", "sure": true}'];
const SCHEMA = { type: 'object', required: ['label'], properties: { label: { type: 'string' } } };

const withValues = (type, ...values) => values.map((value) => ({ type, value }));

const ASSERTIONS = [
  ...withValues('equals', 'billing', '007', 7, 'a <OR> b', '{{topic}}', '{{ topic | capitalize }}', [1, 2]),
  ...withValues('equals', { sure: true, label: 'billing' }, 'file://expected.txt', 'file://expected.json'),
  ...withValues('contains', 'billing', 7, ', then  shipping', '<OR>', '{{topic}}'),
  ...withValues('icontains', 'Shipping', 'CAFÉ', 'istanbul'),
  ...withValues('starts-with', 'billing', '{'),
  ...withValues('contains-any', ['Billing', 'shipping'], 'café, "g, then"', '{{topic}}, 007'),
  ...withValues('contains-all', ['{{topic}}', 'label'], 'billing,shipping', 'file://phrases.yaml'),
  ...withValues('icontains-any', ['BILLING', 7]),
  ...withValues('icontains-all', ['ABOUT', 'shipping']),
  ...withValues('regex', '^bil+ing$', String.raw`^\d{3}`, '^{{topic}}.', '/billing/i'),
  ...withValues('is-json', undefined, SCHEMA, 'file://schema.json', 'type: array'),
  ...withValues('contains-json', undefined, SCHEMA),
  { type: 'levenshtein', value: 'billing' },
  { type: 'levenshtein', value: '{{topic}}', threshold: 1 },
  { type: 'latency', threshold: 60_000 },
  { type: 'latency', threshold: 1 },
  { type: 'cost', threshold: 0.00003 },
  ...withValues('llm-rubric', 'Mentions the word WORD={{topic}}'),
  ...withValues(
    'javascript',
    'output.includes(context.vars.topic)',
    'output === "{{topic}}"',
    'JSON.parse(output).label === "billing"',
    'const size = output.length; size > 7 && output !== "a;b";',
    'const long = output.length > 7;\nreturn { pass: long, score: 0.2, reason: "size" };',
    '(output.length - 7) / 100',
    'output',
    'context.prompt.startsWith("Say") && output.length < 4',
    'file://check.cjs',
    'file://check.cjs:short',
    'file://check.mjs',
  ),
  { type: 'javascript', value: 'output.length / 100', threshold: 0.1 },
  { type: 'javascript', value: 'output.length > context.config.most', config: { most: 7 } },
];

const PYTHON_ASSERTIONS = [
  ...withValues(
    'python',
    "context['vars']['topic'] in output",
    "json.loads(output)['label'] == 'billing'",
    'print("noise")\nif len(output) > 3:\n    return 0.1\nreturn 0',
    'str(output.isdigit())',
    'file://check.py',
    'file://check.py:graded',
  ),
  { type: 'python', value: 'file://check.py:graded', threshold: 0.5 },
  { type: 'python', value: 'len(output) / 100', threshold: 0.07 },
];

/** Each assertion and its opposite, against each answer. */
function cross(assertions, answers) {
  return assertions
    .flatMap((assertion) => [assertion, { ...assertion, type: `not-${assertion.type}` }])
    .flatMap((assertion) =>
      answers.map((answer) => ({ vars: { answer: `<<${answer}>>` }, assert: [assertion] })),
    );
}

const CSV = `answer,id,Category,__expected1,__expected2,__description
<<billing>>,1,a,billing,,
<<Billing>>,1,b,billing,,
<<billing>>,2,,contains: bill,not-icontains:SHIP,two checks
<<shipping bill>>,2,a,contains: bill,not-icontains:SHIP,two checks
<<007>>,3,a,007,is-json,
<<7>>,4,a,equals:7,is-json,
"<<a, b>>",5,a,"contains-all: a,b","contains-any:x, ""a, b""",
<<abd>>,6,a,levenshtein(1):abc,,
<<abd>>,7,a,levenshtein:abc,,
<<abc>>,8,a,fn:output.length === 3,python: output == 'abc',
<<abcd>>,9,a,javascript: output.length === 3,,
<<Note: x>>,10,a,Note: x,starts-with:Note,
<<x1>>,11,a,regex:^x\\d$,latency(60000),
<<kind>>,12,a,llm-rubric: Has WORD=kind,grade: Has WORD=kin,
<<rude>>,13,a,llm-rubric: Has WORD=kind,,
`;

export function projects(url) {
  const provider = (model, config) => ({
    id: `openai:chat:${model}`,
    config: { apiBaseUrl: url, ...config },
  });
  const options = { provider: provider('grader') };
  return {
    assertions: {
      'promptfooconfig.yaml': {
        prompts: ['Say {{answer}} about {{topic}}'],
        providers: [provider('gpt-4o-mini', { cost: 0.000001 })],
        defaultTest: { vars: { topic: 'billing' }, options },
        tests: [...cross(ASSERTIONS, ANSWERS), ...cross(PYTHON_ASSERTIONS, FEW_ANSWERS)],
      },
      'expected.txt': 'billing\n',
      'expected.json': { label: 3 },
      'phrases.yaml': ['label', 'sure'],
      'schema.json': SCHEMA,
      'check.cjs':
        'module.exports = (output) => output.endsWith("ing"); module.exports.short = async (output) => output.length < 4;',
      'check.mjs': 'export default (output) => ({ pass: output.includes("{"), score: 1, reason: "braces" });',
      'check.py': [
        'def get_assert(output, context):\n    return output.isdigit()',
        'def graded(output, context):\n    return {"pass": len(output) > 1, "score": min(1, len(output) / 20), "reason": "size"}\n',
      ].join('\n'),
    },
    csv: {
      'promptfooconfig.yaml': {
        prompts: ['Say {{answer}} for {{id}} in {{Category}}'],
        providers: [provider('gpt-4o-mini')],
        defaultTest: { options },
        tests: 'file://tests.csv',
      },
      'tests.csv': CSV,
    },
    'prompts, providers and files': {
      'promptfooconfig.yaml': {
        prompts: [
          'file://prompts/plain.md',
          'file://prompts/two.txt',
          'file://prompts/chat.json',
          'file://prompts/chat.yaml',
          'file://prompts/dumped.json',
          {
            raw: '{# a note #}{{ answer }} {{ who | upper }}{% if note %} N{% elif not tags %} T{% else %} E{% endif %}',
            label: 'Branches',
          },
          '{{answer}} {% for tag in tags %}{{loop.index}}={{ tag.name | replace("a", "b") }};{% endfor %} {% raw %}{{ x }}{% endraw %} {{ sizes }} {{ absent }}',
        ],
        providers: [
          provider('gpt-4o-mini', {
            temperature: 0.3,
            max_tokens: 50,
            top_p: 0.9,
            seed: 1,
            passthrough: { user: 'u' },
          }),
          'file://providers.yaml',
        ],
        assertionTemplates: { short: { type: 'javascript', value: 'output.length < 6' } },
        defaultTest: 'file://default.yaml',
        tests: [
          {
            description: 'lists',
            vars: { answer: ['<<yes>>', '<<no>>'], who: ['Ann', 'Bo "B"'], sizes: [1, 2] },
          },
          {
            vars: { answer: '<<yes {{who}}>>', who: 'Cy', note: 'n' },
            assert: [{ $ref: '#/assertionTemplates/short' }],
          },
          {
            vars: { answer: 'file://answer.txt', note: '', tags: [{ name: 'a' }, { name: 'aa' }] },
            assert: [{ type: 'assert-set', assert: [{ type: 'contains', value: 'file' }] }],
          },
          {
            vars: { answer: '<<no>>', note: 0 },
            options: { disableDefaultAsserts: true },
            assert: [{ type: 'equals', value: 'no' }],
          },
          'file://more/*.yaml',
          'file://more/cases.jsonl',
        ],
      },
      'providers.yaml': [
        provider('gpt-4.1'),
        provider('o3-mini', { reasoning_effort: 'low' }),
        provider('gpt-6-luna'),
      ],
      'default.yaml': {
        vars: { who: 'all' },
        assert: [{ type: 'starts-with', value: 'yes', metric: 'Agrees' }],
      },
      'answer.txt': '<<yes, from a file>>',
      'more/a.yaml': [{ vars: 'vars/one.yaml' }],
      'more/vars/one.yaml': { answer: '<<yes, indeed>>\n' },
      'more/cases.jsonl': '{"vars": {"answer": "<<maybe>>"}}\n',
      'prompts/plain.md': '# Task\n\n{{ answer }} for {{who}}\n',
      'prompts/two.txt': 'First {{answer}}\n---\nSecond {{answer}}\n',
      'prompts/chat.json': [
        { role: 'system', content: 'Help {{who}}.' },
        { role: 'user', content: '{{answer}}' },
      ],
      'prompts/chat.yaml': [
        { role: 'system', content: 'file://prompts/system.txt' },
        { role: 'user', content: '{{answer}}' },
      ],
      'prompts/system.txt': 'Be brief with {{who}}.',
      'prompts/dumped.json': '[{"role": "user", "content": {{ answer | dump }} }]',
    },
  };
}
