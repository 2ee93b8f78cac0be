// The model for a suite: the user's choice, the prompt file's, or the one that the code near the prompt names.
import type { NamedModel } from '../../subjects/prompts/formats/format.ts';
import { guess, missing, type Scan } from './draft.ts';
import { isKnownProvider, providerOf, providersIn, starterModel, type ProviderName } from './providers.ts';
import { isAmongEvals, isAmongTests, isAside, sharedDepth } from './repository/repository.ts';

export interface ModelChoice {
  /** As the config has it. */
  setting: unknown;
  /** The same model as a judge, which has no prompt file to name it. */
  judge: unknown;
  note: string;
  /** The file whose name for the model this is a copy of. */
  original?: string;
}

interface ModelMention {
  name: string;
  vendor: string | undefined;
  file: string;
  isDefault: boolean;
}

export const UNKNOWN_MODEL = missing('your model, as provider:name');

const FAMILIES: [ProviderName, RegExp][] = [
  [
    'bedrock',
    /(?:(?:us|eu|apac|global)\.)?(?:anthropic\.claude|amazon\.nova|meta\.llama|mistral\.mi)[\w.:-]+/,
  ],
  ['anthropic', /claude-(?:\d|opus|sonnet|haiku)[\w.-]*/],
  ['openai', /gpt-\d[\w.-]*|o[1-9]-(?:mini|pro)[\w.-]*/],
  ['gemini', /gemini-\d[\w.-]*/],
  ['ollama', /(?:llama|qwen|gemma|phi)\d[\w.:-]*/],
];
const MODEL_NAME = new RegExp(
  String.raw`(?<=['"\`]|[:=] ?)(?:([\w-]+)[/:])?(${FAMILIES.map(([, { source }]) => source).join('|')})(?=['"\`]|\s*$)`,
  'g',
);
const NOT_FOR_CHAT = /embed|tts|transcribe|audio|image|realtime|canvas|reel|sonic/;
/** Nearer than any number of shared folders. */
const IMPORTED = 100;
const SETTINGS_FILE =
  /\.(ya?ml|toml|ini|cfg)$|(^|\/)(\.env\.(example|sample|template)|[^/]*(config|settings)[^/]*\.json)$/;

/** `users` are the file that holds the prompt, and then those that load it. */
export function chooseModel(scan: Scan, users: string[], inFile?: NamedModel): ModelChoice {
  if (scan.model !== undefined) return chosen(scan.model, 'The model is the one that you named.');
  const shown = providersNear(scan, users);
  if (inFile?.name !== undefined) {
    const written = inFile.provider?.replace(/^(googleai|google|vertexai)$/, 'gemini');
    const provider = written ?? hostOf(inFile.name, undefined, shown);
    if (!isKnownProvider(provider))
      return unknown(`The prompt file names ${inFile.written}, and no provider that init knows.`);
    return {
      setting: settingFor(provider, 'from-prompt'),
      judge: settingFor(provider, inFile.name),
      note: `The model is the one in the prompt file: ${inFile.written}.`,
    };
  }
  const [best, ...rivals] = nearestMentions(scan, users, shown);
  const provider = best && hostOf(best.name, best.vendor, shown);
  if (best && provider) {
    const name = provider === 'openrouter' ? `${best.vendor ?? ''}/${best.name}` : best.name;
    const others = rivals.slice(0, 3).map((each) => each.name);
    const choice =
      rivals.length === 0
        ? chosen(settingFor(provider, name), `The model is ${name}, as in ${best.file}.`)
        : chosen(
            settingFor(provider, name, guess),
            `Not sure of the model: ${best.file} names ${name}, but there is also ${others.join(', ')}.`,
          );
    return { ...choice, original: best.file };
  }
  const starter = starterModel();
  if (shown[0] !== undefined)
    return unknown(`The code calls ${shown[0]}, but init found no model's name.`, shown[0]);
  if (starter === undefined || scan.use.callers.size > 0)
    return unknown("Found no model's name in the repository.");
  return chosen(
    guess(starter),
    `Not sure of the model: the repository names none. ${starter} is a cheap one for the key that is set.`,
  );
}

/** The providers that these files and their imports show, or else those of the whole repository. */
export function providersNear({ repository, use }: Scan, files: string[]): ProviderName[] {
  const among = (all: Iterable<string>) => providersIn([...all].map((file) => repository.text(file)));
  const near = among(use.importedBy(files, 3));
  return near.length > 0 ? near : among(repository.code.filter((file) => !isAmongTests(file)));
}

const chosen = (setting: unknown, note: string): ModelChoice => ({ setting, judge: setting, note });

const unknown = (note: string, provider?: ProviderName) =>
  chosen(provider ? settingFor(provider, 'MODEL', missing) : UNKNOWN_MODEL, note);

function settingFor(provider: ProviderName, name: string, mark = (use: string): unknown => use): unknown {
  const { baseUrl, variables } = providerOf(provider);
  return baseUrl
    ? { use: mark(`openai:${name}`), 'base-url': baseUrl, 'api-key-env': variables[0] }
    : mark(`${provider}:${name}`);
}

/** A model's maker, unless the code shows that another provider serves it. */
function hostOf(name: string, vendor: string | undefined, shown: ProviderName[]): ProviderName | undefined {
  const maker = FAMILIES.find(([, family]) => name.search(family) === 0)?.[0];
  if (vendor === 'azure') return vendor;
  const serves = (host: ProviderName) =>
    host === maker ||
    (host === 'azure' && maker === 'openai') ||
    (host === 'openrouter' && vendor !== undefined);
  return shown.find(serves) ?? (maker === 'ollama' ? undefined : maker);
}

/** One mention of each name, from the files nearest to the prompt. A name that is called a default outranks the rest. */
function nearestMentions({ repository, use }: Scan, users: string[], shown: ProviderName[]): ModelMention[] {
  const imported = use.importedBy(users, 2);
  const isShipped = (file: string) => !isAside(file) && !isAmongEvals(file);
  const nearness = ({ file }: ModelMention) =>
    users.includes(file)
      ? IMPORTED + 1
      : imported.has(file)
        ? IMPORTED
        : Math.max(0, ...users.map((user) => sharedDepth(user, file)));
  const all = [...repository.code, ...repository.files.filter((file) => SETTINGS_FILE.test(file))]
    .filter((file) => !isAmongTests(file) && (isShipped(file) || !isShipped(users[0] ?? '')))
    .flatMap((file) => mentionsIn(file, repository.text(file)))
    .filter(({ name, vendor }) => hostOf(name, vendor, shown) !== undefined);
  const most = all.reduce((top, mention) => Math.max(top, nearness(mention)), 0);
  const nearest = all.filter((mention) => nearness(mention) === most);
  const defaults = nearest.filter(({ isDefault }) => isDefault);
  // A name in a file that the prompt's code does not import may serve another purpose, so all others stay rivals.
  const best = [...(defaults.length > 0 ? defaults : nearest), ...(most < IMPORTED ? all : [])];
  return best.filter(({ name }, index) => best.findIndex((other) => other.name === name) === index);
}

function mentionsIn(file: string, text: string): ModelMention[] {
  if (!FAMILIES.some(([, family]) => family.test(text))) return [];
  return text
    .split('\n')
    .filter((line) => !/^\s*(#|\/\/|\*)/.test(line))
    .flatMap((line) =>
      [...line.matchAll(MODEL_NAME)].map(([, vendor, name = '']) => ({
        name,
        vendor,
        file,
        isDefault: /default/i.test(line),
      })),
    )
    .filter(({ name }) => !NOT_FOR_CHAT.test(name));
}
