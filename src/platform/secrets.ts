import { perRun } from './run-scope.ts';
import { isSecretVariable, loginsIn, passwordsIn } from './secret-variables.ts';

export const REDACTED = '[redacted]';
/** Shorter values are placeholders such as "dummy". */
const MIN_SECRET_LENGTH = 6;
/** A value that an answer could hold by chance: a short one, a short number, or a word such as "postgres". */
const ORDINARY = /^(.{1,7}|\d{1,10}|\p{Lu}{1,15}|\p{Lu}?\p{Ll}{1,15})$/u;

export interface Secret {
  value: string;
  /** The variable that holds it, if that is known. */
  variable?: string;
  /** As it is, and in the encodings that requests and errors give it. The store refers to them by position. */
  forms: readonly string[];
  shownAs: string;
  /** It is hidden in errors and logs, and is no secret in an answer. */
  isOrdinary: boolean;
}

interface SecretList {
  /** The longest first, since one may hold another. */
  secrets: Secret[];
  /** Of those that are not ordinary. */
  forms: string[];
}

/**
 * A job hides its own secrets and the host's, but not those of another job, which would change its answers.
 * The host hides them all, since it prints what any job lets escape, such as an uncaught exception.
 */
class Secrets {
  readonly #lineage: Secrets[];
  readonly #own = new Map<string, Secret>();
  readonly #ownAndInner = new Map<string, Secret>();
  readonly #published: Iterable<unknown>[] = [];
  /** For each secret that has turned up, whether it is published. Looking only then spares a large suite the search. */
  readonly #isPublished = new Map<Secret, boolean>();
  #listed: SecretList & { size: number } = { size: 0, secrets: [], forms: [] };

  constructor(outer: Secrets | undefined) {
    this.#lineage = outer ? [this, ...outer.#lineage] : [this];
  }

