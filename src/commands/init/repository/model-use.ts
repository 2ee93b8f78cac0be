// Which code calls a model, and which code and prompts stand near such a call.
import { importGraph, reach, reversed, type ImportGraph } from './imports.ts';
import { isAmongTests, type Repository } from './repository.ts';

const PYTHON_SDK =
  /^[ \t]*(?:from|import)\s+(?:openai|anthropic|litellm|ollama|mistralai|groq|cohere|together|prompty|dspy|crewai|autogen\w*|pydantic_ai|llama_index|semantic_kernel|langchain\w*|strands|agents import|azure\.ai\.inference|google(?:\.| import )(?:genai|generativeai|adk))\b/m;
const SCRIPT_SDK =
  /(?<!\bimport type [^;'"]{0,200})\b(?:from|require\(|import\()\s*['"](?:openai|ollama|groq-sdk|together-ai|genkit|langchain|@anthropic-ai\/[\w-]+|@openai\/agents|@google\/gen(?:ai|erative-ai)|@mistralai\/mistralai|@langchain\/[\w-]+|@mastra\/core|@aws-sdk\/client-bedrock-runtime)['"/]/;
const API_ADDRESS = /chat\/completions|v1\/messages|:(?:stream)?generateContent|bedrock-runtime/i;

/** The call itself, in the common SDKs. */
export const MODEL_CALL =
  /\b(?:completions\.(?:create|parse)|responses\.(?:create|parse)|messages\.(?:create|stream)(?=\([^)]*\bmodel\b)|(?:generate|stream)(?:Text|Object)|generate_?[cC]ontent|converse|litellm\.a?completion|ollama\.chat|Runner\.run(?:_sync)?)\(/;

/** A name that may be a prompt's: of a file, or of a constant or a function. */
const PROMPT_NAME =
  /(?<![\w.-])[\w.-]+\.(?:md|txt|liquid|j2|jinja2?|prompty?|ya?ml|json)\b|\b\w*(?:prompt|instruction|system_?message)\w*/gi;
const PIPELINE_FILE = /\.(ya?ml|toml)$/;

export class ModelUse {
  /** Files with a call, or with the import of an SDK. */
  readonly callers: Set<string>;
  /** Files from which a few imports lead to a caller. */
  readonly reaching: Set<string>;
  readonly #imports: ImportGraph;
  readonly #near: Set<string>;
  readonly #mentions = new Map<string, string[]>();

  constructor(repository: Repository) {
    const { code, files } = repository;
    const isCaller = (file: string) =>
      [PYTHON_SDK, SCRIPT_SDK, API_ADDRESS, MODEL_CALL].some((sign) => sign.test(repository.text(file)));
    this.#imports = importGraph(repository);
    this.callers = new Set(code.filter(isCaller));
    this.reaching = reach(reversed(this.#imports), this.callers, 3);
    const shipped = [...this.reaching].filter((file) => !isAmongTests(file));
    this.#near = reach(this.#imports, shipped, 2);

    const users = [...code, ...files.filter((file) => PIPELINE_FILE.test(file))];
    for (const file of users.filter((each) => !isAmongTests(each)))
      for (const name of new Set(repository.text(file).match(PROMPT_NAME))) {
        if (!this.#mentions.has(name)) this.#mentions.set(name, []);
        this.#mentions.get(name)?.push(file);
      }
  }

  /** The files, tests aside, that hold the name of a prompt. */
  mentioning(name: string): string[] {
    return this.#mentions.get(name) ?? [];
  }

  /** 2 if the file calls a model, 1 if imports tie it to one that does, or else 0. */
  closeness(file: string): number {
    return this.callers.has(file) ? 2 : Number(this.#near.has(file));
  }

  /** The files, and what they import. */
  importedBy(files: string[], steps: number): Set<string> {
    return reach(this.#imports, files, steps);
  }
}