  add(secret: Secret): void {
    if (this.#own.has(secret.value)) return;
    this.#own.set(secret.value, secret);
    for (const each of this.#lineage) each.#ownAndInner.set(secret.value, secret);
  }

  publish(values: Iterable<unknown>): void {
    this.#published.push(values);
    this.#isPublished.clear();
  }

  list(): SecretList {
    const outers = this.#lineage.slice(1);
    // Secrets are only ever added, so their number says whether the list is up to date.
    const size = outers.reduce((sum, outer) => sum + outer.#own.size, this.#ownAndInner.size);
    if (size !== this.#listed.size) {
      const all = new Map([...outers.flatMap((outer) => [...outer.#own]), ...this.#ownAndInner]);
      const secrets = [...all.values()].sort((a, b) => b.value.length - a.value.length);
      const forms = secrets.flatMap((secret) => (secret.isOrdinary ? [] : secret.forms));
      this.#listed = { size, secrets, forms };
    }
    return this.#listed;
  }

  isPublished(secret: Secret): boolean {
    const known = this.#isPublished.get(secret) ?? this.#search(secret);
    this.#isPublished.set(secret, known);
    return known;
  }

  #search({ value }: Secret): boolean {
    for (const values of this.#published) for (const each of values) if (holds(each, [value])) return true;
    return false;
  }
}

const currentSecrets = perRun<Secrets>((outer) => new Secrets(outer));

/** From now on, this value is hidden. */
export function keepSecret(value: string | undefined, variable?: string): void {
  const secret = value?.trim() ?? '';
  if (secret.length < MIN_SECRET_LENGTH) return;
  const forms = [
    secret,
    encodeURIComponent(secret),
    JSON.stringify(secret).slice(1, -1),
    Buffer.from(secret).toString('base64').replace(/=+$/, ''),
  ];
  const isOrdinary = ORDINARY.test(secret);
  currentSecrets().add({
    value: secret,
    variable,
    forms: [...new Set(forms)],
    shownAs: REDACTED,
    isOrdinary,
  });
}

/** Keeps secret every variable whose name says that it is one, and the passwords inside any variable. */
export function keepEnvironmentSecret(env = process.env): void {
  for (const [variable, text = ''] of Object.entries(env)) {
    if (isSecretVariable(variable, text)) keepSecret(text, variable);
    for (const password of passwordsIn(text)) keepSecret(password, variable);
    // In its place in the URL, even "postgres" is known to be the password.
    for (const { user, password } of loginsIn(text)) {
      const value = `//${user}:${password}@`;
      const shownAs = `//${user}:${REDACTED}@`;
      if (value !== shownAs)
        currentSecrets().add({ value, variable, forms: [value], shownAs, isOrdinary: false });
    }
  }
}

/** What this data holds is no secret in this job, since the suite's own files hold it. It may be read many times. */
export function declarePublic(values: Iterable<unknown>): void {
  currentSecrets().publish(values);
}

/** Every value that the run was told to hide, whether or not it is public. */
export function knownSecrets(): Secret[] {
  return currentSecrets().list().secrets;
}

/** The run's secrets that this data holds, the longest first. */
export function secretsIn(data: unknown): Secret[] {
  const current = currentSecrets();
  const { secrets, forms } = current.list();
  if (forms.length === 0 || !holds(data, forms)) return [];
  return secrets.filter(
    (secret) => !secret.isOrdinary && holds(data, secret.forms) && !current.isPublished(secret),
  );
}

/** For errors and logs. It also hides passwords that are ordinary words, and the password of any URL. */
export function redact(text: string): string {
  const secrets = currentSecrets();
  const found = secrets
    .list()
    .secrets.filter((secret) => holds(text, secret.forms) && !secrets.isPublished(secret));
  let safe = hide(text, found, ({ shownAs }) => shownAs);
  for (const { user, password } of loginsIn(safe))
    safe = safe.replaceAll(`//${user}:${password}@`, () => `//${user}:${REDACTED}@`);
  return safe;
}

type Mask = (secret: Secret, form: number) => string;

/** For answers and results: plain data with every string and key redacted. Only parts that hold a secret are copied. */
export function redactAll<T>(data: T): T {
  return maskAll(data, ({ shownAs }) => shownAs);
}

/** `redactAll`, with the caller's text in place of each secret. */
export function maskAll<T>(data: T, mask: Mask): T {
  const found = secretsIn(data);
  const forms = found.flatMap((secret) => secret.forms);
  const copy = (value: unknown): unknown => {
    if (!holds(value, forms)) return value;
    if (typeof value === 'string') return hide(value, found, mask);
    if (Array.isArray(value)) return value.map(copy);
    return Object.fromEntries(
      Object.entries(value as object).map((entry) => entry.map(copy) as [string, unknown]),
    );
  };
  return found.length === 0 ? data : (copy(data) as T);
}

/** Redacts an error in place, so that it keeps its class. */
export function redactError(error: unknown): unknown {
  if (!(error instanceof Error)) return redactAll(error);
  // Not by assignment, which a DOMException refuses.
  for (const key of ['message', 'stack'] as const)
    Object.defineProperty(error, key, {
      value: redact(error[key] ?? ''),
      writable: true,
      configurable: true,
    });
  return error;
}

function hide(text: string, secrets: Secret[], mask: Mask): string {
  let safe = text;
  for (const secret of secrets)
    for (const [index, form] of secret.forms.entries())
      safe = safe.replaceAll(form, () => mask(secret, index));
  return safe;
}

/** Copies nothing, since a result can be large and almost never holds a secret. */
function holds(data: unknown, texts: readonly string[]): boolean {
  if (typeof data === 'string')
    return texts.some((text) => data.length >= text.length && data.includes(text));
  if (typeof data !== 'object' || data === null) return false;
  if (Array.isArray(data)) return data.some((item) => holds(item, texts));
  for (const key in data) if (holds(key, texts) || holds(data[key as keyof object], texts)) return true;
  return false;
}

/** A sentence may end inside a secret, and a part of one would not be recognised later. */
export const isQuotable = (part: string, whole: string): boolean => redact(whole).includes(redact(part));
